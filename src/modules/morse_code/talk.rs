//! The letters from the start of the word, for as long as it takes to know it.

use super::{Rules, expert::Seen, megahertz};
use crate::module_api::talk::*;

impl Talk for Rules {
    fn describe(seen: &Seen) -> String {
        format!("it blinks: {}", seen.signal.join("  "))
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        let signals = Field::new("Signals after the long pause", self.letters.values()).also(self.letters.keys());
        (heard == 0).then(|| vec![signals.times(1..=30)])
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        let start = &told[0].0[0];
        let mut words: Vec<_> = self
            .words
            .keys()
            .filter_map(|word| Some((word, self.spell(word)?)))
            .filter(|(_, signal)| signal.starts_with(start))
            .collect();
        if words.iter().any(|(_, signal)| signal == start) {
            words.retain(|(_, signal)| signal == start);
        }
        match &words[..] {
            [] => Err(AnswerError::because("none of my words starts like that")),
            [(word, signal)] => self.pass_on(&Seen { signal: signal.clone() }, bomb, |answer| {
                format!("The word is {word}. Transmit on {} MHz.", megahertz(answer.khz))
            }),
            _ => Ok(Advice::new("Several words start like that. Tell me again, with one more letter.", [])),
        }
    }
}
