//! The case comes apart in a ball of fire. With reduced motion, the room only goes dark.

use bevy::prelude::*;

use super::{Case, lod::OneSided};
use crate::{
    app::{round::BombEvent, state::Settings},
    bomb::{Event, Outcome},
    kit3d::{BombSystems, Paint, Shape, at},
    random::Seed,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (explode, move_debris, animate_fireballs).in_set(BombSystems::Present));
}

#[derive(Component)]
struct Debris {
    velocity: Vec3,
    spin: Vec3,
}

/// A fireball and its age in seconds.
#[derive(Component)]
struct Fireball(f32);

fn explode(
    mut events: MessageReader<BombEvent>,
    case: Single<(Entity, &Transform, &Children), With<Case>>,
    parts: Query<&Transform>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if !events.read().any(|event| matches!(event.0, Event::Ended(outcome) if outcome != Outcome::Defused))
        || settings.reduced_motion
    {
        return;
    }
    let (case, case_transform, children) = *case;
    let mut rng = Seed(0).stream("explosion", 0);
    let mut scatter = || Vec3::from_array([(); 3].map(|()| rng.below(201) as f32 / 100.0 - 1.0));
    for part in children.iter() {
        let outward = parts.get(part).map_or(Vec3::ZERO, |place| place.translation) + 0.6 * scatter();
        commands
            .entity(part)
            .remove::<OneSided>()
            .insert(Debris { velocity: 7.0 * outward.normalize_or(Vec3::Y), spin: 5.0 * scatter() });
    }
    let towards_player = case_transform.rotation.inverse();
    for (index, color) in [0xfff0c0, 0xff9a28, 0xff5a14].into_iter().cycle().take(9).enumerate() {
        let place = (1.2 * scatter()).with_z(1.6 + 0.01 * index as f32);
        let place = Transform::from_rotation(towards_player) * at(place.x, place.y, place.z);
        commands.spawn((Fireball(0.0), Shape::Halo { radius: 3.0 }, Paint::Haze(color), place, ChildOf(case)));
    }
}

fn move_debris(time: Res<Time<Real>>, mut debris: Query<(&Debris, &mut Transform, &mut Visibility)>) {
    for (debris, mut transform, mut visibility) in &mut debris {
        transform.translation += debris.velocity * time.delta_secs();
        transform.rotate(Quat::from_scaled_axis(debris.spin * time.delta_secs()));
        if transform.translation.length() > 14.0 {
            visibility.set_if_neq(Visibility::Hidden);
        }
    }
}

fn animate_fireballs(
    time: Res<Time<Real>>,
    mut fireballs: Query<(Entity, &mut Fireball, &mut Transform)>,
    mut commands: Commands,
) {
    const LIFE: f32 = 1.3;
    for (entity, mut fireball, mut transform) in &mut fireballs {
        fireball.0 += time.delta_secs();
        let age = fireball.0 / LIFE;
        if age < 1.0 {
            transform.scale = Vec3::splat(3.5 * age.sqrt() * (1.0 - age) + 0.01);
        } else {
            commands.entity(entity).despawn();
        }
    }
}
