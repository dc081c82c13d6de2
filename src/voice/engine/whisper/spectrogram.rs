//! Turns sound into the log-mel spectrogram that Whisper was trained on.

use std::f32::consts::TAU;

use rten_tensor::prelude::*;

use super::layers::{Linear, Matrix, numbers};
use crate::voice::engine::clip::RECOGNITION_RATE;

pub const BANDS: usize = 80;
/// A frame starts every so many samples.
pub const HOP: usize = 160;
const WINDOW: usize = 400;
const BINS: usize = WINDOW / 2 + 1;
/// Every clip is scaled so that its loudest band has this value, which makes the microphone's gain unimportant.
const LOUDEST: f32 = 1.3;
/// Whatever is 80 dB or more below the loudest band has this value.
pub const SILENCE: f32 = LOUDEST - 2.0;

pub struct Spectrogram {
    /// Gives the real and the imaginary part of each bin, under a Hann window.
    fourier: Linear,
    bands: Linear,
}

impl Spectrogram {
    pub fn new() -> Self {
        let fourier = Matrix::from_fn([2 * BINS, WINDOW], |[output, time]| {
            let angle = |turns: usize| TAU * (turns % WINDOW) as f32 / WINDOW as f32;
            let wave = if output % 2 == 0 { f32::cos } else { f32::sin };
            (1.0 - angle(time).cos()) / 2.0 * wave(angle(output / 2 * time))
        });
        let bands = Matrix::from_fn([BANDS, 2 * BINS], |[band, input]| {
            let [low, middle, high] = [band, band + 1, band + 2].map(band_edge);
            let hertz = (input / 2) as f32 * RECOGNITION_RATE as f32 / WINDOW as f32;
            ((hertz - low) / (middle - low)).min((high - hertz) / (high - middle)).max(0.0) * 2.0 / (high - low)
        });
        Self { fourier: Linear::new(&fourier), bands: Linear::new(&bands) }
    }

    /// Returns a row for each of `frames` frames. Those after the end of the sound are silent.
    pub fn of(&self, samples: &[f32], frames: usize) -> Matrix {
        let mut padded = [&[0.0; WINDOW / 2], samples].concat();
        padded.resize(frames * HOP + WINDOW, 0.0);
        let windows: Vec<&[f32]> = padded.windows(WINDOW).step_by(HOP).take(frames).collect();
        let mut power = self.fourier.apply(&Matrix::from_data([frames, WINDOW], windows.concat()));
        numbers(&mut power).iter_mut().for_each(|part| *part *= *part);
        let mut bands = self.bands.apply(&power);
        let loudest = bands.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        numbers(&mut bands)
            .iter_mut()
            .for_each(|band| *band = (LOUDEST + (*band / loudest).log10() / 4.0).max(SILENCE));
        bands
    }
}

/// Returns the frequency of an edge on Slaney's mel scale, which is linear up to 1 kHz and logarithmic from there.
fn band_edge(index: usize) -> f32 {
    const MELS_AT_1_KHZ: f32 = 15.0;
    let log_step = 6.4f32.ln() / 27.0;
    let highest = MELS_AT_1_KHZ + (RECOGNITION_RATE as f32 / 2000.0).ln() / log_step;
    let mels = highest * index as f32 / (BANDS + 1) as f32;
    1000.0 * if mels < MELS_AT_1_KHZ { mels / MELS_AT_1_KHZ } else { ((mels - MELS_AT_1_KHZ) * log_step).exp() }
}
