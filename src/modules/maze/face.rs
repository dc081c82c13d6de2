//! A grid of dots on a screen, with an arrow key on each side.

use bevy::prelude::*;

use super::{Cell, DIRECTIONS, Maze, cells};
use crate::{
    bomb::BombState,
    kit3d::{Face, GLASS, Label, Look, Paint, Panel, Shape, Tag, add_panel, at, kit, palette, screen},
};

pub fn plugin(app: &mut App) {
    add_panel::<Maze>(app);
}

const CENTRE: Vec2 = vec2(-0.02, -0.02);

/// Higher layers are drawn over lower ones.
fn place([column, row]: Cell, layer: u8) -> Transform {
    let place = CENTRE + 0.098 * vec2(column as f32 - 3.5, 3.5 - row as f32);
    at(place.x, place.y, GLASS + 0.002 * f32::from(layer))
}

impl Face for Maze {
    type View = Panel;

    fn view(&self, _: &BombState) -> Panel {
        Panel::default().with("light", Look::Place(place(self.light, 2)))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        kit::grey_plate(face);
        face.spawn((screen(0.66, 0.66), at(CENTRE.x, CENTRE.y, 0.0)));
        for cell in cells() {
            face.spawn((Shape::block(0.02, 0.02, 0.001), Paint::Lit(0x3f5d78), place(cell, 0)));
        }
        for marker in self.walls.markers() {
            face.spawn((Shape::disc(0.046, 0.001).hollow(0.01), palette::LAMP_GREEN, place(marker, 0)));
        }
        face.spawn((Label::sign('▲', 0.056), palette::LAMP_RED, place(self.goal, 1)));
        face.spawn((Tag("light", 0), Shape::block(0.042, 0.042, 0.001), palette::CHALK, place(self.light, 2)));
        for (control, (way, arrow)) in
            [(Vec2::Y, '▲'), (Vec2::NEG_Y, '▼'), (Vec2::NEG_X, '◀'), (Vec2::X, '▶')].into_iter().enumerate()
        {
            let size = Vec2::splat(0.26) - 0.155 * way.abs();
            face.spawn(kit::arrow_key(DIRECTIONS[control], control, (CENTRE + 0.405 * way).into(), size.into(), arrow));
        }
    }
}
