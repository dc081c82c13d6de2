//! Up to six wires between two terminal strips. Each is two halves, which spring apart when it is cut.

use bevy::prelude::*;

use super::{Color, SOCKETS, Wire, Wires};
use crate::{
    bomb::{Control, Facts},
    parts::{AddFace, Face, Glide, Paint, PressSound, Pressable, Shape, Sound, Views, at, palette, plate},
};

pub fn plugin(app: &mut App) {
    app.add_face::<Wires, _>(part_cut_wires);
}

const SPACING: f32 = 0.128;
const HALF_LENGTH: f32 = 0.31;
const CENTRE: Vec2 = vec2(-0.04, -0.04);

/// One half of the wire with this index, hinged at its terminal.
#[derive(Component)]
struct Half {
    wire: usize,
    parted: Transform,
}

impl Face for Wires {
    type View = Vec<bool>;

    fn view(&self, _: &Facts) -> Vec<bool> {
        self.wires.iter().map(|wire| wire.cut).collect()
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        face.spawn(plate(palette::PLATE));
        face.spawn((Shape::block(0.56, 0.78, 0.004), Paint::Matte(0x66727b), at(CENTRE.x, CENTRE.y, 0.0)));
        for x in [CENTRE.x - HALF_LENGTH, CENTRE.x + HALF_LENGTH] {
            face.spawn((Shape::block(0.11, 0.8, 0.04), palette::RECESS, at(x, CENTRE.y, 0.0)));
            for socket in 0..SOCKETS {
                face.spawn((Shape::disc(0.034, 0.02), palette::BRASS, at(x, height(socket), 0.04)));
            }
        }
        for (index, wire) in self.wires.iter().enumerate() {
            face.spawn((
                Name::new(format!("wire {}", index + 1)),
                Shape::block(2.0 * HALF_LENGTH, SPACING * 0.9, 0.1),
                at(CENTRE.x, height(wire.socket), 0.0),
                Pressable(Control(index as u8)),
                PressSound(Sound::Cut),
                children![half(index, wire, -1.0), half(index, wire, 1.0)],
            ));
        }
    }
}

fn height(socket: usize) -> f32 {
    CENTRE.y + SPACING * ((SOCKETS - 1) as f32 / 2.0 - socket as f32)
}

/// `side` is -1 for the left half and 1 for the right.
fn half(index: usize, wire: &Wire, side: f32) -> impl Bundle {
    let paint = match wire.color {
        Color::Black => palette::BLACK,
        Color::Blue => palette::BLUE,
        Color::Red => palette::RED,
        Color::White => palette::WHITE,
        Color::Yellow => palette::YELLOW,
    };
    let sway = side * [0.05, -0.035, 0.03, -0.05, 0.04, -0.03][wire.socket];
    let inward = -side * HALF_LENGTH;
    let middle = vec3(inward, 0.0, 0.06);
    let points = [Vec3::ZERO, vec3(inward * 0.15, 0.0, 0.08), vec3(inward * 0.55, sway, 0.06), middle];
    let core = Shape::rod(middle, middle + (middle - points[2]).normalize() * 0.022, 0.009);
    let place = at(-inward, 0.0, 0.05);
    let parted = place.with_rotation(Quat::from_rotation_y(side * 0.62) * Quat::from_rotation_z(0.1));
    (
        Half { wire: index, parted },
        Shape::Cord { points, radius: 0.02 },
        paint,
        place,
        children![(core, palette::BRASS)],
    )
}

fn part_cut_wires(views: Views<Wires>, halves: Query<(Entity, &Half, &ChildOf)>, mut commands: Commands) {
    for (part, half, wire) in &halves {
        if views.of(part).is_some_and(|cut| cut[half.wire]) {
            commands.entity(part).remove::<Half>().insert(Glide(half.parted));
            commands.entity(wire.parent()).remove::<Pressable>();
        }
    }
}
