//! The two lights that every module has: its status lamp, and a rim that lights up under the pointer.

use std::time::Duration;

use bevy::prelude::*;

use super::{BombPose, shell::RIM};
use crate::{
    app::{
        round::{BombEvent, LiveBomb, LiveSession, in_drill},
        state::{Device, Phase},
    },
    bomb::{Event, Slot},
    kit3d::{BombSystems, Label, Paint, Shape, ShowsOutline, UnderPointer, at, glow, palette},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (light_status_lamps, light_rim_under_pointer).in_set(BombSystems::Present));
}

const RED_AFTER_STRIKE: Duration = Duration::from_secs(1);

#[derive(Component)]
struct StatusLamp {
    slot: Slot,
    red_until: Duration,
}

#[derive(Component)]
pub struct Rim;

/// Spawns a status lamp, and returns its lens, whose first child is its sign. The lens is flat, so that the sign is in
/// its middle from wherever it is seen.
fn spawn_lamp<'a>(face: &'a mut ChildSpawnerCommands, light: Paint, sign: char) -> EntityCommands<'a> {
    const TOP: f32 = 0.026;
    let place = at(0.415, 0.415, 0.0);
    face.spawn((Shape::disc(0.062, 0.03).hollow(0.016), palette::STEEL, place));
    let sign = (Label::sign(sign, 0.052), palette::INK, at(0.0, 0.0, TOP + 0.001));
    face.spawn((Shape::disc(0.048, TOP).bevel(0.016), light, place, children![sign, glow(0.17, 0.012)]))
}

pub fn build_solved(face: &mut ChildSpawnerCommands) {
    spawn_lamp(face, palette::LAMP_GREEN, '✔');
}

pub fn build(face: &mut ChildSpawnerCommands, slot: Slot) {
    spawn_lamp(face, palette::LAMP_OFF, ' ').insert(StatusLamp { slot, red_until: Duration::ZERO });
}

fn light_status_lamps(
    time: Res<Time<Real>>,
    bomb: LiveBomb,
    mut events: MessageReader<BombEvent>,
    mut lamps: Query<(&mut StatusLamp, &mut Paint, &Children)>,
    mut labels: Query<&mut Label>,
) {
    let events: Vec<_> = events.read().map(|event| event.0).collect();
    for (mut lamp, mut paint, children) in &mut lamps {
        if events.contains(&Event::Struck(lamp.slot)) {
            lamp.red_until = time.elapsed() + RED_AFTER_STRIKE;
        }
        // The sign helps players who cannot tell red from green.
        let (light, sign) = if time.elapsed() < lamp.red_until {
            (palette::LAMP_RED, '✖')
        } else if bomb.module(lamp.slot).module.is_solved() {
            (palette::LAMP_GREEN, '✔')
        } else {
            (palette::LAMP_OFF, ' ')
        };
        if paint.set_if_neq(light)
            && let Ok(label) = labels.get_mut(children[0])
        {
            Label::write(label, sign);
        }
    }
}

fn light_rim_under_pointer(
    phase: Option<Res<State<Phase>>>,
    session: Option<Res<LiveSession>>,
    (under_pointer, device, mut shows_outline): (Res<UnderPointer>, Res<Device>, ResMut<ShowsOutline>),
    pose: Single<&BombPose>,
    mut rims: Query<(&ChildOf, &mut Paint), With<Rim>>,
) {
    shows_outline.set_if_neq(ShowsOutline(device.points()));
    let playing = phase.is_some_and(|phase| *phase == Phase::Ticking) && !in_drill(session) && shows_outline.0;
    let lit = under_pointer.face.filter(|&face| playing && pose.focus != Some(face));
    for (face, mut paint) in &mut rims {
        paint.set_if_neq(if lit == Some(face.parent()) { palette::LAMP_AMBER } else { RIM });
    }
}
