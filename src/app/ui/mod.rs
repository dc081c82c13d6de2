//! The flat screens, drawn with egui over the table.

mod board;
mod bombs;
mod captions;
mod chess;
mod clipboard;
mod coach;
mod command_bar;
mod debrief;
mod drills;
mod expert;
mod expert_form;
mod focus;
mod free_play;
mod hud;
mod import;
mod lobby;
mod menu;
mod module_list;
mod notices;
mod page;
mod pause;
mod progress;
mod queues;
mod scratchpad;
mod settings;
mod side_panel;
mod stepper;
mod table;
mod theme;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

pub use chess::{ChessOptions, NextMatch};
pub use focus::Typing;
pub use notices::Notice;
pub use settings::Overlay;

/// Screens are drawn in this order, each in the room that the earlier ones leave.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum UiSystems {
    Theme,
    Panels,
    Overlays,
    /// The settings and notices, which any screen can have.
    Dialog,
    Focus,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    // Otherwise a glyph reaches the renderer one frame after its first use, and flickers.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    use UiSystems::*;
    app.configure_sets(EguiPrimaryContextPass, (Theme, Panels, Overlays, Dialog, Focus).chain());
    app.configure_sets(EguiPrimaryContextPass, (Panels, Overlays, Dialog).run_if(theme::is_ready));
    app.configure_sets(EguiPrimaryContextPass, (Panels, Overlays).run_if(resource_equals(Overlay::None)));
    app.add_plugins((captions::plugin, command_bar::plugin, focus::plugin, import::plugin, settings::plugin));
    app.add_plugins((theme::plugin, clipboard::plugin, notices::plugin));
    app.add_plugins((menu::plugin, bombs::plugin, drills::plugin, progress::plugin, debrief::plugin, chess::plugin));
    app.add_plugins((lobby::plugin, hud::plugin, coach::plugin, side_panel::plugin, pause::plugin));
}
