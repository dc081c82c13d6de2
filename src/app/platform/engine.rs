//! Bevy's own plugins, set up for this game.

use bevy::{
    app::PluginGroupBuilder,
    light::cluster::GlobalClusterSettings,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
};

/// Adds `plugins`, which are the default ones with a platform's changes.
pub fn add(app: &mut App, plugins: PluginGroupBuilder, window: Window) {
    app.add_plugins(
        plugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            // The libraries warn of things that a player can do nothing about. `RUST_LOG` brings them back.
            .set(LogPlugin { level: Level::ERROR, filter: "zeitnot=warn".to_owned(), ..default() })
            // Otherwise the clock would start on a bomb whose shaders are not ready.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() }),
    );
    // There is only one light to sort.
    app.add_systems(Startup, |mut clusters: ResMut<GlobalClusterSettings>| clusters.gpu_clustering = None);
    app.add_plugins(MeshPickingPlugin).insert_resource(MeshPickingSettings { require_markers: true, ..default() });
}
