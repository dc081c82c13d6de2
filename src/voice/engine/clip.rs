//! Sound in one channel, and changing its rate.

use std::time::Duration;

use rubato::{Async, FixedAsync, Resampler as _, audioadapter_buffers::direct::InterleavedSlice};

/// The recogniser and the detector of speech take this many samples a second.
pub const RECOGNITION_RATE: u32 = 16_000;
/// This is as much as Whisper hears at once.
pub const MAX_LENGTH: Duration = Duration::from_secs(30);

#[derive(Debug, Clone)]
pub struct Clip {
    pub samples: Vec<f32>,
    pub rate: u32,
}

impl Clip {
    pub fn duration(&self) -> Duration {
        Duration::from_secs_f64(self.samples.len() as f64 / f64::from(self.rate))
    }

    pub fn resampled(&self, rate: u32) -> Self {
        let mut resampler = Resampler::new(self.rate, rate);
        let mut samples = resampler.push(&self.samples);
        samples.extend(resampler.push(&[0.0; 2 * Resampler::CHUNK]));
        samples.truncate((self.duration().as_secs_f64() * f64::from(rate)) as usize + Resampler::CHUNK);
        Self { samples, rate }
    }
}

/// Averages interleaved channels. A sample that is not a number becomes silence.
pub fn mix_down(samples: &[f32], channels: usize) -> Vec<f32> {
    let mean = |frame: &[f32]| frame.iter().sum::<f32>() / channels as f32;
    samples.chunks(channels).map(mean).map(|mean| if mean.is_nan() { 0.0 } else { mean.clamp(-1.0, 1.0) }).collect()
}

/// Changes the rate of sound that comes in pieces.
pub struct Resampler {
    filter: Async<f32>,
    waiting: Vec<f32>,
}

impl Resampler {
    const CHUNK: usize = 256;

    pub fn new(from: u32, to: u32) -> Self {
        let ratio = f64::from(to) / f64::from(from);
        let filter = Async::new_sinc(ratio, 1.0, &Default::default(), Self::CHUNK, 1, FixedAsync::Input);
        Self { filter: filter.expect("both rates are positive"), waiting: Vec::new() }
    }

    /// Takes more samples, and returns those that are ready.
    pub fn push(&mut self, samples: &[f32]) -> Vec<f32> {
        self.waiting.extend(samples);
        let mut ready = Vec::new();
        for chunk in self.waiting.chunks_exact(Self::CHUNK) {
            let chunk = InterleavedSlice::new(chunk, 1, Self::CHUNK).expect("a chunk is whole");
            ready.extend(self.filter.process(&chunk, None).expect("the filter takes a chunk").take_data());
        }
        self.waiting.drain(..self.waiting.len() / Self::CHUNK * Self::CHUNK);
        ready
    }
}
