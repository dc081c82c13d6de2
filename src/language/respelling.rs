//! The ways to write what a recogniser heard. It only guesses at commas, and cannot tell `for` from `four`.

use itertools::Itertools;

use super::morse::is_signal;

/// `to` is tried last, because it is far more often meant as it is written.
const NUMBER_HOMOPHONES: [&[(&str, &str)]; 2] =
    [&[("for", "4"), ("ate", "8"), ("won", "1")], &[("to", "2"), ("too", "2")]];
/// No letter of Morse code has more signals.
const MAX_SIGNALS: usize = 4;

/// Returns the spellings of `heard` that are worth trying, the likeliest first.
pub fn respellings(heard: &str) -> Vec<String> {
    let bare = |word: &str| word.trim_end_matches([',', '.']).to_owned();
    let mut words = heard.split_whitespace().map(bare).collect_vec();
    let is_one_letter =
        (2..=MAX_SIGNALS).contains(&words.iter().filter(|word| is_signal(&word.to_lowercase())).count());
    let mut spellings = Vec::from_iter((!is_one_letter).then(|| heard.to_owned()));
    spellings.push(words.join(" "));
    for homophones in NUMBER_HOMOPHONES {
        for (word, (homophone, number)) in (0..words.len()).cartesian_product(homophones) {
            if words[word].eq_ignore_ascii_case(homophone) {
                words[word] = (*number).to_owned();
            }
        }
        spellings.push(words.join(" "));
    }
    spellings.into_iter().dedup().collect()
}
