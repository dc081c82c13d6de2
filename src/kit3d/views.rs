//! Lets a module run ECS systems of its own on top of its layout.

use bevy::{
    ecs::system::{ScheduleSystem, SystemId, SystemParam},
    prelude::*,
};

use super::{components::ModuleFace, schedule::BombSystems};
use crate::bomb::{Bomb, BombState, Module};

/// A module that gives its systems a snapshot of what it shows.
pub trait FaceView: Module {
    type View: PartialEq + Send + Sync + 'static;

    fn face_view(&self, state: &BombState) -> Self::View;
}

/// Adds `systems`, which run in each frame in which the view of a module of the type `M` has changed.
pub fn add_face_systems<M: FaceView, Marker>(app: &mut App, systems: impl IntoScheduleConfigs<ScheduleSystem, Marker>) {
    let updater = app.register_system(update_views::<M>);
    app.world_mut().get_resource_or_init::<ViewUpdaters>().0.push(updater);
    app.add_systems(Update, systems.run_if(any_match_filter::<Changed<CurrentView<M>>>).in_set(BombSystems::Present));
}

/// One system for each type of module that has a view.
#[derive(Resource, Default)]
pub struct ViewUpdaters(pub Vec<SystemId<InRef<'static, Bomb>>>);

#[derive(Component)]
struct CurrentView<M: FaceView>(M::View);

#[derive(SystemParam)]
pub struct Views<'w, 's, M: FaceView> {
    parents: Query<'w, 's, &'static ChildOf>,
    faces: Query<'w, 's, &'static CurrentView<M>>,
}

impl<M: FaceView> Views<'_, '_, M> {
    /// Returns the view of the face that `part` belongs to.
    pub fn of(&self, part: Entity) -> Option<&M::View> {
        self.parents.iter_ancestors(part).find_map(|ancestor| self.faces.get(ancestor).ok()).map(|view| &view.0)
    }
}

fn update_views<M: FaceView>(
    InRef(bomb): InRef<Bomb>,
    mut faces: Query<(Entity, &ModuleFace, Option<&mut CurrentView<M>>)>,
    mut commands: Commands,
) {
    let state = bomb.state();
    for (face, &ModuleFace(slot), current) in &mut faces {
        let Some(view) = bomb.module(slot).downcast::<M>().map(|module| module.face_view(&state)) else { continue };
        match current {
            Some(current) => _ = current.map_unchanged(|current| &mut current.0).set_if_neq(view),
            None => _ = commands.entity(face).insert(CurrentView::<M>(view)),
        }
    }
}
