//! A knob on a dial with an UP label, over two rows of lamps.

use bevy::prelude::*;

use super::Knob;
use crate::{
    bomb::{BombState, Control},
    kit3d::{Face, Label, Look, Panel, Pressable, Shape, Tag, add_panel, at, kit, palette},
};

pub fn plugin(app: &mut App) {
    add_panel::<Knob>(app);
}

fn turned(place: Transform, quarters: usize) -> Look {
    Look::Place(place.with_rotation(Quat::from_rotation_z(-std::f32::consts::FRAC_PI_2 * quarters as f32)))
}

const DIAL: Transform = Transform::from_xyz(-0.07, 0.13, 0.0);

impl Face for Knob {
    type View = Panel;

    fn view(&self, _: &BombState) -> Panel {
        let lamps = self.leds().map_or("0".repeat(12), |rows| rows.concat());
        let panel = Panel::default()
            .with("dial", turned(DIAL, self.label))
            .with("knob", turned(Transform::IDENTITY, self.turns));
        panel.with_each("lamp", lamps.chars().map(|lamp| Look::lamp(lamp == '1', palette::LAMP_GREEN)))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        kit::grey_plate(face);
        let pointer = (Shape::block(0.04, 0.14, 0.004).corner(0.02), palette::RED, at(0.0, 0.08, 0.11));
        let knob = (
            Name::new("knob"),
            Tag("knob", 0),
            Shape::disc(0.17, 0.11).bevel(0.03),
            palette::IVORY,
            Pressable(Control(0)),
            children![pointer],
        );
        let label = (Label::new("UP", 0.06), palette::CHALK, at(0.0, 0.23, 0.022));
        face.spawn((Tag("dial", 0), Shape::disc(0.295, 0.02), palette::RECESS, DIAL, children![knob, label]));
        face.spawn(kit::recess([0.0, -0.31], [0.82, 0.24]));
        for lamp in 0..12 {
            let column = lamp % 6;
            let x = 0.122 * (column as f32 - 2.5) + if column < 3 { -0.025 } else { 0.025 };
            face.spawn(kit::lamp(Tag("lamp", lamp), [x, -0.255 - 0.11 * (lamp / 6) as f32], 0.034));
        }
    }
}
