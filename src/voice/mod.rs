//! Talking aloud with a bot.
//!
//! A [`Voice`] hears and speaks, and a [`Conversation`] decides what to make of that. Only `engine/` needs the `voice`
//! feature; a browser has a [`Voice`] of its own, which only speaks.

mod conversation;
#[cfg(voice_engine)]
pub mod engine;
#[cfg(voice_engine)]
mod microphone_test;
mod script;
mod settings;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod transcript;

use std::path::Path;

pub use conversation::{Conversation, Heard, Listener, NoMeaning};
#[cfg(voice_engine)]
pub use microphone_test::MicrophoneTest;
#[cfg(any(test, voice_engine))]
pub use script::is_said_back;
pub use script::{Dictation, SAID_BACK, pronounce};
pub use settings::{Listening, VoiceSettings};
pub use transcript::{Candidate, Choice, Hearing, Transcript};

use crate::language::Expectation;

/// A microphone with a recogniser, and a loudspeaker with a voice. No method waits, except [`Self::hear_file`].
pub trait Voice: Send + Sync {
    /// Speaks each of `sentences`, after whatever is being said.
    fn say(&mut self, sentences: Vec<String>);
    fn stop_speaking(&mut self);

    fn can_speak(&self) -> bool;

    fn status(&self) -> Status;

    /// Steers the recognition of what is said from now on.
    fn expect(&mut self, _expectation: Expectation) {}

    fn set_talk_key(&mut self, _key: TalkKey) {}

    /// Returns how loud the microphone is, from 0 to 1.
    fn level(&self) -> f32 {
        0.0
    }

    fn next_event(&mut self) -> Option<VoiceEvent> {
        None
    }

    fn hear_file(&mut self, _path: &Path) -> Result<Transcript, VoiceFault> {
        Err(VoiceFault::new("this voice only speaks"))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Loading,
    Ready,
    /// There is no microphone or no recogniser, so the player has to type.
    NotHearing,
    Recording,
    Recognizing,
    Speaking,
}

/// The key with which the player asks to be heard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TalkKey {
    Held,
    Released,
    /// A terminal tells nothing of a release, so there the key starts a phrase and a pause ends it.
    Tapped,
}

#[derive(Debug)]
pub enum VoiceEvent {
    Heard(Transcript),
    /// A part of the voice has stopped for good. Each part reports this once.
    Fault(VoiceFault),
}

/// A message for the player about a device, a model or a sound file.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct VoiceFault(String);

impl VoiceFault {
    pub fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}
