//! The words that mean the same for every module. They are listed in `english.yaml`.

use std::{
    collections::{BTreeMap, HashSet},
    sync::LazyLock,
};

use serde::{Deserialize, Deserializer, de::DeserializeOwned};

use super::{
    phrases::{Found, PhraseTable, Phrases},
    words::Word,
};

/// A word that holds a sentence together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Common {
    Filler,
    And,
    Or,
    Then,
    Not,
    /// What follows replaces what came just before.
    Correction,
    /// What follows replaces all that came before.
    Restart,
    /// What follows is not to be touched.
    Leave,
    Rest,
    Stage,
    Last,
    All,
    OfThem,
    Times,
    Twice,
    Thrice,
    Double,
    Triple,
    /// This stands for what was said last.
    Same,
    Except,
    LeftColumn,
    RightColumn,
}

/// A remark about the conversation, and not about the bomb.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Request {
    Undo,
    Repeat,
    Why,
    Help,
    Recap,
    Strike,
    /// The last advice is carried out.
    Next,
    /// The module is solved.
    Solved,
    NewBomb,
    GiveUp,
    Yes,
    No,
}

/// Words that say how the rest of a sentence is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    Fix,
    New,
    GoBack,
    Question,
    /// A question that is really an order, as in `can you cut 2?`.
    Polite,
    /// What follows asks for nothing to be pressed.
    Aside,
}

/// Words that show where one part of a sentence ends and another starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Marker {
    /// A verb with which an order starts.
    Order,
    Reason,
    Conclusion,
    Condition,
    /// What follows describes the value before it once more.
    Comparison,
    ClosingQuestion,
}

/// All of `english.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct English {
    common: BTreeMap<Common, Phrases>,
    #[serde(deserialize_with = "word_set")]
    everyday: HashSet<String>,
    sensitive: Phrases,
    markers: BTreeMap<Marker, Phrases>,
    requests: BTreeMap<Request, Phrases>,
    openings: BTreeMap<Opening, Phrases>,
    pub words: BTreeMap<String, Phrases>,
    acknowledgements: Phrases,
    pub spoken: BTreeMap<String, String>,
}

impl English {
    pub fn phrases(&self) -> impl Iterator<Item = &Phrases> {
        let in_sentences = self.common.values().chain(self.markers.values()).chain(self.openings.values());
        in_sentences.chain(self.requests.values()).chain(self.words.values()).chain([&self.acknowledgements])
    }
}

pub(super) static ENGLISH: LazyLock<English> = LazyLock::new(|| load(include_str!("english.yaml")));

fn word_set<'de, D: Deserializer<'de>>(deserializer: D) -> Result<HashSet<String>, D::Error> {
    Ok(String::deserialize(deserializer)?.split_whitespace().map(str::to_owned).collect())
}

/// Reads one of the embedded lists of words.
pub(super) fn load<T: DeserializeOwned>(yaml: &str) -> T {
    serde_yaml::from_str(yaml).expect("the tests load every list")
}

/// Finds the common word or phrase that `words` start with.
pub fn common(words: &[Word]) -> Option<Found<Common>> {
    static TABLE: LazyLock<PhraseTable<Common>> = LazyLock::new(|| ENGLISH.common.iter().collect());
    let is_no_then_pause = |no: &Word, next: &Word| matches!(&*no.text, "no" | "nope") && next.follows_pause();
    // `india` is a letter, and never the word `I`.
    let found = TABLE.find(words).filter(|_| words[0].letter().is_none() || words[0].typed == words[0].text);
    match words {
        [no, next, ..] if is_no_then_pause(no, next) && found.as_ref().is_none_or(|found| found.length == 1) => {
            Some(Found { length: 1, meanings: vec![Common::Correction] })
        }
        [word, ..] if found.is_none() && (is_hesitation(word) || is_everyday(word)) => {
            Some(Found { length: 1, meanings: vec![Common::Filler] })
        }
        _ => found,
    }
}

