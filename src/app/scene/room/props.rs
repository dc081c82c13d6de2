//! The things that stand on the bench, and that an explosion throws off it.

use bevy::prelude::*;

use super::{
    lighting::{ALARM_POSITION, BULB_POSITION, SHADE_DIRECTION},
    model::{Model, Pattern, flat_at, sheet},
};
use crate::{
    document::theme::{self, Rgb},
    kit3d::{Shape, at},
};

const IRON: Rgb = 0x2b2d30;

pub struct Prop {
    pub name: &'static str,
    pub model: Model,
    pub place: Transform,
    /// The width and the depth of the prop's shadow.
    pub footprint: Vec2,
}

pub fn all() -> [Prop; 10] {
    let prop = |name, build: fn(&mut Model), [x, z]: [f32; 2], turn: f32, footprint: [f32; 2]| {
        let mut model = Model::default();
        build(&mut model);
        let place = at(x, 0.0, z).with_rotation(Quat::from_rotation_y(turn));
        Prop { name, model, place, footprint: footprint.into() }
    };
    [
        prop("desk lamp", desk_lamp, [LAMP_FOOT.x, LAMP_FOOT.z], 0.0, [1.1, 1.1]),
        prop("alarm", alarm_base, [ALARM_POSITION.x, ALARM_POSITION.z], 0.0, [0.7, 0.7]),
        prop("mug", mug, [3.45, -0.75], -0.3, [0.7, 0.62]),
        prop("binders", binders, [4.1, -3.0], -0.1, [1.6, 1.1]),
        prop("open binder", open_binder, [3.15, 1.0], -0.32, [2.2, 1.4]),
        prop("screwdriver", screwdriver, [-2.1, 1.15], -0.35, [1.1, 0.16]),
        prop("king", |model| chessman(model, KING, 0.8, 0xcdbf9f), [-2.75, 0.15], 0.0, [0.42, 0.36]),
        prop("pawn", |model| chessman(model, PAWN, 0.46, 0x2a2421), [-3.05, 0.6], 0.0, [0.34, 0.3]),
        prop("red spool", |model| spool(model, 0xb52d24), [-4.4, -2.5], 0.0, [0.8, 0.8]),
        prop("blue spool", |model| spool(model, 0x2850a8), [-2.85, -2.4], 0.0, [0.8, 0.8]),
    ]
}

pub fn shadow(footprint: Vec2) -> Shape {
    let width = footprint.min_element();
    Shape::Patch { size: footprint, corner: (width / 2.0).min(0.4), blur: width.min(0.35) }
}

const LAMP_FOOT: Vec3 = vec3(-3.6, 0.0, -1.1);

fn desk_lamp(lamp: &mut Model) {
    const ENAMEL: Rgb = 0x2f6b55;
    const FOOT: &[[f32; 2]] = &[[1.0, 0.0], [1.0, 0.3], [0.85, 0.5], [0.3, 0.65], [0.18, 1.0], [0.0, 1.0]];
    // The shade's axis runs from its rim to its neck.
    const OUTSIDE: &[[f32; 2]] =
        &[[1.0, 0.0], [0.93, 0.2], [0.76, 0.42], [0.5, 0.58], [0.3, 0.65], [0.29, 0.92], [0.2, 1.0], [0.0, 1.0]];
    const INSIDE: &[[f32; 2]] = &[[0.0, 0.55], [0.7, 0.4], [0.98, 0.0]];
    let rim = BULB_POSITION - LAMP_FOOT;
    let (neck, elbow) = (rim - 0.62 * SHADE_DIRECTION, vec3(-0.45, 1.75, -0.1));
    let shade = Transform::from_translation(rim).with_rotation(Quat::from_rotation_arc(Vec3::Z, -SHADE_DIRECTION));
    lamp.add(Shape::lathe(OUTSIDE, 0.5, 0.8), ENAMEL, shade);
    lamp.add(Shape::lathe(INSIDE, 0.5, 0.8), 0xffffff, shade);
    lamp.add(Shape::lathe(FOOT, 0.5, 0.26), ENAMEL, flat_at(0.0, 0.0, 0.0));
    for (from, to) in [(Vec3::Y * 0.2, elbow), (elbow, neck)] {
        for side in [-0.045, 0.045].map(|side| side * (to - from).cross(Vec3::Z).normalize()) {
            lamp.rod((from + side).into(), (to + side).into(), 0.022, theme::STEEL);
        }
        lamp.add(Shape::disc(0.09, 0.12), theme::BRASS, Transform::from_translation(from - 0.06 * Vec3::Z));
    }
    let flex = [vec3(0.0, 0.03, -0.4), vec3(-0.4, 0.03, -0.9), vec3(-1.6, 0.03, 0.4), vec3(-4.5, 0.03, -2.4)];
    lamp.add(Shape::Cord { points: flex, radius: 0.03 }, IRON, Transform::IDENTITY);
}

/// Adds the foot and the wire cage of the alarm lamp.
fn alarm_base(alarm: &mut Model) {
    alarm.add(Shape::disc(0.32, ALARM_POSITION.y).bevel(0.04), IRON, flat_at(0.0, 0.0, 0.0));
    alarm.add(Shape::disc(0.29, 0.03).hollow(0.025), theme::STEEL, flat_at(0.0, ALARM_POSITION.y + 0.25, 0.0));
    for out in (0..6_u8).map(|rib| Quat::from_rotation_y(1.047 * f32::from(rib) + 0.2) * Vec3::X) {
        let point = |reach: f32, height: f32| out * reach + Vec3::Y * (ALARM_POSITION.y + height);
        let points = [point(0.28, 0.0), point(0.29, 0.5), point(0.28, 0.66), point(0.0, 0.66)];
        alarm.add(Shape::Cord { points, radius: 0.013 }, theme::STEEL, Transform::IDENTITY);
    }
}

