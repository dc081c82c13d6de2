//! Gives parts their meshes and materials. Equal parts share them, so the renderer can batch them.

use std::sync::Arc;

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    components::{Detail, Highlighted, ModuleFace},
    press::UnderPointer,
    schedule::BombSystems,
    shape::{Shape, ToMesh},
    surface::{self, Shadows, Surface},
};
use crate::module_api::face::{Label, Paint};

pub fn plugin(app: &mut App) {
    app.add_plugins(surface::plugin);
    let highlight = highlight_part_under_pointer.run_if(resource_changed::<UnderPointer>);
    let painting = (highlight, paint_parts).chain();
    app.add_systems(
        Update,
        ((propagate_detail, (mesh_parts::<Shape>, mesh_parts::<Label>)).chain(), painting).in_set(BombSystems::Dress),
    );
}

/// A map that is searched linearly, because its keys hold floats and there are only a few hundred.
struct Cache<K, V>(Vec<(K, V)>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Clone + PartialEq, V: Clone> Cache<K, V> {
    fn get_or_insert_with(&mut self, key: &K, make: impl FnOnce() -> V) -> V {
        let index = self.0.iter().position(|(known, _)| known == key).unwrap_or_else(|| {
            self.0.push((key.clone(), make()));
            self.0.len() - 1
        });
        self.0[index].1.clone()
    }
}

type DetailChanged = (With<ModuleFace>, Changed<Detail>);

fn propagate_detail(
    faces: Query<(Entity, &Detail), DetailChanged>,
    children: Query<&Children>,
    mut parts: Query<&mut Detail, Without<ModuleFace>>,
) {
    for (face, &detail) in &faces {
        for part in children.iter_descendants(face) {
            if let Ok(mut own) = parts.get_mut(part) {
                own.set_if_neq(detail);
            }
        }
    }
}

type MeshChanged<T> = Or<(Changed<T>, Changed<Detail>)>;
type MeshCache<T> = Cache<(T, Detail), Option<Handle<Mesh>>>;

fn mesh_parts<T: ToMesh>(
    parts: Query<(Entity, &T, &Detail), MeshChanged<T>>,
    new_faces: Query<(), Added<ModuleFace>>,
    mut cache: Local<MeshCache<T>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    for (part, source, &detail) in &parts {
        match cache.get_or_insert_with(&(source.clone(), detail), || source.mesh(detail).map(|mesh| meshes.add(mesh))) {
            Some(mesh) => commands.entity(part).try_insert(Mesh3d(mesh)),
            None => commands.entity(part).try_remove::<Mesh3d>(),
        };
    }
    // When a new bomb appears, drop the meshes that only the previous bomb used.
    if !new_faces.is_empty() {
        cache.0.retain(|(_, mesh)| matches!(mesh, Some(Handle::Strong(shared)) if Arc::strong_count(shared) > 1));
    }
}

type PaintChanged = Or<(Changed<Paint>, Changed<Highlighted>)>;

fn paint_parts(
    parts: Query<(Entity, &Paint, &Highlighted), PaintChanged>,
    mut cache: Local<Cache<(Paint, bool), Handle<Surface>>>,
    mut materials: ResMut<Assets<Surface>>,
    shadows: Res<Shadows>,
    mut commands: Commands,
) {
    for (part, &paint, &Highlighted(highlighted)) in &parts {
        let material = cache
            .get_or_insert_with(&(paint, highlighted), || materials.add(Surface::new(paint, highlighted, *shadows)));
        commands.entity(part).try_insert(MeshMaterial3d(material));
        if matches!(paint, Paint::Haze(_) | Paint::Shade) {
            commands.entity(part).try_insert(NotShadowCaster);
        }
    }
}

fn highlight_part_under_pointer(
    under_pointer: Res<UnderPointer>,
    children: Query<&Children>,
    mut parts: Query<(Entity, &mut Highlighted), Without<Label>>,
) {
    let wanted: Vec<_> =
        under_pointer.part.iter().flat_map(|&part| children.iter_descendants(part).chain([part])).collect();
    for (part, mut highlighted) in &mut parts {
        highlighted.set_if_neq(Highlighted(wanted.contains(&part)));
    }
}
