//! How a module gets a face: it builds its parts once, and its systems follow a view of its state.

use bevy::{
    ecs::system::{ScheduleSystem, SystemId, SystemParam},
    prelude::*,
};

use super::{BombSystems, Detail};
use crate::bomb::{Bomb, BombState, Module, Slot};

pub trait Face: Module + Sized {
    /// All that can change in what the player sees.
    type View: PartialEq + Send + Sync + 'static;

    fn view(&self, state: &BombState) -> Self::View;

    /// The top right corner is left free for the status lamp.
    fn build(&self, face: &mut ChildSpawnerCommands);
}

/// The root of a module's parts. [`update_faces`] builds the face of the module in that slot under it.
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
        let updater = self.register_system(update_faces_of::<F>);
        self.world_mut().get_resource_or_init::<FaceUpdaters>().0.push(updater);
        self.add_systems(Update, presenters.run_if(any_match_filter::<Changed<Shown<F>>>).in_set(BombSystems::Present))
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

/// One system for each type of face.
#[derive(Resource, Default)]
pub(super) struct FaceUpdaters(Vec<SystemId<InRef<'static, Bomb>>>);

/// Builds new faces, and brings every view up to date with `bomb`. The owner of the bomb calls this once a frame.
pub fn update_faces(world: &mut World, bomb: &Bomb) {
    for updater in world.resource::<FaceUpdaters>().0.clone() {
        world.run_system_with(updater, bomb).expect("an updater stays registered and cannot fail");
    }
}

fn update_faces_of<F: Face>(
    InRef(bomb): InRef<Bomb>,
    new_faces: Query<(Entity, &ModuleFace), Added<ModuleFace>>,
    mut built_faces: Query<(&ModuleFace, &mut Shown<F>)>,
    mut commands: Commands,
) {
    let (state, module_of) = (bomb.state(), |face: &ModuleFace| bomb.module(face.0).downcast::<F>());
    for (entity, face) in &new_faces {
        if let Some(module) = module_of(face) {
            commands.entity(entity).insert(Shown::<F>(module.view(&state))).with_children(|face| module.build(face));
        }
    }
    for (face, shown) in &mut built_faces {
        if let Some(module) = module_of(face) {
            shown.map_unchanged(|shown| &mut shown.0).set_if_neq(module.view(&state));
        }
    }
}
