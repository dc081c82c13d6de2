//! The microphone and the loudspeaker, through `cpal`.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, SyncSender},
    },
    time::{Duration, Instant},
};

use cpal::{
    BufferSize, Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig, SupportedBufferSize,
    SupportedStreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use itertools::Itertools;

use super::clip::{Clip, RECOGNITION_RATE, Resampler, mix_down};
use crate::text::{list, or_else, quote};

/// Some of ALSA's devices hang unless the size of a buffer is given.
const BUFFER_FRAMES: u32 = 1024;
/// A device that moves no sound for this long is taken to be gone. Its errors do not tell, as a working one has some too.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum DeviceError {
    #[error("no microphone was found")]
    NoMicrophone,
    #[error("no microphone has {} in its name; the microphones are: {}", quote(.0), or_else(list(.1, "and"), "none"))]
    NoSuchMicrophone(String, Vec<String>),
    #[error("the microphone has stopped, and may be unplugged")]
    MicrophoneGone,
    #[error("no loudspeaker was found")]
    NoLoudspeaker,
    #[error("the loudspeaker has stopped, and may be unplugged")]
    LoudspeakerGone,
    #[error("the sound device cannot be opened: {0}")]
    Unopened(#[from] cpal::Error),
}

/// Keeps ALSA from printing a screenful about each card that it does not find, on this thread until it is dropped.
pub fn quiet_library() -> impl Sized {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler()
}

pub fn microphone_names() -> Vec<String> {
    let _quiet = quiet_library();
    microphones().map(|device| device.to_string()).unique().collect()
}

fn microphones() -> impl Iterator<Item = Device> {
    cpal::default_host().input_devices().into_iter().flatten()
}

fn stream_config(supported: &SupportedStreamConfig) -> StreamConfig {
    let buffer_size = match *supported.buffer_size() {
        SupportedBufferSize::Range { min, max } if (min..=max).contains(&BUFFER_FRAMES) => {
            BufferSize::Fixed(BUFFER_FRAMES)
        }
        _ => BufferSize::Default,
    };
    StreamConfig { buffer_size, ..supported.config() }
}

pub struct Microphone {
    /// This is dropped before the stream, whose thread may be waiting to send.
    sound: Receiver<Vec<f32>>,
    resampler: Resampler,
    _stream: Stream,
}

impl Microphone {
    /// Opens the microphone that has `name` in its name, or the system's choice.
    pub fn open(name: Option<&str>) -> Result<Self, DeviceError> {
        const MAX_WAITING_BUFFERS: usize = 256;
        let device = match name {
            None => cpal::default_host().default_input_device().ok_or(DeviceError::NoMicrophone)?,
            Some(name) => {
                let named =
                    microphones().filter(|device| device.to_string().to_lowercase().contains(&name.to_lowercase()));
                let shortest = named.min_by_key(|device| device.to_string().len());
                shortest.ok_or_else(|| DeviceError::NoSuchMicrophone(name.to_owned(), microphone_names()))?
            }
        };
        let supported = device.default_input_config().map_err(|_| DeviceError::NoMicrophone)?;
        let (sender, sound) = mpsc::sync_channel(MAX_WAITING_BUFFERS);
        let record = match supported.sample_format() {
            SampleFormat::I16 => record::<i16>,
            SampleFormat::I32 => record::<i32>,
            _ => record::<f32>,
        };
        let stream = record(&device, stream_config(&supported), sender)?;
        stream.play()?;
        Ok(Self { sound, resampler: Resampler::new(supported.sample_rate(), RECOGNITION_RATE), _stream: stream })
    }

    /// Waits for the next samples, which come at the recogniser's rate.
    pub fn read(&mut self) -> Result<Vec<f32>, DeviceError> {
        let samples = self.sound.recv_timeout(PATIENCE).map_err(|_| DeviceError::MicrophoneGone)?;
        Ok(self.resampler.push(&samples))
    }
}

fn record<T: SizedSample>(
    device: &Device,
    config: StreamConfig,
    sender: SyncSender<Vec<f32>>,
) -> Result<Stream, cpal::Error>
where
    f32: FromSample<T>,
{
    let channels = config.channels.into();
    let on_sound = move |samples: &[T], _: &_| {
        sender.send(mix_down(&samples.iter().map(|sample| sample.to_sample()).collect_vec(), channels)).ok();
    };
    device.build_input_stream(config, on_sound, drop, None)
}

/// The samples that the loudspeaker has still to play.
pub type Queue = Arc<Mutex<VecDeque<f32>>>;

pub struct Loudspeaker {
    queue: Queue,
    rate: u32,
    /// When the device last asked for samples.
    last_request: Arc<Mutex<Instant>>,
    _stream: Stream,
}

impl Loudspeaker {
    pub fn open(queue: Queue) -> Result<Self, DeviceError> {
        let device = cpal::default_host().default_output_device().ok_or(DeviceError::NoLoudspeaker)?;
        let supported = device.default_output_config().map_err(|_| DeviceError::NoLoudspeaker)?;
        let play = match supported.sample_format() {
            SampleFormat::I16 => play::<i16>,
            SampleFormat::I32 => play::<i32>,
            _ => play::<f32>,
        };
        let last_request = Arc::new(Mutex::new(Instant::now()));
        let stream = play(&device, stream_config(&supported), queue.clone(), last_request.clone())?;
        stream.play()?;
        Ok(Self { queue, rate: supported.sample_rate(), last_request, _stream: stream })
    }

    /// Fails if the device has stopped asking for samples.
    pub fn check(&self) -> Result<(), DeviceError> {
        let is_alive = self.last_request.lock().is_ok_and(|last| last.elapsed() < PATIENCE);
        is_alive.then_some(()).ok_or(DeviceError::LoudspeakerGone)
    }

    /// Returns `clip` as samples for the queue.
    pub fn prepare(&self, clip: &Clip) -> Vec<f32> {
        clip.resampled(self.rate).samples
    }

    pub fn play(&self, samples: Vec<f32>) {
        self.queue.lock().iter_mut().for_each(|queue| queue.extend(&samples));
    }
}

fn play<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    queue: Queue,
    last_request: Arc<Mutex<Instant>>,
) -> Result<Stream, cpal::Error> {
    let channels = config.channels.into();
    let fill = move |output: &mut [T], _: &_| {
        let (Ok(mut queue), Ok(mut last_request)) = (queue.lock(), last_request.lock()) else { return };
        *last_request = Instant::now();
        output.chunks_mut(channels).for_each(|frame| frame.fill(T::from_sample(queue.pop_front().unwrap_or(0.0))));
    };
    device.build_output_stream(config, fill, drop, None)
}
