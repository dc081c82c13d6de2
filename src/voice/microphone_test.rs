//! The short test that tells the player whether the microphone hears them.

use super::{Hearing, Transcript, Voice, VoiceFault};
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
    pub fn judge(transcript: Transcript) -> Result<&'static str, VoiceFault> {
        let is_right = |line: &str| (join(split(line).iter().map(|word| &word.text), "") == "d5").then_some(());
        Err(VoiceFault::new(match transcript.choose(is_right) {
            Hearing::Sure(..) => return Ok("I heard d5. The microphone works."),
            Hearing::NotUnderstood(line) | Hearing::Unsure(line) => {
                format!("I heard something like “{}”. Try again, closer to the microphone.", printable(&line))
            }
            Hearing::LetterInNoise => "There is a lot of noise. Try again, closer to the microphone.".to_owned(),
            Hearing::Nothing => {
                "I made out no words. Check that the level rises, or choose another microphone.".to_owned()
            }
        }))
    }
}
