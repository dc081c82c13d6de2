//! Tools for tests and benchmarks. Each is off unless its environment variable is set, and the game needs none of them.
//!
//! In a browser, `?probe` and `?meter` in the address take the place of the variables.

pub mod baseline;
mod meter;
mod probe;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((meter::plugin, probe::plugin));
}
