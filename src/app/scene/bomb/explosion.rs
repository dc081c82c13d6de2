//! The case comes apart in a ball of fire, and clears the bench. With reduced motion, the room only goes dark.

use bevy::prelude::*;

use super::{Case, lod::OneSided};
use crate::{
    app::{
        round::{BombEvent, SessionReplaced},
        state::Settings,
    },
    bomb::{Event, Outcome},
    kit3d::{BombSystems, Paint, Shape, at},
    random::{Seed, SeededRng},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (explode, move_debris, animate_flames).in_set(BombSystems::Present));
    app.add_observer(put_back);
}

/// Marks something in the room that an explosion throws. It returns to this place for the next bomb.
#[derive(Component)]
pub struct Loose(pub Transform);

#[derive(Component)]
struct Debris {
    velocity: Vec3,
    spin: Vec3,
}

/// A flame or a spark, which swells and dies down. Its times are in seconds.
#[derive(Component)]
struct Flame {
    age: f32,
    life: f32,
    velocity: Vec3,
}

fn scatter(rng: &mut SeededRng) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| rng.below(201) as f32 / 100.0 - 1.0))
}

fn explode(
    mut events: MessageReader<BombEvent>,
    case: Single<(&mut Case, &Transform, &Children)>,
    (parts, props): (Query<&Transform>, Query<(Entity, &Loose)>),
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if !events.read().any(|event| matches!(event.0, Event::Ended(outcome) if outcome != Outcome::Defused))
        || settings.reduced_motion
    {
        return;
    }
    let (mut case, place, children) = case.into_inner();
    case.is_whole = false;
    let rng = &mut Seed(0).stream("explosion", 0);
    for part in children.iter() {
        let outward = parts.get(part).map_or(Vec3::ZERO, |place| place.translation) + 0.6 * scatter(rng);
        // Little flies straight at the player, where it would hide the fire.
        let velocity = 7.0 / case.scale * (outward * vec3(1.0, 1.0, 0.3)).normalize_or(Vec3::Y);
        commands.entity(part).remove::<OneSided>().insert(Debris { velocity, spin: 5.0 * scatter(rng) });
    }
    for (prop, Loose(home)) in &props {
        let velocity = 5.0 * home.translation.normalize() + 3.0 * Vec3::Y + scatter(rng);
        commands.entity(prop).insert(Debris { velocity, spin: 6.0 * scatter(rng) });
    }
    spawn_flames(place.translation + 2.2 * Vec3::Z, rng, &mut commands);
}

fn spawn_flames(centre: Vec3, rng: &mut SeededRng, commands: &mut Commands) {
    const BURSTS: [(u32, f32, f32); 4] =
        [(0xa8200a, 3.4, 1.1), (0xd9600f, 2.6, 0.9), (0xe0a030, 1.8, 0.7), (0xfff4d8, 1.1, 0.5)];
    let turned = |angle| at(centre.x, centre.y, centre.z).with_rotation(Quat::from_rotation_z(angle));
    for (color, radius, life) in BURSTS {
        let flame = Flame { age: 0.0, life, velocity: 0.5 * Vec3::Y };
        commands.spawn((
            flame,
            Shape::Burst { radius },
            Paint::Haze(color),
            turned(radius).with_scale(Vec3::splat(0.5)),
        ));
    }
    let spark = Shape::Streak { points: [0.0, 0.2, 0.4, 0.6].map(|x| Vec3::X * x), radius: 0.014 };
    for _ in 0..48 {
        let velocity = 9.0 * scatter(rng).with_z(0.0);
        let flame = Flame { age: 0.0, life: 1.2, velocity };
        commands.spawn((flame, spark, Paint::Haze(0xffd890), turned(velocity.truncate().to_angle())));
    }
}

fn move_debris(time: Res<Time<Real>>, mut debris: Query<(&Debris, &mut Transform, &mut Visibility)>) {
    for (debris, mut transform, mut visibility) in debris.iter_mut().filter(|(.., shown)| **shown != Visibility::Hidden)
    {
        transform.translation += debris.velocity * time.delta_secs();
        transform.rotate(Quat::from_scaled_axis(debris.spin * time.delta_secs()));
        if transform.translation.length() > 2.0 * debris.velocity.length() {
            *visibility = Visibility::Hidden;
        }
    }
}

fn animate_flames(
    time: Res<Time<Real>>,
    mut flames: Query<(Entity, &mut Flame, &mut Transform)>,
    mut commands: Commands,
) {
    for (entity, mut flame, mut transform) in &mut flames {
        flame.age += time.delta_secs();
        let spent = flame.age / flame.life;
        if spent < 1.0 {
            transform.translation += flame.velocity * time.delta_secs();
            transform.scale = Vec3::splat(2.6 * spent.sqrt() * (1.0 - spent) + 0.01);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

fn put_back(_: On<SessionReplaced>, props: Query<(Entity, &Loose), With<Debris>>, mut commands: Commands) {
    for (prop, &Loose(home)) in &props {
        commands.entity(prop).remove::<Debris>().insert((home, Visibility::Inherited));
    }
}
