//! What a kind of module must provide besides its state machine. Its `expert.rs` imports everything from here.

use std::sync::Arc;

use serde::{Serialize, de::DeserializeOwned};

pub use super::known_edgework::{AnswerError, KnownEdgework};
use crate::bomb::Module;
pub use crate::{
    bomb::DealContext,
    document::{Block, Table, drawing::Drawing},
    random::SeededRng,
    text::Diagnostic,
};

/// The `rules` section of a module's data file, checked while it is read. The referee, the expert and the
/// manual all work from this one value.
pub trait Rulebook: DeserializeOwned + Send + Sync + 'static {
    /// Whether these rules are those of a module that a user wrote in YAML.
    const IS_USER_DEFINED: bool = false;

    type Module: Module;
    /// What a defuser could say aloud.
    type Seen: Serialize + DeserializeOwned;
    type Answer: Serialize;

    /// What is wrong with tables that could be read. Rules with a fault are never dealt.
    fn validate(&self) -> Vec<Diagnostic> {
        Vec::new()
    }

    fn deal(self: Arc<Self>, context: &DealContext, rng: SeededRng) -> Self::Module;

    /// All that a defuser who makes no mistake will see of a newly dealt module.
    fn seen(module: &Self::Module) -> Self::Seen;

    /// The expert. It is given no module, so it cannot reach hidden state.
    fn answer(&self, seen: &Self::Seen, bomb: KnownEdgework) -> Result<Self::Answer, AnswerError>;

    /// The text commands that carry out an answer.
    fn solution_commands(&self, seen: &Self::Seen, answer: &Self::Answer) -> Vec<String>;

    /// Commands that go against the answer, and must cost a strike. `None` if this puzzle allows none.
    #[cfg(test)]
    fn wrong_commands(&self, seen: &Self::Seen, answer: &Self::Answer, rng: &mut SeededRng) -> Option<Vec<String>>;

    /// A typical face, for the manual. The status lamp is added to it.
    fn drawing(&self) -> Drawing;

    /// What stands in the manual page in place of `{{name}}`.
    fn manual_figure(&self, name: &str) -> Option<Vec<Block>>;
}

/// Another of `count` numbers that start at 1.
#[cfg(test)]
pub fn other_than(right: usize, count: usize, rng: &mut SeededRng) -> usize {
    (right + rng.below(count - 1)) % count + 1
}

/// The first few of `right`, and then a wrong one.
#[cfg(test)]
pub fn go_astray(right: &[usize], count: usize, rng: &mut SeededRng) -> Vec<usize> {
    let kept = rng.below(right.len());
    [&right[..kept], &[other_than(right[kept], count, rng)]].concat()
}