/// Returns whether `word` is one of the everyday words, with or without an ending such as `-ing`.
fn is_everyday(word: &Word) -> bool {
    const ENDINGS: [(&str, &str); 9] =
        [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"), ("ly", "")];
    let is_listed = |stem: &str, ending: &str| {
        let undoubled =
            matches!(stem.as_bytes(), [.., a, b] if a == b && a.is_ascii()).then(|| &stem[..stem.len() - 1]);
        [Some(stem), undoubled].into_iter().flatten().any(|stem| ENGLISH.everyday.contains(&[stem, ending].concat()))
    };
    ENDINGS.iter().any(|&(said, listed)| word.typed.strip_suffix(said).is_some_and(|stem| is_listed(stem, listed)))
}

/// Finds the marker that `words` start with.
pub(super) fn marker(words: &[Word]) -> Option<Marker> {
    static TABLE: LazyLock<PhraseTable<Marker>> = LazyLock::new(|| ENGLISH.markers.iter().collect());
    TABLE.find(words).map(|found| found.meanings[0])
}

/// Returns whether `words` start with one that could change what the rest of its line means.
pub(super) fn is_sensitive(words: &[Word]) -> bool {
    static TABLE: LazyLock<PhraseTable<()>> = LazyLock::new(|| [(&(), &ENGLISH.sensitive)].into_iter().collect());
    TABLE.find(words).is_some()
}

/// Returns whether `words` say anywhere that the last line was taken in.
pub fn acknowledges(words: &[Word]) -> bool {
    static TABLE: LazyLock<PhraseTable<()>> =
        LazyLock::new(|| [(&(), &ENGLISH.acknowledgements)].into_iter().collect());
    (0..words.len()).any(|start| TABLE.find(&words[start..]).is_some())
}

/// Recognises `um`, `uhhh` and their like at any length, and dots or dashes that stand alone.
fn is_hesitation(word: &Word) -> bool {
    let mut letters: Vec<char> = word.text.chars().collect();
    letters.dedup();
    let short = String::from_iter(letters);
    word.is_morse()
        || ["uh", "um", "uhm", "er", "erm", "hm", "ah", "eh", "oh", "mhm", "so"].contains(&&*short)
        || word.text.starts_with("mm")
}

/// Returns how many words at the start of `words` are one phrase that adds nothing to a sentence.
fn padding(words: &[Word]) -> Option<usize> {
    let is_padding = |meaning: &Common| matches!(meaning, Common::Filler | Common::And | Common::Then);
    common(words).filter(|found| found.meanings.iter().any(is_padding)).map(|found| found.length)
}

/// Returns `words` without the fillers at their start.
pub fn skip_fillers(mut words: &[Word]) -> &[Word] {
    while let Some(length) = padding(words) {
        words = &words[length..];
    }
    words
}

/// How sure it is that a line takes something back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Correction {
    /// It starts with a word such as `wait`, which may be only a filler.
    Possible,
    Certain,
}

/// Returns whether `words` start by taking something back, as `no wait, blue` does.
pub fn opening_correction(mut words: &[Word]) -> Option<Correction> {
    let mut correction = None;
    while let Some(Found { length, meanings }) = common(words) {
        match meanings[..] {
            [Common::Correction | Common::Restart] => return Some(Correction::Certain),
            [Common::Filler, Common::Correction] => correction = Some(Correction::Possible),
            [Common::Filler] => {}
            _ => break,
        }
        words = &words[length..];
    }
    correction
}

/// Returns the request that `words` make, if they say nothing else.
pub fn request(mut words: &[Word]) -> Option<Request> {
    static TABLE: LazyLock<PhraseTable<Request>> = LazyLock::new(|| ENGLISH.requests.iter().collect());
    let mut requests = Vec::new();
    while !words.is_empty() {
        let skipped = common(words).filter(|found| found.meanings != [Common::Not]);
        let skipped = skipped.filter(|found| found.meanings.iter().any(|&word| word <= Common::Correction));
        let length = match (TABLE.find(words), skipped.map(|found| found.length)) {
            (Some(found), length) if length <= Some(found.length) => {
                requests.extend(found.meanings);
                found.length
            }
            (_, length) => length?,
        };
        words = &words[length..];
    }
    // `yes, done` and `solved, next` are one request each.
    requests.sort();
    requests.dedup();
    match requests[..] {
        [Request::Next, Request::Solved] | [Request::Next, Request::Solved, Request::Yes] => Some(Request::Solved),
        [Request::Yes, Request::No] => None,
        [only] | [only, Request::Yes] => Some(only),
        [only @ (Request::Undo | Request::Strike), Request::No] => Some(only),
        _ => None,
    }
}

/// Returns the opening that `words` start with, and the words after it.
pub fn opening_here(words: &[Word]) -> Option<(Opening, &[Word])> {
    static TABLE: LazyLock<PhraseTable<Opening>> = LazyLock::new(|| ENGLISH.openings.iter().collect());
    TABLE.find(words).map(|found| (found.meanings[0], &words[found.length..]))
}

/// Returns the opening that `words` start with after any fillers, and the words after it.
pub fn opening(words: &[Word]) -> Option<(Opening, &[Word])> {
    const BEFORE_QUESTION: [&str; 12] =
        ["ok", "okay", "alright", "and", "now", "well", "then", "please", "hey", "wait", "also", "just"];
    let mut start = 0;
    loop {
        let (rest, skipped) = (&words[start..], padding(&words[start..]));
        // The `is` of `the word is point` starts no question.
        let starts_sentence = |before: &Word| {
            rest[0].follows_pause() || is_hesitation(before) || BEFORE_QUESTION.contains(&&*before.text)
        };
        let found = opening_here(rest).filter(|&(opening, after)| {
            skipped <= Some(rest.len() - after.len())
                && (opening != Opening::Question || words[..start].last().is_none_or(starts_sentence))
        });
        if found.is_some() {
            return found;
        }
        start += skipped?;
    }
}
