//! Understands people's words, for both bots and the tracker. Everything here is a pure function.
//!
//! A line is [`split`] into words, in which numbers, ordinals and spelled letters have one form each. A module's
//! [`Form`] then reads the words with that module's [`Vocabulary`], and the words of `english.yaml` that all modules
//! share. The result is a typed value or a question: a word that is not known, or a line that can be read in two ways,
//! is never guessed at.

mod asides;
mod colors;
mod edgework;
mod english;
mod error;
mod expectation;
mod field;
mod form;
mod morse;
mod phrases;
mod questions;
mod reader;
mod readings;
mod remarks;
mod respelling;
mod shapes;
mod spoken;
mod squares;
mod tokens;
mod vocabulary;
mod words;

pub use asides::{orders_in, without_closing_question};
pub use colors::Color;
pub use edgework::{EdgeworkLine, EdgeworkQuestion, Fact, mentions_edgework, read_edgework};
pub use english::{
    Common, Correction, Opening, Request, acknowledges, common, opening, opening_correction, request, skip_fillers,
};
pub use error::{MAX_LINE_CHARS, NotUnderstood, check_length};
pub use expectation::{Expectation, KnownWords};
#[cfg(feature = "gui")]
pub use field::{Choice, Field};
pub use field::{Entries, Grammar, Intent, Shape, ordinal};
pub use form::{Choices, Form, Item, the_one_in_all};
pub use morse::written_morse;
pub use phrases::PhraseTable;
pub use questions::{Subject, subjects};
pub use reader::{Context, Understood};
pub use remarks::is_remark;
pub use respelling::respellings;
pub use spoken::{end_sentence, pronounce};
pub use squares::{cells_in_order, read_squares, square_choices};
pub use vocabulary::Vocabulary;
pub use words::{Gap, Word, split};
