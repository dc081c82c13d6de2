//! Up to six wires between two terminal strips.

use bevy::prelude::*;

use super::{Color, SOCKETS, Wires};
use crate::{
    bomb::BombState,
    kit3d::{Face, Look, Panel, add_panel, color_name, kit, palette, plate},
};

pub fn plugin(app: &mut App) {
    add_panel::<Wires>(app);
}

impl Face for Wires {
    type View = Panel;

    fn view(&self, _: &BombState) -> Panel {
        Panel::default().with_each("wire", self.wires.iter().map(|wire| Look::Cut(wire.cut)))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        const STRIPS: [f32; 2] = [-0.35, 0.27];
        let ends = |socket: usize| STRIPS.map(|x| [x, 0.28 - 0.128 * socket as f32]);
        face.spawn(plate(palette::PLATE));
        for x in STRIPS {
            face.spawn(kit::recess([x, -0.04], [0.11, 0.8]));
        }
        for end in (0..SOCKETS).flat_map(ends) {
            face.spawn(kit::terminal(end));
        }
        for (index, wire) in self.wires.iter().enumerate() {
            let paint = match wire.color {
                Color::Black => palette::BLACK,
                Color::Blue => palette::BLUE,
                Color::Red => palette::RED,
                Color::White => palette::WHITE,
                Color::Yellow => palette::YELLOW,
            };
            face.spawn(kit::wire(index, ends(wire.socket), &[paint], 0.0));
            face.spawn(color_name(wire.color, Vec2::from(ends(wire.socket)[0]).extend(0.13) + 0.13 * Vec3::X, 0.2));
        }
    }
}
