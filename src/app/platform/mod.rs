//! Everything that deals with the system around the game. `desktop` and `browser` offer the same functions.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod engine;
mod redraw;
mod shortcuts;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub use browser::{dev_option, launch_from_address, main_window, print_line, think};
#[cfg(not(target_family = "wasm"))]
pub use desktop::{WindowError, connect_to_display, dev_option, find_driver, main_window, print_line, think};

pub fn plugin(app: &mut App) {
    #[cfg(target_family = "wasm")]
    app.add_plugins(browser::plugin);
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(desktop::plugin);
    app.add_plugins(redraw::plugin);
}
