//! The table, the wall behind it and the lamp above, which answers to what happens on the bomb.

use std::f32::consts::FRAC_PI_2;

use bevy::{
    camera::visibility::NoFrustumCulling,
    light::{CascadeShadowConfigBuilder, NotShadowCaster},
    prelude::*,
};

use super::{Phase, round::in_drill};
use crate::{
    bomb::{Event, Mode, Outcome},
    parts::{BombEvent, BombSystems, LiveBomb, Paint, Shape, at, ease},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK));
    app.add_systems(Startup, furnish);
    app.add_systems(OnEnter(Phase::LeadIn), switch_lamp_off.run_if(not(in_drill)));
    app.add_systems(Update, tint_lamp.in_set(BombSystems::Present));
}

const LAMP_LIGHT: Vec3 = vec3(1.0, 0.95, 0.87);

/// The lamp's colour, as linear red, green and blue.
#[derive(Component)]
struct Lamp(Vec3);

fn furnish(mut commands: Commands) {
    const WALL_Z: f32 = -3.6;
    const PLANKS: [u32; 4] = [0x6b4830, 0x75503a, 0x634129, 0x704b31];
    let lying = |x, y, z| at(x, y, z).with_rotation(Quat::from_rotation_x(-FRAC_PI_2));
    commands.spawn((Name::new("room"), Transform::default(), Visibility::default())).with_children(|room| {
        // Bevy culls as if the lens were not shifted.
        let mut put = |shape, paint, place| _ = room.spawn((shape, paint, place, NotShadowCaster, NoFrustumCulling));
        for (plank, &wood) in PLANKS.iter().cycle().take(10).enumerate() {
            put(Shape::block(36.0, 0.99, 0.1), Paint::Matte(wood), lying(0.0, -0.12, WALL_Z + 0.5 + plank as f32));
        }
        for panel in -8..=8 {
            put(Shape::block(2.18, 14.0, 0.1), Paint::Matte(0x2c434b), at(panel as f32 * 2.2, 6.5, WALL_Z - 0.1));
        }
        put(Shape::block(36.0, 0.3, 0.08), Paint::Matte(0x1d2c32), at(0.0, 0.13, WALL_Z));

        put(Shape::block(6.0, 4.0, 0.018).corner(0.15), Paint::Matte(0x24584a), lying(0.0, -0.02, 0.0));
        let rule = Paint::Matte(0x3f7767);
        for step in -5..=5 {
            put(Shape::block(0.012, 3.5, 0.001), rule, lying(step as f32 * 0.55, -0.001, 0.0));
        }
        for step in 0..=7 {
            put(Shape::block(5.5, 0.016, 0.001), rule, lying(0.0, -0.001, step as f32 * 0.5 - 1.75));
        }
    });

    commands.spawn((
        Name::new("lamp"),
        Lamp(LAMP_LIGHT),
        // The surface shader takes this as a plain factor.
        DirectionalLight { illuminance: 1.0, shadow_depth_bias: 0.01, shadow_normal_bias: 1.2, ..default() },
        CascadeShadowConfigBuilder { num_cascades: 1, minimum_distance: 0.2, maximum_distance: 15.0, ..default() }
            .build(),
        at(-3.0, 5.0, 8.0).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}

fn switch_lamp_off(mut lamps: Query<&mut Lamp>) {
    lamps.iter_mut().for_each(|mut lamp| lamp.0 = Vec3::ZERO);
}

fn tint_lamp(
    time: Res<Time<Real>>,
    bomb: Res<LiveBomb>,
    mut events: MessageReader<BombEvent>,
    lamp: Single<(&mut Lamp, &mut DirectionalLight)>,
) {
    let (mut lamp, mut light) = lamp.into_inner();
    let steady = match bomb.outcome() {
        Some(Outcome::OutOfTime | Outcome::OutOfStrikes) => vec3(0.35, 0.08, 0.02),
        // Mild enough that the colours of wires can still be told apart.
        None if bomb.timer().is_last_minute() && bomb.limits().mode != Mode::Zen => vec3(1.05, 0.7, 0.62),
        _ => LAMP_LIGHT,
    };
    ease(&mut lamp.0, &steady, 3.0, &time);
    for event in events.read() {
        match event.0 {
            Event::Struck(_) => lamp.0 = vec3(1.6, 0.1, 0.05),
            Event::Solved(_) => {}
            Event::Ended(Outcome::Defused) => lamp.0 = vec3(0.6, 1.6, 0.8),
            Event::Ended(_) => lamp.0 = vec3(14.0, 7.0, 2.0),
        }
    }
    light.color = LinearRgba::from_vec3(lamp.0).into();
}
