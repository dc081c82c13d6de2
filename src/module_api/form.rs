//! Typed forms: what the bot expert asks for, and the value that the defuser's words become.
//!
//! `Choices::<Color>::of("Colour").one().and(Choices::new("Digits", 0..=9).array::<2>())` is a form that reads
//! "red, 4 2" as `(Color::Red, [4, 2])`. The window offers the same choices as buttons.

use std::{fmt::Display, ops::RangeInclusive};

use super::word_matcher::{Choice, Field, ReportError, join_fields, match_fields};
use crate::text::Named;

/// The values that one field may take, each with its word. A method such as [`Self::one`] makes a [`Form`] of them.
pub struct Choices<T> {
    field: Field,
    values: Vec<T>,
}

impl<T: Clone + 'static> Choices<T> {
    /// Each value is said as it prints.
    pub fn new(title: impl ToString, values: impl IntoIterator<Item = T>) -> Self
    where
        T: Display,
    {
        Self::with_words(title, values.into_iter().map(|value| (value.to_string(), value)))
    }

    /// Offers every value of an enum.
    pub fn of(title: impl ToString) -> Self
    where
        T: Named,
    {
        Self::with_words(title, T::ALL.iter().map(|&value| (value.name(), value)))
    }

    pub fn with_words(title: impl ToString, pairs: impl IntoIterator<Item = (impl ToString, T)>) -> Self {
        let (choices, values) = pairs.into_iter().map(|(word, value)| (Choice::new(word.to_string()), value)).unzip();
        Self { field: Field { title: title.to_string(), choices, count: 1..=1 }, values }
    }

    /// Adds another way to say each choice, in the order of the choices.
    pub fn also(mut self, phrases: impl IntoIterator<Item = impl ToString>) -> Self {
        for (choice, phrase) in self.field.choices.iter_mut().zip(phrases) {
            choice.add_spelling(&phrase.to_string());
        }
        self
    }

    /// Sets the text on each choice's button, in the order of the choices.
    pub fn shown_as(mut self, legends: impl IntoIterator<Item = impl ToString>) -> Self {
        for (choice, legend) in self.field.choices.iter_mut().zip(legends) {
            choice.legend = legend.to_string();
        }
        self
    }

    pub fn many(self, count: RangeInclusive<usize>) -> Form<Vec<T>> {
        let Self { field, values } = self;
        let decode = move |picks: &Picks| Ok(picks.iter().flatten().map(|&index| values[index].clone()).collect());
        Form { fields: vec![Field { count, ..field }], decode: Box::new(decode) }
    }

    pub fn array<const N: usize>(self) -> Form<[T; N]> {
        let title = self.field.title.clone();
        self.many(N..=N).try_map(|values| values.try_into().map_err(|_| ReportError::MissingField { title }))
    }

    pub fn one(self) -> Form<T> {
        self.array().map(|[value]| value)
    }

    pub fn optional(self) -> Form<Option<T>> {
        self.many(0..=1).map(|mut values| values.pop())
    }
}

/// The indices of the choices that were picked in each field.
type Picks = [Vec<usize>];
type Decoder<T> = Box<dyn FnOnce(&Picks) -> Result<T, ReportError>>;

/// A row of fields that reads a line as a `T`.
pub struct Form<T> {
    pub(super) fields: Vec<Field>,
    decode: Decoder<T>,
}

impl<T: 'static> Form<T> {
    /// Asks for each of `forms` in turn.
    pub fn sequence(forms: impl IntoIterator<Item = Self>) -> Form<Vec<T>> {
        let empty = Form { fields: Vec::new(), decode: Box::new(|_| Ok(Vec::new())) };
        forms.into_iter().fold(empty, |earlier, form| {
            earlier.and(form).map(|(mut values, value)| {
                values.push(value);
                values
            })
        })
    }

    /// Asks for `next` after this.
    pub fn and<U: 'static>(mut self, next: Form<U>) -> Form<(T, U)> {
        let split = self.fields.len();
        self.fields.extend(next.fields);
        let decode = move |picks: &Picks| Ok(((self.decode)(&picks[..split])?, (next.decode)(&picks[split..])?));
        Form { fields: self.fields, decode: Box::new(decode) }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U + 'static) -> Form<U> {
        self.try_map(|value| Ok(convert(value)))
    }

    /// Converts the value, or refuses the line.
    pub fn try_map<U>(self, convert: impl FnOnce(T) -> Result<U, ReportError> + 'static) -> Form<U> {
        Form { fields: self.fields, decode: Box::new(move |picks| convert((self.decode)(picks)?)) }
    }

    /// Returns the value that `line` stands for, and the line again in the form's own words.
    pub(super) fn read(self, line: &str) -> Result<(T, String), ReportError> {
        let picks = match_fields(&self.fields, line)?;
        let words = |(field, picks): (&Field, &Vec<usize>)| {
            picks.iter().map(|&index| field.choices[index].word.clone()).collect()
        };
        let text = join_fields(&self.fields.iter().zip(&picks).map(words).collect::<Vec<_>>());
        Ok(((self.decode)(&picks)?, text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::UnknownWord;

    const DISPLAYS: [&str; 3] = ["DISPLAY", "YOU", "YOU ARE"];

    fn form() -> Form<(&'static str, Vec<u8>)> {
        Choices::new("Display", DISPLAYS).one().and(Choices::new("Keys", 1..=4).many(2..=3))
    }

    #[test]
    fn filler_words_are_skipped_even_where_they_could_be_a_choice() {
        for (line, value, text) in [
            ("The display says you are, and the keys are 12.", ("YOU ARE", vec![1, 2]), "YOU ARE, 1 2"),
            ("display display 1 2 3", ("DISPLAY", vec![1, 2, 3]), "DISPLAY, 1 2 3"),
            ("stage 4: you; keys: 4 4", ("YOU", vec![4, 4]), "YOU, 4 4"),
        ] {
            assert_eq!(form().read(line), Ok((value, text.to_owned())));
        }
    }

    #[test]
    fn an_error_names_the_wrong_word_or_the_missing_field() {
        assert_eq!(form().read("you 1"), Err(ReportError::MissingField { title: "Keys".to_owned() }));
        assert_eq!(form().read("you 1 2 3 4"), Err(ReportError::ExtraWord("4".to_owned())));
        assert_eq!(form().read("yuo 1 2"), Err(UnknownWord::new("yuo", "what I need there", DISPLAYS).into()));
    }

    #[test]
    fn each_form_of_a_sequence_gets_its_own_words() {
        let pair = |_| Choices::new("Letter", 'b'..='d').optional().and(Choices::new("Digit", 1..=3).one());
        let (values, _) = Form::sequence((0..3).map(pair)).read("b1, 2, d 3").unwrap();
        assert_eq!(values, [(Some('b'), 1), (None, 2), (Some('d'), 3)]);
    }
}
