//! A voice for tests, which writes down what it would say and hears what it is given.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard},
};

use super::{Candidate, Status, TalkKey, Transcript, Voice, VoiceEvent};

/// Its clones share one state.
#[derive(Clone, Default)]
pub struct FakeVoice(Arc<Mutex<FakeState>>);

#[derive(Default)]
pub struct FakeState {
    pub events: VecDeque<VoiceEvent>,
    pub key: Option<TalkKey>,
    said: Vec<String>,
}

impl FakeVoice {
    pub fn state(&self) -> MutexGuard<'_, FakeState> {
        self.0.lock().unwrap()
    }

    pub fn hear(&self, line: &str) {
        self.state().events.push_back(VoiceEvent::Heard(Transcript::exactly(line)));
    }

    /// Returns what has been said since the last call.
    pub fn take_said(&self) -> String {
        std::mem::take(&mut self.state().said).join(" ")
    }
}

impl Voice for FakeVoice {
    fn say(&mut self, sentences: Vec<String>) {
        self.state().said.extend(sentences);
    }

    fn stop_speaking(&mut self) {}

    fn can_speak(&self) -> bool {
        true
    }

    fn status(&self) -> Status {
        Status::Ready
    }

    fn set_talk_key(&mut self, key: TalkKey) {
        self.state().key = Some(key);
    }

    fn next_event(&mut self) -> Option<VoiceEvent> {
        self.state().events.pop_front()
    }
}

impl Transcript {
    /// Returns a transcript with these texts and scores.
    pub fn of(candidates: &[(&str, f32)]) -> Self {
        Self::new(
            candidates
                .iter()
                .map(|&(text, score)| Candidate { text: text.to_owned(), score, weakest: score })
                .collect(),
        )
    }

    /// Returns a transcript that leaves no doubt.
    pub fn exactly(text: &str) -> Self {
        Self::of(&[(text, 0.0)])
    }
}
