//! Sends sounds to the audio device through `bevy_kira_audio`, and finds a device again when it has gone.
//!
//! That plugin opens its device once, as it is added, and kira gives up for good if the last device is unplugged. So
//! the plugin runs in a small app of its own, which is built anew when sounds stop coming to their end. The app has
//! its own thread, because opening a device can take longer than a frame.

use std::{
    collections::HashMap,
    panic,
    path::Path,
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, Frame, PlaybackState, StaticSoundData,
};
use cpal::traits::{DeviceTrait, HostTrait};

use super::synth;
use crate::{kit3d::Sound, text::warn};

/// A sound that is this late in ending shows that its device is gone. Another is looked for at most this often.
const PATIENCE: Duration = Duration::from_secs(2);
/// Sounds are dropped if this many are waiting for a device to open.
const MAX_WAITING: usize = 16;

#[derive(Resource)]
pub struct Speaker(SyncSender<(Sound, f32)>);

impl Speaker {
    pub fn start() -> Self {
        hide_panics_of_kira();
        let (sender, sounds) = mpsc::sync_channel(MAX_WAITING);
        thread::spawn(|| play_all(sounds));
        Self(sender)
    }

    pub fn play(&self, sound: Sound, gain: f32) {
        self.0.try_send((sound, gain)).ok();
    }
}

/// kira's own thread panics if it fails to reopen a device. The game goes on, so that is no crash to report.
fn hide_panics_of_kira() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|place| Path::new(place.file()).ends_with("cpal/desktop/stream_manager.rs")) {
            report(panic);
        }
    }));
}

fn play_all(sounds: Receiver<(Sound, f32)>) {
    let (mut output, mut tried_at) = (Output::open(), Instant::now());
    if output.is_none() {
        warn("no audio device was found, so the game is silent until one is connected");
    }
    for (sound, gain) in sounds {
        output.take_if(Output::has_stalled);
        if output.is_none() && tried_at.elapsed() >= PATIENCE {
            (output, tried_at) = (Output::open(), Instant::now());
        }
        output.iter_mut().for_each(|output| output.play(sound, gain));
    }
}

/// One opened device.
struct Output {
    app: App,
    sources: HashMap<Sound, Handle<AudioSource>>,
    /// The sounds that have not been seen to end, each with the time by which it must have.
    playing: Vec<(Handle<AudioInstance>, Instant)>,
}

impl Output {
    fn open() -> Option<Self> {
        // Otherwise ALSA prints a screenful about each card that it does not find.
        #[cfg(target_os = "linux")]
        let _error_handler = alsa::Output::local_error_handler();
        cpal::default_host().default_output_device()?.default_output_config().ok()?;
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin));
        Some(Self { app, sources: HashMap::new(), playing: Vec::new() })
    }

    fn has_stalled(&mut self) -> bool {
        self.app.update();
        let mut instances = self.app.world_mut().resource_mut::<Assets<AudioInstance>>();
        self.playing.retain(|(handle, _)| {
            let has_ended = instances.get(handle).is_some_and(|sound| sound.state() == PlaybackState::Stopped);
            if has_ended {
                instances.remove(handle);
            }
            !has_ended
        });
        self.playing.iter().any(|&(_, deadline)| deadline < Instant::now())
    }

    fn play(&mut self, sound: Sound, gain: f32) {
        let world = self.app.world_mut();
        let source = self.sources.entry(sound).or_insert_with(|| {
            let frames = synth::samples(sound).into_iter().map(Frame::from_mono).collect();
            let sound = StaticSoundData { sample_rate: synth::SAMPLE_RATE, frames, settings: default(), slice: None };
            world.resource_mut::<Assets<AudioSource>>().add(AudioSource { sound })
        });
        let instance = world.resource::<Audio>().play(source.clone()).with_volume(20.0 * gain.log10()).handle();
        self.playing.push((instance, Instant::now() + synth::peak_and_length(sound).1 + PATIENCE));
        self.app.update();
    }
}
