//! Getting about on a large bomb: to the next unsolved module, to the boss and back, or to any by its slot.

use bevy::prelude::*;

use super::bomb::{Grip, Socket};
use crate::{
    app::{
        round::{LiveBomb, in_drill},
        state::{Intent, Phase},
    },
    bomb::{Role, Slot},
    kit3d::{BombSystems, ModuleFace},
};

pub fn plugin(app: &mut App) {
    let can_jump = in_state(Phase::Ticking).and_then(not(in_drill));
    app.add_observer(jump).add_systems(Update, follow_intents.run_if(can_jump).in_set(BombSystems::Handle));
}

#[derive(Event)]
pub struct JumpTo(pub Slot);

fn jump(to: On<JumpTo>, faces: Query<(Entity, &ModuleFace, &Socket)>, mut grip: Single<&mut Grip>) {
    faces.iter().filter(|(_, face, _)| face.0 == to.0).for_each(|(face, _, socket)| grip.move_in(face, socket));
}

fn follow_intents(
    mut intents: MessageReader<Intent>,
    bomb: LiveBomb,
    (grip, faces): (Single<&Grip>, Query<&ModuleFace>),
    mut came_from: Local<Option<Slot>>,
    mut commands: Commands,
) {
    let here = grip.focus.and_then(|face| faces.get(face).ok()).map(|face| face.0);
    let role = |slot: Slot| bomb.module(slot).info.role;
    let count = bomb.modules().len();
    // Every slot once, starting behind `start`.
    let onward = |start: Option<Slot>| {
        (1..=count).map(move |step| Slot((start.map_or(count - 1, |slot| slot.0) + step) % count))
    };
    let wants_work = |&slot: &Slot| {
        let module = &bomb.module(slot).module;
        if role(slot).is_solvable() {
            !module.is_solved() && role(slot) != Role::Boss
        } else {
            module.countdown(&bomb.state()).is_some()
        }
    };
    let boss = || onward(here).find(|&slot| role(slot) == Role::Boss && !bomb.module(slot).module.is_solved());
    let is_at_boss = here.is_some_and(|slot| role(slot) == Role::Boss);
    let target = match intents.read().filter(|intent| matches!(intent, Intent::Next | Intent::Boss)).last() {
        Some(Intent::Next) => onward(if is_at_boss { *came_from } else { here }).find(wants_work).or_else(boss),
        Some(_) if is_at_boss => came_from.filter(|slot| slot.0 < count),
        Some(_) => {
            *came_from = here;
            boss()
        }
        None => None,
    };
    if let Some(slot) = target {
        commands.trigger(JumpTo(slot));
    }
}
