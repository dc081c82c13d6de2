//! The ways to write what a recogniser heard. It only guesses at commas, and cannot tell `for` from `four`.

use itertools::Itertools;

use super::{
    morse::is_signal,
    words::{Word, split},
};

const MIN_COMMAS_IN_LIST: usize = 3;
/// No letter of Morse code has more signals.
const MAX_SIGNALS: usize = 4;

/// Returns the spellings of `heard` that are worth trying, the likeliest first.
pub fn respellings(heard: &str) -> Vec<String> {
    // Whisper puts a question mark into any list that has a `what`, and Who's on First has a `WHAT?` beside its `WHAT`.
    let is_list = heard.matches(',').count() >= MIN_COMMAS_IN_LIST;
    let heard = &*if is_list { heard.replace('?', ",") } else { heard.to_owned() };
    let bare = |word: &str| word.trim_end_matches([',', '.']).to_owned();
    let mut words = heard.split_whitespace().map(bare).collect_vec();
    let is_one_letter =
        (2..=MAX_SIGNALS).contains(&words.iter().filter(|word| is_signal(&word.to_lowercase())).count());
    // In `left, twice up` the comma would give the count to the wrong word.
    let has_count = words.iter().any(|word| word == "twice" || word == "times");
    let mut spellings = Vec::from_iter((!is_one_letter && !has_count).then(|| heard.to_owned()));
    spellings.push(words.join(" "));
    if let Some(first) = with_likely_fours(&spellings[0]) {
        spellings.insert(0, first);
    }
    replace(&mut words, &[("for", "4"), ("ate", "8"), ("won", "1")]);
    spellings.push(words.join(" "));
    sort_out_twos(&mut words);
    spellings.push(words.join(" "));
    // These are tried last, because they are far more often meant as they are written.
    for pairs in [&[("in", "and")][..], &[("to", "2"), ("too", "2")]] {
        let mut words = words.clone();
        replace(&mut words, pairs);
        spellings.push(words.join(" "));
    }
    spellings.into_iter().unique().collect()
}

fn replace(words: &mut [String], pairs: &[(&str, &str)]) {
    for word in words {
        if let Some((_, meant)) = pairs.iter().find(|(written, _)| word.eq_ignore_ascii_case(written)) {
            *word = (*meant).to_owned();
        }
    }
}

/// Writes 2 after a letter and `to` between two squares, so that `alpha to 2 bravo 32 charlie 1` is two moves.
fn sort_out_twos(words: &mut [String]) {
    let is_letter =
        Vec::from_iter(words.iter().map(|word| matches!(&split(word)[..], [only] if only.letter().is_some())));
    for (index, word) in words.iter_mut().enumerate() {
        let is_letter_at =
            |offset| index.checked_add_signed(offset).and_then(|index| is_letter.get(index)) == Some(&true);
        match word.as_bytes() {
            b"to" | b"too" if is_letter_at(-1) => *word = "2".to_owned(),
            b"2" if is_letter_at(-2) && !is_letter_at(-1) && is_letter_at(1) => *word = "to".to_owned(),
            [b'1'..=b'8', b'2'] if is_letter_at(-1) && is_letter_at(1) => word.replace_range(1.., " to"),
            _ => {}
        }
    }
}

/// Writes 4 for each `for` that no noun follows. As a filler it would vanish, and `cut for and 6` would cut only one wire.
fn with_likely_fours(text: &str) -> Option<String> {
    const BEFORE_ANOTHER_NUMBER: [&str; 4] = ["and", "in", "or", "then"];
    let words = text.split_whitespace().collect_vec();
    let rewrite = |(index, word): (usize, &&str)| {
        let (bare, next) = (word.trim_end_matches([',', '.']), words.get(index + 1));
        let is_in_list =
            |next: &&str| BEFORE_ANOTHER_NUMBER.contains(next) || split(next).first().is_some_and(Word::is_digits);
        let is_four = bare.eq_ignore_ascii_case("for") && (bare.len() < word.len() || next.is_none_or(is_in_list));
        if is_four { word.replacen(bare, "4", 1) } else { (*word).to_owned() }
    };
    Some(words.iter().enumerate().map(rewrite).join(" ")).filter(|rewritten| *rewritten != words.join(" "))
}
