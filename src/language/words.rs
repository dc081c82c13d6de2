//! Splits a line into words, and writes numbers, ordinals and spelled letters in one form each.

use super::colors::Color;
use crate::text::Named;

/// What stands between a word and the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Nothing, as between the two words of `e4`.
    None,
    /// A hyphen or a slash, as in `red-white`.
    Hyphen,
    Space,
    /// A comma, a colon or a bracket.
    Comma,
    /// The end of a sentence, or a semicolon.
    Stop,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    /// The word in its standard form: `3` for `three`, `3th` for `third` and `3rd`, and `e` for `echo`.
    pub text: String,
    /// The word as it was typed, in lowercase.
    pub typed: String,
    pub gap: Gap,
}

const UNITS: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const IRREGULAR_ORDINALS: [(&str, usize); 7] =
    [("first", 1), ("second", 2), ("third", 3), ("fifth", 5), ("eighth", 8), ("ninth", 9), ("twelfth", 12)];
/// The NATO alphabet, with the other spellings in use. Each word stands for its first letter.
const SPELLING_ALPHABET: [&str; 30] = [
    "alpha", "alfa", "bravo", "charlie", "delta", "echo", "foxtrot", "fox", "golf", "hotel", "india", "juliet",
    "juliett", "kilo", "lima", "mike", "november", "oscar", "papa", "quebec", "romeo", "sierra", "tango", "uniform",
    "victor", "whiskey", "whisky", "xray", "yankee", "zulu",
];

impl Word {
    pub fn new(typed: &str, gap: Gap) -> Self {
        let text = match (cardinal(typed), ordinal(typed)) {
            (Some(number), _) => number.to_string(),
            (_, Some(number)) => format!("{number}th"),
            _ if SPELLING_ALPHABET.contains(&typed) => typed[..1].to_owned(),
            _ if typed == "hash" => "#".to_owned(),
            _ => typed.to_owned(),
        };
        Self { text, typed: typed.to_owned(), gap }
    }

    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    pub fn number(&self) -> Option<usize> {
        self.text.parse::<u16>().ok().filter(|_| self.is_digits()).map(usize::from)
    }

    pub fn is_digits(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn ordinal(&self) -> Option<usize> {
        self.text.strip_suffix("th")?.parse::<u16>().ok().map(usize::from)
    }

    pub fn letter(&self) -> Option<char> {
        if let [letter @ b'a'..=b'z'] = *self.text.as_bytes() { Some(letter.into()) } else { None }
    }

    pub(super) fn is_color(&self) -> bool {
        Color::ALL.iter().any(|color| self.is(color.name()))
    }

    /// Returns whether the word is made of dots and dashes.
    pub fn is_morse(&self) -> bool {
        self.text.bytes().all(|byte| matches!(byte, b'.' | b'-'))
    }

    /// Returns whether the word starts a clause.
    pub fn follows_pause(&self) -> bool {
        self.gap >= Gap::Comma
    }
}

/// Returns the word of the NATO alphabet for a letter.
pub(super) fn spelled(letter: char) -> Option<&'static str> {
    let word = SPELLING_ALPHABET.into_iter().find(|word| word.starts_with(letter.to_ascii_lowercase()))?;
    Some(if word == "xray" { "x-ray" } else { word })
}

/// Returns the words for numbers, ordinals, letters and colours.
pub(super) fn standard_words() -> impl Iterator<Item = String> {
    let ordinals = UNITS[4..].iter().map(|unit| format!("{unit}th")).filter(|word| ordinal(word).is_some());
    let plain = UNITS.into_iter().chain(TENS).chain(SPELLING_ALPHABET).chain(IRREGULAR_ORDINALS.map(|(name, _)| name));
    let parts = ["niner", "hundred", "point", "ray", "hash", "st", "nd", "rd", "th"];
    plain.chain(parts).chain(Color::ALL.iter().map(|color| color.name())).map(str::to_owned).chain(ordinals)
}

fn cardinal(word: &str) -> Option<usize> {
    let tens = || TENS.iter().position(|&name| name == word).map(|index| 20 + 10 * index);
    match word {
        "nought" | "naught" => Some(0),
        "niner" => Some(9),
        _ => UNITS.iter().position(|&name| name == word).or_else(tens),
    }
}

