//! Why the bot expert did not understand a line.

use crate::{language::NotUnderstood, text::quote};

/// The bot expert keeps notes on at most this many modules.
pub const MAX_TOPICS: usize = 1000;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ExpertError {
    #[error(transparent)]
    Words(#[from] NotUnderstood),
    #[error("which module do you mean by {}? Say recap, and I will list mine", quote(&format!("#{}", .0)))]
    UnknownTopic(String),
    #[error("which module is that? Name it first, as in: wires red blue blue")]
    NoTopic,
    #[error("what shall I correct? You have told me nothing of this module yet")]
    NothingToFix,
    #[error("what was stage {0}? I have not heard it yet")]
    StageSkipped(usize),
    #[error("this module has no stage after {0}. Is it another module?")]
    TooManyStages(usize),
    #[error("is that for {} or for {}? Name the module first", .0[0], .0[1])]
    WhichModule([String; 2]),
    #[error("does that replace what you said last, or follow it? Start with fix to replace it")]
    ReplacesOrFollows,
    #[error("I keep notes on at most {MAX_TOPICS} modules. Say new bomb to start again")]
    TooManyTopics,
}
