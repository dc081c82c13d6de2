//! Rewrites the dictionary's phonemes in the form that a voice was trained on. A voice slurs or drops any other form.

use itertools::Itertools;
use serde::Deserialize;

const PRIMARY_STRESS: char = 'ˈ';
/// The dictionary's forms of `a`, `and`, `kilo` and `zero`, and the clearer ones that the voices have learnt.
const WORDS: [(&str, &str); 4] = [("ə", "ɐ"), ("ənd", "ænd"), ("kˈɪlˌoʊ", "kˈiːloʊ"), ("zˈɪɹoʊ", "zˈiəɹoʊ")];

#[derive(Clone, Copy, Deserialize)]
pub enum Accent {
    #[serde(rename = "en-us")]
    American,
    #[serde(other)]
    British,
}

impl Accent {
    /// `phonemes` are the dictionary's, in the International Phonetic Alphabet, with spaces and punctuation.
    pub fn rewrite(self, phonemes: &str) -> String {
        let rewrite_word = |piece: &str| {
            let word = piece.trim_end_matches([',', '.', '?', '!']);
            let punctuation = &piece[word.len()..];
            let word = WORDS.into_iter().find(|&(listed, _)| listed == word).map_or(word, |(_, trained)| trained);
            with_weak_ending(if punctuation.is_empty() { word.to_owned() } else { stressed(word) }) + punctuation
        };
        let phonemes = phonemes.split(' ').map(rewrite_word).join(" ");
        match self {
            Self::American => in_american(&phonemes),
            Self::British => in_british(&phonemes),
        }
    }
}

fn is_vowel(sound: char) -> bool {
    "aeiouæɑɔəɚɛɜɪʊʌ".contains(sound)
}

fn is_stress(sound: char) -> bool {
    sound == PRIMARY_STRESS || sound == 'ˌ'
}

/// Stresses the last word of a clause. The dictionary leaves `no` and `would` weak even where they are the answer.
fn stressed(word: &str) -> String {
    let mut stressed = word.to_owned();
    let is_weak = !word.contains(is_stress) && word != "ɪt";
    if let Some(index) = word.find(|sound| is_vowel(sound) && sound != 'ə').filter(|_| is_weak) {
        stressed.insert(index, PRIMARY_STRESS);
    }
    stressed
}

/// Shortens the unstressed vowel that ends `eighty`, which is otherwise heard as `eighteen`.
fn with_weak_ending(word: String) -> String {
    match word.strip_suffix("iː") {
        Some(start) if start.contains(is_stress) && !start.ends_with(is_stress) => format!("{start}i"),
        _ => word,
    }
}

/// Lengthens the vowel of `golf`, shortens that of `long`, and makes a tap of the `t` in `forty`.
fn in_american(phonemes: &str) -> String {
    let rewritten = replace_all(phonemes.to_owned(), &[("ɑː", "ɑ"), ("ɑ", "ɑː"), ("ɔːŋ", "ɔŋ"), ("ɚi", "ɚɹi")]);
    let padded = [' '].into_iter().chain(rewritten.chars()).chain([' ']);
    let tapped = |(before, sound, after)| match sound {
        't' if (is_vowel(before) || "ːɹ".contains(before)) && is_vowel(after) => 'ɾ',
        _ => sound,
    };
    padded.tuple_windows().map(tapped).collect()
}

fn in_british(american: &str) -> String {
    const FIRST: [(&str, &str); 6] =
        [("ɚ", "əɹ"), ("aɪɹ", "aɪəɹ"), ("aʊɹ", "aʊəɹ"), ("ɔːs", "ɒs"), ("ɔːf", "ɒf"), ("ɔːŋ", "ɒŋ")];
    const BEFORE_SILENT_R: [(&str, &str); 3] = [("ɛ", "eə"), ("ɪ", "iə"), ("ʊ", "ʊə")];
    const LAST: [(&str, &str); 6] =
        [("təd", "tɪd"), ("dəd", "dɪd"), ("æ", "a"), ("oʊ", "əʊ"), ("ɑ", "ɒ"), ("ɒː", "ɑː")];
    let rhotic = replace_all(american.to_owned(), &FIRST);
    let mut british = String::new();
    for (index, sound) in rhotic.char_indices() {
        if sound != 'ɹ' || rhotic[index + sound.len_utf8()..].starts_with(|next| is_vowel(next) || is_stress(next)) {
            british.push(sound);
        } else if let Some((short, long)) = BEFORE_SILENT_R.into_iter().find(|(short, _)| british.ends_with(short)) {
            british.replace_range(british.len() - short.len().., long);
        }
    }
    replace_all(british, &LAST)
}

fn replace_all(text: String, pairs: &[(&str, &str)]) -> String {
    pairs.iter().fold(text, |text, (old, new)| text.replace(old, new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_british_r_is_kept_only_before_a_vowel() {
        let british = Accent::British.rewrite("ˈɔːskɚ fˈɔːɹ, blˈæk wˈaɪɚz ðɛɹ ɹˈoʊmiːoʊ");
        assert_eq!(british, "ˈɒskə fˈɔː, blˈak wˈaɪəz ðeə ɹˈəʊmiːəʊ");
    }

    #[test]
    fn american_vowels_have_their_length_and_the_last_word_its_stress() {
        for (dictionary, trained) in [
            ("ʃˈɑdiː ɡˈɑlf stˈɑːɹ", "ʃˈɑːdi ɡˈɑːlf stˈɑːɹ"),
            ("ˈeɪtiː, eɪtˈiːn, θɹˈiː", "ˈeɪɾi, eɪtˈiːn, θɹˈiː"),
            ("pɹˈɛs noʊ, hˈoʊld ɪt, ə wˈɜːd ɪz əbaʊt.", "pɹˈɛs nˈoʊ, hˈoʊld ɪt, ɐ wˈɜːd ɪz əbˈaʊt."),
        ] {
            assert_eq!(Accent::American.rewrite(dictionary), trained);
        }
    }
}
