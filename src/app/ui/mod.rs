//! The screens and panels, drawn with egui over the 3D scene.
//!
//! `screens`, `chess` and `round` import from `trainer`, which imports from `widgets`, which imports from `theme`.

mod chess;
mod focus;
mod icon;
mod notices;
mod round;
mod screens;
mod theme;
mod trainer;
mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::state::Overlay;

pub use chess::{ChessOptions, NextMatch};

/// Screens are drawn in this order, each in the room that the earlier ones leave.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum UiSystems {
    Theme,
    Panels,
    Overlays,
    /// This set draws the settings and the notices, which can lie over any screen.
    Dialog,
    Focus,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    // Otherwise a glyph reaches the renderer one frame after its first use, and flickers.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    // Otherwise a panel shields the bomb from the pointer one frame late, and a quick click lands on the wrong one.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::EndPass.before(bevy_egui::capture_pointer_input_system));
    use UiSystems::*;
    app.configure_sets(EguiPrimaryContextPass, (Theme, Panels, Overlays, Dialog, Focus).chain());
    app.configure_sets(EguiPrimaryContextPass, (Panels, Overlays, Dialog).run_if(theme::are_fonts_loaded));
    app.configure_sets(EguiPrimaryContextPass, (Panels, Overlays).run_if(resource_equals(Overlay::None)));
    app.add_plugins((screens::plugin, chess::plugin, round::plugin));
    app.add_plugins((theme::plugin, focus::plugin, notices::plugin));
}
