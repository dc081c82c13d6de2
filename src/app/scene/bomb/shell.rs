//! The case itself: painted sides, a metal frame, corner guards, cables, and the covers of empty bays.

use std::f32::consts::FRAC_PI_2;

use bevy::{light::NotShadowCaster, prelude::*};

use super::case::{GUARD, MARGIN, PITCH, facing};
use crate::{
    bomb::Side,
    kit3d::{Label, Paint, Shape, at, contact_shadow, grille, palette, plate, screw, stripes},
};

const OLIVE: Paint = Paint::Enamel(0x4c5336);
const STENCIL: Paint = Paint::Matte(0xd9cf9f);
/// How far the frame stands out in front of the modules' plates.
pub const FRAME_HEIGHT: f32 = 0.04;
pub const RIM: Paint = Paint::Metal(0x3c4146);

/// Returns the frame around a bay. Neighbouring frames touch, so the case needs no panel behind them.
pub fn rim() -> impl Bundle {
    (Shape::block(PITCH + 0.002, PITCH + 0.002, 0.078).corner(0.002).hollow(0.056), RIM, at(0.0, 0.0, -0.05))
}

/// Builds the front half of a case of this size.
pub fn build_half(half: &mut ChildSpawnerCommands, size: Vec3) {
    const BAND: f32 = 0.17;
    let (front, edge) = (size.z / 2.0, size.truncate() / 2.0);
    // The sides stop the pointer from reaching modules on the far side.
    half.spawn((Shape::block(size.x, size.y, front - 0.1).corner(0.1).hollow(0.05), OLIVE, Pickable::default()));
    half.spawn((Shape::block(size.x + 0.02, size.y + 0.02, 0.018).corner(0.11).hollow(0.05), palette::RUBBER));
    let band = Shape::block(size.x + 0.06, size.y + 0.06, BAND).corner(0.13).bevel(0.03).hollow(MARGIN + 0.032);
    half.spawn((band, Paint::Metal(0xa9adb0), at(0.0, 0.0, front + FRAME_HEIGHT - BAND)));
    for quadrant in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)] {
        let (corner, rail) = (quadrant * (edge + GUARD - 0.135), quadrant * (edge - 0.05));
        let guard = Shape::block(0.27, 0.27, 0.16).corner(0.09).bevel(0.045);
        // A block has no underside, so each guard is two blocks back to back.
        for side in [Side::Front, Side::Back] {
            half.spawn((guard, Paint::Enamel(0xd9771a), at(corner.x, corner.y, front + GUARD - 0.16) * facing(side)));
        }
        half.spawn(screw(at(corner.x, corner.y, front + GUARD).with_scale(Vec3::splat(2.2))));
        half.spawn((Shape::block(0.17, 0.17, front - 0.1).corner(0.07), palette::GUNMETAL, at(rail.x, rail.y, 0.0)));
    }
    add_cables(half, vec3(edge.x + 0.03, 0.0, front - 0.05));
}

/// Adds rivets, warning paint and a maker's plate to the front of the frame.
pub fn dress_frame(band: &mut ChildSpawnerCommands, size: Vec3) {
    let edge = size.truncate() / 2.0;
    const RIVET: &[[f32; 2]] = &[[1.0, 0.0], [0.65, 0.75], [0.0, 1.0]];
    let middle = edge - 0.06;
    let seams = |reach: f32| {
        let bays = ((2.0 * (reach - MARGIN)) / PITCH).round();
        (1..bays as u8).map(move |seam| PITCH * (f32::from(seam) - bays / 2.0))
    };
    for side in [-1.0, 1.0] {
        let across = seams(edge.x).map(|x| vec2(x, side * middle.y));
        for place in across.chain(seams(edge.y).map(|y| vec2(side * middle.x, y))) {
            band.spawn((Shape::lathe(RIVET, 0.024, 0.014), palette::STEEL, at(place.x, place.y, 0.0), NotShadowCaster));
        }
        band.spawn(stripes(vec2(0.8, 0.1), at(side * (edge.x - 0.68), -middle.y, 0.0)));
    }
    let x = 0.68 - edge.x;
    band.spawn((Shape::block(0.8, 0.1, 0.004).corner(0.015), Paint::Enamel(0x1c1d20), at(x, middle.y, 0.0)));
    band.spawn((Label::stencil("ZEITNOT  Mk II", 0.058), STENCIL, at(x, middle.y, 0.006)));
}

