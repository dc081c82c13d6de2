//! What a recogniser made of a phrase, and whether that is sure enough to act on.

use crate::language::respellings;

/// The best meaning must have this share of the chance, or the bot asks again.
const MIN_SHARE: f32 = 0.85;
/// People mostly say things that make sense, so a transcript without a meaning counts only this much.
const WEIGHT_WITHOUT_MEANING: f32 = 0.03;
/// A transcript with a token that is less likely than this, as a natural logarithm, was forced on the sound.
const MIN_TOKEN_SCORE: f32 = -4.5;
/// So was one whose words are this unlikely on average.
const MIN_SCORE_PER_WORD: f32 = -1.5;
/// Only this many of the likeliest transcripts are tried on the listener, and none that is this far behind the best.
const MAX_CANDIDATES: usize = 10;
const MAX_GAP: f32 = 5.0;

#[derive(Debug, Clone, Default)]
pub struct Candidate {
    pub text: String,
    /// The natural logarithm of the chance that this was said.
    pub score: f32,
    /// The score of its least likely token.
    pub weakest: f32,
}

impl Candidate {
    /// Counts the chance of `other`, which is less likely and has the same words, as this one's too.
    pub fn add_chance_of(&mut self, other: &Self) {
        self.score += (other.score - self.score).exp().ln_1p();
    }
}

/// The things that may have been said, the likeliest first. It has none for noise or silence.
#[derive(Debug, Clone, Default)]
pub struct Transcript(Vec<Candidate>);

#[derive(Debug, Clone, PartialEq)]
pub enum Hearing<M> {
    Sure(String, M),
    /// The words were clear, but the listener has a question about them.
    NotUnderstood(String),
    /// This is the best guess, which must not be acted on.
    Unsure(String),
    Nothing,
}

impl Transcript {
    pub fn new(mut candidates: Vec<Candidate>) -> Self {
        let least = candidates.first().map_or(0.0, |best| best.score - MAX_GAP);
        candidates.truncate(MAX_CANDIDATES);
        candidates.retain(|candidate| candidate.score > least);
        candidates.iter_mut().for_each(|candidate| candidate.text = candidate.text.trim().to_owned());
        Self(candidates)
    }

    /// Returns a transcript that leaves no doubt.
    #[cfg(test)]
    pub fn exactly(text: &str) -> Self {
        Self::new(vec![Candidate { text: text.to_owned(), ..Candidate::default() }])
    }

    pub fn likeliest(&self) -> Option<&str> {
        self.0.first().map(|candidate| candidate.text.as_str()).filter(|text| !text.is_empty())
    }

    /// Chooses by meaning, so that `Echo 4.` and `echo four` add up, and `echo 4` and `echo for` do not compete.
    pub fn choose<M: PartialEq>(&self, meaning_of: impl Fn(&str) -> Option<M>) -> Hearing<M> {
        let Some(likeliest) = self.likeliest() else { return Hearing::Nothing };
        let (mut meanings, mut meaningless) = (Vec::<(M, Candidate, f32)>::new(), 0.0);
        for candidate in &self.0 {
            let chance = (candidate.score - self.0[0].score).exp();
            match respellings(&candidate.text).into_iter().find_map(|text| Some((meaning_of(&text)?, text))) {
                None => meaningless += WEIGHT_WITHOUT_MEANING * chance,
                Some((meaning, text)) => match meanings.iter_mut().find(|(known, ..)| *known == meaning) {
                    Some((.., sum)) => *sum += chance,
                    None => meanings.push((meaning, Candidate { text, ..*candidate }, chance)),
                },
            }
        }
        let total = meaningless + meanings.iter().map(|&(.., chance)| chance).sum::<f32>();
        let is_clear = |candidate: &Candidate, chance: f32| {
            let words = candidate.text.split(' ').count().max(2);
            candidate.weakest > MIN_TOKEN_SCORE && self.0[0].score + chance.ln() > MIN_SCORE_PER_WORD * words as f32
        };
        match meanings.into_iter().max_by(|a, b| a.2.total_cmp(&b.2)) {
            Some((meaning, best, chance)) if chance >= MIN_SHARE * total && is_clear(&best, chance) => {
                Hearing::Sure(best.text, meaning)
            }
            _ if meaningless >= MIN_SHARE * total && is_clear(&self.0[0], 1.0) && meaning_of(likeliest).is_none() => {
                Hearing::NotUnderstood(likeliest.to_owned())
            }
            _ => Hearing::Unsure(likeliest.to_owned()),
        }
    }
}
