//! Finds speech in sound: in a whole clip, and in the stream from a microphone.

use std::collections::VecDeque;

use earshot::Detector;
use itertools::Itertools;

use super::clip::{MAX_LENGTH, RECOGNITION_RATE};

/// The detector judges this many samples at a time, which is 16 ms.
pub const FRAME: usize = 256;
/// Speech has at least this many voiced frames in a row.
const MIN_VOICED: usize = 5;
/// This much is kept on each side of the voiced frames, because a word may start or end softly.
const MARGIN: usize = frames_in(320);
/// A phrase ends after a pause of this length.
const PAUSE: usize = frames_in(500);
/// Recognition starts after a pause of this length, so that its result is there when the phrase ends.
const EARLY_PAUSE: usize = frames_in(240);
/// A longer phrase is not recognised before its pause is over. It may well go on, and would hold the recogniser up.
const MAX_EARLY_FRAMES: usize = frames_in(5000);
/// After a tap on the talk key, the player has this long to start.
const PATIENCE: usize = frames_in(5000);
const MAX_FRAMES: usize = frames_in(MAX_LENGTH.as_millis() as usize);

const fn frames_in(milliseconds: usize) -> usize {
    milliseconds * RECOGNITION_RATE as usize / 1000 / FRAME
}

fn is_voiced(detector: &mut Detector, frame: &[f32]) -> bool {
    detector.predict_f32(&frame.iter().map(|sample| sample.clamp(-1.0, 1.0)).collect_vec()) > 0.5
}

/// Returns `samples` without the quiet at either end, or `None` if they have no speech.
pub fn spoken_part(samples: &[f32]) -> Option<&[f32]> {
    const MIN_PEAK: f32 = 0.002;
    let peak = Some(samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))).filter(|&peak| peak > MIN_PEAK)?;
    let mut detector = Detector::default_boxed();
    let louder = samples.iter().map(|sample| 0.5 * sample / peak).collect_vec();
    let voiced = louder.chunks_exact(FRAME).map(|frame| is_voiced(&mut detector, frame)).collect_vec();
    let (first, last) = voiced.windows(MIN_VOICED).positions(|run| !run.contains(&false)).minmax().into_option()?;
    Some(&samples[first.saturating_sub(MARGIN) * FRAME..samples.len().min((last + MIN_VOICED + MARGIN) * FRAME)])
}

/// Returns whether the background, which is heard in the quietest frames, is less than 23 dB below the whole.
pub fn is_noisy(samples: &[f32]) -> bool {
    const MIN_RATIO: f32 = 200.0;
    let power = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32;
    let powers = samples.chunks_exact(FRAME).map(power).sorted_by(f32::total_cmp).collect_vec();
    powers.get(powers.len() / 10).is_some_and(|background| power(samples) < MIN_RATIO * background)
}

/// What may start and end a phrase at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gate {
    Closed,
    /// All sound is part of the phrase, as the talk key is held.
    Held,
    /// A voice starts a phrase, and a pause ends it.
    Open,
    /// This is like [`Self::Open`], but if no voice comes, the phrase is empty.
    Waiting,
}

/// Cuts a microphone's sound into phrases. It keeps no sound beyond the current one.
pub struct PhraseCutter {
    detector: Box<Detector>,
    sound: VecDeque<f32>,
    /// The gate under which the current phrase started.
    started: Option<Gate>,
    voiced_frames: usize,
    quiet_frames: usize,
}

impl PhraseCutter {
    pub fn new() -> Self {
        Self {
            detector: Detector::default_boxed(),
            sound: VecDeque::new(),
            started: None,
            voiced_frames: 0,
            quiet_frames: 0,
        }
    }

    pub fn is_in_phrase(&self) -> bool {
        self.started.is_some()
    }

    /// Returns whether the player has been quiet for long enough that the phrase has probably ended.
    pub fn is_in_pause(&self) -> bool {
        matches!(self.started, Some(Gate::Open | Gate::Waiting)) && self.quiet_frames >= EARLY_PAUSE
    }

    /// Returns a short phrase that is in a pause, so that it can be recognised while the pause lasts.
    pub fn early_phrase(&self) -> Option<Vec<f32>> {
        (self.is_in_pause() && self.sound.len() <= MAX_EARLY_FRAMES * FRAME)
            .then(|| self.sound.iter().copied().collect())
    }

    /// Takes the next [`FRAME`] samples, and returns a phrase if they end one.
    pub fn push(&mut self, frame: &[f32], gate: Gate) -> Option<Vec<f32>> {
        (self.voiced_frames, self.quiet_frames) = match is_voiced(&mut self.detector, frame) {
            _ if gate == Gate::Closed => (0, 0),
            // The wait after a tap on the key starts at the tap, however long it was quiet before.
            false if gate == Gate::Open && self.started.is_none() => (0, 0),
            true => (self.voiced_frames + 1, 0),
            false => (0, self.quiet_frames + 1),
        };
        self.sound.extend(frame);
        let has_ended = match (self.started, gate) {
            _ if self.sound.len() >= MAX_FRAMES * FRAME => true,
            (_, Gate::Held) => {
                self.started = Some(gate);
                false
            }
            (Some(Gate::Held), _) | (Some(_), Gate::Closed) => true,
            (Some(_), _) => self.quiet_frames >= PAUSE,
            // What came before the gate opened may be the bot's own voice.
            (None, Gate::Closed) => {
                self.sound.clear();
                false
            }
            (None, _) => {
                self.sound.drain(..self.sound.len().saturating_sub((MARGIN + MIN_VOICED) * FRAME));
                self.started = (self.voiced_frames >= MIN_VOICED).then_some(gate);
                gate == Gate::Waiting && self.quiet_frames >= PATIENCE
            }
        };
        has_ended.then(|| {
            (self.started, self.quiet_frames) = (None, 0);
            std::mem::take(&mut self.sound).into()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the length of each phrase in frames, for stretches of silence under some gates.
    fn phrases(stretches: &[(Gate, usize)]) -> Vec<usize> {
        let (mut cutter, gates) =
            (PhraseCutter::new(), stretches.iter().flat_map(|&(gate, frames)| vec![gate; frames]));
        gates.filter_map(|gate| cutter.push(&[0.0; FRAME], gate)).map(|phrase| phrase.len() / FRAME).collect()
    }

    #[test]
    fn a_phrase_lasts_while_the_key_is_held_and_has_nothing_from_before() {
        assert_eq!(phrases(&[(Gate::Closed, 100), (Gate::Held, 200), (Gate::Closed, 100)]), [201]);
        assert_eq!(phrases(&[(Gate::Held, MAX_FRAMES + 10)]), [MAX_FRAMES]);
    }

    #[test]
    fn a_clip_is_noisy_if_its_background_is_near_its_level_whatever_the_gain() {
        let clip = |gain: f32, background: f32| [[gain * background; 8000], [gain; 8000]].concat();
        for gain in [0.01, 1.0] {
            assert_eq!([0.0, 0.01, 0.1].map(|background| is_noisy(&clip(gain, background))), [false, false, true]);
        }
    }

    #[test]
    fn silence_is_no_phrase_unless_the_player_has_asked_to_be_heard() {
        assert_eq!(phrases(&[(Gate::Open, 2 * PATIENCE)]).len(), 0);
        assert_eq!(phrases(&[(Gate::Waiting, PATIENCE)]).len(), 1);
    }
}
