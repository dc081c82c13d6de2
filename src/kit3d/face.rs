//! How a module gets a face: it builds its parts once, and its systems follow a view of its state.

use bevy::{
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
};

use super::{BombSystems, Detail, LiveBomb};
use crate::bomb::{BombState, Module, Slot};

pub trait Face: Module + Sized {
    /// All that can change in what the player sees.
    type View: PartialEq + Send + Sync + 'static;

    fn view(&self, state: &BombState) -> Self::View;

    /// The top right corner is left free for the status lamp.
    fn build(&self, face: &mut ChildSpawnerCommands);
}

/// The root of a module's parts. Adding it builds the face of whatever module is in that slot.
#[derive(Component, Debug, Clone, Copy)]
#[require(Transform, Visibility, Detail)]
pub struct ModuleFace(pub Slot);

#[derive(Component)]
pub(super) struct Shown<F: Face>(pub F::View);

pub trait AddFace {
    /// `presenters` run in the frames in which a view of this kind has changed.
    fn add_face<F: Face, M>(&mut self, presenters: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self;
}

impl AddFace for App {
    fn add_face<F: Face, M>(&mut self, presenters: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self {
        self.add_observer(build_face::<F>)
            .add_systems(Update, watch_modules::<F>.in_set(BombSystems::Announce))
            .add_systems(Update, presenters.run_if(any_match_filter::<Changed<Shown<F>>>).in_set(BombSystems::Present))
    }
}

#[derive(SystemParam)]
pub struct Views<'w, 's, F: Face> {
    parents: Query<'w, 's, &'static ChildOf>,
    faces: Query<'w, 's, &'static Shown<F>>,
}

impl<F: Face> Views<'_, '_, F> {
    /// The view of the face that `part` belongs to.
    pub fn of(&self, part: Entity) -> Option<&F::View> {
        self.parents.iter_ancestors(part).find_map(|ancestor| self.faces.get(ancestor).ok()).map(|shown| &shown.0)
    }
}

fn build_face<F: Face>(
    add: On<Add, ModuleFace>,
    faces: Query<&ModuleFace>,
    bomb: Res<LiveBomb>,
    mut commands: Commands,
) {
    if let Ok(face) = faces.get(add.entity)
        && let Some(module) = bomb.module(face.0).downcast::<F>()
    {
        commands
            .entity(add.entity)
            .insert(Shown::<F>(module.view(&bomb.state())))
            .with_children(|face| module.build(face));
    }
}

fn watch_modules<F: Face>(bomb: Res<LiveBomb>, mut faces: Query<(&ModuleFace, &mut Shown<F>)>) {
    for (face, shown) in &mut faces {
        if let Some(module) = bomb.module(face.0).downcast::<F>() {
            shown.map_unchanged(|shown| &mut shown.0).set_if_neq(module.view(&bomb.state()));
        }
    }
}
