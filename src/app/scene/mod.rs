//! The 3D scene: the bomb, the room and the camera, and the ways in which the player turns the bomb and moves over it.

pub mod bomb;
pub mod camera;
mod concealment;
mod cursor;
mod navigation;
pub mod quality;
mod room;
mod rotation;

use bevy::prelude::*;

pub use camera::FreeArea;
pub use cursor::Cursor;
pub use navigation::JumpTo;

/// Adds all but [`quality::plugin`], which needs a renderer.
pub fn plugin(app: &mut App) {
    app.add_plugins((bomb::plugin, camera::plugin, concealment::plugin, room::plugin));
    app.add_plugins((cursor::plugin, navigation::plugin, rotation::plugin));
}
