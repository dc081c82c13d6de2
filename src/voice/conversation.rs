//! A bot's side of a spoken conversation: what it says, and which of the player's words it may act on.

use std::{path::Path, time::Duration};

use web_time::Instant;

use super::{Choice, Dictation, Hearing, Status, TalkKey, Voice, VoiceEvent, VoiceFault};
use crate::{
    language::Expectation,
    module_api::Catalog,
    text::{printable, sentence},
};

/// Whoever is spoken to.
pub trait Listener {
    type Meaning: PartialEq;

    fn expectation(&self) -> Expectation;

    /// Returns what `line` would mean, and changes nothing.
    fn meaning_of(&self, line: &str) -> Result<Self::Meaning, NoMeaning>;
}

pub enum NoMeaning {
    /// The listener would ask this.
    Question(String),
    /// A recogniser writes noise down as `Thank you` or the like.
    OnlyFillers,
}

impl NoMeaning {
    pub fn asking(question: impl ToString) -> Self {
        Self::Question(question.to_string())
    }
}

/// What the front end has to show or do after the player has spoken.
#[derive(Debug, PartialEq)]
pub enum Heard {
    /// The line is to be shown, and then treated like a typed one.
    Line(String),
    /// The bot has asked this question aloud, and nothing is to change.
    AskedAgain(String),
    Fault(VoiceFault),
}

pub struct Conversation<L: Listener> {
    voice: Box<dyn Voice>,
    catalog: Catalog,
    dictation: Dictation,
    /// A phrase that has been recognised, and that [`Self::poll`] has not finished with.
    choice: Option<Choice<L::Meaning>>,
}

impl<L: Listener> Conversation<L> {
    pub fn new(voice: Box<dyn Voice>, catalog: &Catalog) -> Self {
        Self { voice, catalog: catalog.clone(), dictation: Dictation::default(), choice: None }
    }

    pub fn status(&self) -> Status {
        self.voice.status()
    }

    pub fn level(&self) -> f32 {
        self.voice.level()
    }

    pub fn set_talk_key(&mut self, key: TalkKey) {
        self.voice.set_talk_key(key);
    }

    /// Speaks `reply`, or its first group if it is a long list.
    pub fn say(&mut self, reply: &str) {
        self.dictation = Dictation::new(reply, &self.catalog);
        self.voice.say(self.dictation.current());
    }

    pub fn stop_speaking(&mut self) {
        self.voice.stop_speaking();
    }

    /// Steers the recogniser to what `listener` could understand now.
    pub fn listen_as(&mut self, listener: &L) {
        self.voice.expect(listener.expectation());
    }

    /// Stops speaking for a line of the player's. Returns whether it only asked for a group of the dictation, which is then said.
    pub fn takes(&mut self, line: &str) -> bool {
        self.voice.stop_speaking();
        let is_taken = self.dictation.follow(line) && self.voice.can_speak();
        self.voice.say(self.dictation.current());
        is_taken
    }

    /// Returns what the player has said, if anything. Work that does not fit into `budget` is left for the next call.
    pub fn poll(&mut self, listener: &L, budget: Duration) -> Option<Heard> {
        let mut choice = match self.choice.take() {
            Some(choice) => choice,
            None => match self.voice.next_event()? {
                VoiceEvent::Heard(transcript) => Choice::new(transcript),
                VoiceEvent::Fault(fault) => return Some(Heard::Fault(fault)),
            },
        };
        let (start, meaning_of) = (Instant::now(), |line: &str| listener.meaning_of(line).ok());
        while choice.weigh_next(meaning_of) {
            if start.elapsed() >= budget {
                self.choice = Some(choice);
                return None;
            }
        }
        Some(self.judge(choice.finish(meaning_of), listener))
    }

    /// Hears a WAV file, and waits for the result.
    pub fn hear_file(&mut self, path: &Path, listener: &L) -> Heard {
        match self.voice.hear_file(path) {
            Ok(transcript) => self.judge(transcript.choose(|line| listener.meaning_of(line).ok()), listener),
            Err(fault) => Heard::Fault(fault),
        }
    }

    fn judge(&mut self, hearing: Hearing<L::Meaning>, listener: &L) -> Heard {
        let question = match hearing {
            Hearing::Sure(line, _) => return Heard::Line(line),
            Hearing::NotUnderstood(line) if let Err(NoMeaning::Question(question)) = listener.meaning_of(&line) => {
                format!("I made out: {} {}", sentence(printable(&line)), sentence(question))
            }
            Hearing::NotUnderstood(guess) | Hearing::Unsure(guess) => {
                format!("Say again? It may have been: {}", printable(&guess))
            }
            Hearing::LetterInNoise => {
                "Say again? In this noise I need a word for the letter, as in: delta 5.".to_owned()
            }
            Hearing::Nothing => "Say again? I made out no words.".to_owned(),
        };
        self.voice.say(Dictation::new(&question, &self.catalog).current());
        Heard::AskedAgain(question)
    }
}
