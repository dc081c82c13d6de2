//! The description of a form, apart from the value that it gives. The window offers the same fields as buttons.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{colors::Color, error::NotUnderstood, words::Word};

/// One of the words that a [`Field`] takes.
#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub word: String,
    /// The text on its button in the window.
    pub legend: String,
    /// The colour that the word names, if it names one.
    pub color: Option<Color>,
    /// Other ways to say it that the module's code gives. Its vocabulary may have more.
    pub(super) spellings: Vec<String>,
}

/// One thing that a form asks for.
#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub title: String,
    /// The word that tells this field from the others, as `goal` does in `goal 3 4`. Without one the title does.
    pub label: Option<String>,
    pub choices: Vec<Choice>,
    /// How many choices it takes, unless it is optional and left out.
    pub count: RangeInclusive<usize>,
    pub is_optional: bool,
    /// Whether the two choices are a thing and its absence, as `star` and `no star` are.
    pub is_flag: bool,
    /// The number of columns, if the choices are the cells of a grid in reading order.
    pub columns: Option<usize>,
    /// What stands between two choices when they are written.
    pub separator: &'static str,
}

impl Field {
    pub(super) fn position(&self, word: &str) -> Option<usize> {
        self.choices.iter().position(|choice| choice.word == word)
    }

    pub(super) fn is_half_filled(&self, count: usize) -> bool {
        (1..*self.count.start()).contains(&count)
    }

    pub(super) fn missing(&self) -> NotUnderstood {
        NotUnderstood::Missing { title: self.title.clone() }
    }

    pub(super) fn wrong_count(&self, heard: usize) -> NotUnderstood {
        let wanted = [self.count.start(), self.count.end()].iter().dedup().join(" to ");
        NotUnderstood::WrongCount { title: self.title.clone(), wanted, heard }
    }

    fn write(&self, picks: &[usize]) -> String {
        let present = picks.iter().filter(|&&pick| !(self.is_flag && pick == 1));
        present.map(|&pick| &self.choices[pick].word).join(self.separator)
    }
}

/// How the values of a line are arranged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Each field is filled once, by its label or in order.
    Fields,
    /// As [`Self::Fields`], where `second` or `column 2` is the label of the second field.
    NumberedFields,
    /// One field takes a list, with counts such as `two blue` and places such as `first is red`.
    List,
    /// One field takes a list, in which a number says how often, as in `down 5`.
    Steps,
    /// One field takes a value for each of several stages in a row.
    Stages,
    /// The fields describe one item, and a line has up to this many. The first field is the one that no item lacks.
    Items(usize),
}

/// The indices of the choices that are picked in one field.
pub type Picks = Vec<usize>;

/// What has been said so far of one form.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Entries {
    /// The picks of each field. In a form of items each item has its number, if it was said, and then its fields.
    pub picks: Vec<Picks>,
    /// The length that the speaker gave for the list, as in `4 wires`.
    pub total: Option<usize>,
}

impl Entries {
    pub fn is_empty(&self) -> bool {
        self.picks.iter().all(Vec::is_empty)
    }

    /// Returns whether these entries say all that `earlier` says, and perhaps more.
    pub fn extends(&self, earlier: &Self) -> bool {
        let is_kept =
            |(index, old): (usize, &Picks)| self.picks.get(index).map_or(old.is_empty(), |new| new.starts_with(old));
        earlier.picks.iter().enumerate().all(is_kept)
    }
}

/// Whether a line adds to what was said before, or corrects it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Add,
    Correct,
}

/// Replaces some words by others before a form reads them.
pub type Rewrite = fn(&[Word]) -> Vec<Word>;

/// Which lines a form takes.
#[derive(Debug, Clone)]
pub struct Grammar {
    pub fields: Vec<Field>,
    pub shape: Shape,
    /// A later line with up to this many values or items adds them to the list. A longer one replaces the list.
    pub growth: usize,
    /// Words such as `cut`, which may stand anywhere in the line.
    pub(super) verbs: Vec<&'static str>,
    pub(super) needs_verb: bool,
    pub(super) rewrite: Option<Rewrite>,
    /// Whether speakers describe a value in words of their own, and often twice over.
    pub(super) takes_descriptions: bool,
}

impl Grammar {
    pub(super) fn new(fields: Vec<Field>, shape: Shape) -> Self {
        Self {
            fields,
            shape,
            growth: 0,
            verbs: Vec::new(),
            needs_verb: false,
            rewrite: None,
            takes_descriptions: false,
        }
    }

    /// Returns the fields that need more than `entries` has.
    pub fn unfilled(&self, entries: &Entries) -> Vec<&Field> {
        let count = |index: usize| entries.picks.get(index).map_or(0, Vec::len);
        let is_short = |heard: usize| heard == 0 || entries.total.is_some_and(|total| heard < total);
        let is_unfilled = |index: usize, field: &Field| match self.shape {
            Shape::Items(_) => index == 0 && is_short(entries.picks.len() / (self.fields.len() + 1)),
            _ if field.is_half_filled(count(index)) => true,
            _ if field.is_optional => entries.is_empty() && self.shape == Shape::NumberedFields && index == 0,
            _ => is_short(count(index)),
        };
        self.fields
            .iter()
            .enumerate()
            .filter(|&(index, field)| is_unfilled(index, field))
            .map(|(_, field)| field)
            .collect()
    }

    /// Writes `entries` in short form, as a line that this grammar reads back.
    pub fn write(&self, entries: &Entries) -> String {
        if let Shape::Items(_) = self.shape {
            let item = |item: &[Picks]| {
                let fields = self.fields.iter().zip(&item[1..]).map(|(field, picks)| field.write(picks));
                item[0].iter().map(usize::to_string).chain(fields).filter(|text| !text.is_empty()).join(" ")
            };
            return entries.picks.chunks(self.fields.len() + 1).map(item).join(", ");
        }
        let has_gap = entries.picks.iter().skip_while(|picks| !picks.is_empty()).any(|picks| !picks.is_empty());
        let write = |(number, (field, picks)): (usize, (&Field, &Picks))| {
            let text = Some(field.write(picks)).filter(|text| !text.is_empty())?;
            Some(match &field.label {
                Some(label) => format!("{label} {text}"),
                None if has_gap && self.shape == Shape::NumberedFields => format!("{} {text}", ordinal(number)),
                None => text,
            })
        };
        (1..).zip(self.fields.iter().zip(&entries.picks)).filter_map(write).join(", ")
    }
}

/// Writes a number as in `1st` and `12th`.
pub fn ordinal(number: usize) -> String {
    let ending = if (11..=13).contains(&(number % 100)) { None } else { ["th", "st", "nd", "rd"].get(number % 10) };
    format!("{number}{}", ending.unwrap_or(&"th"))
}
