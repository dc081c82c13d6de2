//! One large digit over a row of four keys.

use bevy::prelude::*;

use super::{KEYS, Memory, STAGES};
use crate::{
    bomb::BombState,
    kit3d::{Face, Label, Look, Panel, Tag, add_panel, kit, palette},
};

pub fn plugin(app: &mut App) {
    add_panel::<Memory>(app);
}

impl Face for Memory {
    type View = Panel;

    fn view(&self, state: &BombState) -> Panel {
        let is_changing = self.delay.is_on(state);
        let digit = |digit: usize| Look::Text(if is_changing { String::new() } else { digit.to_string() });
        let panel = Panel::default()
            .with("display", digit(self.stage().display))
            .with_each("label", self.stage().labels.map(digit));
        panel.with_each("key", vec![Look::Latched(is_changing); KEYS]).with_stages(self.passed, STAGES)
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        kit::grey_plate(face);
        kit::stage_lamps(face, STAGES);
        face.spawn(kit::readout(Tag("display", 0), [-0.06, 0.18], [0.72, 0.44], Label::new("", 0.26), palette::CHALK));
        face.spawn(kit::recess([-0.06, -0.25], [0.74, 0.32]));
        for key in 0..KEYS {
            let place = [0.178 * key as f32 - 0.327, -0.25];
            face.spawn((
                Tag("key", key),
                kit::changing_key(format!("key {}", key + 1), Tag("label", key), place, [0.16, 0.28], 0.13),
            ));
        }
    }
}
