//! What an expert needs to hear of a module, and how a defuser's words are fitted to that.
//!
//! A form is a row of fields, each of which takes some words from a list. The window offers the lists as buttons.
//! Typed words are matched in order: small talk is passed over, and `e4` or `rgb` may stand for its single signs.

use std::ops::RangeInclusive;

use crate::text::{self, Named, UnknownWord, quote};

const MAX_WORDS: usize = 100;
const SMALL_TALK: &str =
    "a an and are at bomb from has is it it's its of on says shows that the then there to top with";

#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    /// As it stands in a [`Report`].
    pub word: String,
    /// On its button.
    pub shown: String,
    spellings: Vec<Vec<String>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub title: String,
    pub choices: Vec<Choice>,
    pub count: RangeInclusive<usize>,
}

fn spelling(phrase: &str) -> Vec<String> {
    text::words(&phrase.to_lowercase().replace('’', "'")).map(str::to_owned).collect()
}

impl Field {
    /// It takes one of `words`, unless [`Self::times`] says otherwise.
    pub fn new(title: impl ToString, words: impl IntoIterator<Item = impl ToString>) -> Self {
        let choice = |word: String| Choice { spellings: vec![spelling(&word)], shown: word.clone(), word };
        Self {
            title: title.to_string(),
            choices: words.into_iter().map(|word| choice(word.to_string())).collect(),
            count: 1..=1,
        }
    }

    pub fn of<T: Named>(title: impl ToString) -> Self {
        Self::new(title, T::ALL.iter().map(|value| value.name()))
    }

    pub fn times(self, count: RangeInclusive<usize>) -> Self {
        Self { count, ..self }
    }

    /// Other ways to say the choices, in their order.
    pub fn also(mut self, phrases: impl IntoIterator<Item = impl ToString>) -> Self {
        for (choice, phrase) in self.choices.iter_mut().zip(phrases) {
            choice.spellings.push(spelling(&phrase.to_string()));
        }
        self
    }

    pub fn shown_as(mut self, legends: impl IntoIterator<Item = impl ToString>) -> Self {
        self.choices.iter_mut().zip(legends).for_each(|(choice, legend)| choice.shown = legend.to_string());
        self
    }

    /// The choice that `words` start with, and how many words that takes.
    fn find(&self, words: &[String]) -> Option<(&Choice, usize)> {
        let spellings =
            self.choices.iter().flat_map(|choice| choice.spellings.iter().map(move |spelt| (choice, spelt)));
        let fits = spellings.filter(|(_, spelt)| !spelt.is_empty() && words.starts_with(spelt));
        fits.map(|(choice, spelt)| (choice, spelt.len())).max_by_key(|&(_, length)| length)
    }
}

/// One thing said of a module: the words for each field of its form.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Report(pub Vec<Vec<String>>);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    #[error(transparent)]
    Unknown(#[from] UnknownWord),
    #[error("I still need: {}", .0.to_lowercase())]
    Short(String),
    #[error("{} is one word too many", quote(.0))]
    Long(String),
}

impl Report {
    /// Whatever stands before a colon is a remark, as in `stage 2: 3 1 4 2 3`.
    pub fn read(form: &[Field], line: &str) -> Result<Self, ParseError> {
        let clauses = line.split(';').map(|clause| clause.rsplit_once(": ").map_or(clause, |(_, said)| said));
        let mut words: Vec<String> = clauses.flat_map(spelling).collect();
        if let Some(last) = words.last_mut().filter(|last| last.contains(char::is_alphanumeric)) {
            last.truncate(last.trim_end_matches(['.', '!']).len());
        }
        if let Some(extra) = words.get(MAX_WORDS) {
            return Err(ParseError::Long(extra.clone()));
        }
        let titles: Vec<_> = form.iter().flat_map(|field| spelling(&field.title)).collect();
        let mut fitter = Fitter { form, titles, report: vec![Vec::new(); form.len()], effort: 0, fault: None };
        if fitter.fit(0, &words) {
            return Ok(Self(fitter.report));
        }
        Err(fitter.fault.expect("a failure has a fault").1)
    }

    /// The words of a field, as the type that its choices were made from.
    pub fn all<T: std::str::FromStr>(&self, field: usize) -> Vec<T> {
        self.0[field].iter().filter_map(|word| word.parse().ok()).collect()
    }

