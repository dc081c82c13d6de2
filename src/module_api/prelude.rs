//! Everything that a typical module needs, for `use crate::module_api::prelude::*`.

pub use std::{sync::Arc, time::Duration};

pub use serde::{Deserialize, Serialize};

pub use super::{
    cut_orders::{CutStep, cut_order_form},
    face::{KeyStyle, Label, Layout, Paint, Part, Place, palette},
    known_edgework::{AnswerError, KnownEdgework},
    places::{numbered_places, places, two_digit_choices},
    puzzle::Puzzle,
    rulebook::{Advice, RuleErrors, Rulebook, SeededTables},
    stages::Stages,
};
pub(crate) use crate::text::named_enum;
pub use crate::{
    bomb::{Action, BombState, CommandError, Control, DealContext, Step, Verdict, Words},
    document::{Block, Table},
    language::{Choices, Form, Item, NotUnderstood, Shape, ordinal},
    random::{RuleRng, SeededRng, Weights},
    text::{Named, join},
};
