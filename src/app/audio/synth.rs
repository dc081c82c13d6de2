//! The sounds, computed from tones and noise. There are no sound files.

use std::{f32::consts::TAU, time::Duration};

use crate::{kit3d::Sound, random::Seed};

pub const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy)]
enum Waveform {
    Sine {
        hertz: f32,
    },
    Buzz {
        hertz: f32,
    },
    /// White noise with the frequencies above `hertz` rolled off.
    Noise {
        hertz: f32,
    },
}

/// One part of a sound. It starts at `start` seconds, and fades out over `length` seconds.
struct Voice {
    waveform: Waveform,
    start: f32,
    length: f32,
    gain: f32,
}

/// Returns the peak amplitude of a sound, and the voices that make it up.
fn recipe(sound: Sound) -> (f32, Vec<Voice>) {
    let sine = |hertz, start, length, gain| Voice { waveform: Waveform::Sine { hertz }, start, length, gain };
    let buzz = |hertz, start, length, gain| Voice { waveform: Waveform::Buzz { hertz }, start, length, gain };
    let noise = |hertz, start, length, gain| Voice { waveform: Waveform::Noise { hertz }, start, length, gain };
    match sound {
        Sound::Tick => (0.057, vec![sine(1760.0, 0.0, 0.06, 1.0)]),
        Sound::Key => (0.25, vec![noise(3000.0, 0.0, 0.03, 1.0), sine(190.0, 0.0, 0.07, 0.6)]),
        Sound::Cut => {
            (0.2, vec![noise(9000.0, 0.0, 0.02, 0.6), noise(6000.0, 0.035, 0.05, 1.0), sine(2900.0, 0.035, 0.1, 0.3)])
        }
        Sound::Chirp => (0.195, vec![sine(988.0, 0.0, 0.1, 1.0), sine(740.0, 0.07, 0.14, 1.0)]),
        Sound::Doors => {
            (0.2, vec![noise(420.0, 0.0, 1.3, 1.0), buzz(62.0, 0.0, 1.2, 0.12), sine(85.0, 1.0, 0.25, 0.5)])
        }
        Sound::Strike => (0.3, vec![buzz(138.0, 0.0, 0.6, 1.0), buzz(147.0, 0.0, 0.6, 1.0)]),
        Sound::Solve => (0.145, vec![sine(784.0, 0.05, 0.3, 1.0), sine(1175.0, 0.14, 0.5, 1.0)]),
        Sound::Tone(note) => (0.14, vec![sine([440.0, 554.0, 659.0, 880.0][usize::from(note % 4)], 0.0, 0.45, 1.0)]),
        // Each needy module has its own pitch and its own number of beats.
        Sound::Waking(voice) => {
            let (hertz, beats, peak) = needy_voice(voice);
            (
                peak,
                (0..beats)
                    .map(f32::from)
                    .map(|beat| buzz(hertz * (0.5 + 0.12 * beat), 0.13 * beat, 0.13, 1.0))
                    .collect(),
            )
        }
        Sound::Alarm(voice) => {
            let (hertz, beats, peak) = needy_voice(voice);
            let step = 0.9 / f32::from(beats);
            (peak, (0..beats).map(|beat| buzz(hertz, step * f32::from(beat), 0.6 * step, 1.0)).collect())
        }
        Sound::LampSwitch => {
            (0.245, vec![noise(2400.0, 0.0, 0.03, 1.0), sine(130.0, 0.0, 0.09, 0.5), buzz(100.0, 0.03, 0.6, 0.06)])
        }
        Sound::Handling => (0.07, vec![noise(500.0, 0.0, 0.22, 1.0), sine(110.0, 0.05, 0.14, 0.15)]),
        Sound::Click => (0.115, vec![noise(2200.0, 0.0, 0.02, 1.0), sine(620.0, 0.0, 0.04, 0.4)]),
        Sound::Move => (0.25, vec![noise(1100.0, 0.0, 0.035, 1.5), sine(240.0, 0.0, 0.08, 0.7)]),
        Sound::Capture => {
            (0.22, vec![noise(2600.0, 0.0, 0.03, 1.2), noise(1100.0, 0.06, 0.04, 1.5), sine(200.0, 0.06, 0.1, 0.7)])
        }
        Sound::Check => (0.14, vec![sine(660.0, 0.1, 0.16, 1.0), sine(880.0, 0.22, 0.3, 1.0)]),
        Sound::Defused => {
            let notes = [(523.0, 0.35), (659.0, 0.48), (784.0, 0.61), (1047.0, 0.74)];
            (0.3, notes.map(|(hertz, start)| sine(hertz, start, 1.2, 1.0)).into())
        }
        Sound::Explosion => {
            (0.74, vec![noise(4000.0, 0.0, 0.4, 0.4), noise(160.0, 0.0, 2.6, 3.0), sine(44.0, 0.0, 1.5, 0.4)])
        }
    }
}

