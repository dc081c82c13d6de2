//! Outlines the part under the pointer. The part keeps its paint, because its colour may be part of the puzzle.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{components::at, parts::WireHalf, press::UnderPointer, schedule::BombSystems, shape::Shape};
use crate::{document::theme, module_api::face::Paint};

pub fn plugin(app: &mut App) {
    app.insert_resource(ShowsOutline(true)).add_systems(Update, outline_part.in_set(BombSystems::Present));
}

/// Whether the part under the pointer is outlined. It is not while the keyboard or a gamepad has the cursor.
#[derive(Resource, PartialEq)]
pub struct ShowsOutline(pub bool);

/// A piece of the outline of this part.
#[derive(Component)]
struct Outline(Entity);

/// Each band's colour, and how far out it reaches. The dark one keeps the amber apart from a yellow part.
const BANDS: [(theme::Rgb, f32); 2] = [(theme::NIGHT, 0.005), (theme::AMBER, 0.013)];

fn outline_part(
    (under_pointer, shows_outline): (Res<UnderPointer>, Res<ShowsOutline>),
    outlines: Query<(Entity, &Outline)>,
    parts: Query<(&Shape, Option<&Children>)>,
    halves: Query<(Entity, &Shape), With<WireHalf>>,
    mut commands: Commands,
) {
    let wanted = under_pointer.part.filter(|_| shows_outline.0);
    if outlines.iter().next().map(|(_, outline)| outline.0) == wanted {
        return;
    }
    outlines.iter().for_each(|(piece, _)| commands.entity(piece).try_despawn());
    let Some((part, Ok((shape, children)))) = wanted.map(|part| (part, parts.get(part))) else { return };
    let mut solids: Vec<_> = halves.iter_many(children.into_iter().flatten()).collect();
    if solids.is_empty() {
        solids.push((part, shape));
    }
    for (solid, &shape) in solids {
        for (color, reach) in BANDS {
            let piece = (Outline(part), band(shape, reach), Paint::Lit(color), NotShadowCaster);
            commands.entity(solid).with_child(piece);
        }
    }
}

/// Returns a shape that shows for the distance `reach` around `shape`. A band that reaches further lies deeper.
fn band(shape: Shape, reach: f32) -> (Shape, Transform) {
    match shape {
        Shape::Cord { points, radius } => (Shape::Cord { points, radius: radius + reach }, at(0.0, 0.0, -2.2 * reach)),
        Shape::Block { size, corner, bevel, .. } => {
            let frame = Shape::block(size.x + 2.0 * reach, size.y + 2.0 * reach, 0.001);
            (frame.corner(corner + reach).hollow(reach + 0.001), at(0.0, 0.0, size.z - bevel + 0.004 - 0.1 * reach))
        }
        Shape::Lathe { size, .. } => {
            (Shape::disc(size.x + reach, 0.001).hollow(reach + 0.001), at(0.0, 0.0, 0.55 * size.y - 0.1 * reach))
        }
        _ => (shape, Transform::from_scale(Vec3::ZERO)),
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;
    use crate::{
        kit3d::{Pressable, testing::FaceHarness},
        testing::plan,
    };

    #[test]
    fn pointing_at_a_part_outlines_it_and_repaints_nothing() {
        for (module, pieces) in [("wires", 4), ("simon-says", 2)] {
            let mut harness = FaceHarness::new(plan(module, 1).build());
            let world = harness.0.world_mut();
            let part = world.query_filtered::<Entity, With<Pressable>>().iter(world).next();
            for (part, expected) in [(part, pieces), (None, 0)] {
                world.clear_trackers();
                world.resource_mut::<UnderPointer>().part = part;
                world.run_system_once(outline_part).unwrap();
                assert_eq!(world.query::<&Outline>().iter(world).count(), expected, "{module}");
                assert_eq!(world.query_filtered::<(), (Changed<Paint>, Without<Outline>)>().iter(world).count(), 0);
            }
        }
    }
}
