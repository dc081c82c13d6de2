//! Takes the bomb off the table in a pause, which must gain no thinking time, and while the bot defuser has it.

use bevy::prelude::*;

use super::bomb::Case;
use crate::{
    app::{round::LiveSession, state::Phase},
    kit3d::{BombSystems, shown_if},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, conceal_case.in_set(BombSystems::Present));
}

fn conceal_case(
    phase: Option<Res<State<Phase>>>,
    session: Res<LiveSession>,
    mut visibility: Single<&mut Visibility, With<Case>>,
) {
    let is_concealed = match phase.map(|phase| **phase) {
        Some(Phase::Paused) => true,
        Some(Phase::LeadIn | Phase::Ticking) => session.has_bot_defuser(),
        Some(Phase::Ending) | None => false,
    };
    visibility.set_if_neq(shown_if(!is_concealed));
}