/// Returns a needy module's pitch, its number of beats, and the peak that makes it as loud as the others.
fn needy_voice(voice: u8) -> (f32, u8, f32) {
    [(1320.0, 6, 0.2), (520.0, 2, 0.28), (830.0, 3, 0.2)][usize::from(voice % 3)]
}

fn length(voices: &[Voice]) -> f32 {
    voices.iter().map(|voice| voice.start + voice.length).fold(0.0, f32::max)
}

pub fn peak_and_length(sound: Sound) -> (f32, Duration) {
    let (peak, voices) = recipe(sound);
    (peak, Duration::from_secs_f32(length(&voices)))
}

pub fn samples(sound: Sound) -> Vec<f32> {
    const ATTACK: f32 = 0.002;
    let rate = SAMPLE_RATE as f32;
    let (peak, voices) = recipe(sound);
    let mut mix = vec![0.0; (length(&voices) * rate).ceil() as usize + 1];
    let mut rng = Seed(0).stream("noise", 0);
    for voice in voices {
        let mut smoothed = 0.0;
        let span = mix.iter_mut().skip((voice.start * rate) as usize).take((voice.length * rate) as usize);
        for (index, sample) in span.enumerate() {
            let time = index as f32 / rate;
            let wave = match voice.waveform {
                Waveform::Sine { hertz } => (TAU * hertz * time).sin(),
                Waveform::Buzz { hertz } => (4.0 * (TAU * hertz * time).sin()).tanh(),
                Waveform::Noise { hertz } => {
                    let white = rng.below(2001) as f32 / 1000.0 - 1.0;
                    smoothed += (white - smoothed) * (1.0 - (-TAU * hertz / rate).exp());
                    smoothed
                }
            };
            *sample += voice.gain * wave * (time / ATTACK).min(1.0) * (1.0 - time / voice.length).powi(2);
        }
    }
    let loudest = mix.iter().fold(0.0, |loudest: f32, sample| loudest.max(sample.abs()));
    mix.into_iter().map(|sample| sample * peak / loudest).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the loudness of the loudest 400 ms, in LUFS, as ITU-R BS.1770 measures it.
    fn loudness(samples: &[f32]) -> f64 {
        /// The standard's two filters at 44.1 kHz: each has three weights for its input, and two for its output.
        const K_WEIGHTING: [[f64; 5]; 2] =
            [[1.530_841, -2.650_980, 1.169_079, 1.663_655, -0.712_595], [1.0, -2.0, 1.0, 1.989_170, -0.989_199]];
        let window = SAMPLE_RATE as usize * 2 / 5;
        let mut signal: Vec<f64> = samples.iter().map(|&sample| sample.into()).chain(vec![0.0; window]).collect();
        for [b0, b1, b2, a1, a2] in K_WEIGHTING {
            let [mut x1, mut x2, mut y1, mut y2] = [0.0; 4];
            for x in &mut signal {
                (x1, x2, y1, y2) = (*x, x1, b0 * *x + b1 * x1 + b2 * x2 + a1 * y1 + a2 * y2, y1);
                *x = y1;
            }
        }
        let power = |part: &[f64]| part.iter().map(|sample| sample * sample).sum::<f64>() / window as f64;
        10.0 * signal.windows(window).step_by(window / 8).map(power).fold(0.0, f64::max).log10() - 0.691
    }

    #[test]
    fn the_meter_reads_a_full_scale_tone_as_the_standard_says() {
        let tone: Vec<_> = (0..SAMPLE_RATE).map(|at| (TAU * 997.0 * at as f32 / SAMPLE_RATE as f32).sin()).collect();
        assert!((loudness(&tone) + 3.01).abs() < 0.1);
    }

    #[test]
    fn sounds_of_one_kind_are_equally_loud_and_none_clips() {
        use Sound::*;
        let needy = (0..3).flat_map(|voice| [Waking(voice), Alarm(voice)]);
        let kinds: [(f64, Vec<Sound>); 5] = [
            (-41.0, vec![Tick, Handling, Click]),
            (-33.0, vec![Key, Cut, Move, Capture, LampSwitch]),
            (-27.0, [Chirp, Doors, Solve, Check].into_iter().chain((0..4).map(Tone)).collect()),
            (-21.0, [Strike, Defused].into_iter().chain(needy).collect()),
            (-16.0, vec![Explosion]),
        ];
        let mut uneven = Vec::new();
        for (target, sound) in kinds.into_iter().flat_map(|(target, sounds)| std::iter::repeat(target).zip(sounds)) {
            let samples = samples(sound);
            assert!(samples.iter().all(|sample| sample.abs() < 0.9), "{sound:?}");
            uneven.extend(Some((sound, loudness(&samples) - target)).filter(|(_, error)| error.abs() > 1.5));
        }
        assert_eq!(uneven, []);
    }
}
