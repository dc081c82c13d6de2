//! Swaps the stage panel for the board panel, after `!!!` or the last solve, and announces each stage.

use bevy::prelude::*;

use crate::{
    kit3d::{Label, Sound, Views, shown_if},
    modules::shoddy_chess::{state::ShoddyChess, view::View},
};

#[derive(Component, PartialEq)]
pub enum Panel {
    Stages,
    Board,
}

/// The label that shows the number of the stage.
#[derive(Component)]
pub struct Counter;

fn panel_on_show(views: &Views<ShoddyChess>, part: Entity) -> Panel {
    let is_board = views.of(part).is_some_and(|snapshot| matches!(snapshot.view, View::Board { .. }));
    if is_board { Panel::Board } else { Panel::Stages }
}

pub fn show_panel(views: Views<ShoddyChess>, mut panels: Query<(Entity, &Panel, &mut Visibility)>) {
    for (part, panel, mut visibility) in &mut panels {
        visibility.set_if_neq(shown_if(*panel == panel_on_show(&views, part)));
    }
}

pub fn chirp_on_new_stage(
    views: Views<ShoddyChess>,
    counters: Query<(Entity, Ref<Label>), With<Counter>>,
    mut sounds: MessageWriter<Sound>,
) {
    for (part, label) in &counters {
        if label.is_changed() && !label.is_added() && panel_on_show(&views, part) == Panel::Stages {
            sounds.write(Sound::Chirp);
        }
    }
}
