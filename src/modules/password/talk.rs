//! The letters of each wheel, for as long as it takes to know the word.

use super::{
    Rules, WHEELS,
    expert::{LETTERS, Seen, can_spell},
};
use crate::module_api::talk::*;

impl Talk for Rules {
    fn describe(seen: &Seen) -> String {
        format!("wheels 1 to 5: {}", seen.columns.join(", "))
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        (heard == 0).then(|| {
            vec![Field::new("All six letters of each wheel in turn", 'a'..='z').times(LETTERS..=WHEELS * LETTERS)]
        })
    }

    fn advise(&self, told: &[Report], _: KnownEdgework) -> Result<Advice, AnswerError> {
        let wheels: Vec<_> = told[0].all(0).chunks(LETTERS).map(<[char]>::to_vec).collect();
        if wheels.iter().any(|wheel| wheel.len() < LETTERS) {
            return Err(AnswerError::because("each wheel has six letters"));
        }
        match self.words.iter().filter(|word| can_spell(&wheels, word)).collect::<Vec<_>>()[..] {
            [] => Err(AnswerError::because("those wheels spell none of my words")),
            [word] => Ok(Advice::new(format!("The word is {}.", word.to_uppercase()), [word.clone()])),
            _ => Ok(Advice::new("Several words fit. Tell me again, with one more wheel.", [])),
        }
    }
}
