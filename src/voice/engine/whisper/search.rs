//! A beam search for the likeliest transcripts, which prefers the words that the listener knows.

use itertools::Itertools;

use super::{
    decoder::{Cache, Decoder, MAX_TOKENS, Sound},
    layers::row,
    tokens::{Token, Tokens},
};
use crate::{
    language::{KnownWords, split},
    voice::Candidate,
};

/// A transcript is given up when it is less likely than the best by this factor, as a natural logarithm.
const MAX_GAP: f32 = 8.0;
/// An unknown word makes a transcript less likely by this factor, as a natural logarithm.
const UNKNOWN_WORD_COST: f32 = 4.0;

/// Whisper is too ready to stop at a pause, so the logarithm of its chance to stop is multiplied by this.
const END_WEIGHT: f32 = 3.0;

pub struct Search<'a> {
    pub decoder: &'a Decoder,
    pub tokens: &'a Tokens,
    pub sound: Sound,
    /// Without these, all words are equally welcome.
    pub known: Option<&'a KnownWords>,
    /// How many transcripts are followed at once.
    pub width: usize,
    pub max_length: usize,
}

/// One of the transcripts so far, with one more token.
struct Branch {
    parent: usize,
    token: Token,
    candidate: Candidate,
}

impl Search<'_> {
    /// Returns whole transcripts, the likeliest first.
    pub fn run(&self, prompt: &str) -> Vec<Candidate> {
        self.follow(prompt, self.max_length).0
    }

    /// Returns how the likeliest transcript starts.
    pub fn first_words(&self, prompt: &str) -> String {
        const TOKENS: usize = 6;
        self.follow(prompt, TOKENS).1.swap_remove(0).text
    }

    /// Returns the transcripts that end within `length` tokens, and those that were followed last.
    fn follow(&self, prompt: &str, length: usize) -> (Vec<Candidate>, Vec<Candidate>) {
        let (mut open, mut finished) = (vec![Candidate::default()], Vec::<Candidate>::new());
        let (mut caches, mut last) = (vec![self.decoder.empty_cache()], self.tokens.opening(prompt));
        for _ in 0..length.min(MAX_TOKENS - last.len()) {
            let chances = self.decoder.advance(&mut caches, &last, &self.sound);
            let branches =
                open.iter().enumerate().flat_map(|(index, so_far)| self.branches(index, so_far, row(&chances, index)));
            let branches = branches.sorted_by(|a, b| b.candidate.score.total_cmp(&a.candidate.score)).collect_vec();
            let best = finished.iter().chain(branches.first().map(|branch| &branch.candidate));
            let least = best.map(|candidate| candidate.score).fold(f32::MIN, f32::max) - MAX_GAP;
            let (mut kept, mut forms) = (Vec::<Branch>::new(), Vec::new());
            for branch in branches.into_iter().take_while(|branch| branch.candidate.score > least) {
                if branch.token == self.tokens.end {
                    finished.push(branch.candidate);
                } else if kept.len() == self.width {
                    break;
                } else {
                    // Otherwise the beam would fill up with one transcript in several spellings.
                    let words = standard_form(&branch.candidate.text);
                    match forms.iter().position(|form| *form == words) {
                        Some(index) => kept[index].candidate.add_chance_of(&branch.candidate),
                        None => (forms.push(words), kept.push(branch)).1,
                    }
                }
            }
            if kept.is_empty() || (self.width == 1 && !finished.is_empty()) {
                break;
            }
            caches = kept.iter().map(|branch| Cache::clone(&caches[branch.parent])).collect();
            (last, open) = kept.into_iter().map(|branch| (branch.token, branch.candidate)).unzip();
        }
        finished.sort_by(|a, b| b.score.total_cmp(&a.score));
        (finished, open)
    }

    fn branches(&self, parent: usize, so_far: &Candidate, chances: &[f32]) -> Vec<Branch> {
        let least = chances.iter().copied().fold(f32::MIN, f32::max) - MAX_GAP - UNKNOWN_WORD_COST;
        let likely = chances.iter().enumerate().filter(|&(_, &chance)| chance > least);
        let branch = |(index, &chance): (usize, &f32)| {
            let (token, is_end) = (Token(index), Token(index) == self.tokens.end);
            let text = [so_far.text.as_str(), if is_end { "" } else { self.tokens.text(token)? }].concat();
            let unknown = |text, is_whole| self.known.map_or(0, |known| known.count_unknown(text, is_whole)) as f32;
            // Only the last word so far can have changed.
            let start = so_far.text.rfind(' ').unwrap_or(0);
            let cost = UNKNOWN_WORD_COST * (unknown(&text[start..], is_end) - unknown(&so_far.text[start..], false));
            let chance = if is_end { END_WEIGHT * chance } else { chance };
            let is_punctuation = !is_end && !text[so_far.text.len()..].contains(char::is_alphanumeric);
            let weakest = if is_punctuation { so_far.weakest } else { so_far.weakest.min(chance) };
            Some(Branch { parent, token, candidate: Candidate { text, score: so_far.score + chance - cost, weakest } })
        };
        const MAX_TRIED: usize = 60;
        likely.k_largest_by(MAX_TRIED, |a, b| a.1.total_cmp(b.1)).filter_map(branch).collect()
    }
}

/// Returns what `text` has in common with its other spellings. The last word is left as it is, because it may still grow.
fn standard_form(text: &str) -> String {
    let (whole, growing) = text.split_at(text.rfind(|c: char| !c.is_ascii_alphanumeric()).map_or(0, |end| end + 1));
    split(whole).iter().filter(|word| !word.is("?")).map(|word| &word.text).chain([&growing.to_lowercase()]).join(" ")
}
