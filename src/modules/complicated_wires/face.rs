//! Upright wires, with a lamp above each and room for a star below.

use bevy::prelude::*;

use super::{Color, ComplicatedWires, SOCKETS};
use crate::{
    bomb::BombState,
    kit3d::{Face, Label, Look, Panel, Shape, Tag, add_panel, at, color_name, kit, palette, plate},
};

pub fn plugin(app: &mut App) {
    add_panel::<ComplicatedWires>(app);
}

impl Face for ComplicatedWires {
    type View = Panel;

    fn view(&self, _: &BombState) -> Panel {
        let is_lit = |socket| self.0.iter().any(|wire| wire.socket == socket && wire.marks.led);
        let lamps = (0..SOCKETS).map(|socket| Look::lamp(is_lit(socket), palette::CHALK));
        Panel::default().with_each("lamp", lamps).with_each("wire", self.0.iter().map(|wire| Look::Cut(wire.cut)))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        let x = |socket: usize| 0.134 * socket as f32 - 0.4;
        let ends = |socket| [[x(socket), 0.28], [x(socket), -0.26]];
        face.spawn(plate(palette::PLATE));
        face.spawn(kit::recess([-0.065, 0.345], [0.8, 0.23]));
        face.spawn(kit::recess([-0.065, -0.33], [0.8, 0.25]));
        for socket in 0..SOCKETS {
            face.spawn(kit::lamp(Tag("lamp", socket), [x(socket), 0.395], 0.034));
            for end in ends(socket) {
                face.spawn(kit::terminal(end));
            }
            face.spawn((Shape::block(0.112, 0.112, 0.014), palette::IVORY, at(x(socket), -0.38, 0.0)));
        }
        for (index, wire) in self.0.iter().enumerate() {
            let paints: Vec<_> = wire
                .marks
                .colors
                .iter()
                .map(|&color| match color {
                    Color::Red => palette::RED,
                    Color::Blue => palette::BLUE,
                    Color::White => palette::WHITE,
                })
                .collect();
            face.spawn(kit::wire(index, ends(wire.socket), &paints, 0.0));
            for (row, color) in wire.marks.colors.iter().enumerate() {
                face.spawn(color_name(color, vec3(x(wire.socket), 0.17 - 0.075 * row as f32, 0.13), 0.115));
            }
            if wire.marks.star {
                face.spawn((Label::sign('★', 0.09), palette::INK, at(x(wire.socket), -0.38, 0.016)));
            }
        }
    }
}
