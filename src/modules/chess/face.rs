//! A display of one square, over a row of letters and a row of digits with their lamps.

use bevy::prelude::*;

use super::{Chess, SIZE};
use crate::{
    bomb::BombState,
    chess::File,
    kit3d::{Face, GLASS, Label, Look, Paint, Panel, Tag, add_panel, at, kit, palette},
};

pub fn plugin(app: &mut App) {
    add_panel::<Chess>(app);
}

impl Face for Chess {
    type View = Panel;

    fn view(&self, _: &BombState) -> Panel {
        let square = self.squares[self.viewed];
        let lamp = |index| match self.entered {
            Some(_) => Look::Paint(palette::LAMP_RED),
            None => Look::lamp(index == self.viewed && !self.solved, palette::LAMP_GREEN),
        };
        let entered = self.entered.map_or(String::new(), |file| format!("{file} entered"));
        let display = if self.solved { "-".to_owned() } else { format!("{}-{}", square.file(), square.rank()) };
        Panel::default()
            .with("display", Look::Text(display))
            .with("entered", Look::Text(entered))
            .with_each("lamp", (0..SIZE).map(lamp))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        kit::grey_plate(face);
        face.spawn(kit::readout(Tag("display", 0), [-0.05, 0.27], [0.7, 0.3], Label::new("", 0.15), palette::CHALK));
        face.spawn((Tag("entered", 0), Label::new("", 0.03), palette::LAMP_RED, at(0.18, 0.155, GLASS)));
        for key in 0..2 * SIZE {
            let (row, column) = (key / SIZE, key % SIZE);
            let legend = if row == 0 { File::index(column).to_string() } else { (column + 1).to_string() };
            let (paint, ink) = if (row + column) % 2 == 0 {
                (palette::IVORY, palette::INK)
            } else {
                (Paint::Gloss(0x4a3426), palette::CHALK)
            };
            let place = [0.15 * (column as f32 - 2.5), -0.02 - 0.2 * row as f32];
            face.spawn(kit::painted_key(
                legend.clone(),
                key,
                place,
                [0.135, 0.18],
                paint,
                (Label::new(legend, 0.075), ink),
            ));
            if row == 1 {
                face.spawn(kit::lamp(Tag("lamp", column), [place[0], -0.38], 0.028));
            }
        }
    }
}
