//! An object-safe version of [`Rulebook`], so that one catalog can hold every kind of module.

use std::{any::Any, sync::Arc};

use serde_json::Value;

use super::{
    face::Node,
    known_edgework::{AnswerError, KnownEdgework},
    puzzle::layout_of,
    rulebook::{Appendix, Rulebook},
    speaker::Speaker,
};
use crate::{
    bomb::{DealContext, Module, ModuleInstance},
    document::Block,
    random::{RuleRng, RuleSeed, SeededRng},
    text::yaml,
};

/// Whether this is the small module behind the expert's page. It reads only data that the tests have checked, so it does
/// without the readers that explain a mistake, which would add a tenth to its download.
pub const IS_EXPERT_PAGE: bool = cfg!(all(target_family = "wasm", not(feature = "gui")));

/// Methods that take an instance return `None` if it is another kind of module.
pub trait AnyRulebook: Any + Speaker + Send + Sync {
    fn deal_boxed(self: Arc<Self>, context: &DealContext, rng: SeededRng) -> Box<dyn Module>;
    fn layout(&self, instance: &ModuleInstance) -> Option<Node>;
    fn seen_json(&self, instance: &ModuleInstance) -> Option<Value>;
    fn answer_json(&self, seen: &Value, edgework: KnownEdgework) -> Result<Value, AnswerError>;
    fn solve(&self, instance: &ModuleInstance, edgework: KnownEdgework) -> Option<Vec<String>>;
    fn figure(&self, name: &str) -> Option<Vec<Block>>;
    fn appendix_page(&self) -> Option<Appendix>;
    fn follows_rule_seed(&self) -> bool;
    /// Returns the rules for `seed`, if the module follows it.
    fn seeded(&self, seed: RuleSeed) -> Option<Arc<dyn AnyRulebook>>;
}

impl<R: Rulebook> AnyRulebook for R {
    fn deal_boxed(self: Arc<Self>, context: &DealContext, rng: SeededRng) -> Box<dyn Module> {
        Box::new(self.deal(context, rng))
    }

    fn layout(&self, instance: &ModuleInstance) -> Option<Node> {
        instance.downcast::<R::Puzzle>().map(layout_of)
    }

    fn seen_json(&self, instance: &ModuleInstance) -> Option<Value> {
        serde_json::to_value(R::seen(instance.downcast()?)).ok()
    }

    fn answer_json(&self, seen: &Value, edgework: KnownEdgework) -> Result<Value, AnswerError> {
        let seen = match IS_EXPERT_PAGE {
            true => yaml::from_json(seen).map_err(AnswerError::impossible)?,
            false => serde_path_to_error::deserialize(seen).map_err(|error| match error.path().iter().len() {
                0 => AnswerError::impossible(format!("seen: {}", error.inner())),
                _ => AnswerError::impossible(format!("seen.{error}")),
            })?,
        };
        serde_json::to_value(self.answer(&seen, edgework)?).map_err(AnswerError::impossible)
    }

    fn solve(&self, instance: &ModuleInstance, edgework: KnownEdgework) -> Option<Vec<String>> {
        let answer = self.answer(&R::seen(instance.downcast()?), edgework).ok()?;
        Some(R::solution_commands(&answer))
    }

    fn figure(&self, name: &str) -> Option<Vec<Block>> {
        self.manual_figure(name)
    }

    fn appendix_page(&self) -> Option<Appendix> {
        self.appendix()
    }

    fn follows_rule_seed(&self) -> bool {
        R::SEEDED_TABLES.is_some()
    }

    fn seeded(&self, seed: RuleSeed) -> Option<Arc<dyn AnyRulebook>> {
        let tables = R::SEEDED_TABLES?(self, RuleRng::new(seed));
        Some(Arc::new(yaml::from_json::<R>(&tables).expect("seeded tables have the shape of the ordinary ones")))
    }
}
