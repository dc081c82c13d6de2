//! The flat screens, drawn with egui over the table.

mod board;
mod bombs;
mod chess;
mod clipboard;
mod coach;
mod debrief;
mod drills;
mod expert;
mod hud;
mod lobby;
mod menu;
mod module_list;
mod notices;
mod page;
mod pause;
mod progress;
mod queues;
mod scratchpad;
mod side_panel;
mod theme;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

pub use chess::{ChessTerms, NextMatch};
pub use notices::Notice;

/// Screens are drawn in this order, each in the room that the earlier ones leave.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum UiSystems {
    Theme,
    Panels,
    Overlays,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    // Otherwise a glyph reaches the renderer one frame after its first use, and flickers.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.configure_sets(EguiPrimaryContextPass, (UiSystems::Theme, UiSystems::Panels, UiSystems::Overlays).chain());
    app.configure_sets(EguiPrimaryContextPass, (UiSystems::Panels, UiSystems::Overlays).run_if(theme::is_ready));
    app.add_plugins((theme::plugin, clipboard::plugin, notices::plugin));
    app.add_plugins((menu::plugin, bombs::plugin, drills::plugin, progress::plugin, debrief::plugin, chess::plugin));
    app.add_plugins((lobby::plugin, hud::plugin, coach::plugin, side_panel::plugin, pause::plugin));
}
