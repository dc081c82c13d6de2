//! The parts of the workshop that never move: the bench, the pegboard with its tools, and the window.
//!
//! Large, flat pieces lie edge to edge or are added front first, because a software renderer pays for every layer.

use bevy::prelude::*;

use super::model::{Model, Pattern, flat_at, sheet};
use crate::{
    document::theme::Rgb,
    kit3d::{Shape, at},
};

const WALL_Z: f32 = -3.6;
const PEGBOARD: Rgb = 0x86694a;
const PEGBOARD_AREA: Rect = Rect { min: vec2(-7.6, 0.7), max: vec2(2.4, 5.2) };
const WINDOW: Vec2 = vec2(4.75, 3.0);

pub fn room() -> Model {
    let mut room = Model::default();
    tools(&mut room);
    window(&mut room, WINDOW);
    bench(&mut room);
    let board = |z| Transform::from_translation(PEGBOARD_AREA.center().extend(WALL_Z + z));
    let Vec2 { x: width, y: height } = PEGBOARD_AREA.size();
    room.add_patterned(Shape::block(width + 0.2, height + 0.2, 0.1).hollow(0.12), 0x4a3320, Pattern::Wood, board(0.0));
    room.add_patterned(sheet(width, height), PEGBOARD, Pattern::Pegboard, board(0.04));
    for Rect { min, max } in wall_around([PEGBOARD_AREA, Rect::from_center_size(WINDOW, Vec2::splat(2.95))]) {
        let (size, centre) = (max - min, min.midpoint(max));
        room.add_patterned(sheet(size.x, size.y), 0x4c5a58, Pattern::Plaster, at(centre.x, centre.y, WALL_Z));
    }
    room
}

/// Returns the pieces of the wall around two openings, of which the first is left of the second.
fn wall_around(openings @ [left, right]: [Rect; 2]) -> impl Iterator<Item = Rect> {
    const WALL: Rect = Rect { min: vec2(-30.0, 0.0), max: vec2(30.0, 20.0) };
    let beside = [(WALL.min.x, left.min.x), (left.max.x, right.min.x), (right.max.x, WALL.max.x)];
    let below_and_above =
        |Rect { min, max }| [Rect::new(min.x, WALL.min.y, max.x, min.y), Rect::new(min.x, max.y, max.x, WALL.max.y)];
    let beside = beside.map(|(from, to)| Rect::new(from, WALL.min.y, to, WALL.max.y));
    beside.into_iter().chain(openings.into_iter().flat_map(below_and_above))
}

fn bench(room: &mut Model) {
    const PLANKS: [Rgb; 4] = [0x7a5436, 0x86603f, 0x6f4b30, 0x7f5837];
    let mat = flat_at(-0.1, 0.0, 0.15) * Transform::from_rotation(Quat::from_rotation_z(0.04));
    room.add_patterned(sheet(5.0, 3.0), 0x1f5245, Pattern::Grid, mat);
    room.add(Shape::block(5.3, 3.3, 0.012).corner(0.14).hollow(0.17), 0x1f5245, mat * at(0.0, 0.0, -0.014));
    room.add_patterned(Shape::block(60.0, 0.34, 0.1), 0x5a3d26, Pattern::Wood, at(0.0, 0.15, WALL_Z));
    for (plank, &wood) in PLANKS.iter().cycle().take(9).enumerate() {
        let place = flat_at(0.0, -0.02, WALL_Z + 0.7 + 1.4 * plank as f32);
        room.add_patterned(sheet(60.0, 1.375), wood, Pattern::Wood, place);
    }
}

/// Adds a window with a blind that is half down, and a town and the moon behind it.
fn window(room: &mut Model, centre: Vec2) {
    const FRAME: Rgb = 0x8f958f;
    const ROOFS: [f32; 7] = [0.5, 0.85, 0.62, 0.35, 1.0, 0.55, 0.7];
    let place = |x: f32, y: f32, z: f32| at(centre.x + x, centre.y + y, WALL_Z + z);
    let mut shine = |shape, color, place| room.add_patterned(shape, color, Pattern::Shining, place);
    for slat in 0..9_u8 {
        shine(sheet(3.0, 0.105), 0x1b2230, place(0.0, 1.42 - 0.135 * f32::from(slat), 0.05));
    }
    for (house, height) in (0..).zip(ROOFS) {
        let x = 0.42 * (house as f32 - 3.0);
        for lit in (0..12).filter(|lit| (lit * 5 + house * 3) % 7 < 2) {
            let y = 0.1 + 0.17 * (lit / 3) as f32;
            if y < height - 0.08 {
                shine(sheet(0.05, 0.07), 0xb8873c, place(x + 0.11 * (lit % 3 - 1) as f32, y - 1.45, 0.03));
            }
        }
        shine(sheet(0.425, height), 0x0b101b, place(x, height / 2.0 - 1.45, 0.02));
    }
    shine(Shape::disc(0.17, 0.001), 0xc9d6e8, place(-0.78, -0.05, 0.02));
    for band in 0..12_u8 {
        let sky = 0x2a3f63 - 0x010203 * Rgb::from(band);
        shine(sheet(3.0, 0.25), sky, place(0.0, 0.25 * f32::from(band) - 1.375, 0.01));
    }
    room.add(Shape::block(3.2, 3.2, 0.14).hollow(0.14), FRAME, place(0.0, 0.0, 0.0));
    room.add(Shape::block(0.07, 3.0, 0.045), FRAME, place(0.0, 0.0, 0.0));
    room.add(Shape::block(3.5, 0.1, 0.35), FRAME, place(0.0, -1.6, 0.0));
}

