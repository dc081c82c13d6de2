//! The two digits that a needy module has in place of a status lamp, and its two sounds.

use bevy::prelude::*;

use crate::{
    app::round::LiveBomb,
    bomb::Slot,
    kit3d::{BombSystems, GLASS, Label, Paint, Sound, at, palette, screen},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, count_down.in_set(BombSystems::Present));
}

const LIGHT: Paint = palette::DISPLAY_RED;
const ALARM_SECONDS: u64 = 5;

#[derive(Component)]
struct Countdown {
    slot: Slot,
    shown: Option<u64>,
}

pub fn build(face: &mut ChildSpawnerCommands, slot: Slot) {
    let place = |z| at(0.35, 0.39, z);
    face.spawn((screen(0.26, 0.18, LIGHT.backlight()), place(0.0)));
    face.spawn((Label::segments("88", 0.115), LIGHT.unlit(), place(GLASS - 0.002)));
    face.spawn((Countdown { slot, shown: None }, Label::segments("", 0.115), LIGHT, place(GLASS)));
}

fn count_down(bomb: LiveBomb, mut countdowns: Query<(&mut Countdown, &mut Label)>, mut sounds: MessageWriter<Sound>) {
    for (mut countdown, label) in &mut countdowns {
        let left = bomb.module(countdown.slot).module.countdown(&bomb.state()).filter(|_| bomb.outcome().is_none());
        let seconds = left.map(|left| left.as_secs().min(99));
        let voice_index = bomb.module(countdown.slot).info.code as u8;
        sounds.write_batch(match (std::mem::replace(&mut countdown.shown, seconds), seconds) {
            (None, Some(_)) => Some(Sound::Waking(voice_index)),
            (Some(before), Some(now)) if now < before && now < ALARM_SECONDS => Some(Sound::Alarm(voice_index)),
            _ => None,
        });
        Label::write(label, seconds.map_or(String::new(), |seconds| format!("{seconds:02}")));
    }
}
