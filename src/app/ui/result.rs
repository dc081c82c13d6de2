//! How the round ended and why, and the ways on.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{UiSystems, page, theme};
use crate::{
    app::{
        Phase, Screen,
        round::{Deal, Round},
    },
    bomb::Outcome,
    dice::Seed,
    manual::Page,
    mission::Plan,
    page::Block,
    parts::LiveBomb,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_result.run_if(in_state(Phase::Result)).in_set(UiSystems::Overlays));
}

fn draw_result(mut contexts: EguiContexts, bomb: Res<LiveBomb>, round: Res<Round>, mut commands: Commands) -> Result {
    let context = contexts.ctx_mut()?;
    let Page { title, blocks } = Page::of_game(&bomb);
    let (boards, words): (Vec<_>, Vec<_>) = blocks.into_iter().partition(|block| matches!(block, Block::Boards(_)));
    let color = match bomb.outcome() {
        Some(Outcome::Defused) => theme::GOOD,
        Some(_) => theme::BAD,
        None => theme::MUTED,
    };
    let room = context.content_rect().height() - 180.0;
    theme::dialog("result", 120).show(context, |ui| {
        ui.set_width(if boards.is_empty() { 620.0 } else { 1140.0 });
        ui.set_max_height(room + 120.0);
        ui.label(theme::bold(title, 30.0).color(color));
        ui.horizontal_top(|ui| {
            let columns =
                [("account", &words, if boards.is_empty() { 620.0 } else { 420.0 }), ("boards", &boards, 710.0)];
            for (name, blocks, width) in columns.into_iter().filter(|(_, blocks, _)| !blocks.is_empty()) {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    egui::ScrollArea::vertical().id_salt(name).max_height(room).show(ui, |ui| page::blocks(ui, blocks));
                });
            }
        });
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            if theme::primary(ui, "New bomb").clicked() {
                commands.trigger(Deal(Plan { seed: Seed::fresh(), ..round.0.clone() }));
            }
            if ui.button("Same bomb again").clicked() {
                commands.trigger(Deal(round.0.clone()));
            }
            if ui.button("Menu").clicked() {
                commands.set_state(Screen::Menu);
            }
            ui.add(egui::Label::new(theme::note(round.0.code())).wrap());
        });
    });
    Ok(())
}
