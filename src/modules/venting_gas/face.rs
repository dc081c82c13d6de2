//! A small terminal with two keys.

use bevy::prelude::*;

use super::VentingGas;
use crate::{
    bomb::BombState,
    kit3d::{Face, GLASS, Label, Look, Panel, Tag, add_panel, at, kit, palette, screen},
};

pub fn plugin(app: &mut App) {
    add_panel::<VentingGas>(app);
}

impl Face for VentingGas {
    type View = Panel;

    fn view(&self, state: &BombState) -> Panel {
        Panel::default().with_each("line", self.screen(state.now).map(Look::Text))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        kit::grey_plate(face);
        face.spawn((screen(0.84, 0.4), at(0.0, 0.05, 0.0)));
        for (index, sign) in ['Y', 'N'].into_iter().enumerate() {
            face.spawn((
                Tag("line", index),
                Label::new("", 0.085).no_wider_than(0.76),
                palette::LAMP_GREEN,
                at(0.0, 0.125 - 0.15 * index as f32, GLASS),
            ));
            face.spawn(kit::key(sign, index, [0.36 * index as f32 - 0.18, -0.31], [0.28, 0.2], Label::new(sign, 0.1)));
        }
    }
}
