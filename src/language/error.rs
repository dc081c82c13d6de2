//! The ways in which a line is not understood. Each message asks for what would settle it.

use crate::text::{UnknownWord, quote};

/// The longest line that can be said to either bot.
pub const MAX_LINE_CHARS: usize = 2000;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NotUnderstood {
    #[error("a line has at most {MAX_LINE_CHARS} characters")]
    TooLong,
    #[error(transparent)]
    UnknownWord(#[from] UnknownWord),
    /// A known word is in a place where it makes no sense.
    #[error("what do you mean by {} there?", quote(.0))]
    Unexpected(String),
    #[error("what about the {}?", .title.to_lowercase())]
    Missing { title: String },
    #[error("what are the {}? I need {wanted}, and I heard {heard}", .title.to_lowercase())]
    WrongCount { title: String, wanted: String, heard: usize },
    /// The line can be read in two ways, which are given in short form.
    #[error("do you mean '{}', or '{}'?", .0[0], .0[1])]
    Ambiguous([String; 2]),
    /// Every word is known, but the line leaves open what this asks.
    #[error("{0}")]
    Unclear(&'static str),
    /// The words are clear, but no module looks like that, for the reason given.
    #[error("that cannot be right: {0}. Would you look again?")]
    Impossible(String),
}

impl NotUnderstood {
    pub fn unexpected(word: &super::Word) -> Self {
        Self::Unexpected(word.typed.clone())
    }
}

/// Refuses a line that has more than [`MAX_LINE_CHARS`] characters.
pub fn check_length(line: &str) -> Result<(), NotUnderstood> {
    if line.chars().count() > MAX_LINE_CHARS { Err(NotUnderstood::TooLong) } else { Ok(()) }
}