    /// # Panics
    /// If the field has fewer such words, which its form rules out.
    pub fn array<T: std::str::FromStr, const N: usize>(&self, field: usize) -> [T; N] {
        let mut values = self.all(field).into_iter();
        std::array::from_fn(|_| values.next().expect("the form asks for this many"))
    }

    pub fn one<T: std::str::FromStr>(&self, field: usize) -> T {
        let [value] = self.array(field);
        value
    }
}

impl std::fmt::Display for Report {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&text::join(self.0.iter().filter(|words| !words.is_empty()).map(|words| words.join(" ")), ", "))
    }
}

struct Fitter<'a> {
    form: &'a [Field],
    titles: Vec<String>,
    report: Vec<Vec<String>>,
    effort: usize,
    /// Of the attempt that filled in the most, with that number.
    fault: Option<(usize, ParseError)>,
}

impl Fitter<'_> {
    /// Tries each reading of the next word: as a choice, for the next field, as small talk, and as single signs.
    fn fit(&mut self, index: usize, words: &[String]) -> bool {
        const MAX_EFFORT: usize = 20_000;
        self.effort += 1;
        let Some(field) = self.form.get(index) else {
            let extra = words.iter().find(|word| !self.is_small_talk(word));
            return extra.is_none_or(|word| self.fail(ParseError::Long(word.clone())));
        };
        if self.effort > MAX_EFFORT {
            return self.fail(ParseError::Short(field.title.clone()));
        }
        let taken = self.report[index].len();
        let (has_room, has_enough) = (taken < *field.count.end(), taken >= *field.count.start());
        let found = field.find(words).filter(|_| has_room);
        if let Some((choice, length)) = found {
            self.report[index].push(choice.word.clone());
            if self.fit(index, &words[length..]) {
                return true;
            }
            self.report[index].pop();
        }
        let Some((word, rest)) = words.split_first().filter(|_| has_room) else {
            return if has_enough {
                self.fit(index + 1, words)
            } else {
                self.fail(ParseError::Short(field.title.clone()))
            };
        };
        if self.is_small_talk(word) {
            if self.fit(index, rest) {
                return true;
            }
        } else if found.is_none() {
            self.fail(
                UnknownWord::new(word, "what I need there", field.choices.iter().map(|choice| &choice.word)).into(),
            );
        }
        if found.is_none() && self.is_run_of_signs(word) {
            let signs: Vec<_> = word.chars().map(String::from).chain(rest.iter().cloned()).collect();
            if self.fit(index, &signs) {
                return true;
            }
        }
        has_enough && self.fit(index + 1, words)
    }

    fn is_small_talk(&self, word: &str) -> bool {
        SMALL_TALK.split(' ').any(|small| small == word) || self.titles.iter().any(|title| title == word)
    }

    fn is_run_of_signs(&self, word: &str) -> bool {
        let is_sign = |sign: char| self.form.iter().any(|field| field.find(&[sign.to_string()]).is_some());
        (2..MAX_WORDS).contains(&word.chars().count()) && word.chars().all(is_sign)
    }

    fn fail(&mut self, fault: ParseError) -> bool {
        let filled = self.report.iter().map(Vec::len).sum();
        if self.fault.as_ref().is_none_or(|&(best, _)| filled > best) {
            self.fault = Some((filled, fault));
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Result<String, String> {
        let form = [Field::new("Display", ["DISPLAY", "YOU", "YOU ARE"]), Field::new("Keys", 1..=4).times(2..=3)];
        Report::read(&form, line).map(|report| report.to_string()).map_err(|fault| fault.to_string())
    }

    #[test]
    fn small_talk_is_passed_over_even_where_it_could_be_a_choice() {
        assert_eq!(read("The display says you are, and the keys are 12.").unwrap(), "YOU ARE, 1 2");
        assert_eq!(read("display display 1 2 3").unwrap(), "DISPLAY, 1 2 3");
        assert_eq!(read("stage 4: you; keys: 4 4").unwrap(), "YOU, 4 4");
    }

    #[test]
    fn a_misfit_names_the_word_or_what_is_missing() {
        assert_eq!(read("you 1").unwrap_err(), "I still need: keys");
        assert_eq!(read("you 1 2 3 4").unwrap_err(), "'4' is one word too many");
        assert_eq!(read("yuo 1 2").unwrap_err(), "'yuo' is not what I need there; use DISPLAY, YOU or YOU ARE");
    }
}
