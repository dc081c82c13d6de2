//! Chess against CLUELESS in the window.

mod board;
mod levels;
mod live;
mod panel;

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{
    UiSystems, theme,
    widgets::{self, page},
};
use crate::{app::state::Screen, manual::Page};

use live::MatchUi;
pub use live::{ChessOptions, NextMatch};

pub fn plugin(app: &mut App) {
    app.add_plugins((levels::plugin, live::plugin));
    app.add_systems(EguiPrimaryContextPass, draw_match.run_if(in_state(Screen::Chess)).in_set(UiSystems::Panels));
}

fn draw_match(mut contexts: EguiContexts, mut screen: MatchUi, mut commands: Commands) -> Result {
    let context = contexts.ctx_mut()?;
    let has_dialog = screen.view.shows_rules || screen.view.promotion.is_some();
    widgets::dark_sheet(context, "chess", |ui| {
        let side = ui.available_height().min(ui.available_width() - 370.0);
        let [mut left, mut right] = widgets::split(ui, side);
        board::show(&mut left, &mut screen, side, !has_dialog);
        panel::show(&mut right, &mut screen, !has_dialog, &mut commands);
    });
    if has_dialog {
        board::choose_promotion(context, &mut screen);
        show_rules(context, &mut screen.view.shows_rules);
    }
    Ok(())
}

fn show_rules(context: &egui::Context, is_open: &mut bool) {
    if !*is_open {
        return;
    }
    static RULES: LazyLock<Page> = LazyLock::new(Page::of_chess);
    let Page { title, blocks } = &*RULES;
    let dialog = widgets::dialog(context, "chess rules", 150, |ui| {
        ui.set_width(600.0);
        ui.label(theme::bold(title, 26.0));
        widgets::column(ui, egui::vec2(600.0, (context.content_rect().height() - 150.0).min(540.0)), |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| {
                let keys =
                    |less, more| ui.input(|input| input.num_presses(less) as f32 - input.num_presses(more) as f32);
                let scroll = 60.0 * keys(egui::Key::ArrowUp, egui::Key::ArrowDown)
                    + 480.0 * keys(egui::Key::PageUp, egui::Key::PageDown);
                ui.scroll_with_delta(egui::vec2(0.0, scroll));
                page::blocks(ui, blocks);
            });
        });
        theme::primary(ui, "Close").clicked()
    });
    *is_open = !(dialog.inner || dialog.should_close());
}