fn ordinal(word: &str) -> Option<usize> {
    let irregular = IRREGULAR_ORDINALS.iter().find(|(name, _)| *name == word).map(|&(_, number)| number);
    let in_digits = || ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)?.parse().ok());
    let tens = || cardinal(&format!("{}y", word.strip_suffix("ieth")?));
    irregular.or_else(in_digits).or_else(tens).or_else(|| cardinal(word.strip_suffix("th")?))
}

/// Splits `line` into words. A run of letters, a run of digits and any other sign are each a word.
pub fn split(line: &str) -> Vec<Word> {
    let mut splitter = Splitter { words: Vec::new(), gap: Gap::Stop };
    let line = line.to_lowercase().replace(['’', '‘'], "'").replace("->", " to ").replace('\u{feff}', "");
    let line = line.replace('\n', ";");
    for chunk in line.split_inclusive([',', ';', ':', '(', ')', '|']) {
        let body = chunk.trim_end_matches([',', ';', ':', '(', ')', '|']);
        for (index, piece) in body.split_whitespace().enumerate() {
            splitter.widen(if index == 0 { Gap::None } else { Gap::Space });
            splitter.add_piece(piece);
        }
        splitter.widen(if chunk.ends_with(';') { Gap::Stop } else { Gap::Comma });
    }
    splitter.words
}

struct Splitter {
    words: Vec<Word>,
    /// The widest gap since the last word.
    gap: Gap,
}

impl Splitter {
    fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    /// Adds the words of some text that has no space in it.
    fn add_piece(&mut self, piece: &str) {
        let piece = piece.trim_matches(['"', '“', '”', '`', '\'']);
        let signals: Option<Vec<&str>> = piece.chars().map(morse_signals).collect();
        if let Some(signals) = signals {
            for (index, code) in signals.concat().split('/').enumerate() {
                self.widen(if index == 0 { Gap::None } else { Gap::Comma });
                self.add(code);
            }
            return;
        }
        let whole = piece.trim_end_matches(['.', '!', '?']);
        if piece.starts_with("!!!") || (piece.starts_with(|c: char| c.is_ascii_digit()) && ordinal(whole).is_some()) {
            self.add(if whole.is_empty() { "!!!" } else { whole });
            return self.widen(if whole.len() < piece.len() { Gap::Stop } else { Gap::None });
        }
        let mut rest = piece;
        while let Some(first) = rest.chars().next() {
            let belongs = |c: char| match first {
                '0'..='9' => c.is_ascii_digit(),
                '?' | '/' => c == first,
                _ => first.is_alphabetic() && (c.is_alphabetic() || c == '\''),
            };
            let length = rest.find(|c| !belongs(c)).unwrap_or(rest.len()).max(first.len_utf8());
            let (run, after) = rest.split_at(length);
            let starts_number = after.starts_with(|c: char| c.is_ascii_digit());
            let follows_number = self.gap == Gap::None && self.words.last().is_some_and(Word::is_digits);
            match first {
                '.' if follows_number && starts_number => self.add("point"),
                '-' if starts_number && self.gap >= Gap::Space => self.add("minus"),
                '.' | '!' | '…' => self.widen(Gap::Stop),
                '/' if length > 1 => self.widen(Gap::Stop),
                '-' | '/' | '_' | '–' => self.widen(Gap::Hyphen),
                '—' | '"' | '“' | '”' | '`' | '\'' => self.widen(Gap::Space),
                '?' => self.add("?"),
                _ => self.add(without_possessive(run.trim_end_matches('\''))),
            }
            rest = after;
        }
    }

