//! Typed forms: what a bot wants to hear, and the value that the words become.
//!
//! `Choices::<Color>::of("Colour").one().and(Choices::new("Digits", 0..=9).array::<2>())` is a form that reads both
//! "red, 4 2" and "the digits are four two and it's red" as `(Color::Red, [4, 2])`.

use std::{fmt::Display, ops::RangeInclusive};

use super::{
    colors::Color,
    error::NotUnderstood,
    field::{Choice, Field, Grammar, Picks, Rewrite, Shape},
};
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
        let choice = |word: String| Choice {
            color: Color::ALL.iter().copied().find(|color| color.name() == word),
            legend: word.clone(),
            word,
            spellings: Vec::new(),
        };
        let (choices, values) = pairs.into_iter().map(|(word, value)| (choice(word.to_string()), value)).unzip();
        let field = Field {
            title: title.to_string(),
            label: None,
            choices,
            count: 1..=1,
            is_optional: false,
            is_flag: false,
            columns: None,
            separator: " ",
        };
        Self { field, values }
    }

    /// Adds the ways to say each value that follow from the value itself. Fixed ones belong in the vocabulary.
    pub fn also<P: IntoIterator<Item: ToString>>(mut self, phrases: impl Fn(&T) -> P) -> Self {
        for (choice, value) in self.field.choices.iter_mut().zip(&self.values) {
            choice.spellings.extend(phrases(value).into_iter().map(|phrase| phrase.to_string()));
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

    /// Sets the word that tells this field from the others.
    pub fn labelled(mut self, label: impl ToString) -> Self {
        self.field.label = Some(label.to_string());
        self
    }

    /// Shows the choices as a grid in the window.
    pub fn in_columns(mut self, columns: usize) -> Self {
        self.field.columns = Some(columns);
        self
    }

    /// Sets what stands between two choices when the bot says them back.
    pub fn joined_by(mut self, separator: &'static str) -> Self {
        self.field.separator = separator;
        self
    }

    /// Makes a field that takes several choices, to stand beside other fields.
    pub fn several(self, count: RangeInclusive<usize>) -> Form<Vec<T>> {
        let Self { field, values } = self;
        let decode = move |picks: &[Picks]| Ok(picks.iter().flatten().map(|&index| values[index].clone()).collect());
        Form { grammar: Grammar::new(vec![Field { count, ..field }], Shape::Fields), decode: Box::new(decode) }
    }

    /// Makes a form that is one list. It understands `two blue`, `first is red` and `4 wires`.
    pub fn list(self, count: RangeInclusive<usize>) -> Form<Vec<T>> {
        self.several(count).shaped(Shape::List)
    }

    pub fn array<const N: usize>(self) -> Form<[T; N]> {
        let missing = self.field.missing();
        self.several(N..=N).try_map(move |values| values.try_into().map_err(|_| missing.clone()))
    }

    pub fn one(self) -> Form<T> {
        self.array().map(|[value]| value)
    }

    /// Makes a form whose every choice names some things, and which gives the one thing that fits all that is said.
    ///
    /// For wires, `second` names one and `red` may name three, so `the second, which is red` is checked.
    pub fn the_one<I: Copy + PartialEq + 'static>(self) -> Form<I>
    where
        T: AsRef<[I]>,
    {
        self.several(1..=3).try_map(|sets| the_one_in_all(&sets))
    }
}

/// Returns the one thing that every one of `sets` has.
pub fn the_one_in_all<I: Copy + PartialEq>(sets: &[impl AsRef<[I]>]) -> Result<I, NotUnderstood> {
    let candidates = sets.first().map_or(&[][..], AsRef::as_ref);
    let mut fitting = candidates.iter().filter(|item| sets.iter().all(|set| set.as_ref().contains(item)));
    match (fitting.next(), fitting.next()) {
        (Some(&only), None) => Ok(only),
        (None, _) => Err(NotUnderstood::Unclear("nothing here fits all of that. Which one do you mean?")),
        _ => Err(NotUnderstood::Unclear("more than one fits that. Which one do you mean?")),
    }
}

impl Choices<bool> {
    /// Makes a field for something that is there or not. It reads `star` and `no star`, and silence means no.
    pub fn flag(title: impl ToString, word: &str) -> Form<bool> {
        let mut choices = Self::with_words(title, [(word.to_owned(), true), (format!("no {word}"), false)]);
        choices.field.is_flag = true;
        choices.one().optional().map(|is_there| is_there == Some(true))
    }
}

type Decoder<T> = Box<dyn Fn(&[Picks]) -> Result<T, NotUnderstood>>;

/// A grammar that reads a line as a `T`.
pub struct Form<T> {
    pub grammar: Grammar,
    pub(super) decode: Decoder<T>,
}

/// One of the things that a form of [`Form::items`] has heard of.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Item<T> {
    /// The number that the speaker gave it.
    pub number: Option<usize>,
    pub value: T,
}

