//! The kit that faces and the case are built from, and the link between them and the rules.
//!
//! A part is plain data: a [`Shape`] or a [`Label`], and a [`Paint`]. Only [`looks()`] turns those into meshes
//! and materials, so everything else runs, and is tested, without a renderer.

mod color_names;
mod face;
mod fonts;
pub mod kit;
mod label;
mod looks;
mod motion;
mod paint;
mod panel;
mod press;
mod shape;
mod sound;
mod surface;
#[cfg(test)]
pub mod testing;

use bevy::prelude::*;

pub use color_names::{ShowsColorNames, changing_color_name, color_name};
pub use face::{AddFace, Face, ModuleFace, Views, update_faces};
pub use fonts::Typeface;
pub use label::Label;
pub use looks::{Detail, plugin as looks};
pub use motion::{Glide, Travel, ease};
pub use paint::{Paint, palette};
pub use panel::{Look, Panel, Tag, add_panel};
pub use press::{Aim, ControlInput, InReach, PressPart, PressSound, Pressable, ReleasePart, UnderPointer};
pub use shape::Shape;
pub use sound::Sound;
pub use surface::Shadows;

/// One frame of a bomb, in order. Presses have been applied before the first of these.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum BombSystems {
    /// Follow the player's hand.
    Handle,
    /// Let time pass.
    Advance,
    /// Publish what happened, and what each module now shows.
    Announce,
    /// Bring parts, lights and the camera up to date.
    Present,
    /// Give changed parts their meshes and materials.
    Dress,
}

pub fn plugin(app: &mut App) {
    use BombSystems::*;
    app.configure_sets(Update, (Handle, Advance, Announce, Present, Dress).chain());
    app.add_message::<Sound>().init_resource::<face::FaceUpdaters>();
    app.add_plugins((color_names::plugin, press::plugin, motion::plugin));
}

/// A place on the parent. A face is one unit square around its origin, and `z` points at the player.
pub fn at(x: f32, y: f32, z: f32) -> Transform {
    Transform::from_xyz(x, y, z)
}

pub fn shown_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}

/// The plate that a face is built on. Its top is at `z` = 0.
pub fn plate(paint: Paint) -> impl Bundle {
    (Shape::block(1.0, 1.0, 0.05).corner(0.03), paint, at(0.0, 0.0, -0.05), Pickable::default())
}

/// Dark glass in a metal rim. Its readout goes at `z` = [`GLASS`].
pub fn screen(width: f32, height: f32) -> impl Bundle {
    let rim = (Shape::block(width, height, 0.026).corner(0.016).hollow(0.011), palette::GUNMETAL);
    (Shape::block(width - 0.01, height - 0.01, 0.012), palette::GLASS, children![rim])
}

pub const GLASS: f32 = 0.015;

pub fn screw(place: Transform) -> impl Bundle {
    let turn = Quat::from_rotation_z(place.translation.x * 37.0 + place.translation.y * 11.0);
    let slot = (Shape::block(0.034, 0.007, 0.002), palette::INK, at(0.0, 0.0, 0.0095));
    (Shape::disc(0.02, 0.01), palette::STEEL, place.with_rotation(turn), children![slot])
}
