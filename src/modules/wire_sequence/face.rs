//! One of four panels of wires, between an up key and a down key.

use bevy::prelude::*;

use super::{Color, DOWN, Letter, PANELS, POSTS, UP, WireSequence};
use crate::{
    bomb::BombState,
    kit3d::{Face, Label, Look, Paint, Panel, Shape, Tag, add_panel, at, color_name, kit, palette},
    text::Named,
};

pub fn plugin(app: &mut App) {
    add_panel::<WireSequence>(app);
}

impl Face for WireSequence {
    type View = Panel;

    fn view(&self, state: &BombState) -> Panel {
        let shown = (!self.delay.is_on(state)).then_some(self.panel);
        (Panel::default().with_stages(self.passed, PANELS))
            .with_each("panel", (0..PANELS).map(|panel| Look::Shown(shown == Some(panel))))
            .with_each("wire", (0..self.posts.len()).map(|post| Look::Cut(self.cut.contains(&post))))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        const ENDS: [f32; 2] = [-0.27, 0.17];
        let y = |row: usize| 0.19 - 0.19 * row as f32;
        kit::grey_plate(face);
        kit::stage_lamps(face, PANELS);
        face.spawn(kit::arrow_key("up", UP, [-0.06, 0.395], [0.3, 0.13], '▲'));
        face.spawn(kit::arrow_key("down", DOWN, [-0.06, -0.395], [0.3, 0.13], '▼'));
        face.spawn(kit::recess([-0.07, 0.0], [0.79, 0.62]));
        for (number, posts) in self.posts.chunks(POSTS).enumerate() {
            face.spawn((Tag("panel", number), Transform::default(), Visibility::Hidden)).with_children(|panel| {
                panel.spawn((Shape::block(0.75, 0.58, 0.02), Paint::Matte(0xc9c3ae), at(-0.07, 0.0, 0.0)));
                for (row, wire) in posts.iter().enumerate() {
                    let post = number * POSTS + row;
                    panel.spawn((
                        Label::new(post + 1, 0.062).no_wider_than(0.11),
                        palette::INK,
                        at(-0.375, y(row), 0.022),
                    ));
                    panel.spawn((Label::new(Letter::ALL[row], 0.062), palette::INK, at(0.255, y(row), 0.022)));
                    for x in ENDS {
                        panel.spawn(kit::terminal([x, y(row)]));
                    }
                    let Some(wire) = wire else { continue };
                    let paint = match wire.color {
                        Color::Red => palette::RED,
                        Color::Blue => palette::BLUE,
                        Color::Black => palette::BLACK,
                    };
                    panel.spawn(color_name(wire.color, vec3(-0.33, y(row) - 0.075, 0.03), 0.19));
                    panel.spawn(kit::wire(
                        post,
                        [[ENDS[0], y(row)], [ENDS[1], y(wire.to as usize)]],
                        &[paint],
                        0.042 * row as f32,
                    ));
                }
            });
        }
    }
}
