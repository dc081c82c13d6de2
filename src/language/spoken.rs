//! Rewrites a written line as it is best said aloud, in words that this layer reads back with the same meaning.

use itertools::Itertools;

use super::{
    english::{ENGLISH, common},
    vocabulary::Vocabulary,
    words::{Gap, Word, spelled, split},
};
use crate::{
    bomb::{IndicatorLabel, SerialNumber},
    text::Named,
};

const PUNCTUATION: [char; 6] = [',', '.', ';', ':', '?', '!'];

/// Spells squares, serial numbers and labels in the NATO alphabet, and long numbers digit by digit.
///
/// `vocabularies` are those of the modules that the line is about.
pub fn pronounce(line: &str, vocabularies: &[&Vocabulary]) -> String {
    let line = line.replace(" (", ", ").replace(['(', ')', '"', '[', ']'], "").replace(" //", ",").replace(" |", ",");
    let written = line.split_whitespace().collect_vec();
    let (mut said, mut index) = (String::new(), 0);
    while let Some(&word) = written.get(index) {
        let beside = [index.checked_sub(1), Some(index + 1)].map(|index| written.get(index?));
        let is_article = ["a", "I"].contains(&word) && !beside.into_iter().flatten().any(|word| is_letter(word));
        // In `#2 Maze` the name says which module is meant. A new sentence starts there.
        let is_label = word.starts_with('#') && beside[1].is_some_and(|name| name.starts_with(char::is_uppercase));
        let rest = &written[index..];
        let (length, text) = own_form(rest, vocabularies)
            .or_else(|| counted(rest, vocabularies))
            .or_else(|| named_number(&written[..index], word))
            .unwrap_or_else(|| (1, rewritten(word, vocabularies)));
        if is_label {
            end_sentence(&mut said);
        }
        for word in text.split_whitespace().filter(|_| !is_label) {
            let is_spelled = is_letter(word) && !is_article;
            said += &format!(" {}", if is_spelled { spell(&word[..1]) + &word[1..] } else { word.to_lowercase() });
        }
        index += length;
    }
    said.trim_start().replace([':', ';'], ",")
}

/// Puts a full stop at the end of `text`, unless it is empty or ends a sentence already.
pub fn end_sentence(text: &mut String) {
    text.truncate(text.trim_end_matches(',').len());
    text.extend(text.ends_with(char::is_alphanumeric).then_some('.'));
}

fn is_letter(word: &str) -> bool {
    matches!(word.trim_end_matches(PUNCTUATION).as_bytes(), [byte] if byte.is_ascii_alphabetic())
}

/// Finds the longest phrase at the start of `words` that a vocabulary has a spoken form for, and the words it takes.
fn own_form(words: &[&str], vocabularies: &[&Vocabulary]) -> Option<(usize, String)> {
    let forms = vocabularies.iter().map(|vocabulary| &vocabulary.spoken).chain([&ENGLISH.spoken]).flatten();
    let fitting = forms.filter_map(|(written, spoken)| {
        let length = written.split(' ').count();
        let text = words.get(..length)?.join(" ");
        // In `WP2` the number follows the spoken form of `WP`.
        let ending =
            text.strip_prefix(written).filter(|ending| !ending.contains(|c: char| c.is_alphabetic() || c == '\''))?;
        let gap = if ending.starts_with(char::is_numeric) { " " } else { "" };
        Some((written.len(), (length, format!("{spoken}{gap}{ending}"))))
    });
    fitting.max_by_key(|&(size, _)| size).map(|(_, found)| found)
}

/// Rewrites a word that `words` start with several times, and returns how often that is.
fn counted(words: &[&str], vocabularies: &[&Vocabulary]) -> Option<(usize, String)> {
    let word =
        words[0].strip_suffix(',').filter(|_| vocabularies.iter().any(|vocabulary| vocabulary.counts_repeats))?;
    let count = words.iter().take_while(|other| other.trim_end_matches(PUNCTUATION) == word).count();
    // Without a `then`, the next word is easily lost in the count.
    (count > 1).then(|| (count, with_count(word, count) + &words[count - 1][word.len()..].replace(',', ", then")))
}

