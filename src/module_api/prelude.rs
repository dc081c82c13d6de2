//! Everything that a typical module needs, for `use crate::module_api::prelude::*`.

pub use std::{sync::Arc, time::Duration};

pub use serde::{Deserialize, Serialize};

pub use super::{
    face::{KeyStyle, Label, Layout, Paint, Part, Place, palette},
    form::{Choices, Form},
    known_edgework::{AnswerError, KnownEdgework},
    puzzle::Puzzle,
    rulebook::{Advice, RuleErrors, Rulebook},
    stages::Stages,
    word_matcher::ReportError,
};
pub(crate) use crate::text::named_enum;
pub use crate::{
    bomb::{Action, BombState, CommandError, Control, DealContext, Step, Verdict, Words},
    document::{Block, Table},
    random::SeededRng,
    text::{Named, join},
};
