//! Turns spoken Morse code, such as `dash, three dots, break`, into its written form.

use super::{
    english::{Common, common},
    words::{Gap, Word},
};

const DOTS: [&str; 7] = ["dot", "dots", "short", "shorts", "dit", "dits", "di"];
const DASHES: [&str; 7] = ["dash", "dashes", "long", "longs", "dah", "dahs", "da"];
const LETTER_ENDS: [&str; 8] = ["break", "space", "gap", "pause", "next", "slash", "stop", "letter"];
/// The most signals of one kind that a letter has.
const MAX_REPEATS: usize = 5;

fn signal(word: &Word) -> Option<&'static str> {
    let text = &word.text.as_str();
    DOTS.contains(text).then_some(".").or(DASHES.contains(text).then_some("-"))
}

pub(super) fn is_signal(word: &str) -> bool {
    signal_words().any(|signal| signal == word)
}

pub(super) fn signal_words() -> impl Iterator<Item = &'static str> {
    DOTS.into_iter().chain(DASHES)
}

fn ends_letter(word: &Word) -> bool {
    LETTER_ENDS.contains(&word.text.as_str())
}

/// Reads the `twice` or the `3 times` that `words` start with. Returns the count, and how many words it takes.
fn times(words: &[Word]) -> Option<(usize, usize)> {
    match words {
        [twice, ..] if twice.is("twice") => Some((2, 1)),
        [count, times, ..] if times.is("times") => {
            Some((count.number().filter(|count| (1..=MAX_REPEATS).contains(count))?, 2))
        }
        _ => None,
    }
}

/// Replaces the signals of each letter by one word of dots and dashes.
pub fn written_morse(words: &[Word]) -> Vec<Word> {
    // `break` is also a word that the module can blink.
    if !words.iter().any(|word| signal(word).is_some() || word.is_morse()) {
        return words.to_vec();
    }
    // Commas part letters, unless the speaker puts one after every signal and has another word for a letter's end.
    let is_run_on = |pair: &[Word]| pair.iter().all(|word| signal(word).is_some()) && !pair[1].follows_pause();
    let commas_part_letters = words.windows(2).any(is_run_on) || !words.iter().any(ends_letter);
    let (mut result, mut is_in_letter, mut repeats) = (Vec::<Word>::new(), false, 1);
    let mut skipped = 0;
    for (index, word) in words.iter().enumerate() {
        if index < skipped {
            continue;
        }
        let next = words.get(index + 1).filter(|next| !next.follows_pause());
        is_in_letter &= !(word.follows_pause() && commas_part_letters);
        let count = word.number().filter(|count| (1..=MAX_REPEATS).contains(count) && next.and_then(signal).is_some());
        let filler =
            common(&words[index..]).filter(|found| matches!(found.meanings[..], [Common::Filler | Common::And]));
        match (signal(word), count) {
            // `long pause` is a pause, but the `long` of `short long space` is a signal.
            (Some(_), _)
                if !is_in_letter
                    && word.is("long")
                    && next.is_some_and(|next| next.is("pause") || next.is("gap"))
                    && !words.iter().any(|other| other.is("short")) => {}
            (Some(signal), _) => {
                let signals = signal.repeat(std::mem::replace(&mut repeats, 1));
                match result.last_mut().filter(|_| is_in_letter) {
                    Some(letter) => *letter = Word::new(&[&letter.text, signals.as_str()].concat(), letter.gap),
                    None => result.push(Word::new(&signals, Gap::Comma)),
                }
                is_in_letter = true;
            }
            (None, Some(count)) => repeats = count,
            _ if is_in_letter
                && let Some((times, length)) = times(&words[index..])
                && let Some(letter) = result.last_mut() =>
            {
                let more = letter.text[letter.text.len() - 1..].repeat(times - 1);
                *letter = Word::new(&(letter.text.clone() + &more), letter.gap);
                skipped = index + length;
            }
            _ if ends_letter(word) => is_in_letter = false,
            _ if is_in_letter && !word.is_morse() && filler.is_some() => {
                skipped = index + filler.map_or(0, |found| found.length)
            }
            _ => {
                result.push(word.clone());
                is_in_letter = false;
            }
        }
    }
    result
}
