//! The bomb as a thing on the table: its case, timer, edgework and lamps, and the hands that turn it.

mod case;
mod chess_prop;
mod countdown;
mod cursor;
mod economy;
mod edgework;
mod explosion;
mod grip;
mod handling;
mod jumping;
mod lamps;
mod timer;

use bevy::prelude::*;

pub use case::{Case, Socket, replace_case};
pub use cursor::Cursor;
pub use grip::Grip;
pub use jumping::JumpTo;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        countdown::plugin,
        cursor::plugin,
        economy::plugin,
        jumping::plugin,
        explosion::plugin,
        handling::plugin,
        lamps::plugin,
        timer::plugin,
    ));
}
