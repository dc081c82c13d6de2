//! Jumps between modules: to the next unsolved one, to the boss and back, or to any by its slot.

use bevy::prelude::*;
use itertools::Itertools;

use super::bomb::{BombPose, ModuleBay};
use crate::{
    app::{
        round::{LiveBomb, in_drill},
        state::{FocusedSlot, Intent, Phase},
    },
    bomb::{Role, Slot},
    kit3d::{BombSystems, ModuleFace},
};

pub fn plugin(app: &mut App) {
    let can_jump = in_state(Phase::Ticking).and_then(not(in_drill));
    app.add_observer(jump).add_systems(Update, jump_on_intent.run_if(can_jump).in_set(BombSystems::Handle));
    app.add_systems(Update, publish_focus.in_set(BombSystems::Present));
}

#[derive(Event)]
pub struct JumpTo(pub Slot);

fn jump(to: On<JumpTo>, faces: Query<(Entity, &ModuleFace, &ModuleBay)>, mut pose: Single<&mut BombPose>) {
    faces.iter().filter(|(_, face, _)| face.0 == to.0).for_each(|(face, _, bay)| pose.zoom_in(face, bay));
}

fn publish_focus(pose: Single<&BombPose>, faces: Query<&ModuleFace>, mut focus: ResMut<FocusedSlot>) {
    focus.set_if_neq(FocusedSlot(pose.focus.and_then(|face| faces.get(face).ok()).map(|face| face.0)));
}

fn jump_on_intent(
    mut intents: MessageReader<Intent>,
    bomb: LiveBomb,
    focus: Res<FocusedSlot>,
    mut came_from: Local<Option<Slot>>,
    mut commands: Commands,
) {
    let current = focus.0;
    let role = |slot: Slot| bomb.module(slot).info.role;
    let count = bomb.modules().len();
    // This yields every slot once, beginning after `start`.
    let slots_after = |start: Option<Slot>| {
        (1..=count).map(move |step| Slot((start.map_or(count - 1, |slot| slot.0) + step) % count))
    };
    let needs_attention = |&slot: &Slot| {
        let module = &bomb.module(slot).module;
        if role(slot).is_solvable() {
            !module.is_solved() && role(slot) != Role::Boss
        } else {
            module.countdown(&bomb.state()).is_some()
        }
    };
    let kind = |slot: Slot| &bomb.module(slot).info.id;
    let bosses_after = |start| {
        let is_unsolved_boss = |&slot: &Slot| role(slot) == Role::Boss && !bomb.module(slot).module.is_solved();
        slots_after(start).filter(is_unsolved_boss).unique_by(|&slot| kind(slot)).collect_vec()
    };
    let boss = || bosses_after(current).first().copied();
    let is_at_boss = current.is_some_and(|slot| role(slot) == Role::Boss);
    let target = match intents.read().filter(|intent| matches!(intent, Intent::Next | Intent::Boss)).last() {
        Some(Intent::Next) => {
            slots_after(if is_at_boss { *came_from } else { current }).find(needs_attention).or_else(boss)
        }
        // The key visits one boss of each kind, and then goes back.
        Some(_) if is_at_boss => {
            let came_from = came_from.filter(|slot| slot.0 < count);
            let mut rest =
                bosses_after(came_from).into_iter().skip_while(|&boss| Some(kind(boss)) != current.map(kind));
            rest.nth(1).or(came_from)
        }
        Some(_) => {
            *came_from = current;
            boss()
        }
        None => None,
    };
    if let Some(slot) = target {
        commands.trigger(JumpTo(slot));
    }
}
