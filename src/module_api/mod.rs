//! What a module implements and what it may use, and the catalog of loaded modules.

mod catalog;
pub mod condition;
mod definition;
mod erased;
mod form;
mod known_edgework;
pub mod needy;
pub mod rule_list;
pub mod rulebook;
pub mod stage_delay;
pub mod talk;

pub use catalog::Catalog;
pub use definition::ModuleDef;
pub use form::{Field, Report};
pub use known_edgework::{AnswerError, EdgeworkPart, KnownEdgework};
pub use talk::Advice;
