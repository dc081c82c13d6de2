//! What a module implements and what it may use, and the catalog of loaded modules.
//!
//! A module implements two traits. [`Puzzle`] is what the defuser handles: its state and its face.
//! [`Rulebook`] is what the expert knows: its tables, and how to get an answer from them.
//! `docs/writing-a-module.md` has a complete example.

mod amount;
mod case;
mod catalog;
pub mod condition;
mod cut_orders;
mod definition;
mod edgework_test;
mod erased;
pub mod face;
mod known_edgework;
pub mod needy;
mod places;
pub mod prelude;
mod puzzle;
pub mod rule_list;
mod rulebook;
mod speaker;
mod stages;

pub use case::CaseError;
pub use catalog::Catalog;
pub use definition::{MAX_ID_BYTES, ModuleDef, is_valid_id};
pub use known_edgework::{AnswerError, KnownEdgework};
pub use puzzle::{Puzzle, layout_of};
pub use rulebook::{Advice, Appendix, Misreadable, Rulebook};
pub use speaker::{Known, Report};
