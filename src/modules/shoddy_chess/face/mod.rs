//! The module in three dimensions: two panels, and the doors behind which they change places.

mod board;
mod doors;
mod stages;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{
    machine::{Key, ShoddyChess},
    view::View,
};
use crate::{
    bomb::BombState,
    kit3d::{AddFace, Face, Label, Paint, Pressable, Shape, Travel, Views, at, plate, shown_if},
};

pub fn plugin(app: &mut App) {
    app.add_face::<ShoddyChess, _>((
        show_panel,
        stages::write_readouts,
        board::show_selector,
        board::show_pieces,
        doors::slide_doors,
    ));
}

/// The height of the strip of keys and readouts along the top, and of its middle.
const STRIP_HEIGHT: f32 = 0.125;
const STRIP_Y: f32 = 0.415;

#[derive(PartialEq)]
pub struct Front {
    view: View,
    doors_shut: f32,
}

#[derive(Component, PartialEq)]
#[require(Transform, Visibility)]
enum Panel {
    Stages,
    Board,
}

impl Face for ShoddyChess {
    type View = Front;

    fn view(&self, state: &BombState) -> Front {
        Front { view: self.view(state.now), doors_shut: self.timeline.doors_shut(state.now) }
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        face.spawn(plate(Paint::Matte(0x1d2026)));
        face.spawn(Panel::Stages).with_children(stages::build);
        face.spawn(Panel::Board).with_children(board::build);
        doors::build(face);
    }
}

fn strip_key(name: &'static str, key: Key, x: f32, width: f32, paint: Paint, legend: (Label, Paint)) -> impl Bundle {
    (
        Name::new(name),
        Shape::block(width, STRIP_HEIGHT - 0.01, 0.05).corner(0.02),
        paint,
        at(x, STRIP_Y, 0.0),
        Pressable(key.control()),
        Travel::of(0.025),
        children![(legend, at(0.0, 0.0, 0.052))],
    )
}

fn show_panel(views: Views<ShoddyChess>, mut panels: Query<(Entity, &Panel, &mut Visibility)>) {
    for (part, panel, mut visibility) in &mut panels {
        let board_is_up = views.of(part).is_some_and(|front| matches!(front.view, View::Board { .. }));
        visibility.set_if_neq(shown_if(board_is_up == (*panel == Panel::Board)));
    }
}
