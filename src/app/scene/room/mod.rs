//! The lighting, which reacts to the game, and the bomb's shadow on the table.

mod furniture;

use std::f32::consts::FRAC_PI_2;

use bevy::{camera::visibility::NoFrustumCulling, light::CascadeShadowConfigBuilder, prelude::*};

use super::bomb::Case;
use crate::{
    app::{
        round::{BombEvent, LiveBomb, in_drill},
        state::{Phase, Screen, Settings},
    },
    bomb::{Event, Mode, Outcome},
    kit3d::{BombSystems, Paint, Shape, at, ease},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK));
    app.add_systems(Startup, (furniture::spawn_furniture, spawn_lamp));
    app.add_systems(OnEnter(Phase::LeadIn), switch_lamp_off.run_if(not(in_drill)));
    app.add_systems(Update, (tint_lamp, place_shadow).in_set(BombSystems::Present));
}

const LAMP_LIGHT: Vec3 = vec3(1.0, 0.95, 0.87);

/// The colours of the light as linear red, green and blue. The shader uses each as a plain factor.
#[derive(Component)]
struct Lamp {
    on_bomb: Vec3,
    on_room: Vec3,
}

/// A soft shadow under the bomb, which is cheap to draw at any quality.
#[derive(Component)]
struct ContactShadow;

type OnlyShadow = (With<ContactShadow>, Without<Case>);

fn spawn_lamp(mut commands: Commands) {
    commands.spawn((
        Name::new("lamp"),
        Lamp { on_bomb: LAMP_LIGHT, on_room: LAMP_LIGHT },
        DirectionalLight { illuminance: 1.0, shadow_depth_bias: 0.01, shadow_normal_bias: 1.2, ..default() },
        CascadeShadowConfigBuilder { num_cascades: 1, minimum_distance: 0.2, maximum_distance: 15.0, ..default() }
            .build(),
        at(-3.0, 5.0, 8.0).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    commands.spawn((Name::new("shadow"), ContactShadow, Shape::Halo { radius: 1.0 }, Paint::Shade, NoFrustumCulling));
}

fn place_shadow(case: Single<(&Case, &Transform)>, bomb: LiveBomb, mut shadow: Single<&mut Transform, OnlyShadow>) {
    let is_gone = bomb.outcome().is_some_and(|outcome| outcome != Outcome::Defused);
    let extent = case.0.extent(case.1.rotation) * if is_gone { 0.8 } else { 1.15 };
    shadow.set_if_neq(at(0.15, 0.002, 0.0).with_rotation(Quat::from_rotation_x(-FRAC_PI_2)).with_scale(vec3(
        extent.x,
        1.3 * extent.z,
        1.0,
    )));
}

fn switch_lamp_off(settings: Res<Settings>, mut lamp: Single<&mut Lamp>) {
    if !settings.reduced_motion {
        **lamp = Lamp { on_bomb: Vec3::ZERO, on_room: Vec3::ZERO };
    }
}

fn tint_lamp(
    (time, settings, screen): (Res<Time<Real>>, Res<Settings>, Res<State<Screen>>),
    bomb: LiveBomb,
    mut events: MessageReader<BombEvent>,
    lamp: Single<(&mut Lamp, &mut DirectionalLight)>,
    mut ambient: ResMut<GlobalAmbientLight>,
) {
    let (mut lamp, mut light) = lamp.into_inner();
    let is_urgent = *screen == Screen::Bomb && bomb.timer().is_last_minute() && bomb.limits().mode != Mode::Zen;
    let (on_bomb, on_room) = match bomb.outcome() {
        Some(Outcome::OutOfTime | Outcome::OutOfStrikes) => (vec3(0.35, 0.08, 0.02), vec3(0.5, 0.1, 0.03)),
        // The bomb keeps its colours, which are part of the puzzle.
        None if is_urgent => (vec3(1.03, 0.86, 0.78), vec3(3.2, 0.1, 0.07)),
        _ => (LAMP_LIGHT, LAMP_LIGHT),
    };
    ease(&mut lamp.on_bomb, &on_bomb, 3.0, &time);
    ease(&mut lamp.on_room, &on_room, 3.0, &time);
    for event in events.read().filter(|_| !settings.reduced_motion) {
        let flash = match event.0 {
            Event::Struck(_) => vec3(1.6, 0.1, 0.05),
            Event::Solved(_) => continue,
            Event::Ended(Outcome::Defused) => vec3(0.6, 1.6, 0.8),
            Event::Ended(_) => vec3(14.0, 7.0, 2.0),
        };
        *lamp = Lamp { on_bomb: flash, on_room: 1.5 * flash };
    }
    light.color = LinearRgba::from_vec3(lamp.on_bomb).into();
    (ambient.color, ambient.brightness) = (LinearRgba::from_vec3(lamp.on_room).into(), 1.0);
}
