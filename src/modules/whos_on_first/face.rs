//! A display over six word buttons, which sink while the words change.

use bevy::prelude::*;

use super::{BUTTONS, STAGES, WhosOnFirst};
use crate::{
    bomb::BombState,
    kit3d::{Face, Label, Look, Panel, Tag, add_panel, kit, palette},
};

pub fn plugin(app: &mut App) {
    add_panel::<WhosOnFirst>(app);
}

impl Face for WhosOnFirst {
    type View = Panel;

    fn view(&self, state: &BombState) -> Panel {
        let is_changing = self.delay.is_on(state);
        let word = |word: &String| Look::text(if is_changing { "" } else { word });
        (Panel::default().with_stages(self.passed, STAGES).with("display", word(&self.stage().display)))
            .with_each("word", self.stage().buttons.iter().map(word))
            .with_each("button", vec![Look::Latched(is_changing); BUTTONS])
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        kit::grey_plate(face);
        kit::stage_lamps(face, STAGES);
        face.spawn(kit::readout(Tag("display", 0), [-0.06, 0.31], [0.72, 0.2], Label::new("", 0.09), palette::CHALK));
        face.spawn(kit::recess([-0.06, -0.125], [0.75, 0.59]));
        for button in 0..BUTTONS {
            let place = [0.36 * (button % 2) as f32 - 0.24, 0.06 - 0.185 * (button / 2) as f32];
            face.spawn((
                Tag("button", button),
                kit::changing_key(format!("button {}", button + 1), Tag("word", button), place, [0.34, 0.165], 0.052),
            ));
        }
    }
}
