//! A module's [`Rulebook`](super::rulebook::Rulebook) and [`Talk`] with their types erased.

use std::{any::Any, sync::Arc};

use serde_json::Value;

use super::talk::{Advice, AnswerError, Field, KnownEdgework, Report, Talk};
use crate::{
    bomb::{BombState, DealContext, ModuleInfo, ModuleInstance},
    document::{Block, drawing::Drawing},
    random::SeededRng,
};

pub trait AnyRulebook: Any + Send + Sync {
    fn mount(self: Arc<Self>, info: Arc<ModuleInfo>, context: &DealContext, rng: SeededRng) -> ModuleInstance;
    fn seen_json(&self, instance: &ModuleInstance) -> Option<Value>;
    fn answer_json(&self, seen: &Value, bomb: KnownEdgework) -> Result<Value, AnswerError>;
    fn solution_commands_for(&self, instance: &ModuleInstance, bomb: KnownEdgework) -> Option<Vec<String>>;
    #[cfg(test)]
    fn wrong_commands_for(
        &self,
        instance: &ModuleInstance,
        bomb: KnownEdgework,
        rng: &mut SeededRng,
    ) -> Option<Vec<String>>;
    fn blocks(&self, name: &str) -> Option<Vec<Block>>;
    fn drawing(&self) -> Drawing;
    fn speaker(&self) -> &dyn Speaker;
}

impl<R: Talk> AnyRulebook for R {
    fn mount(self: Arc<Self>, info: Arc<ModuleInfo>, context: &DealContext, rng: SeededRng) -> ModuleInstance {
        ModuleInstance { info, module: Box::new(self.deal(context, rng)) }
    }

    fn seen_json(&self, instance: &ModuleInstance) -> Option<Value> {
        serde_json::to_value(R::seen(instance.downcast()?)).ok()
    }

    fn answer_json(&self, seen: &Value, bomb: KnownEdgework) -> Result<Value, AnswerError> {
        let seen = serde_path_to_error::deserialize(seen).map_err(|error| match error.path().iter().len() {
            0 => AnswerError::because(format!("seen: {}", error.inner())),
            _ => AnswerError::because(format!("seen.{error}")),
        })?;
        serde_json::to_value(self.answer(&seen, bomb)?).map_err(AnswerError::because)
    }

    fn solution_commands_for(&self, instance: &ModuleInstance, bomb: KnownEdgework) -> Option<Vec<String>> {
        let seen = R::seen(instance.downcast()?);
        Some(self.solution_commands(&seen, &self.answer(&seen, bomb).ok()?))
    }

    #[cfg(test)]
    fn wrong_commands_for(
        &self,
        instance: &ModuleInstance,
        bomb: KnownEdgework,
        rng: &mut SeededRng,
    ) -> Option<Vec<String>> {
        let seen = R::seen(instance.downcast()?);
        self.wrong_commands(&seen, &self.answer(&seen, bomb).ok()?, rng)
    }

    fn blocks(&self, name: &str) -> Option<Vec<Block>> {
        self.manual_figure(name)
    }

    fn drawing(&self) -> Drawing {
        self.drawing()
    }

    fn speaker(&self) -> &dyn Speaker {
        self
    }
}

/// What the bots use.
pub trait Speaker {
    /// What a defuser says of it now.
    fn tell(&self, instance: &ModuleInstance, state: &BombState) -> String;
    fn form_after(&self, heard: usize) -> Option<Vec<Field>>;
    fn advice(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError>;
    fn first_report(&self) -> usize;
    fn reports_after_strike(&self, heard: usize) -> usize;
}

impl<R: Talk> Speaker for R {
    fn tell(&self, instance: &ModuleInstance, state: &BombState) -> String {
        let module = instance.downcast().expect("a module of this kind");
        R::in_view(module, state).map_or_else(|| R::describe_rest(module, state), |seen| R::describe(&seen))
    }

    fn form_after(&self, heard: usize) -> Option<Vec<Field>> {
        self.form(heard)
    }

    fn advice(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        self.advise(told, bomb)
    }

    fn first_report(&self) -> usize {
        R::FIRST_REPORT
    }

    fn reports_after_strike(&self, heard: usize) -> usize {
        R::kept_after_strike(heard)
    }
}