    /// Adds a word, or joins it to the last one where the two are one number or one letter.
    fn add(&mut self, typed: &str) {
        if typed.is_empty() {
            return;
        }
        let word = Word::new(typed, std::mem::replace(&mut self.gap, Gap::None));
        // `f as in foxtrot` is one letter.
        if let [.., letter, as_, in_] = &self.words[..]
            && as_.is("as")
            && in_.is("in")
            && letter.letter().is_some_and(|letter| typed.starts_with(letter))
        {
            // In `d6, d as in dog` the letter is only said again.
            let before = &self.words[..self.words.len() - 3];
            let is_repeated =
                letter.follows_pause() && before.iter().rev().take(2).any(|word| word.text == letter.text);
            return self.words.truncate(before.len() + usize::from(!is_repeated));
        }
        match self
            .words
            .last_mut()
            .filter(|_| !word.follows_pause())
            .and_then(|last| Some((joined(last, &word)?, last)))
        {
            Some((text, last)) => (last.text, last.typed) = (text, format!("{} {typed}", last.typed)),
            None => self.words.push(word),
        }
    }
}

/// Drops the ending of `the light's on` and of `white's turn`, which never changes what a line means.
fn without_possessive(word: &str) -> &str {
    word.strip_suffix("'s").filter(|stem| !matches!(*stem, "who" | "let")).unwrap_or(word)
}

/// Returns the dots and dashes that a character stands for, as keyboards and chat programs write them.
fn morse_signals(c: char) -> Option<&'static str> {
    match c {
        '.' | '·' | '•' => Some("."),
        '-' | '_' | '–' | '−' => Some("-"),
        '…' => Some("..."),
        '—' => Some("--"),
        '/' => Some("/"),
        _ => None,
    }
}

/// Returns the standard form of two words that are one, such as `forty three`, `five hundred` and `x ray`.
fn joined(first: &Word, second: &Word) -> Option<String> {
    if first.is("x") && second.is("ray") {
        return Some("x".to_owned());
    }
    let is_spoken = |word: &Word| word.typed.starts_with(char::is_alphabetic);
    let high = first.number().filter(|_| is_spoken(first) && is_spoken(second))?;
    let room = if first.typed.contains("hundred") && high % 100 == 0 {
        100
    } else if high % 100 >= 20 && high % 10 == 0 {
        10
    } else {
        0
    };
    let fits = |low: &usize| (1..room).contains(low);
    match (second.number().filter(fits), second.ordinal().filter(fits)) {
        (Some(low), _) => Some((high + low).to_string()),
        (_, Some(low)) => Some(format!("{}th", high + low)),
        _ if second.is("hundred") && high < 100 => Some((high * 100).to_string()),
        _ if second.is("and") && room == 100 => Some(first.text.clone()),
        _ => None,
    }
}

/// Puts `words` together again, much as they were typed.
pub fn as_typed(words: &[Word]) -> String {
    let gaps = ["", "-", " ", ", ", "; "];
    let with_gap =
        |(index, word): (usize, &Word)| [if index == 0 { "" } else { gaps[word.gap as usize] }, &word.typed].concat();
    words.iter().enumerate().map(with_gap).collect()
}

/// Returns the first of `words` as it was typed, with those that touch it. `e9` is two words, but a message quotes it whole.
pub(super) fn first_as_typed(words: &[Word]) -> String {
    let length = 1 + words[1..].iter().take_while(|word| word.gap == Gap::None && !word.is("?")).count();
    as_typed(&words[..length])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::join;

    #[test]
    fn numbers_ordinals_and_letters_have_one_form_each() {
        for (line, standard) in [
            ("Forty-three, twenty first 2nd; thirtieth.", "43 21th 2th 30th"),
            ("three point five hundred and five", "3 point 505"),
            ("3.505MHz", "3 point 505 mhz"),
            ("Echo four, X-ray e4 PS/2", "e 4 x e 4 ps 2"),
            ("twenty, one 20 1", "20 1 20 1"),
            ("… -.-/.. you’re \"WHAT?\"", "... -.- .. you're what ?"),
            ("press !!! now! *FRK -1", "press !!! now * frk minus 1"),
        ] {
            assert_eq!(join(split(line).iter().map(|word| &word.text), " "), standard);
        }
    }

    #[test]
    fn each_word_knows_the_gap_before_it() {
        let gaps: Vec<_> = split("red-white e4, blue. 3B // CAR").iter().map(|word| word.gap).collect();
        use Gap::*;
        assert_eq!(gaps, [Stop, Hyphen, Space, None, Comma, Stop, None, Comma]);
    }
}
