//! Plays the sounds at the player's volumes, and never so many at once that they clip.

#[cfg_attr(target_family = "wasm", path = "web_speaker.rs")]
mod speaker;
mod synth;
#[cfg(target_family = "wasm")]
mod web_voice;

use std::time::Duration;

use bevy::prelude::*;
use speaker::Speaker;

use super::{
    round::{BombEvent, LiveBomb, LiveSession},
    state::{Phase, Settings, fraction},
};
use crate::{
    bomb::{Event, Outcome},
    kit3d::{BombSystems, Sound},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker::start());
    #[cfg(voice_engine)]
    app.insert_resource(super::round::OpenVoice(Box::new(|settings| {
        use crate::voice::engine::{Devices, LocalVoice};
        Box::new(LocalVoice::start(settings, Devices { microphone: true, loudspeaker: true }))
    })));
    #[cfg(target_family = "wasm")]
    app.insert_resource(super::round::OpenVoice(Box::new(|settings| Box::new(web_voice::WebVoice::new(settings)))));
    app.add_systems(
        Update,
        (play_bomb_events, tick.run_if(in_state(Phase::Ticking).and_then(is_timed))).in_set(BombSystems::Present),
    );
    app.add_systems(Update, play_sounds.after(BombSystems::Present));
}

fn play_bomb_events(mut events: MessageReader<BombEvent>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(events.read().map(|event| match event.0 {
        Event::Struck(_) => Sound::Strike,
        Event::Solved(_) => Sound::Solve,
        Event::Ended(Outcome::Defused) => Sound::Defused,
        Event::Ended(_) => Sound::Explosion,
    }));
}

fn is_timed(session: Res<LiveSession>) -> bool {
    session.game().is_timed()
}

fn tick(bomb: LiveBomb, mut second: Local<u64>, mut sounds: MessageWriter<Sound>) {
    if std::mem::replace(&mut *second, bomb.timer().0.as_secs()) != *second {
        sounds.write(Sound::Tick);
    }
}

/// Tracks the sounds that are playing, so that their sum never clips.
#[derive(Default)]
struct Mixer(Vec<Playing>);

struct Playing {
    sound: Sound,
    peak: f32,
    end: Duration,
}

impl Mixer {
    /// Adds `sound`, and returns the gain at which it fits under full scale. A sound that has only just begun is not
    /// doubled.
    fn add(&mut self, sound: Sound, wanted: f32, now: Duration) -> f32 {
        const MIN_REPEAT_GAP: Duration = Duration::from_millis(40);
        let (peak, length) = synth::peak_and_length(sound);
        self.0.retain(|playing| playing.end > now);
        let is_repeat = self.0.iter().any(|other| other.sound == sound && other.end + MIN_REPEAT_GAP > now + length);
        let headroom = 1.0 - self.0.iter().map(|playing| playing.peak).sum::<f32>();
        let gain = if is_repeat { 0.0 } else { wanted.min(headroom / peak).max(0.0) };
        self.0.push(Playing { sound, peak: gain * peak, end: now + length });
        gain
    }
}

fn play_sounds(
    mut requests: MessageReader<Sound>,
    mut mixer: Local<Mixer>,
    (speaker, settings, time): (Res<Speaker>, Res<Settings>, Res<Time<Real>>),
) {
    // The loudest sounds matter most, so they get the headroom first.
    let mut sounds: Vec<_> = requests.read().copied().collect();
    sounds.sort_by(|&a, &b| synth::peak_and_length(b).0.total_cmp(&synth::peak_and_length(a).0));
    for sound in sounds {
        let volume = match sound {
            Sound::Tick => settings.ticking_volume,
            Sound::Waking(_) | Sound::Alarm(_) => settings.alarm_volume,
            _ => 100,
        };
        // Squaring the volume makes the slider's steps sound even.
        let gain = mixer.add(sound, (fraction(settings.volume) * fraction(volume)).powi(2), time.elapsed());
        if gain > 1e-3 {
            speaker.play(sound, gain);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    #[test]
    fn no_crowd_of_sounds_clips_and_each_starts_and_ends_in_silence() {
        use Sound::*;
        let plain = [
            Tick,
            Key,
            Cut,
            Chirp,
            Doors,
            Strike,
            Solve,
            Defused,
            Explosion,
            Handling,
            Click,
            Move,
            Capture,
            Check,
            Tone(1),
        ];
        let sounds: Vec<_> = plain
            .into_iter()
            .chain((0..3).flat_map(|voice| [Waking(voice), Alarm(voice)]))
            .map(|sound| (sound, synth::samples(sound)))
            .collect();
        assert!(sounds.iter().all(|(_, samples)| samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3));

        let (mut mixer, mut rng, mut mix) =
            (Mixer::default(), Seed(1).stream("test", 0), vec![0.0; 10 * synth::SAMPLE_RATE as usize]);
        for step in 0..600 {
            let (sound, samples) = rng.pick(&sounds);
            let gain = mixer.add(*sound, 1.0, Duration::from_millis(10 * step as u64));
            mix[step * 441..].iter_mut().zip(samples).for_each(|(sum, sample)| *sum += gain * sample);
        }
        let loudest = mix.iter().fold(0.0, |loudest: f32, sample| loudest.max(sample.abs()));
        assert!((0.4..=1.0).contains(&loudest), "{loudest}");
    }
}
