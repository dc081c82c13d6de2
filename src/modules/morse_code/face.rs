//! An amber lamp over a tuner.

use bevy::prelude::*;

use super::{HIGHER, LOWER, MorseCode, TRANSMIT, megahertz};
use crate::{
    bomb::BombState,
    kit3d::{Face, Label, Look, Paint, Panel, Shape, Tag, add_panel, at, kit, palette},
};

pub fn plugin(app: &mut App) {
    add_panel::<MorseCode>(app);
}

impl Face for MorseCode {
    type View = Panel;

    fn view(&self, state: &BombState) -> Panel {
        let is_lit = self.is_lit(state.now);
        let needle =
            at(0.6 * (self.tuned as f32 / self.dial.len().saturating_sub(1).max(1) as f32 - 0.5), 0.045, 0.012);
        (Panel::default().with("lamp", Look::Paint(if is_lit { palette::LAMP_AMBER } else { Paint::Gloss(0x4a3010) })))
            .with("halo", Look::Shown(is_lit))
            .with("needle", Look::Place(needle))
            .with("frequency", Look::Text(format!("{} MHz", megahertz(self.dial[self.tuned]))))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        kit::grey_plate(face);
        face.spawn(kit::lamp(Tag("lamp", 0), [0.0, 0.3], 0.095));
        face.spawn((Tag("halo", 0), Shape::Halo { radius: 0.28 }, palette::LAMP_AMBER.haze(), at(0.0, 0.3, 0.12)));
        face.spawn((Shape::block(0.72, 0.11, 0.01).corner(0.02), palette::IVORY, at(0.0, 0.045, 0.0)));
        for tick in 0..16 {
            face.spawn((
                Shape::block(0.006, if tick % 5 == 0 { 0.08 } else { 0.04 }, 0.001),
                palette::INK,
                at(0.04 * tick as f32 - 0.3, 0.045, 0.01),
            ));
        }
        face.spawn((Tag("needle", 0), Shape::block(0.014, 0.13, 0.008), palette::RED, at(-0.3, 0.045, 0.012)));
        face.spawn(kit::readout(
            Tag("frequency", 0),
            [0.0, -0.13],
            [0.62, 0.18],
            Label::new("", 0.075),
            palette::LAMP_AMBER,
        ));
        face.spawn(kit::arrow_key("lower", LOWER.into(), [-0.39, -0.13], [0.12, 0.18], '◀'));
        face.spawn(kit::arrow_key("higher", HIGHER.into(), [0.39, -0.13], [0.12, 0.18], '▶'));
        face.spawn(kit::key("TX", TRANSMIT.into(), [0.0, -0.35], [0.3, 0.16], Label::new("TX", 0.08)));
    }
}
