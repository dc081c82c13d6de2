//! The layout of a module's face, as data that knows nothing of Bevy.
//!
//! A module lays its face out once, as a tree of [`Part`]s. Whatever changes in play is a [`Binding`]: a function from
//! the module's state to one property of one part. The 3D kit spawns the tree and evaluates only the bindings in each
//! frame. The manual [draws](draw) the same tree, and text commands take the names of the controls from it.
//!
//! A face reaches from -0.5 to 0.5, with y up and z towards the player. Its top right corner is for the status lamp.

mod drawing;
mod label;
mod layout;
mod paint;
mod part;

pub use drawing::draw;
pub use label::{Fit, Label};
pub use layout::{Binding, Layout, Node, Property};
pub use paint::{Paint, palette};
pub use part::{GLASS, KEY_HEIGHT, KNOB_HEIGHT, KeyStyle, Part, PartKind, Place, TILE_HEIGHT};
