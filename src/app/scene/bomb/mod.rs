//! The 3D model of the bomb: its case, timer, edgework and lamps.

mod case;
mod chess_prop;
mod countdown;
mod edgework;
mod explosion;
mod lamps;
mod lod;
mod number_tag;
mod pose;
mod shell;
mod spawn;
mod timer;

use bevy::prelude::*;

pub use case::{Case, ModuleBay};
pub use explosion::Loose;
pub use pose::BombPose;

pub fn plugin(app: &mut App) {
    app.add_plugins((countdown::plugin, explosion::plugin, lamps::plugin, lod::plugin, spawn::plugin, timer::plugin));
    app.add_plugins(number_tag::plugin);
}
