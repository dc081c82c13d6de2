//! Plates, screws, screens, lids and other fittings.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::{light::NotShadowCaster, prelude::*};

use crate::{
    kit3d::{components::at, motion::Lid, shape::Shape},
    module_api::face::{KNOB_HEIGHT, Paint, palette},
};

/// Returns the plate that a face is built on. Its top is at `z` = 0.
pub fn plate(paint: Paint) -> impl Bundle {
    (Shape::block(1.0, 1.0, 0.05), paint, at(0.0, 0.0, -0.05), Pickable::default())
}

/// Returns the soft shadow of a block, for the block to have as its child. It falls away from the lamp.
pub fn contact_shadow(block: Shape) -> impl Bundle {
    let (size, corner) = if let Shape::Block { size, corner, .. } = block { (size, corner) } else { default() };
    let patch = Shape::Patch { size: size.truncate() + 0.01, corner, blur: 0.02 + 0.35 * size.z };
    // It lies just above a recess.
    (patch, Paint::Shade, at(0.16 * size.z, -0.22 * size.z, 0.0112))
}

/// Returns a pane of `glass` in a rim. What it shows goes at `z` = [`GLASS`](crate::module_api::face::GLASS).
pub fn screen(width: f32, height: f32, glass: Paint) -> impl Bundle {
    let rim = (Shape::block(width + 0.008, height + 0.008, 0.034).corner(0.02).hollow(0.016), palette::BAKELITE);
    let pane = Shape::block(width - 0.01, height - 0.01, 0.012).corner(0.012);
    (pane, glass, NotShadowCaster, children![rim])
}

/// Returns a screw whose slot is turned by an angle that depends on its place.
pub fn screw(place: Transform) -> impl Bundle {
    const HEAD: &[[f32; 2]] = &[[1.0, 0.0], [0.75, 0.75], [0.0, 1.0]];
    let rotation = Quat::from_rotation_z(place.translation.x * 37.0 + place.translation.y * 11.0);
    let slot = (Shape::block(0.034, 0.006, 0.001), palette::INK, at(0.0, 0.0, 0.0112), NotShadowCaster);
    (Shape::lathe(HEAD, 0.022, 0.012), palette::STEEL, place.with_rotation(rotation), NotShadowCaster, children![slot])
}

/// Returns upright slots in whatever lies below them.
pub fn grille(size: Vec2, place: Transform) -> impl Bundle {
    let slots = Shape::Bars { size, pitch: 0.056, slant: 0.0 };
    (slots, Paint::Matte(0x0b0b0c), place * at(0.0, 0.0, 0.002), NotShadowCaster)
}

/// Returns a strip of black and yellow warning paint.
pub fn stripes(size: Vec2, place: Transform) -> impl Bundle {
    let bars = Shape::Bars { size, pitch: 1.5 * size.y, slant: 0.7 * size.y };
    let bars = (bars, Paint::Enamel(0x17171a), at(0.0, 0.0, 0.004), NotShadowCaster);
    (Shape::block(size.x, size.y, 0.002), palette::WARNING, place, NotShadowCaster, children![bars])
}

/// Returns a clear cover that is hinged along its top edge.
pub fn lid(size: Vec2) -> impl Bundle {
    const CLEAR: Paint = Paint::Clear(0xcfe4ee);
    const DEPTH: f32 = 0.17;
    let below = |z| at(0.0, -size.y / 2.0, z);
    let corners = [(-0.5, 0.0), (-0.5, -1.0), (0.5, -1.0), (0.5, 0.0)].map(|(x, y)| vec3(x * size.x, y * size.y, 0.0));
    let edge = |index: usize| (Shape::rod(corners[index], corners[index + 1], 0.011), palette::STEEL);
    let cover = (Shape::block(size.x, size.y, DEPTH).corner(0.045).bevel(0.04), CLEAR, below(-0.02));
    let underside = below(DEPTH - 0.021).with_rotation(Quat::from_rotation_x(PI));
    let inside = (Shape::block(size.x - 0.04, size.y - 0.04, 0.001).corner(0.04), CLEAR, underside);
    let pin = (Shape::rod(corners[0], corners[3], 0.018), palette::STEEL);
    let hinge = at(0.0, size.y / 2.0, 0.03);
    let lid = Lid { shut: hinge, open: hinge.with_rotation(Quat::from_rotation_x(-FRAC_PI_2 - 0.9)) };
    children![(lid, hinge, Visibility::default(), children![edge(0), edge(1), edge(2), cover, inside, pin])]
}

/// Returns a fluted knob with a metal cap.
pub fn knob(radius: f32, paint: Paint) -> impl Bundle {
    const FLUTES: u8 = 12;
    let flute = move |index: u8| {
        let out = (Vec2::from_angle(TAU * f32::from(index) / f32::from(FLUTES)) * 0.94 * radius).extend(0.0);
        (Shape::disc(0.17 * radius, KNOB_HEIGHT - 0.025), paint, Transform::from_translation(out))
    };
    let body = Shape::disc(radius, KNOB_HEIGHT).bevel(0.03);
    let cap = (Shape::disc(0.62 * radius, 0.002), palette::STEEL, at(0.0, 0.0, KNOB_HEIGHT));
    (body, paint, Children::spawn((SpawnIter((0..FLUTES).map(flute)), Spawn(cap))))
}
