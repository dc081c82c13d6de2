//! Lamps, bulbs and capacitors.

use std::f32::consts::FRAC_PI_2;

use bevy::{light::NotShadowCaster, prelude::*};

use super::hardware::contact_shadow;
use crate::{
    kit3d::{components::at, glow::glow, shape::Shape},
    module_api::face::{Label, Paint, palette},
};

/// Returns the metal ring around a lamp of this radius.
pub fn bezel(radius: f32) -> impl Bundle {
    const RING: &[[f32; 2]] = &[[1.0, 0.0], [0.95, 0.75], [0.85, 1.0], [0.74, 0.7]];
    (Shape::lathe(RING, 1.32 * radius, 0.024), palette::STEEL)
}

pub fn lens(radius: f32, paint: Paint) -> impl Bundle {
    (Shape::dome(radius), paint, at(0.0, 0.0, 0.015), children![glow(2.8 * radius, radius + 0.002)])
}

/// The height of a bulb's axis above the plate, as a fraction of its length.
const BULB_AXIS: f32 = 0.16;

/// Returns a tubular bulb along the x axis, with a brass cap at each end, in front of a dark reflector.
pub fn bulb(length: f32) -> impl Bundle {
    const GLASS: &[[f32; 2]] =
        &[[0.5, 0.0], [0.8, 0.08], [0.96, 0.2], [1.0, 0.35], [1.0, 0.65], [0.96, 0.8], [0.8, 0.92], [0.5, 1.0]];
    const CAP: &[[f32; 2]] =
        &[[1.0, 0.0], [1.0, 0.3], [0.85, 0.4], [1.0, 0.5], [0.85, 0.6], [1.0, 0.7], [0.8, 1.0], [0.0, 1.0]];
    let outward = |side: f32, x: f32| {
        at(side * x * length, 0.0, BULB_AXIS * length).with_rotation(Quat::from_rotation_y(side * FRAC_PI_2))
    };
    let cap = |side| (Shape::lathe(CAP, 0.1 * length, 0.15 * length), palette::BRASS, outward(side, 0.33));
    let glass = (Shape::lathe(GLASS, 0.17 * length, 0.68 * length), Paint::Clear(0xffe2b0), outward(1.0, -0.34));
    let reflector = Shape::block(length, 0.42 * length, 0.01).corner(0.2 * length);
    (reflector, Paint::Matte(0x17110c), children![cap(-1.0), cap(1.0), glass])
}

/// Returns the coil of a bulb. Its light fills the glass.
pub fn filament(length: f32, paint: Paint) -> impl Bundle {
    let coil = Shape::Bars { size: vec2(0.46, 0.075) * length, pitch: 0.036 * length, slant: 0.03 * length };
    let lead = (Shape::rod(Vec3::X * -0.34 * length, Vec3::X * 0.34 * length, 0.003), palette::STEEL);
    let glows = children![
        (lead, at(0.0, 0.0, -0.004)),
        glow(0.42 * length, 0.002),
        glow(0.3 * length, 0.004),
        glow(0.75 * length, 0.2 * length)
    ];
    (coil, paint, at(0.0, 0.0, BULB_AXIS * length), NotShadowCaster, glows)
}

/// Returns the glass of a round bulb, which stands on its neck.
pub fn globe(radius: f32, paint: Paint) -> impl Bundle {
    const GLASS: &[[f32; 2]] = &[
        [0.5, 0.0],
        [0.56, 0.14],
        [0.85, 0.3],
        [0.97, 0.42],
        [1.0, 0.54],
        [0.95, 0.68],
        [0.8, 0.82],
        [0.56, 0.93],
        [0.28, 0.985],
        [0.0, 1.0],
    ];
    (Shape::lathe(GLASS, radius, 1.5 * radius), paint, children![glow(2.0 * radius, 1.5 * radius + 0.004)])
}

pub fn globe_stem(radius: f32) -> impl Bundle {
    (Shape::disc(0.42 * radius, 0.3 * radius).bevel(0.1 * radius), palette::BRASS)
}

pub fn globe_filament(radius: f32, paint: Paint) -> impl Bundle {
    let coil = Shape::Bars { size: vec2(1.1, 0.26) * radius, pitch: 0.11 * radius, slant: 0.1 * radius };
    (
        coil,
        paint,
        at(0.0, 0.0, 0.8 * radius),
        NotShadowCaster,
        children![glow(radius, 0.002), glow(2.0 * radius, 0.72 * radius)],
    )
}

/// Returns the place of something that is turned about a capacitor's axis, from `y` upwards.
fn along_can(size: Vec2, y: f32) -> Transform {
    at(0.0, y, 0.3 * size.x).with_rotation(Quat::from_rotation_x(-FRAC_PI_2))
}

/// Returns the sleeve of an electrolytic capacitor that lies along the y axis, with its crimp near the top.
pub fn capacitor_can(size: Vec2, paint: Paint) -> impl Bundle {
    const SLEEVE: &[[f32; 2]] = &[
        [0.0, 0.0],
        [0.85, 0.0],
        [0.97, 0.02],
        [1.0, 0.06],
        [1.0, 0.8],
        [0.88, 0.84],
        [0.88, 0.86],
        [1.0, 0.9],
        [1.0, 0.96],
        [0.85, 1.0],
        [0.0, 1.0],
    ];
    (Shape::lathe(SLEEVE, size.x / 2.0, 0.74 * size.y), paint, along_can(size, -0.37 * size.y))
}

/// Returns a capacitor's metal ends, leads, solder pads, strap and print.
pub fn capacitor_fittings(size: Vec2) -> impl Bundle {
    const BAND: &[[f32; 2]] = &[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    let band = |radius: f32, height: f32, paint: Paint, y: f32| {
        (Shape::lathe(BAND, radius * size.x, height * size.y), paint, along_can(size, y * size.y))
    };
    let lead = |side: f32| {
        let point = |y: f32, z: f32| vec3(0.0, side * y * size.y, z * size.x);
        let points = [point(0.36, 0.3), point(0.46, 0.3), point(0.48, 0.25), point(0.48, 0.0)];
        let pad = (Shape::dome(0.028), palette::STEEL, at(0.0, side * 0.48 * size.y, 0.0));
        (Shape::Cord { points, radius: 0.011 }, palette::STEEL, children![pad])
    };
    let print = |text: &str, height: f32, x: f32| {
        let place = at(x * size.x, 0.0, 0.8 * size.x + 0.002).with_rotation(Quat::from_rotation_z(FRAC_PI_2));
        (Label::new(text, height * size.x).no_wider_than(0.38 * size.y), palette::PRINT, place)
    };
    children![
        band(0.4, 0.78, palette::STEEL, -0.39),
        band(0.52, 0.05, palette::STEEL, -0.29),
        lead(-1.0),
        lead(1.0),
        print("4700 µF", 0.19, -0.1),
        print("450 V  +", 0.12, 0.16),
        contact_shadow(Shape::block(size.x, 0.74 * size.y, 0.6 * size.x)),
    ]
}
