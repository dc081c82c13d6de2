//! The workshop: a bench under one lamp, at night.

mod lighting;
mod material;
mod model;
mod props;
mod walls;

use bevy::{camera::visibility::NoFrustumCulling, light::NotShadowCaster, prelude::*};

use super::bomb::Loose;
use crate::kit3d::Paint;
use material::RoomMaterial;
use model::Model;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK)).add_systems(Startup, spawn_room);
    app.add_plugins((material::plugin, lighting::plugin));
}

fn spawn_room(material: Res<RoomMaterial>, mut meshes: ResMut<Assets<Mesh>>, mut commands: Commands) {
    // Bevy culls as if the lens were not shifted.
    let mut show = |model: Model| {
        (Mesh3d(meshes.add(model.into_mesh())), MeshMaterial3d(material.0.clone()), NotShadowCaster, NoFrustumCulling)
    };
    commands.spawn((Name::new("room"), show(walls::room())));
    for props::Prop { name, model, place, footprint } in props::all() {
        let shadow = (props::shadow(footprint), Paint::Shade, model::flat_at(0.1, 0.004, -0.05), NoFrustumCulling);
        commands.spawn((Name::new(name), show(model), place, Loose(place), children![shadow]));
    }
}
