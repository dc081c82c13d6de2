//! Wires and their terminals.

use bevy::prelude::*;

use crate::{
    kit3d::{
        components::at,
        press::{Aim, PressSound},
        shape::Shape,
        sound::Sound,
    },
    module_api::face::{Paint, palette},
};

/// One half of a wire, which is hinged at its terminal.
#[derive(Component)]
pub struct WireHalf {
    pub when_cut: Transform,
}

/// The soft shadow of one half of a wire that is whole.
#[derive(Component)]
pub struct WireShadow;

pub fn terminal() -> impl Bundle {
    const POST: &[[f32; 2]] = &[[1.0, 0.2], [0.95, 0.5], [0.72, 0.55], [0.7, 0.9], [0.55, 1.0], [0.0, 0.85]];
    (Shape::lathe(POST, 0.04, 0.055), palette::BRASS)
}

/// Returns two halves inside an invisible box that takes the press. `number` varies the way that they bend.
pub fn wire(number: usize, length: f32, paint: Paint, stripe: Option<Paint>, lift: f32) -> impl Bundle {
    let path = |side: f32| {
        let sway = side * [0.055, -0.045, 0.035, -0.055, 0.05, -0.04][number % 6];
        let inward = -side * length / 2.0;
        let middle = vec3(inward, 0.0, 0.06 + lift);
        [Vec3::ZERO, vec3(inward * 0.15, 0.0, 0.08 + lift), vec3(inward * 0.55, sway, 0.06 + lift), middle]
    };
    let half = |side: f32| {
        let points @ [_, _, before, middle] = path(side);
        let curve = CubicSegment::new_bezier(points);
        let band = |along: f32| Shape::rod(curve.position(along), curve.position(along + 0.1), 0.0215);
        let bands = stripe.into_iter().flat_map(|paint| [0.25, 0.48, 0.68, 0.86].map(|along| (band(along), paint)));
        let core = (Shape::rod(middle, middle + (middle - before).normalize() * 0.022, 0.009), palette::BRASS);
        let details = Children::spawn(bands.chain([core]).collect::<Vec<_>>());
        let place = at(side * length / 2.0, 0.0, 0.04);
        let when_cut = place.with_rotation(Quat::from_rotation_y(side * 0.62) * Quat::from_rotation_z(0.1));
        (WireHalf { when_cut }, Shape::Cord { points, radius: 0.02 }, paint, place, details)
    };
    let shadow = |side: f32| {
        let points = path(side).map(|point| point - Vec3::Y * (0.5 * point.z).min(0.04));
        (WireShadow, Shape::Streak { points, radius: 0.036 }, Paint::Shade, at(side * length / 2.0, 0.0, 0.0215))
    };
    // The keyboard's cursor aims at one end, because two wires that cross have the same middle.
    let aim = Aim(vec3(-length / 2.0, 0.0, 0.0));
    let pieces = children![half(-1.0), half(1.0), shadow(-1.0), shadow(1.0)];
    (Shape::block(length, 0.1, 0.11 + lift), aim, PressSound(Sound::Cut), pieces)
}

pub fn fixed_wire([width, height]: [f32; 2], paint: Paint) -> impl Bundle {
    let x = width / 2.0;
    let points = [vec3(-x, 0.0, 0.04), vec3(-x, height, 0.14), vec3(x, -height, 0.14), vec3(x, 0.0, 0.04)];
    let shadow = (Shape::Streak { points, radius: 0.036 }, Paint::Shade, at(0.015, -0.025, 0.002));
    let pieces = children![(terminal(), at(-x, 0.0, 0.0)), (terminal(), at(x, 0.0, 0.0)), shadow];
    (Shape::Cord { points, radius: 0.02 }, paint, pieces)
}
