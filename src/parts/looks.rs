//! Gives parts their meshes and materials. Equal parts share them, so the renderer can batch them.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    BombSystems, Label, Paint, Shadows, Shape, UnderPointer,
    surface::{self, Surface},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(surface::plugin);
    let highlight = highlight_part_under_pointer.run_if(resource_changed::<UnderPointer>);
    let painting = (highlight, paint_parts).chain();
    app.add_systems(Update, (mesh_parts(Shape::mesh), mesh_parts(Label::mesh), painting).in_set(BombSystems::Dress));
}

#[derive(Component, Default, PartialEq)]
pub(super) struct Highlighted(bool);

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

fn mesh_parts<T: Component + Clone + PartialEq>(mesh: fn(&T) -> Option<Mesh>) -> impl System<In = (), Out = ()> {
    let mut made = Made::default();
    IntoSystem::into_system(
        move |parts: Query<(Entity, &T), Changed<T>>, mut meshes: ResMut<Assets<Mesh>>, mut commands: Commands| {
            for (part, outline) in &parts {
                match made.get_or(outline, || mesh(outline).map(|mesh| meshes.add(mesh))) {
                    Some(mesh) => commands.entity(part).try_insert(Mesh3d(mesh)),
                    None => commands.entity(part).try_remove::<Mesh3d>(),
                };
            }
        },
    )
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
        if matches!(paint, Paint::Haze(_)) {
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
