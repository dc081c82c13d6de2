//! Everything that deals with the operating system: the window, its icon, the clipboard and when to redraw.

mod clipboard;
mod engine;
mod icon;
mod quiet;
mod redraw;
mod window_size;

use bevy::prelude::*;

pub use engine::{WindowError, connect_to_display, find_driver};

pub fn plugin(app: &mut App) {
    app.add_plugins((engine::plugin, clipboard::plugin, icon::plugin, redraw::plugin, window_size::plugin));
}
