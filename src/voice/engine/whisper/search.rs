//! A beam search for the likeliest transcripts, which prefers the words that the listener knows.

use itertools::Itertools;

use super::{
    decoder::{Cache, Decoder, Sound},
    knob,
    layers::row,
    tokens::{Token, Tokens},
};
use crate::{language::KnownWords, voice::Candidate};

/// A transcript is given up when it is less likely than the best by this factor, as a natural logarithm.
const MAX_GAP: f32 = 9.0;
/// An unknown word makes a transcript less likely by this factor, as a natural logarithm.
const UNKNOWN_WORD_COST: f32 = 4.0;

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
        let (mut open, mut finished) = (vec![Candidate::default()], Vec::<Candidate>::new());
        let (mut caches, mut last) = (vec![self.decoder.empty_cache()], self.tokens.opening(prompt));
        for _ in 0..self.max_length {
            let chances = self.decoder.advance(&mut caches, &last, &self.sound);
            let branches = open.iter().enumerate().flat_map(|(index, so_far)| self.branches(index, so_far, row(&chances, index)));
            let branches = branches.sorted_by(|a, b| b.candidate.score.total_cmp(&a.candidate.score)).collect_vec();
            let best = finished.iter().chain(branches.first().map(|branch| &branch.candidate));
            let least = best.map(|candidate| candidate.score).fold(f32::MIN, f32::max) - knob("GAP", MAX_GAP);
            let mut kept = Vec::<Branch>::new();
            for branch in branches.into_iter().take_while(|branch| branch.candidate.score > least) {
                if branch.token == self.tokens.end {
                    finished.push(branch.candidate);
                } else if kept.len() == self.width {
                    break;
                // Otherwise the beam would fill up with one transcript in capitals and in small letters.
                } else if !kept.iter().any(|other| other.candidate.text.eq_ignore_ascii_case(&branch.candidate.text)) {
                    kept.push(branch);
                }
            }
            if kept.is_empty() || (self.width == 1 && !finished.is_empty()) {
                break;
            }
            caches = kept.iter().map(|branch| Cache::clone(&caches[branch.parent])).collect();
            (last, open) = kept.into_iter().map(|branch| (branch.token, branch.candidate)).unzip();
        }
        finished.sort_by(|a, b| b.score.total_cmp(&a.score));
        finished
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
            let cost = knob("OOV", UNKNOWN_WORD_COST) * (unknown(&text[start..], is_end) - unknown(&so_far.text[start..], false));
            let weakest = so_far.weakest.min(chance);
            Some(Branch { parent, token, candidate: Candidate { text, score: so_far.score + chance - cost, weakest } })
        };
        const MAX_TRIED: usize = 200;
        likely.k_largest_by(MAX_TRIED, |a, b| a.1.total_cmp(b.1)).filter_map(branch).collect()
    }
}
