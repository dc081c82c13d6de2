//! Matches a defuser's words to a row of fields, each of which takes some words from a list.
//!
//! Words are matched in order. Filler words are skipped, and `e4` or `rgb` may stand for its single characters.

use std::ops::RangeInclusive;

use crate::text::{self, UnknownWord, quote};

const MAX_WORDS: usize = 100;
/// The search for a match gives up after this many steps.
const MAX_STEPS: usize = 20_000;
const FILLER_WORDS: &str =
    "a an and are at bomb from has is it it's its of on says shows signs that the then there to top with";

/// One of the words that a [`Field`] takes.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub word: String,
    /// The text on its button in the window.
    pub legend: String,
    /// Each way to say it, as lowercase words.
    spellings: Vec<Vec<String>>,
}

impl Choice {
    pub(super) fn new(word: String) -> Self {
        Self { spellings: vec![lowercase_words(&word)], legend: word.clone(), word }
    }

    pub(super) fn add_spelling(&mut self, phrase: &str) {
        self.spellings.push(lowercase_words(phrase));
    }
}

/// One thing that the bot expert asks for.
#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub title: String,
    pub choices: Vec<Choice>,
    /// How many choices it takes.
    pub count: RangeInclusive<usize>,
}

impl Field {
    /// Returns the index of the longest choice that `words` start with, and how many words it takes.
    fn find(&self, words: &[String]) -> Option<(usize, usize)> {
        let spellings = (self.choices.iter().enumerate())
            .flat_map(|(index, choice)| choice.spellings.iter().map(move |spelling| (index, spelling)));
        let matches = spellings.filter(|(_, spelling)| !spelling.is_empty() && words.starts_with(spelling));
        matches.map(|(index, spelling)| (index, spelling.len())).max_by_key(|&(_, length)| length)
    }
}

/// Why a line is not the report that the bot expert asked for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReportError {
    #[error(transparent)]
    UnknownWord(#[from] UnknownWord),
    #[error("I still need: {}", .title.to_lowercase())]
    MissingField { title: String },
    #[error("{} is one word too many", quote(.0))]
    ExtraWord(String),
    /// Every word fits its field, but together they break the rule that this states.
    #[error("{0}")]
    Malformed(&'static str),
    #[error("there is no more to tell of that module")]
    NoMoreReports,
}

/// Writes the words of each field as one line, which [`match_fields`] reads back.
pub fn join_fields(fields: &[Vec<String>]) -> String {
    text::join(fields.iter().filter(|words| !words.is_empty()).map(|words| words.join(" ")), ", ")
}

/// Returns the indices of the choices that `line` picks in each field.
///
/// Whatever comes before a colon is a remark and is ignored, as in `stage 2: 3 1 4 2 3`.
pub fn match_fields(fields: &[Field], line: &str) -> Result<Vec<Vec<usize>>, ReportError> {
    let clauses = line.split(';').map(|clause| clause.rsplit_once(": ").map_or(clause, |(_, content)| content));
    let mut words: Vec<String> = clauses.flat_map(lowercase_words).collect();
    if let Some(last) = words.last_mut().filter(|last| last.contains(char::is_alphanumeric)) {
        last.truncate(last.trim_end_matches(['.', '!']).len());
    }
    if let Some(extra) = words.get(MAX_WORDS) {
        return Err(ReportError::ExtraWord(extra.clone()));
    }
    let title_words = fields.iter().flat_map(|field| lowercase_words(&field.title)).collect();
    let mut matcher =
        Matcher { fields, title_words, picks: vec![Vec::new(); fields.len()], steps: 0, best_error: None };
    if matcher.search(0, &words) {
        return Ok(matcher.picks);
    }
    Err(matcher.best_error.expect("every failed search records an error").1)
}

fn lowercase_words(phrase: &str) -> Vec<String> {
    text::words(&phrase.to_lowercase().replace('’', "'")).map(str::to_owned).collect()
}

/// A backtracking search. It reads the next word as a choice, as filler, as single characters, and last as the
/// start of the next field.
struct Matcher<'a> {
    fields: &'a [Field],
    title_words: Vec<String>,
    picks: Vec<Vec<usize>>,
    steps: usize,
    /// The error of the attempt that picked the most choices, with that count.
    best_error: Option<(usize, ReportError)>,
}

impl Matcher<'_> {
    /// Returns whether `words` fill the fields from `index` on.
    fn search(&mut self, index: usize, words: &[String]) -> bool {
        self.steps += 1;
        let Some(field) = self.fields.get(index) else {
            let extra = words.iter().find(|word| !self.is_filler(word));
            return extra.is_none_or(|word| self.fail(ReportError::ExtraWord(word.clone())));
        };
        let missing = || ReportError::MissingField { title: field.title.clone() };
        if self.steps > MAX_STEPS {
            return self.fail(missing());
        }
        let picked = self.picks[index].len();
        let (has_room, has_enough) = (picked < *field.count.end(), picked >= *field.count.start());
        let found = field.find(words).filter(|_| has_room);
        if let Some((choice, length)) = found {
            self.picks[index].push(choice);
            if self.search(index, &words[length..]) {
                return true;
            }
            self.picks[index].pop();
        }
        let Some((word, rest)) = words.split_first().filter(|_| has_room) else {
            return if has_enough { self.search(index + 1, words) } else { self.fail(missing()) };
        };
        if self.is_filler(word) {
            if self.search(index, rest) {
                return true;
            }
        } else if found.is_none() {
            let choices = field.choices.iter().map(|choice| &choice.word);
            self.fail(UnknownWord::new(word, "what I need there", choices).into());
        }
        if found.is_none() && self.is_run_of_choices(word) {
            let split: Vec<_> = word.chars().map(String::from).chain(rest.iter().cloned()).collect();
            if self.search(index, &split) {
                return true;
            }
        }
        has_enough && self.search(index + 1, words)
    }

    fn is_filler(&self, word: &str) -> bool {
        FILLER_WORDS.split(' ').any(|filler| filler == word) || self.title_words.iter().any(|title| title == word)
    }

    /// Returns whether each character of `word` is a choice by itself.
    fn is_run_of_choices(&self, word: &str) -> bool {
        let is_choice = |char: char| self.fields.iter().any(|field| field.find(&[char.to_string()]).is_some());
        (2..MAX_WORDS).contains(&word.chars().count()) && word.chars().all(is_choice)
    }

    /// Records `error` if no attempt has got further, and returns false.
    fn fail(&mut self, error: ReportError) -> bool {
        let picked = self.picks.iter().map(Vec::len).sum();
        if self.best_error.as_ref().is_none_or(|&(best, _)| picked > best) {
            self.best_error = Some((picked, error));
        }
        false
    }
}