impl<T: 'static> Form<T> {
    /// Asks for each of `forms` in turn.
    pub fn sequence(forms: impl IntoIterator<Item = Self>) -> Form<Vec<T>> {
        let empty = Form { grammar: Grammar::new(Vec::new(), Shape::Fields), decode: Box::new(|_| Ok(Vec::new())) };
        forms.into_iter().fold(empty, |earlier, form| {
            earlier.and(form).map(|(mut values, value)| {
                values.push(value);
                values
            })
        })
    }

    /// Asks for `next` after this.
    pub fn and<U: 'static>(self, next: Form<U>) -> Form<(T, U)> {
        let Self { mut grammar, decode } = self;
        let split = grammar.fields.len();
        grammar.fields.extend(next.grammar.fields);
        let decode = move |picks: &[Picks]| Ok((decode(&picks[..split])?, (next.decode)(&picks[split..])?));
        Form { grammar, decode: Box::new(decode) }
    }

    /// Lets the speaker leave these fields out.
    pub fn optional(self) -> Form<Option<T>> {
        let Self { mut grammar, decode } = self;
        grammar.fields.iter_mut().for_each(|field| field.is_optional = true);
        let decode =
            move |picks: &[Picks]| picks.iter().any(|picks| !picks.is_empty()).then(|| decode(picks)).transpose();
        Form { grammar, decode: Box::new(decode) }
    }

    /// Asks for these fields once for each of up to `max` items, such as wires.
    pub fn items(self, max: usize) -> Form<Vec<Item<T>>> {
        let Self { grammar, decode } = self.shaped(Shape::Items(max));
        let width = grammar.fields.len() + 1;
        let item = move |picks: &[Picks]| Ok(Item { number: picks[0].first().copied(), value: decode(&picks[1..])? });
        Form { grammar, decode: Box::new(move |picks| picks.chunks(width).map(&item).collect()) }
    }

    pub fn shaped(mut self, shape: Shape) -> Self {
        self.grammar.shape = shape;
        self
    }

    /// Lets a later line add up to `most` values or items to the list.
    pub fn growing_by(mut self, most: usize) -> Self {
        self.grammar.growth = most;
        self
    }

    /// Requires one of `verbs`, so that a mere mention is not taken as an order.
    pub fn after(mut self, verbs: &[&'static str]) -> Self {
        self.grammar.needs_verb = true;
        self.allowing(verbs)
    }

    /// Allows `verbs`, and takes a line without them too.
    pub fn allowing(mut self, verbs: &[&'static str]) -> Self {
        self.grammar.verbs.extend(verbs);
        self
    }

    /// Lets the speaker describe each value, as in `an O on a stick, like a lollipop`. A value that comes twice running
    /// then counts once, and a harmless unknown word is skipped, if the line fills the whole form in no other way.
    ///
    /// It suits only a form that has a fixed number of different values.
    pub fn with_descriptions(mut self) -> Self {
        self.grammar.takes_descriptions = true;
        self
    }

    pub fn rewriting(mut self, rewrite: Rewrite) -> Self {
        self.grammar.rewrite = Some(rewrite);
        self
    }

    pub fn map<U>(self, convert: impl Fn(T) -> U + 'static) -> Form<U> {
        self.try_map(move |value| Ok(convert(value)))
    }

    /// Converts the value, or refuses the line.
    pub fn try_map<U>(self, convert: impl Fn(T) -> Result<U, NotUnderstood> + 'static) -> Form<U> {
        let Self { grammar, decode } = self;
        Form { grammar, decode: Box::new(move |picks| convert(decode(picks)?)) }
    }
}
