//! Plays the sounds through `bevy_kira_audio`. Without an audio device it stays silent and says nothing.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use bevy_kira_audio::prelude::{Audio, AudioControl, AudioPlugin, AudioSource, Frame, StaticSoundData};

use super::{Phase, round::LiveDesk, synth};
use crate::{
    bomb::{Event, Outcome},
    parts::{BombEvent, BombSystems, LiveBomb, Sound},
    practice::Drill,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin);
    app.add_systems(
        Update,
        (sound_events, tick.run_if(in_state(Phase::Ticking).and_then(is_timed))).in_set(BombSystems::Present),
    );
    app.add_systems(Update, play_sounds.after(BombSystems::Present));
}

fn sound_events(mut events: MessageReader<BombEvent>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(events.read().map(|event| match event.0 {
        Event::Struck(_) => Sound::Strike,
        Event::Solved(_) => Sound::Solve,
        Event::Ended(Outcome::Defused) => Sound::Defused,
        Event::Ended(_) => Sound::Explosion,
    }));
}

fn is_timed(desk: Res<LiveDesk>) -> bool {
    desk.setup.drill().is_none_or(Drill::is_timed)
}

fn tick(bomb: Res<LiveBomb>, mut second: Local<u64>, mut sounds: MessageWriter<Sound>) {
    if std::mem::replace(&mut *second, bomb.timer().0.as_secs()) != *second {
        sounds.write(Sound::Tick);
    }
}

fn play_sounds(
    mut requests: MessageReader<Sound>,
    mut made: Local<HashMap<Sound, Handle<AudioSource>>>,
    mut sources: ResMut<Assets<AudioSource>>,
    audio: Res<Audio>,
) {
    // The same sound twice in one frame would only be louder.
    for &sound in requests.read().collect::<HashSet<_>>() {
        let source = made.entry(sound).or_insert_with(|| {
            let frames = synth::samples(sound).into_iter().map(Frame::from_mono).collect();
            let sound = StaticSoundData { sample_rate: synth::SAMPLE_RATE, frames, settings: default(), slice: None };
            sources.add(AudioSource { sound })
        });
        audio.play(source.clone());
    }
}
