//! Gives parts their meshes and materials. Equal parts share them, so the renderer can batch them.

use std::sync::Arc;

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    components::{ChessPiece, Detail, ModuleFace},
    mesh::{GlyphAtlas, ToMesh},
    schedule::BombSystems,
    shape::Shape,
    surface::{self, GrainTexture, Shadows, Surface, SurfaceKind},
};
use crate::module_api::face::{Label, Paint};

pub fn plugin(app: &mut App) {
    app.add_plugins(surface::plugin).init_resource::<GlyphAtlas>();
    let meshing = (mesh_parts::<Shape>, mesh_parts::<Label>, mesh_parts::<ChessPiece>);
    app.add_systems(
        Update,
        ((propagate_detail, meshing, upload_glyphs).chain(), paint_parts).in_set(BombSystems::Dress),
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
    (mut meshes, mut atlas): (ResMut<Assets<Mesh>>, ResMut<GlyphAtlas>),
    mut commands: Commands,
) {
    for (part, source, &detail) in &parts {
        let make = || source.to_mesh(detail, &mut atlas).map(|mesh| meshes.add(mesh));
        match cache.get_or_insert_with(&(source.clone(), detail), make) {
            Some(mesh) => commands.entity(part).try_insert(Mesh3d(mesh)),
            None => commands.entity(part).try_remove::<Mesh3d>(),
        };
    }
    // When a new bomb appears, drop the meshes that only the previous bomb used.
    if !new_faces.is_empty() {
        cache.0.retain(|(_, mesh)| matches!(mesh, Some(Handle::Strong(shared)) if Arc::strong_count(shared) > 1));
    }
}

fn upload_glyphs(mut atlas: ResMut<GlyphAtlas>, mut images: ResMut<Assets<Image>>) {
    if atlas.has_new_glyphs()
        && let Some(mut image) = images.get_mut(&atlas.image)
        && let Some(texels) = &mut image.data
    {
        atlas.copy_new_glyphs(texels);
    }
}

fn paint_parts(
    parts: Query<(Entity, &Paint, Option<&Shape>), Changed<Paint>>,
    mut cache: Local<Cache<(Paint, SurfaceKind), Handle<Surface>>>,
    mut materials: ResMut<Assets<Surface>>,
    (shadows, grain, atlas): (Res<Shadows>, Res<GrainTexture>, Res<GlyphAtlas>),
    mut commands: Commands,
) {
    for (part, &paint, shape) in &parts {
        let kind = SurfaceKind::of(shape);
        let texture = if kind == SurfaceKind::Lettering { &atlas.image } else { &grain.0 };
        let make = || materials.add(Surface::new(paint, kind, texture.clone(), *shadows));
        let material = cache.get_or_insert_with(&(paint, kind), make);
        commands.entity(part).try_insert(MeshMaterial3d(material));
        if paint.is_translucent() {
            commands.entity(part).try_insert(NotShadowCaster);
        }
    }
}
