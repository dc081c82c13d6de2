//! The desk lamp and the alarm lamp, which react to the game.

use std::f32::consts::PI;

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};

use super::{
    material::{Room, RoomLight, RoomMaterial},
    model::flat_at,
};
use crate::{
    app::{
        round::{BombEvent, LiveBomb, in_drill},
        scene::{bomb::Case, quality},
        state::{Phase, Screen, Settings},
    },
    bomb::{Event, Mode, Outcome},
    kit3d::{BombSystems, Paint, Shape, Sound, at, ease, glow, shown_if},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Lighting { now: Mood::Calm.light(), is_on: true, dark_for: 0.0, alarm_angle: 0.0 });
    app.add_systems(Startup, spawn_lamps);
    app.add_systems(OnEnter(Phase::LeadIn), switch_lamp_off.run_if(not(in_drill)));
    app.add_systems(Update, (follow_game, (light_bomb, light_room, show_lamps)).chain().in_set(BombSystems::Present));
}

pub const BULB_POSITION: Vec3 = vec3(-2.62, 2.62, 0.1);
/// The shade is turned a little towards the player, so that its bright inside shows.
pub const SHADE_DIRECTION: Vec3 = vec3(0.7, -0.7, 0.14);
pub const ALARM_POSITION: Vec3 = vec3(3.0, 0.24, -2.0);
/// The light comes from further forward than the bulb is, so that it reaches the faces of the modules.
const LIGHT_POSITION: Vec3 = vec3(-2.5, 3.7, 1.9);

/// The seconds of darkness before the lamp comes on for a new bomb.
const DARK_TIME: f32 = 0.45;
/// Two beams at this many radians a second pass once a second, which is far below the rate that can cause seizures.
const ALARM_SPEED: f32 = PI;

/// The colours of the light, as linear factors.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Light {
    on_bomb: Vec3,
    on_room: Vec3,
    ambient: Vec3,
    /// The strength of the alarm, from 0 to 1.
    alarm: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Mood {
    Dark,
    Calm,
    LastMinute,
    Wrecked,
}

impl Mood {
    fn light(self) -> Light {
        let calm = Light {
            on_bomb: vec3(1.0, 0.95, 0.87),
            on_room: vec3(1.0, 0.8, 0.55),
            ambient: vec3(0.035, 0.055, 0.1),
            alarm: 0.0,
        };
        match self {
            Self::Calm => calm,
            Self::Dark => Light { on_bomb: Vec3::ZERO, on_room: Vec3::ZERO, ..calm },
            // The bomb keeps its colours, which are part of the puzzle.
            Self::LastMinute => {
                Light { on_room: 0.55 * calm.on_room, ambient: vec3(0.3, 0.02, 0.02), alarm: 1.0, ..calm }
            }
            Self::Wrecked => {
                Light { on_bomb: vec3(0.2, 0.05, 0.01), on_room: Vec3::ZERO, ambient: vec3(0.1, 0.04, 0.03), ..calm }
            }
        }
    }
}

#[derive(Resource)]
struct Lighting {
    now: Light,
    /// Whether the desk lamp's bulb is on.
    is_on: bool,
    /// The seconds until the lamp comes on.
    dark_for: f32,
    alarm_angle: f32,
}

#[derive(Component)]
struct Bulb;

#[derive(Component)]
struct AlarmGlass;

