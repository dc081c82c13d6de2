//! What a kind of module must provide besides its state machine.

use std::sync::Arc;

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    bomb::{Edgework, Module, Setting},
    dice::Dice,
    page::Block,
};

/// The `rules` section of a module's data file, checked while it is read. The referee, the expert and the
/// manual all work from this one value.
pub trait Rulebook: DeserializeOwned + Send + Sync + 'static {
    type Module: Module;
    /// What a defuser could say aloud.
    type Seen: Serialize + DeserializeOwned;
    type Answer: Serialize;

    fn deal(self: Arc<Self>, setting: &Setting, dice: Dice) -> Self::Module;

    /// All that a defuser who makes no mistake will see of a newly dealt module.
    fn seen(module: &Self::Module) -> Self::Seen;

    /// The expert. It is given no module, so it cannot reach hidden state.
    fn answer(&self, seen: &Self::Seen, edgework: Option<&Edgework>) -> Result<Self::Answer, Unanswerable>;

    /// What stands in the manual page in place of `{{name}}`.
    fn figure(&self, name: &str) -> Option<Vec<Block>>;
}

/// Why the expert cannot answer what it was told.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unanswerable(String);

impl Unanswerable {
    pub fn because(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }

    pub fn no_edgework() -> Self {
        Self::because("the answer depends on the edgework, which is missing")
    }
}
