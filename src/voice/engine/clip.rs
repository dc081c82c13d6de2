//! Sound in one channel: changing its rate, and reading and writing WAV files.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use rubato::{Async, FixedAsync, Resampler as _, audioadapter_buffers::direct::InterleavedSlice};

/// The recogniser and the detector of speech take this many samples a second.
pub const RECOGNITION_RATE: u32 = 16_000;
/// This is as much as Whisper hears at once.
pub const MAX_LENGTH: Duration = Duration::from_secs(30);
const RATES: std::ops::RangeInclusive<u32> = 4_000..=384_000;

#[derive(Debug, Clone)]
pub struct Clip {
    pub samples: Vec<f32>,
    pub rate: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", crate::text::printable(&path.to_string_lossy()))]
pub struct WavError {
    path: PathBuf,
    cause: WavCause,
}

#[derive(Debug, thiserror::Error)]
enum WavCause {
    #[error("{0}")]
    File(io::Error),
    #[error("this is not a file")]
    NotAFile,
    #[error("this is not a whole WAV file with plain samples ({0})")]
    Format(#[from] hound::Error),
    #[error("it has {0} samples a second, and {min} to {max} can be heard", min = RATES.start(), max = RATES.end())]
    Rate(u32),
    #[error("it is longer than {} seconds, which is the most that can be heard at once", MAX_LENGTH.as_secs())]
    TooLong,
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

    pub fn read_wav(path: &Path) -> Result<Self, WavError> {
        let read = || match std::fs::metadata(path).map_err(WavCause::File)?.is_file() {
            true => Self::decode(BufReader::new(File::open(path).map_err(WavCause::File)?)),
            false => Err(WavCause::NotAFile),
        };
        read().map_err(|cause| WavError { path: path.to_owned(), cause })
    }

    fn decode(bytes: impl Read) -> Result<Self, WavCause> {
        let mut reader = WavReader::new(bytes)?;
        let WavSpec { channels, sample_rate: rate, bits_per_sample, sample_format } = reader.spec();
        if !RATES.contains(&rate) {
            return Err(WavCause::Rate(rate));
        }
        if u64::from(reader.duration()) > MAX_LENGTH.as_secs() * u64::from(rate) {
            return Err(WavCause::TooLong);
        }
        let full_scale = 2f32.powi(i32::from(bits_per_sample) - 1);
        let samples: Result<Vec<f32>, _> = match sample_format {
            SampleFormat::Float => reader.samples::<f32>().collect(),
            SampleFormat::Int => reader.samples::<i32>().map(|sample| Ok(sample? as f32 / full_scale)).collect(),
        };
        Ok(Self { samples: mix_down(&samples?, channels), rate })
    }

    pub fn write_wav(&self, path: &Path) -> Result<(), WavError> {
        let spec =
            WavSpec { channels: 1, sample_rate: self.rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let write = || {
            let mut writer = WavWriter::create(path, spec)?;
            self.samples.iter().try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
            writer.finalize()
        };
        write().map_err(|error| WavError { path: path.to_owned(), cause: WavCause::File(io::Error::other(error)) })
    }
}

/// Averages interleaved channels. A sample that is not a number becomes silence.
pub fn mix_down(samples: &[f32], channels: u16) -> Vec<f32> {
    let mean = |frame: &[f32]| frame.iter().sum::<f32>() / f32::from(channels);
    samples
        .chunks(channels.into())
        .map(mean)
        .map(|mean| if mean.is_nan() { 0.0 } else { mean.clamp(-1.0, 1.0) })
        .collect()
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
