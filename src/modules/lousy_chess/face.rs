//! A board of five by six, beside a display of three lines.

use bevy::prelude::*;

use super::{LousyChess, SWITCH, squares};
use crate::{
    bomb::{BombState, Control},
    chess::{BitBoard, Color, Square, figure},
    kit3d::{Face, Label, Look, Panel, Shape, Tag, add_panel, at, kit, palette, plate},
};

pub fn plugin(app: &mut App) {
    add_panel::<LousyChess>(app);
}

const TILE: f32 = 0.138;
const TOP: f32 = 0.012;

fn place(file: f32, rank: f32, z: f32) -> Transform {
    at(TILE * file - 0.365, TILE * rank - 0.315, z)
}

impl Face for LousyChess {
    type View = Panel;

    fn view(&self, _: &BombState) -> Panel {
        let men = || squares().into_iter().map(|square| self.board().man(square));
        let paints = |white, black| {
            men().map(move |man| {
                Look::Paint(if man.is_some_and(|man| man.color == Color::White) { white } else { black })
            })
        };
        let tile = |square: Square| match (self.origin() == Some(square), BitBoard::DARK_SQUARES.has(square)) {
            (true, _) => palette::LAMP_AMBER,
            (false, true) => palette::DARK_WOOD,
            (false, false) => palette::LIGHT_WOOD,
        };
        let stance = at(0.0, 0.0, TOP).with_scale(vec3(1.0, 1.0, if self.is_flat { 1.0 } else { 7.0 }));
        (Panel::default().with_each(
            "line",
            [self.players[0].to_string(), self.players[1].to_string(), self.move_number().to_string()].map(Look::Text),
        ))
        .with("switch", Look::text(if self.is_flat { "FULL" } else { "FLAT" }))
        .with_each("tile", squares().into_iter().map(|square| Look::Paint(tile(square))))
        .with_each(
            "tile",
            squares()
                .into_iter()
                .map(|square| Look::Control(self.is_selectable(square).then_some(Control(square as u8)))),
        )
        .with_each("man", men().map(|man| Look::Shown(man.is_some())))
        .with_each("man", men().map(|_| Look::Place(stance)))
        .with_each("man", paints(palette::WHITE, palette::BLACK))
        .with_each("figure", paints(palette::INK, palette::CHALK))
        .with_each("figure", men().map(|man| Look::text(man.map_or(' ', |man| figure(man.piece)))))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        face.spawn(plate(palette::RECESS));
        for (index, square) in squares().into_iter().enumerate() {
            let (file, rank) = (square.file() as u8 as f32, square.rank() as u8 as f32);
            let figure = (Tag("figure", index), Label::sign(' ', 0.08), palette::INK, at(0.0, 0.0, 0.0125));
            let man =
                (Tag("man", index), Shape::disc(0.06, 0.012), palette::WHITE, at(0.0, 0.0, TOP), children![figure]);
            let tile =
                (Shape::block(TILE, TILE, TOP), palette::LIGHT_WOOD, place(file, rank, 0.0), Pickable::default());
            face.spawn((Name::new(square.to_string()), Tag("tile", index), tile, children![man]));
            if rank == 0.0 {
                face.spawn((Label::new(square.file(), 0.036), palette::CHALK, place(file, -0.8, 0.002)));
            }
            if file == 0.0 {
                face.spawn((Label::new(square.rank(), 0.036), palette::CHALK, place(-0.73, rank, 0.002)));
            }
        }
        for (line, light) in [palette::CHALK, palette::CHALK, palette::LAMP_AMBER].into_iter().enumerate() {
            face.spawn(kit::readout(
                Tag("line", line),
                [0.375, 0.23 - 0.15 * line as f32],
                [0.21, 0.14],
                Label::new("", 0.07),
                light,
            ));
        }
        let legend = (Tag("switch", 0), Label::new("", 0.04), palette::INK);
        face.spawn(kit::painted_key("switch", SWITCH.into(), [0.375, -0.32], [0.2, 0.12], palette::IVORY, legend));
    }
}
