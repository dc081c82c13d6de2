//! A capacitor, a bar that fills with its charge, and a lever.

use bevy::prelude::*;

use super::{Capacitor, LEVER};
use crate::{
    bomb::{BombState, Module},
    kit3d::{Face, Label, Look, Paint, Panel, Pressable, Shape, Tag, add_panel, at, kit, palette},
};

pub fn plugin(app: &mut App) {
    add_panel::<Capacitor>(app);
}

const SEGMENTS: usize = 10;
const LEVER_X: f32 = 0.27;

impl Face for Capacitor {
    type View = Panel;

    fn view(&self, state: &BombState) -> Panel {
        let charge = self.countdown(state).map_or(0.0, |left| 1.0 - left.div_duration_f32(self.rules.length()));
        let segment = |index| {
            Look::lamp(
                charge * SEGMENTS as f32 > index as f32,
                if index < 7 { palette::LAMP_AMBER } else { palette::LAMP_RED },
            )
        };
        (Panel::default().with_each("charge", (0..SEGMENTS).map(segment)))
            .with("can", Look::Paint(if self.cycle.is_dead() { palette::RUBBER } else { Paint::Gloss(0x2b62b8) }))
            .with("handle", Look::Place(at(0.0, if self.held_since.is_some() { -0.17 } else { 0.17 }, 0.03)))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        kit::grey_plate(face);
        face.spawn(kit::recess([-0.35, -0.06], [0.14, 0.66]));
        for index in 0..SEGMENTS {
            face.spawn((
                Tag("charge", index),
                Shape::block(0.1, 0.048, 0.02),
                palette::LAMP_OFF,
                at(-0.35, 0.062 * index as f32 - 0.339, 0.0),
            ));
        }
        face.spawn((Tag("can", 0), Shape::rod(vec3(-0.07, -0.3, 0.02), vec3(-0.07, 0.18, 0.02), 0.13), palette::BLUE));
        face.spawn((Shape::rod(vec3(-0.07, -0.39, 0.02), vec3(-0.07, 0.27, 0.02), 0.03), palette::BRASS));
        face.spawn((Label::sign('⚡', 0.15), palette::CHALK, at(-0.07, -0.06, 0.152)));
        // The whole slot takes the press, so the handle cannot slide out from under the pointer.
        let handle = (
            Tag("handle", 0),
            Shape::block(0.25, 0.12, 0.09).corner(0.05).bevel(0.03),
            palette::RED,
            at(0.0, 0.17, 0.03),
        );
        let slot = (Shape::block(0.06, 0.46, 0.026).corner(0.03), palette::RUBBER);
        let base = (Shape::block(0.28, 0.58, 0.02).corner(0.03), palette::GUNMETAL, at(LEVER_X, -0.08, 0.0));
        face.spawn((Name::new("lever"), base, Pressable(LEVER), children![slot, handle]));
    }
}
