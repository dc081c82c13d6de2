//! The order of the systems that run a bomb.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    use BombSystems::*;
    app.configure_sets(Update, (Handle, Advance, Announce, Present, Dress).chain());
}

/// The steps of one frame, in order. Presses have been applied before the first of them.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum BombSystems {
    /// Reads the player's input.
    Handle,
    /// Lets time pass.
    Advance,
    /// Publishes what happened, and what each module now shows.
    Announce,
    /// Brings parts, lights and the camera up to date.
    Present,
    /// Gives changed parts their meshes and materials.
    Dress,
}
