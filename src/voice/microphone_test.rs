//! The short test that tells the player whether the microphone hears them.

use super::{Hearing, Transcript, Voice};
use crate::{
    language::{Expectation, KnownWords, split},
    text::{join, printable},
};

pub struct MicrophoneTest;

impl MicrophoneTest {
    pub const INSTRUCTION: &str = "Say: delta five.";

    pub fn prepare(voice: &mut dyn Voice) {
        voice.expect(Expectation::new("Echo 4. Bravo 7.", KnownWords::general()));
    }

    /// Returns what to tell the player, as an error if the test has failed.
    pub fn judge(transcript: &Transcript) -> Result<String, String> {
        let is_right = |line: &str| (join(split(line).iter().map(|word| &word.text), "") == "d5").then_some(());
        match transcript.choose(is_right) {
            Hearing::Sure(..) => Ok("I heard d5. The microphone works.".to_owned()),
            Hearing::NotUnderstood(line) | Hearing::Unsure(line) => {
                Err(format!("I heard something like “{}”. Try again, closer to the microphone.", printable(&line)))
            }
            Hearing::Nothing => {
                Err("I made out no words. Check that the level rises as you talk, or choose another microphone."
                    .to_owned())
            }
        }
    }
}