/// Adds three cables that loop out of the frame at `side`, clear of the edgework.
fn add_cables(half: &mut ChildSpawnerCommands, side: Vec3) {
    for (index, color) in (0..3_u8).map(f32::from).zip([0xb5281f, 0x17181a, 0xd9a81c]) {
        let point = |x: f32, y: f32| side + vec3(x, y, x * 0.25 * (1.0 - index));
        let (top, bottom, reach) = (0.55 + 0.085 * index, -0.45 - 0.085 * index, 0.15 + 0.06 * index);
        let points = [point(0.0, top), point(reach, top), point(1.25 * reach, bottom - 0.2), point(0.0, bottom)];
        half.spawn((Shape::Cord { points, radius: 0.022 }, Paint::Gloss(color)));
    }
    for y in [0.635, -0.535] {
        half.spawn((Shape::block(0.08, 0.32, 0.12), palette::BAKELITE, at(side.x, y, side.z - 0.06)));
    }
}

/// Covers a bay that has no module. The covers take turns by `index`.
pub fn build_blank(bay: &mut ChildSpawnerCommands, index: usize) {
    bay.spawn(plate(if index.is_multiple_of(3) { Paint::Enamel(0x222426) } else { OLIVE }));
    for (x, y) in [(-0.44, 0.44), (0.44, 0.44), (-0.44, -0.44), (0.44, -0.44)] {
        bay.spawn(screw(at(x, y, 0.0)));
    }
    match index % 3 {
        0 => add_charge(bay),
        1 => {
            let lying = |x| at(x, 0.0, 0.0).with_rotation(Quat::from_rotation_z(FRAC_PI_2));
            [-0.19, 0.19].into_iter().for_each(|x| _ = bay.spawn(grille(vec2(0.68, 0.32), lying(x))));
        }
        _ => {
            bay.spawn((Label::sign('⚠', 0.3), STENCIL, at(0.0, 0.17, 0.002)));
            bay.spawn((Label::stencil("DO NOT DROP", 0.085).no_wider_than(0.8), STENCIL, at(0.0, -0.12, 0.002)));
            bay.spawn(stripes(vec2(0.76, 0.09), at(0.0, -0.3, 0.0)));
        }
    }
}

/// Adds three sticks of explosive under two straps.
fn add_charge(bay: &mut ChildSpawnerCommands) {
    bay.spawn(contact_shadow(Shape::block(0.8, 0.72, 0.12)));
    for y in [-0.24, 0.0, 0.24] {
        let stick = |from: f32, to: f32, radius| Shape::rod(vec3(from, y, 0.0), vec3(to, y, 0.0), radius);
        bay.spawn((stick(-0.4, 0.4, 0.118), Paint::Matte(0x8f2c20)));
        bay.spawn((stick(-0.43, 0.43, 0.04), palette::BRASS));
        bay.spawn((Label::stencil("TNT", 0.075), Paint::Matte(0x2a0f0b), at(0.0, y, 0.12)));
    }
    for x in [-0.25, 0.25] {
        bay.spawn((Shape::block(0.08, 0.76, 0.128).bevel(0.035), palette::RUBBER, at(x, 0.0, 0.0)));
    }
}

/// Fills a place on the edge that has no widget with a pressed panel. The panels take turns by `index`.
pub fn build_side_panel(mount: &mut ChildSpawnerCommands, index: usize) {
    mount.spawn((Shape::block(0.86, 0.36, 0.016).corner(0.05), OLIVE, NotShadowCaster));
    if index.is_multiple_of(3) {
        mount.spawn(grille(vec2(0.7, 0.2), at(0.0, 0.0, 0.016)));
    } else if index % 3 == 1 {
        let rib = Shape::rod(Vec3::X * -0.34, Vec3::X * 0.34, 0.022);
        [-0.09, 0.0, 0.09].into_iter().for_each(|y| _ = mount.spawn((rib, OLIVE, at(0.0, y, 0.012), NotShadowCaster)));
    }
}
