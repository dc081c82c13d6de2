//! The game as a program with a window of its own.

mod checks;
mod clipboard;
mod dialogs;
mod icon;
mod quiet;
mod window_size;

use std::io::Write;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    prelude::*,
    render::RenderPlugin,
    tasks::{AsyncComputeTaskPool, Task},
    window::WindowResizeConstraints,
};
pub use checks::{WindowError, connect_to_display, find_driver};
use quiet::{BeginQuiet, EndQuiet};

use super::engine;
use crate::{
    clueless::{Match, Query, Thought},
    terminal::SignalGuard,
};

pub fn plugin(app: &mut App) {
    let plugins = DefaultPlugins
        .build()
        // The signal guard below handles SIGTERM and SIGHUP as well.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .add_before::<RenderPlugin>(BeginQuiet)
        .add_after::<RenderPlugin>(EndQuiet);
    engine::add(app, plugins, main_window());
    let signals = SignalGuard::new();
    app.add_systems(
        Update,
        (|mut exits: MessageWriter<AppExit>| _ = exits.write(AppExit::Success)).run_if(move || signals.has_signal()),
    );
    app.add_plugins((clipboard::plugin, dialogs::plugin, icon::plugin, window_size::plugin));
}

pub fn main_window() -> Window {
    Window {
        title: "Zeitnot".to_owned(),
        name: Some("zeitnot".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 800.0, min_height: 450.0, ..default() },
        ..default()
    }
}

/// Lets CLUELESS think on another thread.
pub fn think(played: &Match, query: Query) -> Task<Thought> {
    let played = played.clone();
    AsyncComputeTaskPool::get().spawn(async move { played.think(query) })
}

/// Returns the environment variable for a tool of `dev`, such as `ZEITNOT_PROBE` for `probe`.
pub fn dev_option(name: &str) -> Option<String> {
    std::env::var(format!("ZEITNOT_{}", name.to_uppercase())).ok()
}

/// Prints a line for a test or a benchmark, which may have closed the pipe.
pub fn print_line(line: &str) {
    writeln!(std::io::stdout(), "{line}").ok();
}
