//! Bevy's own plugins, set up for this game.

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    light::cluster::GlobalClusterSettings,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    tasks::block_on,
    window::WindowResizeConstraints,
};

use super::quiet::{BeginQuiet, EndQuiet, QuietDriver};
use crate::terminal::SignalGuard;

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
            .build()
            // The signal guard below handles SIGTERM and SIGHUP as well.
            .disable::<TerminalCtrlCHandlerPlugin>()
            .add_before::<RenderPlugin>(BeginQuiet)
            .add_after::<RenderPlugin>(EndQuiet)
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            // The libraries warn of things that a player can do nothing about. `RUST_LOG` brings them back.
            .set(LogPlugin { level: Level::ERROR, filter: "zeitnot=warn".to_owned(), ..default() })
            // Otherwise the clock would start on a bomb whose shaders are not ready.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() }),
    );
    // There is only one light to sort.
    app.add_systems(Startup, |mut clusters: ResMut<GlobalClusterSettings>| clusters.gpu_clustering = None);
    let signals = SignalGuard::new();
    app.add_systems(
        Update,
        (|mut exits: MessageWriter<AppExit>| _ = exits.write(AppExit::Success)).run_if(move || signals.has_signal()),
    );
    app.add_plugins(MeshPickingPlugin).insert_resource(MeshPickingSettings { require_markers: true, ..default() });
}

const DRIVER_ADVICE: &str = if cfg!(target_os = "linux") {
    "on Debian and Ubuntu, install mesa-vulkan-drivers"
} else {
    "updating the system or its graphics driver may help"
};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("no usable graphics driver was found ({DRIVER_ADVICE})")]
    NoDriver,
    #[error("the window had to close")]
    Closed,
}

/// Checks for a usable graphics driver. Bevy panics if there is none, or if one is listed but cannot be opened.
pub fn find_driver() -> Result<(), WindowError> {
    let _quiet = QuietDriver::new();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let power_preference = WgpuSettings::default().power_preference;
    let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions { power_preference, ..default() }));
    let adapter = adapter.map_err(|_| WindowError::NoDriver)?;
    let descriptor = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    block_on(adapter.request_device(&descriptor)).map(drop).map_err(|_| WindowError::NoDriver)
}

/// Checks for a display by opening the clipboard, because Bevy panics without one. Keep the result while the window
/// opens: a bare X server restarts when its last client leaves.
pub fn connect_to_display() -> Result<Option<arboard::Clipboard>, WindowError> {
    let needs_x11 = cfg!(all(unix, not(target_os = "macos")));
    needs_x11.then(arboard::Clipboard::new).transpose().map_err(|_| WindowError::NoDisplay)
}