/// The outline of one piece of a tool, and its colour.
type Piece = (&'static [[f32; 2]], Rgb);

const STEEL: Rgb = 0xa9b0b5;

#[rustfmt::skip]
const SPANNER: &[Piece] = &[(&[
    [-0.05, -0.42], [-0.12, -0.5], [-0.11, -0.62], [-0.05, -0.67], [-0.045, -0.54], [0.045, -0.54], [0.05, -0.67],
    [0.11, -0.62], [0.12, -0.5], [0.05, -0.42], [0.05, 0.38], [0.14, 0.47], [0.14, 0.6], [0.07, 0.68], [0.06, 0.52],
    [-0.06, 0.52], [-0.07, 0.68], [-0.14, 0.6], [-0.14, 0.47], [-0.05, 0.38],
], STEEL)];

#[rustfmt::skip]
const HAMMER: &[Piece] = &[
    (&[[-0.07, -0.75], [0.07, -0.75], [0.05, 0.45], [-0.05, 0.45]], 0xc79a5b),
    (&[[-0.3, 0.45], [0.12, 0.45], [0.38, 0.5], [0.38, 0.54], [0.12, 0.66], [-0.3, 0.66]], 0x666d74),
];

#[rustfmt::skip]
const PLIERS: &[Piece] = &[
    (&[[-0.03, 0.1], [-0.1, 0.12], [-0.21, -0.2], [-0.19, -0.55], [-0.11, -0.55], [-0.12, -0.2]], 0xc2362b),
    (&[[0.1, 0.12], [0.03, 0.1], [0.12, -0.2], [0.11, -0.55], [0.19, -0.55], [0.21, -0.2]], 0xc2362b),
    (&[[-0.1, 0.12], [0.0, 0.07], [0.1, 0.12], [0.11, 0.26], [0.03, 0.56], [0.0, 0.3], [-0.03, 0.56], [-0.11, 0.26]], STEEL),
];

#[rustfmt::skip]
const SCREWDRIVER: &[Piece] = &[
    (&[[-0.03, -0.55], [0.03, -0.55], [0.018, -0.45], [0.018, 0.1], [-0.018, 0.1], [-0.018, -0.45]], STEEL),
    (&[[-0.05, 0.1], [0.05, 0.1], [0.04, 0.18], [0.07, 0.24], [0.06, 0.54], [-0.06, 0.54], [-0.07, 0.24], [-0.04, 0.18]], 0xdca520),
];

#[rustfmt::skip]
const SAW: &[Piece] = &[
    (&[[-0.08, -1.0], [0.08, -1.0], [0.24, 0.45], [-0.16, 0.45]], STEEL),
    (&[[-0.2, 0.45], [0.27, 0.45], [0.27, 0.9], [0.14, 0.9], [0.14, 0.58], [-0.08, 0.58], [-0.08, 0.76], [0.12, 0.76], [0.12, 0.9], [-0.2, 0.9]], 0x9a4a26),
];

fn tools(room: &mut Model) {
    const SHADOW: Rgb = 0x4a3926;
    for (tool, x, y, size) in [
        (SAW, -6.4, 2.6, 1.2),
        (HAMMER, -5.4, 2.9, 1.1),
        (SCREWDRIVER, -5.5, 1.4, 0.9),
        (SPANNER, -4.75, 1.55, 1.0),
        (SPANNER, -4.35, 1.65, 0.85),
        (SPANNER, -4.0, 1.75, 0.7),
        (PLIERS, -3.3, 1.65, 1.1),
        (SCREWDRIVER, -2.3, 3.2, 1.0),
        (SCREWDRIVER, -1.95, 3.28, 0.85),
        (PLIERS, -1.2, 3.2, 1.0),
        (HAMMER, -2.2, 1.6, 1.0),
        (SAW, -0.2, 2.7, 1.1),
        (SPANNER, 0.8, 3.0, 1.1),
        (SPANNER, 1.25, 3.1, 0.95),
        (PLIERS, 1.9, 3.2, 0.9),
    ] {
        for &(outline, color) in tool {
            let place = |dx: f32, dy: f32, z: f32| at(x + dx, y + dy, WALL_Z + z).with_scale(Vec3::splat(size));
            room.add(Shape::Prism { outline, depth: 0.05 }, color, place(0.0, 0.0, 0.1));
            room.add(Shape::Prism { outline, depth: 0.0 }, SHADOW, place(0.05, -0.06, 0.05));
        }
    }
}
