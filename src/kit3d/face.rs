//! Spawns the face of each module from its layout, and keeps it up to date.

use std::any::Any;

use bevy::prelude::*;

use super::{
    bindings::{Bindings, update_bindings},
    components::ModuleFace,
    parts::spawn_part,
    views::ViewUpdaters,
};
use crate::{
    bomb::{Bomb, ModuleInstance},
    module_api::{Puzzle, face::Node, layout_of},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Layouts>().init_resource::<ViewUpdaters>();
}

/// One function for each kind of module. It returns the layout of an instance of that kind.
#[derive(Resource, Default)]
struct Layouts(Vec<fn(&ModuleInstance) -> Option<Node>>);

/// The value that a layout attached to this part with [`Layout::mark`](crate::module_api::face::Layout::mark).
#[derive(Component)]
pub struct PartMarker(pub Box<dyn Any + Send + Sync>);

/// A plugin that lets the kit show modules of the type `P`.
pub fn add_layout<P: Puzzle>(app: &mut App) {
    app.world_mut().get_resource_or_init::<Layouts>().0.push(|instance| instance.downcast::<P>().map(layout_of));
}

/// Spawns new faces, and brings every face up to date with `bomb`. The owner of the bomb calls this once a frame.
pub fn update_faces(world: &mut World, bomb: &Bomb) {
    const CANNOT_FAIL: &str = "the kit's plugin adds all that its systems need";
    world.run_system_cached_with(spawn_faces, bomb).expect(CANNOT_FAIL);
    world.run_system_cached_with(update_bindings, bomb).expect(CANNOT_FAIL);
    for updater in world.resource::<ViewUpdaters>().0.clone() {
        world.run_system_with(updater, bomb).expect(CANNOT_FAIL);
    }
}

fn spawn_faces(
    InRef(bomb): InRef<Bomb>,
    faces: Query<(Entity, &ModuleFace), Without<Bindings>>,
    layouts: Res<Layouts>,
    mut commands: Commands,
) {
    for (face, &ModuleFace(slot)) in &faces {
        let mut bindings = Bindings::default();
        if let Some(root) = layouts.0.iter().find_map(|layout_of| layout_of(bomb.module(slot))) {
            spawn_nodes(root.children, face, &mut bindings, &mut commands);
        }
        commands.entity(face).insert(bindings);
    }
}

fn spawn_nodes(nodes: Vec<Node>, parent: Entity, bindings: &mut Bindings, commands: &mut Commands) {
    for node in nodes {
        let entities = spawn_part(&node.part, parent, commands);
        for binding in node.bindings {
            bindings.add(binding, entities, node.part.control);
        }
        if let Some(marker) = node.marker {
            commands.entity(entities.root).insert(PartMarker(marker));
        }
        spawn_nodes(node.children, entities.root, bindings, commands);
    }
}