/// A recogniser loses count of a word that is said again and again.
fn with_count(word: &str, count: usize) -> String {
    match count {
        1 => word.to_owned(),
        2 => format!("{word} twice"),
        _ => format!("{word} {count} times"),
    }
}

/// Spells the number in `the number is 80`, which could be any, and sounds much like 18.
fn named_number(before: &[&str], word: &str) -> Option<(usize, String)> {
    let digits = word.trim_end_matches(PUNCTUATION);
    let is_named = before.iter().rev().take(2).any(|word| word.eq_ignore_ascii_case("number"));
    (is_named && digits.parse::<u8>().is_ok()).then(|| (1, spell(digits) + &word[digits.len()..]))
}

fn rewritten(word: &str, vocabularies: &[&Vocabulary]) -> String {
    if Word::new(word, Gap::Space).is_morse() {
        let signals = word.chars().map(|signal| if signal == '.' { "short" } else { "long" });
        // A recogniser makes little of one syllable alone.
        let start = if word.len() == 1 { "1 " } else { "" };
        return start.to_owned()
            + &signals.dedup_with_count().map(|(count, signal)| with_count(signal, count)).join(" ")
            + ",";
    }
    let core = word.trim_end_matches(PUNCTUATION);
    let is_spelled = |vocabulary: &&Vocabulary| {
        let is_run = vocabulary.spelled_length == Some(core.len()) && core.chars().all(char::is_alphabetic);
        is_run && core.chars().all_unique() && common(&split(core)).is_none() && !vocabulary.has_word(core)
    };
    let text = match core.split_at_checked(1) {
        Some(("#", number)) => format!("hash {number}"),
        Some(("!", number)) => format!("module {number},"),
        Some(("*", label)) => format!("lit {}", spell(label)),
        _ if IndicatorLabel::ALL.iter().any(|label| label.name() == core) => spell(core),
        _ if vocabularies.iter().any(is_spelled) => spell(core),
        _ => {
            let parts = core.split(['-', '–', '/']).collect_vec();
            let is_square = |part: &&str| matches!(part.as_bytes(), [b'a'..=b'h', b'1'..=b'8']);
            let is_color = |part: &&str| Word::new(part, Gap::Space).is_color();
            let joint = if parts.iter().all(is_square) {
                " to "
            } else if parts.iter().all(is_color) {
                " and "
            } else {
                " "
            };
            parts.into_iter().map(with_digits_apart).join(joint)
        }
    };
    let is_digit_group = |word: &str| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_digit());
    text + if is_digit_group(word) { "," } else { &word[core.len()..] }
}

/// Spells a word that has a digit in it, unless it is a number under a hundred, an ordinal or a time.
fn with_digits_apart(word: &str) -> String {
    let is_small = word.parse::<u8>().is_ok_and(|number| number < 100 && !word.starts_with('0'));
    let is_plain = !word.contains(|c: char| c.is_ascii_digit()) || Word::new(word, Gap::Space).ordinal().is_some();
    match word.split_once(':') {
        Some((minutes, seconds)) if !is_plain => format!("{minutes} minutes {}", seconds.trim_start_matches('0')),
        _ if is_small || is_plain => word.to_owned(),
        // A listener writes a serial number down, and nothing in it can be guessed from the rest.
        _ if word.parse::<SerialNumber>().is_ok() => spell(word).replace(' ', ", "),
        _ => spell(word),
    }
}

fn spell(word: &str) -> String {
    word.chars()
        .map(|c| if c == '.' { "point".to_owned() } else { spelled(c).map_or(c.into(), str::to_owned) })
        .join(" ")
}
