//! Tells the player of something that went wrong outside the game, such as a failed save.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{UiSystems, theme, widgets};
use crate::{app::state::Notice, text::warn};

pub fn plugin(app: &mut App) {
    app.init_resource::<Unread>().add_systems(Last, collect_notices);
    app.add_systems(EguiPrimaryContextPass, draw_notice.in_set(UiSystems::Dialog));
}

#[derive(Resource, Default)]
struct Unread(Vec<String>);

fn collect_notices(mut notices: MessageReader<Notice>, mut unread: ResMut<Unread>) {
    for Notice(text) in notices.read() {
        warn(text);
        unread.0.push(text.clone());
    }
}

fn draw_notice(mut contexts: EguiContexts, mut unread: ResMut<Unread>) -> Result {
    let Some(text) = unread.0.first().cloned() else { return Ok(()) };
    let area =
        egui::Area::new("notice".into()).order(egui::Order::Tooltip).anchor(egui::Align2::CENTER_TOP, [0.0, 60.0]);
    area.show(contexts.ctx_mut()?, |ui| {
        widgets::card().stroke((1.0, theme::BAD)).show(ui, |ui| {
            ui.set_width(520.0);
            ui.label(text);
            if unread.0.len() > 1 {
                ui.label(theme::note(format!("And {} more like it.", unread.0.len() - 1)));
            }
            if ui.button("Close").clicked() {
                unread.0.clear();
            }
        });
    });
    Ok(())
}
