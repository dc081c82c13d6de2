//! Four keys, each with a sign and a lamp. A right key stays down.

use bevy::prelude::*;

use super::{KEYS, Keypad};
use crate::{
    bomb::BombState,
    kit3d::{Face, Label, Look, Panel, Shape, Tag, add_panel, at, kit, palette},
};

pub fn plugin(app: &mut App) {
    add_panel::<Keypad>(app);
}

impl Face for Keypad {
    type View = Panel;

    fn view(&self, _: &BombState) -> Panel {
        let down = || (0..KEYS).map(|key| self.is_down(key));
        Panel::default()
            .with_each("key", down().map(Look::Latched))
            .with_each("lamp", down().map(|down| Look::lamp(down, palette::LAMP_GREEN)))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        kit::grey_plate(face);
        face.spawn(kit::recess([-0.04, -0.04], [0.76, 0.76]));
        for (index, key) in self.keys.iter().enumerate() {
            let place = [0.36 * (index % 2) as f32 - 0.22, 0.14 - 0.36 * (index / 2) as f32];
            let cap = kit::key(format!("key {}", index + 1), index, place, [0.335; 2], Label::sign(key.glyph, 0.17));
            let lamp = Shape::block(0.13, 0.028, 0.004).corner(0.012);
            face.spawn((Tag("key", index), cap)).with_child((
                Tag("lamp", index),
                lamp,
                palette::LAMP_OFF,
                at(0.0, 0.128, kit::KEY_HEIGHT),
            ));
        }
    }
}
