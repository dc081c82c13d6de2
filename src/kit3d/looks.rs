//! Gives parts their meshes and materials. Equal parts share them, so the renderer can batch them.

use std::sync::Arc;

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    BombSystems, Label, ModuleFace, Paint, Shadows, Shape, UnderPointer,
    surface::{self, Surface},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(surface::plugin);
    let highlight = highlight_part_under_pointer.run_if(resource_changed::<UnderPointer>);
    let painting = (highlight, paint_parts).chain();
    app.add_systems(
        Update,
        ((hand_down_detail, (mesh_parts::<Shape>, mesh_parts::<Label>)).chain(), painting).in_set(BombSystems::Dress),
    );
}

#[derive(Component, Default, PartialEq)]
pub(super) struct Highlighted(bool);

/// How finely a part is meshed. Set on a face, it is handed down to all its parts.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Fine,
    /// For a module that is a hundred pixels wide, where a rounded corner is one.
    Coarse,
}

/// A list, as the keys hold floats and there are only a few hundred.
struct Made<K, V>(Vec<(K, V)>);

impl<K, V> Default for Made<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Clone + PartialEq, V: Clone> Made<K, V> {
    fn get_or(&mut self, key: &K, make: impl FnOnce() -> V) -> V {
        let index = self.0.iter().position(|(known, _)| known == key).unwrap_or_else(|| {
            self.0.push((key.clone(), make()));
            self.0.len() - 1
        });
        self.0[index].1.clone()
    }
}

type Redetailed = (With<ModuleFace>, Changed<Detail>);

fn hand_down_detail(
    faces: Query<(Entity, &Detail), Redetailed>,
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

type Reshaped<T> = Or<(Changed<T>, Changed<Detail>)>;
type Meshes<T> = Made<(T, Detail), Option<Handle<Mesh>>>;

fn mesh_parts<T: Outline>(
    parts: Query<(Entity, &T, &Detail), Reshaped<T>>,
    new_faces: Query<(), Added<ModuleFace>>,
    mut made: Local<Meshes<T>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    for (part, outline, &detail) in &parts {
        match made.get_or(&(outline.clone(), detail), || outline.mesh(detail).map(|mesh| meshes.add(mesh))) {
            Some(mesh) => commands.entity(part).try_insert(Mesh3d(mesh)),
            None => commands.entity(part).try_remove::<Mesh3d>(),
        };
    }
    // A new bomb is the moment to forget the lettering of the last.
    if !new_faces.is_empty() {
        made.0.retain(|(_, mesh)| matches!(mesh, Some(Handle::Strong(shared)) if Arc::strong_count(shared) > 1));
    }
}

/// What a mesh can be made from.
pub(super) trait Outline: Component + Clone + PartialEq {
    /// `None` if there is nothing to see.
    fn mesh(&self, detail: Detail) -> Option<Mesh>;
}

type Repainted = Or<(Changed<Paint>, Changed<Highlighted>)>;

fn paint_parts(
    parts: Query<(Entity, &Paint, &Highlighted), Repainted>,
    mut made: Local<Made<(Paint, bool), Handle<Surface>>>,
    mut materials: ResMut<Assets<Surface>>,
    shadows: Res<Shadows>,
    mut commands: Commands,
) {
    for (part, &paint, &Highlighted(highlighted)) in &parts {
        let material = made.get_or(&(paint, highlighted), || materials.add(Surface::new(paint, highlighted, *shadows)));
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
