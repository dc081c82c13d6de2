//! Parts that move: keys that travel, lids that lift, and anything that glides to a new place.

use bevy::{math::StableInterpolate, prelude::*};

use super::{
    press::{Held, InReach},
    schedule::BombSystems,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (move_keys, glide).in_set(BombSystems::Dress));
    app.add_observer(swing_lids::<Add, true>).add_observer(swing_lids::<Remove, false>);
}

/// A key that rests at `z` = 0 and sinks while it is held.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub struct Travel {
    depth: f32,
    /// Whether the key stays down by itself.
    pub is_latched: bool,
}

impl Travel {
    pub fn of(depth: f32) -> Self {
        Self { depth, is_latched: false }
    }
}

/// Moves a part to this place, and is removed on arrival.
#[derive(Component)]
pub struct Glide(pub Transform);

/// A cover that stands open while its face is in reach.
#[derive(Component)]
pub struct Lid {
    pub shut: Transform,
    pub open: Transform,
}

fn swing_lids<E: EntityEvent, const OPENS: bool>(
    change: On<E, InReach>,
    children: Query<&Children>,
    lids: Query<(Entity, &Lid)>,
    mut commands: Commands,
) {
    for (part, lid) in lids.iter_many(children.iter_descendants(change.event_target())) {
        commands.entity(part).try_insert(Glide(if OPENS { lid.open } else { lid.shut }));
    }
}

/// Brings `value` nearer to `target`, at the same pace whatever the frame rate.
pub fn ease<T: StableInterpolate>(value: &mut T, target: &T, rate: f32, time: &Time<Real>) {
    value.smooth_nudge(target, rate, time.delta_secs());
}

fn move_keys(held: Res<Held>, time: Res<Time<Real>>, mut keys: Query<(Entity, &Travel, &mut Transform)>) {
    const RISE_TIME: f32 = 0.12;
    for (key, travel, transform) in &mut keys {
        let risen = (transform.translation.z + travel.depth * time.delta_secs() / RISE_TIME).min(0.0);
        let height = if travel.is_latched || held.is(key) { -travel.depth } else { risen };
        transform.map_unchanged(|transform| &mut transform.translation.z).set_if_neq(height);
    }
}

fn glide(time: Res<Time<Real>>, mut parts: Query<(Entity, &Glide, &mut Transform)>, mut commands: Commands) {
    for (part, Glide(target), mut transform) in &mut parts {
        ease(&mut transform.translation, &target.translation, 16.0, &time);
        ease(&mut transform.scale, &target.scale, 16.0, &time);
        ease(&mut transform.rotation, &target.rotation, 16.0, &time);
        if transform.translation.abs_diff_eq(target.translation, 1e-3)
            && transform.scale.abs_diff_eq(target.scale, 1e-2)
            && transform.rotation.abs_diff_eq(target.rotation, 1e-3)
        {
            *transform = *target;
            commands.entity(part).try_remove::<Glide>();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        kit3d::{ModuleFace, testing::FaceHarness},
        testing::plan,
    };

    #[test]
    fn the_buttons_lid_lifts_while_its_face_is_in_reach() {
        let mut harness = FaceHarness::new(plan("button", 1).build());
        let world = harness.0.world_mut();
        let face = world.query_filtered::<Entity, With<ModuleFace>>().single(world).unwrap();
        // Returns how far in front of its hinge the lid's lower edge is going to be.
        let lift = |world: &mut World| {
            let (lid, glide) = world.query::<(&Lid, &Glide)>().single(world).unwrap();
            glide.0.transform_point(Vec3::NEG_Y).z - lid.shut.translation.z
        };
        world.entity_mut(face).remove::<InReach>();
        world.flush();
        assert_eq!(lift(world), 0.0);
        world.entity_mut(face).insert(InReach);
        world.flush();
        assert!(lift(world) > 0.5);
    }
}
