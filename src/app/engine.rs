//! Bevy's own plugins, set up for this game.

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::WindowResizeConstraints,
};

pub fn plugin(app: &mut App) {
    let window = Window {
        title: "Zeitnot".to_owned(),
        name: Some("zeitnot".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 800.0, min_height: 450.0, ..default() },
        ..default()
    };
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            // The libraries warn of things that a player can do nothing about. `RUST_LOG` brings them back.
            .set(LogPlugin { level: Level::ERROR, filter: "zeitnot=warn".to_owned(), ..default() })
            // Otherwise the clock would start on a bomb whose shaders are not ready.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() }),
    );
    app.add_plugins(MeshPickingPlugin).insert_resource(MeshPickingSettings { require_markers: true, ..default() });
}

#[derive(Debug, thiserror::Error)]
pub enum Obstacle {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("the graphics driver failed")]
    Graphics,
}

/// Bevy panics without a display, so the clipboard tries it first. Keep the result while the window opens: a bare X
/// server restarts when its last client leaves.
pub fn connect_to_display() -> Result<Option<arboard::Clipboard>, Obstacle> {
    let needs_x11 = cfg!(all(unix, not(target_os = "macos")));
    needs_x11.then(arboard::Clipboard::new).transpose().map_err(|_| Obstacle::NoDisplay)
}
