//! Five letters, each between two arrow keys, over a submit key.

use bevy::prelude::*;

use super::{Password, SUBMIT, WHEELS};
use crate::{
    bomb::BombState,
    kit3d::{Face, Label, Look, Panel, Tag, add_panel, kit, palette},
};

pub fn plugin(app: &mut App) {
    add_panel::<Password>(app);
}

impl Face for Password {
    type View = Panel;

    fn view(&self, _: &BombState) -> Panel {
        Panel::default().with_each("letter", self.shown().to_uppercase().chars().map(Look::text))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        kit::grey_plate(face);
        face.spawn(kit::recess([0.0, 0.04], [0.92, 0.58]));
        for wheel in 0..WHEELS {
            let x = 0.176 * (wheel as f32 - 2.0);
            face.spawn(kit::arrow_key(format!("up {}", wheel + 1), WHEELS + wheel, [x, 0.25], [0.15, 0.11], '▲'));
            face.spawn(kit::readout(
                Tag("letter", wheel),
                [x, 0.04],
                [0.172, 0.26],
                Label::new("", 0.08),
                palette::LAMP_GREEN,
            ));
            face.spawn(kit::arrow_key(format!("down {}", wheel + 1), wheel, [x, -0.17], [0.15, 0.11], '▼'));
        }
        face.spawn(kit::key("submit", SUBMIT, [0.0, -0.37], [0.46, 0.15], Label::new("SUBMIT", 0.065)));
    }
}
