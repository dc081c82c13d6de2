//! The two lights that every module has: its status lamp, and a rim that lights up under the pointer.

use std::time::Duration;

use bevy::prelude::*;

use super::BombPose;
use crate::{
    app::{
        round::{BombEvent, LiveBomb, LiveSession, in_drill},
        state::{Device, Phase},
    },
    bomb::{Event, Slot},
    kit3d::{BombSystems, Label, Paint, Shape, UnderPointer, at, palette, shown_if},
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

const LAMP_OFFSET: f32 = 0.415;

fn collar() -> impl Bundle {
    (Shape::disc(0.06, 0.022), palette::STEEL, at(LAMP_OFFSET, LAMP_OFFSET, 0.0))
}

pub fn build_solved(face: &mut ChildSpawnerCommands) {
    face.spawn(collar());
    face.spawn((Shape::dome(0.045), palette::LAMP_GREEN, at(LAMP_OFFSET, LAMP_OFFSET, 0.02)));
}

pub fn build(face: &mut ChildSpawnerCommands, slot: Slot) {
    face.spawn(collar());
    face.spawn((
        StatusLamp { slot, red_until: Duration::ZERO },
        Shape::dome(0.045),
        palette::LAMP_OFF,
        at(LAMP_OFFSET, LAMP_OFFSET, 0.02),
        children![(
            Shape::Halo { radius: 0.17 },
            palette::LAMP_GREEN.haze(),
            at(0.0, 0.0, 0.05),
            Visibility::Hidden,
            children![(Label::sign(' ', 0.055), palette::INK, at(0.0, 0.0, 0.002))],
        )],
    ));
}

fn light_status_lamps(
    time: Res<Time<Real>>,
    bomb: LiveBomb,
    mut events: MessageReader<BombEvent>,
    mut lamps: Query<(&mut StatusLamp, &mut Paint, &Children)>,
    mut halos: Query<(&mut Paint, &mut Visibility, &Children), Without<StatusLamp>>,
    mut labels: Query<&mut Label>,
) {
    let events: Vec<_> = events.read().map(|event| event.0).collect();
    for (mut lamp, mut paint, children) in &mut lamps {
        if events.contains(&Event::Struck(lamp.slot)) {
            lamp.red_until = time.elapsed() + RED_AFTER_STRIKE;
        }
        let red = (time.elapsed() < lamp.red_until).then_some(palette::LAMP_RED);
        let light = red.or(bomb.module(lamp.slot).module.is_solved().then_some(palette::LAMP_GREEN));
        if paint.set_if_neq(light.unwrap_or(palette::LAMP_OFF))
            && let Ok((mut haze, mut visibility, sign)) = halos.get_mut(children[0])
        {
            // The symbol helps players who cannot tell red from green.
            if let Ok(label) = labels.get_mut(sign[0]) {
                Label::write(label, if red.is_some() { '✖' } else { '✔' });
            }
            *haze = paint.haze();
            *visibility = shown_if(light.is_some());
        }
    }
}

fn light_rim_under_pointer(
    phase: Option<Res<State<Phase>>>,
    session: Option<Res<LiveSession>>,
    (under_pointer, device): (Res<UnderPointer>, Res<Device>),
    pose: Single<&BombPose>,
    mut rims: Query<(&ChildOf, &mut Paint), With<Rim>>,
) {
    let playing =
        phase.is_some_and(|phase| *phase == Phase::Ticking) && !in_drill(session) && *device == Device::Pointer;
    let lit = under_pointer.face.filter(|&face| playing && pose.focus != Some(face));
    for (face, mut paint) in &mut rims {
        paint.set_if_neq(if lit == Some(face.parent()) { palette::LAMP_AMBER } else { palette::GUNMETAL });
    }
}
