//! Ready-made parts. Places and sizes are in the units of a face, which reaches from -0.5 to 0.5.

use bevy::prelude::*;

use super::{
    Aim, GLASS, Label, Paint, PressSound, Pressable, Shape, Sound, Tag, Travel, at, palette, plate, screen, screw,
};
use crate::bomb::Control;

pub const KEY_HEIGHT: f32 = 0.06;

/// The usual grey plate, screwed down.
pub fn grey_plate(face: &mut ChildSpawnerCommands) {
    face.spawn(plate(palette::PLATE));
    for (x, y) in [(-0.455, 0.455), (-0.455, -0.455), (0.455, -0.455)] {
        face.spawn(screw(at(x, y, 0.0)));
    }
}

pub fn recess([x, y]: [f32; 2], [width, height]: [f32; 2]) -> impl Bundle {
    (Shape::block(width, height, 0.01).corner(0.025), palette::RECESS, at(x, y, 0.0))
}

/// `legend` is a label with its paint, and a tag if it changes.
pub fn painted_key(
    name: impl ToString,
    control: usize,
    [x, y]: [f32; 2],
    [width, height]: [f32; 2],
    paint: Paint,
    legend: impl Bundle,
) -> impl Bundle {
    (
        Name::new(name.to_string()),
        Shape::block(width, height, KEY_HEIGHT).corner(0.02),
        paint,
        at(x, y, 0.0),
        Pressable(Control(control as u8)),
        Travel::of(0.03),
        children![(legend, at(0.0, 0.0, KEY_HEIGHT + 0.002))],
    )
}

pub fn key(name: impl ToString, control: usize, place: [f32; 2], size: [f32; 2], legend: Label) -> impl Bundle {
    painted_key(name, control, place, size, palette::IVORY, (legend, palette::INK))
}

/// A key whose legend is the text of `tag`.
pub fn changing_key(name: impl ToString, tag: Tag, place: [f32; 2], size: [f32; 2], letters: f32) -> impl Bundle {
    painted_key(
        name,
        tag.1,
        place,
        size,
        palette::IVORY,
        (tag, Label::new("", letters).no_wider_than(0.88 * size[0]), palette::INK),
    )
}

pub fn arrow_key(name: impl ToString, control: usize, place: [f32; 2], size: [f32; 2], arrow: char) -> impl Bundle {
    key(name, control, place, size, Label::sign(arrow, 0.55 * size[0].min(size[1])))
}

/// A screen that shows the text of `tag`.
pub fn readout(tag: Tag, [x, y]: [f32; 2], [width, height]: [f32; 2], label: Label, light: Paint) -> impl Bundle {
    let text = (tag, label.no_wider_than(width - 0.06), light, at(0.0, 0.0, GLASS));
    let glow =
        (Shape::Halo { radius: 0.5 }, light.glow(), at(0.0, 0.0, GLASS + 0.002).with_scale(vec3(width, height, 1.0)));
    (at(x, y, 0.0), Visibility::default(), children![screen(width, height), text, glow])
}

pub fn lamp(tag: Tag, [x, y]: [f32; 2], radius: f32) -> impl Bundle {
    let bulb = (tag, Shape::dome(radius), palette::LAMP_OFF, at(0.0, 0.0, 0.015));
    (Shape::disc(1.3 * radius, 0.02), palette::GUNMETAL, at(x, y, 0.0), children![bulb])
}

/// A column down the right side that fills from the bottom.
pub fn stage_lamps(face: &mut ChildSpawnerCommands, stages: usize) {
    const X: f32 = 0.405;
    face.spawn(recess([X, -0.06], [0.12, 0.68]));
    let pitch = 0.64 / stages as f32;
    for stage in 0..stages {
        let bar = Shape::block(0.075, pitch - 0.04, 0.02);
        face.spawn((Tag("stage", stage), bar, palette::LAMP_OFF, at(X, -0.38 + pitch * (stage as f32 + 0.5), 0.0)));
    }
}

pub fn terminal([x, y]: [f32; 2]) -> impl Bundle {
    (Shape::disc(0.034, 0.05), palette::BRASS, at(x, y, 0.0))
}

/// Hinged at its terminal.
#[derive(Component)]
pub struct WireHalf {
    pub(super) parted: Transform,
}

/// Two halves that spring apart at [`Look::Cut`](super::Look::Cut) for the tag `wire` with its control's number.
/// A second paint makes stripes. `lift` lets wires cross.
pub fn wire(control: usize, [from, to]: [[f32; 2]; 2], paints: &[Paint], lift: f32) -> impl Bundle + use<> {
    let (tag, span) = (Tag("wire", control), Vec2::from(to) - Vec2::from(from));
    let half = |side: f32| {
        let sway = side * [0.055, -0.045, 0.035, -0.055, 0.05, -0.04][control % 6];
        let inward = -side * span.length() / 2.0;
        let middle = vec3(inward, 0.0, 0.06 + lift);
        let points =
            [Vec3::ZERO, vec3(inward * 0.15, 0.0, 0.08 + lift), vec3(inward * 0.55, sway, 0.06 + lift), middle];
        let curve = CubicSegment::new_bezier(points);
        let stripe = |along: f32| Shape::rod(curve.position(along), curve.position(along + 0.1), 0.0215);
        let stripes =
            paints.get(1).into_iter().flat_map(|&paint| [0.25, 0.48, 0.68, 0.86].map(|along| (stripe(along), paint)));
        let core = (Shape::rod(middle, middle + (middle - points[2]).normalize() * 0.022, 0.009), palette::BRASS);
        let place = at(-inward, 0.0, 0.04);
        let parted = place.with_rotation(Quat::from_rotation_y(side * 0.62) * Quat::from_rotation_z(0.1));
        let trimmings = Children::spawn(SpawnIter(stripes.chain([core]).collect::<Vec<_>>().into_iter()));
        (tag, WireHalf { parted }, Shape::Cord { points, radius: 0.02 }, paints[0], place, trimmings)
    };
    let centre = Vec2::from(from) + span / 2.0;
    (
        (Name::new(format!("wire {}", control + 1)), tag, Pressable(Control(control as u8)), PressSound(Sound::Cut)),
        // Two wires that cross have the same middle.
        (Shape::block(span.length(), 0.1, 0.11 + lift), Aim(vec3(-span.length() / 2.0, 0.0, 0.0))),
        at(centre.x, centre.y, 0.0).with_rotation(Quat::from_rotation_z(span.to_angle())),
        children![half(-1.0), half(1.0)],
    )
}
