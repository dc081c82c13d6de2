//! What a recogniser made of a phrase, and whether that is sure enough to act on.

use crate::language::{respellings, skip_fillers, split};

/// The best meaning must have this share of the chance, or the bot asks again.
const MIN_SHARE: f32 = 0.85;
/// In noise, B is heard for D with confidence. So a phrase that may have a single letter in it then needs this share.
const MIN_SHARE_OF_LETTER_IN_NOISE: f32 = 0.99;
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
pub struct Transcript {
    candidates: Vec<Candidate>,
    is_noisy: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Hearing<M> {
    Sure(String, M),
    /// The words were clear, but the listener has a question about them.
    NotUnderstood(String),
    /// This is the best guess, which must not be acted on.
    Unsure(String),
    /// The phrase seems to have a single letter, and there is too much noise to tell which.
    LetterInNoise,
    Nothing,
}

impl Transcript {
    pub fn new(mut candidates: Vec<Candidate>) -> Self {
        let least = candidates.first().map_or(0.0, |best| best.score - MAX_GAP);
        candidates.truncate(MAX_CANDIDATES);
        candidates.retain(|candidate| candidate.score > least);
        let mut kept = Vec::<Candidate>::new();
        for Candidate { text, score, weakest } in candidates {
            let text = text.trim().to_owned();
            if !kept.iter().any(|likelier| only_repeats(&text, &likelier.text)) {
                kept.push(Candidate { text, score, weakest });
            }
        }
        Self { candidates: kept, is_noisy: false }
    }

    #[cfg(any(test, voice_engine))]
    pub fn in_noise(self, is_noisy: bool) -> Self {
        Self { is_noisy, ..self }
    }

    #[cfg(voice_engine)]
    pub fn likeliest(&self) -> Option<&str> {
        self.candidates.first().map(|candidate| candidate.text.as_str()).filter(|text| !text.is_empty())
    }

    /// Makes the whole [`Choice`] at once.
    pub fn choose<M: PartialEq>(self, meaning_of: impl Fn(&str) -> Option<M>) -> Hearing<M> {
        let mut choice = Choice::new(self);
        while choice.weigh_next(&meaning_of) {}
        choice.finish(meaning_of)
    }
}

/// Returns whether `text` is `other` with its last words said again, which Whisper often writes after a short phrase.
fn only_repeats(text: &str, other: &str) -> bool {
    let [words, others] = [text, other].map(|text| Vec::from_iter(split(text).into_iter().map(|word| word.text)));
    let repeats = |extra: &[String]| {
        (2..=extra.len()).any(|length| extra.chunks(length).all(|part| part.len() == length && others.ends_with(part)))
    };
    other.ends_with('.') && words.strip_prefix(&others[..]).is_some_and(repeats)
}

/// Returns whether `text` has a letter's name before a digit. Elsewhere, `a` and `I` are more likely words.
fn has_single_letter(text: &str) -> bool {
    split(text).windows(2).any(|pair| pair[0].letter().is_some() && pair[0].typed.len() == 1 && pair[1].is_digits())
}

/// Chooses by meaning, so that `Echo 4.` and `echo four` add up, and `echo 4` and `echo for` do not compete.
///
/// The candidates are weighed one at a time, so that a window can spread the work over several frames.
pub struct Choice<M> {
    transcript: Transcript,
    weighed: usize,
    /// Each meaning with its likeliest candidate, and its chance beside that of the likeliest of all.
    meanings: Vec<(M, Candidate, f32)>,
    meaningless: f32,
    /// Whether a candidate that has a meaning says a letter by its name, as `B4` does and `bravo 4` does not.
    has_single_letter: bool,
}

impl<M: PartialEq> Choice<M> {
    pub fn new(transcript: Transcript) -> Self {
        Self { transcript, weighed: 0, meanings: Vec::new(), meaningless: 0.0, has_single_letter: false }
    }

    /// Weighs the next candidate, and returns whether any are left.
    pub fn weigh_next(&mut self, meaning_of: impl Fn(&str) -> Option<M>) -> bool {
        let candidates = &self.transcript.candidates;
        let Some(candidate) = candidates.get(self.weighed) else { return false };
        let chance = (candidate.score - candidates[0].score).exp();
        match respellings(&candidate.text).into_iter().find_map(|text| Some((meaning_of(&text)?, text))) {
            None => self.meaningless += WEIGHT_WITHOUT_MEANING * chance,
            Some((meaning, text)) => {
                self.has_single_letter |= has_single_letter(&text);
                match self.meanings.iter_mut().find(|(known, ..)| *known == meaning) {
                    Some((.., sum)) => *sum += chance,
                    None => self.meanings.push((meaning, Candidate { text, ..*candidate }, chance)),
                }
            }
        }
        self.weighed += 1;
        self.weighed < candidates.len()
    }

    pub fn finish(self, meaning_of: impl Fn(&str) -> Option<M>) -> Hearing<M> {
        let Self { transcript, meanings, meaningless, has_single_letter, .. } = self;
        let has_letter_in_noise = has_single_letter && transcript.is_noisy;
        let min_share = if has_letter_in_noise { MIN_SHARE_OF_LETTER_IN_NOISE } else { MIN_SHARE };
        let Some(likeliest) = transcript.candidates.first().filter(|first| !first.text.is_empty()) else {
            return Hearing::Nothing;
        };
        let total = meaningless + meanings.iter().map(|&(.., chance)| chance).sum::<f32>();
        let is_clear = |candidate: &Candidate, chance: f32| {
            // Whisper starts on sound that it cannot place with words such as `this is`, so those do not count.
            let words = skip_fillers(&split(&candidate.text)).len().max(2);
            candidate.weakest > MIN_TOKEN_SCORE && likeliest.score + chance.ln() > MIN_SCORE_PER_WORD * words as f32
        };
        match meanings.into_iter().max_by(|a, b| a.2.total_cmp(&b.2)) {
            Some((meaning, best, chance)) if chance >= min_share * total && is_clear(&best, chance) => {
                Hearing::Sure(best.text, meaning)
            }
            _ if meaningless >= MIN_SHARE * total
                && is_clear(likeliest, 1.0)
                && meaning_of(&likeliest.text).is_none() =>
            {
                Hearing::NotUnderstood(likeliest.text.clone())
            }
            _ if has_letter_in_noise => Hearing::LetterInNoise,
            _ => Hearing::Unsure(likeliest.text.clone()),
        }
    }
}
