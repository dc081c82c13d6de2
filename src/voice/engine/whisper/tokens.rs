//! Whisper's tokens, as far as English words and digits need them.

use std::collections::HashMap;

use serde::Deserialize;

/// A model with this many tokens knows other languages too, and must be told which one it hears.
const MULTILINGUAL_COUNT: usize = 51_865;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct Token(pub usize);

/// The parts of `tokenizer.json` that are used.
#[derive(Deserialize)]
pub struct TokenizerFile {
    added_tokens: Vec<SpecialToken>,
    model: TokenizerModel,
}

#[derive(Deserialize)]
struct SpecialToken {
    id: Token,
    content: String,
}

#[derive(Deserialize)]
struct TokenizerModel {
    vocab: HashMap<String, Token>,
}

pub struct Tokens {
    /// The text of each token that may be part of a transcript.
    texts: Vec<Option<String>>,
    by_text: HashMap<String, Token>,
    before_prompt: Token,
    before_transcript: Vec<Token>,
    pub end: Token,
}

impl Tokens {
    /// Returns `None` if the file does not belong to a Whisper with `count` tokens.
    pub fn new(file: TokenizerFile, count: usize) -> Option<Self> {
        let special = |name: &&str| {
            let found = file.added_tokens.iter().find(|token| token.content == format!("<|{name}|>"));
            found.map(|token| token.id).filter(|token| token.0 < count)
        };
        let start = match count >= MULTILINGUAL_COUNT {
            true => &["startoftranscript", "en", "transcribe", "notimestamps"][..],
            false => &["startoftranscript", "notimestamps"],
        };
        // Brackets and notes are left out, because Whisper describes noises with them.
        let is_spoken = |text: &str| {
            let word = text.strip_prefix(' ').unwrap_or(text);
            !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "'-,.?".contains(c))
        };
        let all = file.model.vocab.iter().map(|(text, &token)| (text.replace('Ġ', " "), token));
        let by_text: HashMap<_, _> = all.filter(|(text, _)| is_spoken(text)).collect();
        let mut texts = vec![None; count];
        for (text, token) in &by_text {
            *texts.get_mut(token.0)? = Some(text.clone());
        }
        Some(Self {
            texts,
            by_text,
            before_prompt: special(&"startofprev")?,
            before_transcript: start.iter().map(special).collect::<Option<_>>()?,
            end: special(&"endoftext")?,
        })
    }

    pub fn text(&self, token: Token) -> Option<&str> {
        self.texts[token.0].as_deref()
    }

    /// Returns the tokens that come before a transcript, with `prompt` as what was said earlier.
    pub fn opening(&self, prompt: &str) -> Vec<Token> {
        const MAX_PROMPT_TOKENS: usize = 200;
        const MAX_TOKEN_BYTES: usize = 20;
        let mut tokens = Vec::from_iter((!prompt.is_empty()).then_some(self.before_prompt));
        let prompt = format!(" {prompt}");
        let mut start = 0;
        while start < prompt.len() && tokens.len() < MAX_PROMPT_TOKENS {
            let known = |end| Some((end, *self.by_text.get(prompt.get(start..end)?)?));
            let longest = (start + 1..=start + MAX_TOKEN_BYTES).rev().find_map(known);
            tokens.extend(longest.map(|(_, token)| token));
            start = longest.map_or(start + 1, |(end, _)| end);
        }
        [tokens, self.before_transcript.clone()].concat()
    }
}