fn mug(mug: &mut Model) {
    const CUP: &[[f32; 2]] =
        &[[0.8, 0.0], [0.97, 0.08], [1.0, 0.2], [1.0, 0.98], [0.94, 1.0], [0.88, 0.98], [0.88, 0.8]];
    const BAND: &[[f32; 2]] = &[[1.0, 0.0], [1.0, 1.0]];
    mug.add(Shape::lathe(BAND, 0.274, 0.1), theme::STAMP_RED, flat_at(0.0, 0.38, 0.0));
    mug.add(Shape::lathe(CUP, 0.27, 0.6), theme::IVORY, flat_at(0.0, 0.0, 0.0));
    mug.add(Shape::disc(0.24, 0.001), 0x2b1a10, flat_at(0.0, 0.5, 0.0));
    let handle = [vec3(0.25, 0.48, 0.0), vec3(0.55, 0.55, 0.0), vec3(0.55, 0.12, 0.0), vec3(0.25, 0.15, 0.0)];
    mug.add(Shape::Cord { points: handle, radius: 0.035 }, theme::IVORY, Transform::IDENTITY);
}

fn binders(binders: &mut Model) {
    for (x, color) in [(-0.51, 0x35604a), (-0.17, 0x8f2f28), (0.17, 0x35604a), (0.51, 0x2f4f7a)] {
        binders.add(sheet(0.2, 0.46), theme::PAPER, at(x, 0.82, 0.452));
        binders.add(Shape::disc(0.055, 0.002), IRON, at(x, 0.28, 0.452));
        binders.add(Shape::block(0.32, 1.2, 0.9).bevel(0.03), color, at(x, 0.6, -0.45));
    }
}

fn open_binder(binder: &mut Model) {
    for side in [-1.0, 1.0] {
        let page = flat_at(side * 0.5, 0.075, 0.0) * Transform::from_rotation(Quat::from_rotation_y(side * 0.05));
        binder.add(sheet(0.45, 0.07), theme::INK, page * at(-0.13, 0.5, 0.004));
        for line in 0..10_u8 {
            let width = 0.7 - 0.09 * f32::from(line * 5 % 4);
            let place = page * at(width / 2.0 - 0.35, 0.34 - 0.092 * f32::from(line), 0.004);
            binder.add(sheet(width, 0.03), theme::PAPER_LINE, place);
        }
        binder.add(Shape::block(0.94, 1.25, 0.03), theme::PAPER, page * at(0.0, 0.0, -0.03));
    }
    for z in [-0.4, 0.0, 0.4] {
        let points = [vec3(-0.09, 0.05, z), vec3(-0.14, 0.25, z), vec3(0.14, 0.25, z), vec3(0.09, 0.05, z)];
        binder.add(Shape::Cord { points, radius: 0.012 }, theme::STEEL, Transform::IDENTITY);
    }
    binder.add(Shape::block(2.15, 1.38, 0.025).corner(0.05), theme::BINDER, flat_at(0.0, 0.0, 0.0));
}

fn screwdriver(tool: &mut Model) {
    const HANDLE: &[[f32; 2]] =
        &[[0.0, 0.0], [0.75, 0.02], [1.0, 0.12], [1.0, 0.6], [0.6, 0.78], [0.85, 0.92], [0.5, 1.0], [0.0, 1.0]];
    let lying = at(-0.55, 0.07, 0.0).with_rotation(Quat::from_rotation_y(std::f32::consts::FRAC_PI_2));
    tool.add(Shape::lathe(HANDLE, 0.07, 0.5), theme::RED, lying);
    tool.rod([-0.05, 0.07, 0.0], [0.55, 0.02, 0.0], 0.018, 0x858b91);
}

#[rustfmt::skip]
const KING: &[[f32; 2]] = &[
    [0.22, 0.0], [0.22, 0.07], [0.18, 0.1], [0.19, 0.14], [0.11, 0.22], [0.075, 0.42], [0.07, 0.58], [0.14, 0.62],
    [0.08, 0.67], [0.1, 0.74], [0.14, 0.84], [0.1, 0.88], [0.03, 0.9], [0.045, 0.95], [0.0, 1.0],
];
#[rustfmt::skip]
const PAWN: &[[f32; 2]] = &[
    [0.3, 0.0], [0.3, 0.1], [0.24, 0.15], [0.25, 0.2], [0.14, 0.32], [0.09, 0.55], [0.19, 0.6], [0.09, 0.66],
    [0.15, 0.72], [0.18, 0.81], [0.16, 0.91], [0.09, 0.98], [0.0, 1.0],
];

fn chessman(model: &mut Model, profile: &'static [[f32; 2]], height: f32, color: Rgb) {
    model.add(Shape::lathe(profile, height, height), color, flat_at(0.0, 0.0, 0.0));
}

fn spool(spool: &mut Model, wire: Rgb) {
    const FLANGE: &[[f32; 2]] = &[[1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    const COIL: &[[f32; 2]] = &[[0.9, 0.0], [1.0, 0.3], [1.0, 0.7], [0.9, 1.0]];
    spool.add(Shape::lathe(COIL, 0.29, 0.43), wire, flat_at(0.0, 0.05, 0.0));
    for y in [0.0, 0.48] {
        spool.add_patterned(Shape::lathe(FLANGE, 0.36, 0.05), 0xb9986a, Pattern::Wood, flat_at(0.0, y, 0.0));
    }
}
