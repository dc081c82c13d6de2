//! The flat screens, drawn with egui over the table.

mod board;
mod hud;
mod manual;
mod menu;
mod page;
mod pause;
mod result;
mod theme;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

/// Screens are drawn in this order, each in the room that the earlier ones leave.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum UiSystems {
    Theme,
    Panels,
    Overlays,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    app.configure_sets(EguiPrimaryContextPass, (UiSystems::Theme, UiSystems::Panels, UiSystems::Overlays).chain());
    app.configure_sets(EguiPrimaryContextPass, (UiSystems::Panels, UiSystems::Overlays).run_if(theme::is_ready));
    app.add_plugins((theme::plugin, menu::plugin, hud::plugin, manual::plugin, pause::plugin, result::plugin));
}
