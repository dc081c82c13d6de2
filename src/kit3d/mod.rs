//! The 3D kit that faces and the case are built from, and the link between faces and the rules.
//!
//! [`update_faces`] spawns each module's [layout](crate::module_api::face) and keeps it up to date. What it spawns is
//! plain data: a [`Shape`] or a [`Label`], and a [`Paint`]. Only the [`looks`] plugin turns those into meshes and
//! materials, so everything else runs, and is tested, without a renderer.

mod bindings;
mod color_names;
mod components;
mod face;
mod glow;
mod grain;
mod mesh;
mod motion;
mod outline;
mod parts;
mod press;
mod render;
mod schedule;
mod shape;
mod sound;
mod surface;
#[cfg(test)]
pub mod testing;
mod views;

use bevy::prelude::*;

pub use color_names::ShowsColorNames;
pub use components::{ChessPiece, Detail, ModuleFace, at, linear, shown_if};
pub use face::{PartMarker, add_layout, update_faces};
pub use glow::glow;
pub use grain::Grain;
pub use motion::ease;
pub use outline::ShowsOutline;
pub use parts::{contact_shadow, grille, plate, screen, screw, stripes};
pub use press::{Aim, ControlInput, InReach, PressPart, Pressable, ReleasePart, UnderPointer};
pub use render::plugin as looks;
pub use schedule::BombSystems;
pub use shape::Shape;
pub use sound::Sound;
pub use surface::Shadows;
pub use views::{FaceView, Views, add_face_systems};

pub use crate::{
    document::theme::Typeface,
    module_api::face::{GLASS, Label, Paint, palette},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    app.add_plugins((schedule::plugin, face::plugin, color_names::plugin, press::plugin, motion::plugin));
    app.add_plugins((glow::plugin, outline::plugin));
}