fn spawn_lamps(mut commands: Commands) {
    const BEACON: &[[f32; 2]] = &[[1.0, 0.0], [1.0, 0.6], [0.9, 0.82], [0.55, 0.96], [0.0, 1.0]];
    commands.spawn((
        Name::new("lamp"),
        DirectionalLight { illuminance: 1.0, shadow_depth_bias: 0.01, shadow_normal_bias: 1.2, ..default() },
        quality::shadow_cascades(),
        at(-3.6, 5.0, 7.5).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    let inside = Transform::from_translation(BULB_POSITION - 0.02 * SHADE_DIRECTION);
    let inside = inside.with_rotation(Quat::from_rotation_arc(Vec3::Z, SHADE_DIRECTION));
    let halo = Transform::from_translation(BULB_POSITION + vec3(0.12, -0.12, 0.5));
    commands.spawn((Bulb, Shape::disc(0.48, 0.001), Paint::Lit(0xffe9c0), inside, NoFrustumCulling));
    commands.spawn((Bulb, Shape::dome(0.17), Paint::Lit(0xffffff), inside, NoFrustumCulling));
    commands.spawn((Bulb, Shape::Halo { radius: 0.8 }, Paint::Haze(0xd9a860), halo, NoFrustumCulling));
    let [x, y, z] = ALARM_POSITION.into();
    let glass = (AlarmGlass, Shape::lathe(BEACON, 0.24, 0.58), Paint::Matte(0), flat_at(x, y, z), NoFrustumCulling);
    commands.spawn(glass);
    commands.spawn((AlarmGlass, Paint::Matte(0), at(x, y + 0.3, z), children![glow(1.1, 0.35)]));
}

fn switch_lamp_off(settings: Res<Settings>, mut lighting: ResMut<Lighting>) {
    if !settings.reduced_motion {
        (lighting.now, lighting.dark_for) = (Mood::Dark.light(), DARK_TIME);
    }
}

fn follow_game(
    (time, settings, screen): (Res<Time<Real>>, Res<Settings>, Res<State<Screen>>),
    bomb: LiveBomb,
    (mut events, mut sounds): (MessageReader<BombEvent>, MessageWriter<Sound>),
    mut lighting: ResMut<Lighting>,
) {
    // A slow first frame must not use up the darkness.
    lighting.dark_for = (lighting.dark_for - time.delta_secs().min(DARK_TIME / 2.5)).max(0.0);
    let is_urgent = *screen == Screen::Bomb && bomb.timer().is_last_minute() && bomb.limits().mode != Mode::Zen;
    let mood = match bomb.outcome() {
        Some(Outcome::OutOfTime | Outcome::OutOfStrikes) => Mood::Wrecked,
        _ if lighting.dark_for > 0.0 => Mood::Dark,
        None if is_urgent => Mood::LastMinute,
        _ => Mood::Calm,
    };
    let is_on = matches!(mood, Mood::Calm | Mood::LastMinute);
    if !std::mem::replace(&mut lighting.is_on, is_on) && is_on && *screen == Screen::Bomb {
        sounds.write(Sound::LampSwitch);
    }
    let events: Vec<_> = events.read().map(|event| event.0).collect();
    lighting.now.step(mood, &events, &settings, &time);
    lighting.alarm_angle = if settings.reduced_motion { 0.0 } else { ALARM_SPEED * bomb.now().as_secs_f32() };
}

impl Light {
    fn step(&mut self, mood: Mood, events: &[Event], settings: &Settings, time: &Time<Real>) {
        self.approach(mood.light(), time);
        events.iter().filter(|_| !settings.reduced_motion).for_each(|&event| self.flash(event));
    }

    /// Eases towards `target`, and settles on it exactly, so that a room at rest needs no new uniforms.
    fn approach(&mut self, target: Self, time: &Time<Real>) {
        ease(&mut self.on_bomb, &target.on_bomb, 7.0, time);
        ease(&mut self.on_room, &target.on_room, 7.0, time);
        ease(&mut self.ambient, &target.ambient, 4.0, time);
        ease(&mut self.alarm, &target.alarm, 4.0, time);
        let left = self.on_room.distance(target.on_room) + self.ambient.distance(target.ambient);
        if left + self.on_bomb.distance(target.on_bomb) + (self.alarm - target.alarm).abs() < 0.002 {
            *self = target;
        }
    }

    fn flash(&mut self, event: Event) {
        (self.on_bomb, self.ambient) = match event {
            Event::Solved(_) => return,
            Event::Struck(_) => (vec3(1.3, 0.45, 0.35), vec3(1.6, 0.04, 0.02)),
            Event::Ended(Outcome::Defused) => (vec3(0.9, 1.3, 0.95), vec3(0.1, 0.9, 0.25)),
            Event::Ended(_) => (vec3(9.0, 5.0, 2.0), vec3(9.0, 3.6, 0.8)),
        };
    }
}

fn light_bomb(lighting: Res<Lighting>, lamp: Single<&mut DirectionalLight>) {
    let color = LinearRgba::from_vec3(lighting.now.on_bomb).into();
    lamp.into_inner().map_unchanged(|lamp| &mut lamp.color).set_if_neq(color);
}

fn light_room(
    (lighting, material): (Res<Lighting>, Res<RoomMaterial>),
    case: Single<(&Case, &Transform, &Visibility)>,
    mut rooms: ResMut<Assets<Room>>,
) {
    let (case, place, visibility) = *case;
    let casts_shadow = case.is_whole && visibility != Visibility::Hidden;
    // A case that casts no shadow is taken to be far below the bench.
    let place = if casts_shadow { *place } else { at(0.0, -100.0, 0.0) };
    let light = RoomLight {
        case_from_world: place.with_scale(Vec3::ONE).to_matrix().inverse(),
        case_half_size: case.extent(Quat::IDENTITY) / 2.0 - 0.03,
        lamp_position: LIGHT_POSITION,
        lamp_direction: (vec3(0.2, 0.0, -0.5) - LIGHT_POSITION).normalize(),
        lamp_color: lighting.now.on_room,
        ambient: lighting.now.ambient,
        alarm_position: ALARM_POSITION,
        alarm_beam: lighting.now.alarm * Vec2::from_angle(lighting.alarm_angle * lighting.now.alarm.ceil()),
    };
    if rooms.get(&material.0).is_some_and(|room| room.light != light)
        && let Some(mut room) = rooms.get_mut(&material.0)
    {
        room.light = light;
    }
}

type OnlyAlarm = (With<AlarmGlass>, Without<Bulb>);

fn show_lamps(
    (lighting, case): (Res<Lighting>, Single<&Case>),
    mut bulbs: Query<&mut Visibility, With<Bulb>>,
    mut alarms: Query<(&mut Paint, &mut Visibility), OnlyAlarm>,
) {
    bulbs.iter_mut().for_each(|mut visibility| _ = visibility.set_if_neq(shown_if(lighting.is_on)));
    for (mut paint, mut visibility) in &mut alarms {
        paint.set_if_neq(if lighting.now.alarm > 0.3 { Paint::Lit(0xff3a24) } else { Paint::Gloss(0x520f0c) });
        visibility.set_if_neq(shown_if(case.is_whole));
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::bomb::Slot;

    /// Returns the light in each frame of the five seconds after `event`.
    fn lights_after(event: Event, mood: Mood, reduced_motion: bool) -> Vec<Light> {
        let (mut light, mut time) = (Mood::Calm.light(), Time::<Real>::default());
        let settings = Settings { reduced_motion, ..default() };
        let frame = |index| {
            time.update_with_duration(Duration::from_millis(20));
            light.step(mood, &[event][..usize::from(index == 0)], &settings, &time);
            light
        };
        (0..250).map(frame).collect()
    }

    #[test]
    fn only_with_full_motion_does_the_room_flash_and_the_light_always_settles() {
        for (event, mood) in [
            (Event::Struck(Slot(0)), Mood::Calm),
            (Event::Ended(Outcome::Defused), Mood::Calm),
            (Event::Ended(Outcome::OutOfTime), Mood::Wrecked),
        ] {
            for reduced_motion in [false, true] {
                let lights = lights_after(event, mood, reduced_motion);
                let flashes = lights.iter().any(|light| light.ambient.max_element().max(light.on_bomb.x - 0.8) > 0.25);
                assert_eq!((flashes, lights[249]), (!reduced_motion, mood.light()), "{event:?}");
            }
        }
    }

    #[test]
    fn the_alarm_leaves_the_colours_of_the_bomb_alone() {
        let lights = lights_after(Event::Solved(Slot(0)), Mood::LastMinute, false);
        assert!(lights.iter().all(|light| light.on_bomb.abs_diff_eq(Mood::Calm.light().on_bomb, 1e-4)));
        assert_eq!(lights[249].alarm, 1.0);
    }
}
