//! The 3D model of the bomb: its case, timer, edgework and lamps.

mod case;
mod chess_prop;
mod countdown;
mod edgework;
mod explosion;
mod lamps;
mod lod;
mod pose;
mod spawn;
mod timer;

use bevy::prelude::*;

pub use case::{Case, ModuleBay};
pub use pose::BombPose;

pub fn plugin(app: &mut App) {
    app.add_plugins((countdown::plugin, explosion::plugin, lamps::plugin, lod::plugin, spawn::plugin, timer::plugin));
}
