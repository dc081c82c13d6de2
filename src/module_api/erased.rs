//! A module's [`Rulebook`](super::rulebook::Rulebook) and [`Talk`] with their types erased.

use std::{any::Any, sync::Arc};

use serde_json::Value;

use super::talk::{Advice, Briefing, Field, Report, Talk, Unanswerable};
use crate::{
    bomb::{Facts, ModuleInfo, Mounted, Setting},
    document::{Block, drawing::Sketch},
    random::Dice,
};

pub trait AnyRulebook: Any + Send + Sync {
    fn mount(self: Arc<Self>, info: Arc<ModuleInfo>, setting: &Setting, dice: Dice) -> Mounted;
    fn seen_json(&self, mounted: &Mounted) -> Option<Value>;
    fn answer_json(&self, seen: &Value, bomb: Briefing) -> Result<Value, Unanswerable>;
    fn script_for(&self, mounted: &Mounted, bomb: Briefing) -> Option<Vec<String>>;
    #[cfg(test)]
    fn blunder_for(&self, mounted: &Mounted, bomb: Briefing, dice: &mut Dice) -> Option<Vec<String>>;
    fn blocks(&self, name: &str) -> Option<Vec<Block>>;
    fn drawing(&self) -> Sketch;
    fn speaker(&self) -> &dyn Speaker;
}

impl<R: Talk> AnyRulebook for R {
    fn mount(self: Arc<Self>, info: Arc<ModuleInfo>, setting: &Setting, dice: Dice) -> Mounted {
        Mounted { info, module: Box::new(self.deal(setting, dice)) }
    }

    fn seen_json(&self, mounted: &Mounted) -> Option<Value> {
        serde_json::to_value(R::seen(mounted.downcast()?)).ok()
    }

    fn answer_json(&self, seen: &Value, bomb: Briefing) -> Result<Value, Unanswerable> {
        let seen = serde_path_to_error::deserialize(seen).map_err(|error| match error.path().iter().len() {
            0 => Unanswerable::because(format!("seen: {}", error.inner())),
            _ => Unanswerable::because(format!("seen.{error}")),
        })?;
        serde_json::to_value(self.answer(&seen, bomb)?).map_err(Unanswerable::because)
    }

    fn script_for(&self, mounted: &Mounted, bomb: Briefing) -> Option<Vec<String>> {
        let seen = R::seen(mounted.downcast()?);
        Some(self.script(&seen, &self.answer(&seen, bomb).ok()?))
    }

    #[cfg(test)]
    fn blunder_for(&self, mounted: &Mounted, bomb: Briefing, dice: &mut Dice) -> Option<Vec<String>> {
        let seen = R::seen(mounted.downcast()?);
        self.blunder(&seen, &self.answer(&seen, bomb).ok()?, dice)
    }

    fn blocks(&self, name: &str) -> Option<Vec<Block>> {
        self.figure(name)
    }

    fn drawing(&self) -> Sketch {
        self.sketch()
    }

    fn speaker(&self) -> &dyn Speaker {
        self
    }
}

/// What the bots use.
pub trait Speaker {
    /// What a defuser says of it now.
    fn tell(&self, mounted: &Mounted, facts: &Facts) -> String;
    fn form_after(&self, heard: usize) -> Option<Vec<Field>>;
    fn advice(&self, told: &[Report], bomb: Briefing) -> Result<Advice, Unanswerable>;
    fn first_report(&self) -> usize;
    fn reports_after_strike(&self, heard: usize) -> usize;
}

impl<R: Talk> Speaker for R {
    fn tell(&self, mounted: &Mounted, facts: &Facts) -> String {
        let module = mounted.downcast().expect("a module of this kind");
        R::in_view(module, facts).map_or_else(|| R::describe_rest(module, facts), |seen| R::describe(&seen))
    }

    fn form_after(&self, heard: usize) -> Option<Vec<Field>> {
        self.form(heard)
    }

    fn advice(&self, told: &[Report], bomb: Briefing) -> Result<Advice, Unanswerable> {
        self.advise(told, bomb)
    }

    fn first_report(&self) -> usize {
        R::FIRST_REPORT
    }

    fn reports_after_strike(&self, heard: usize) -> usize {
        R::kept_after_strike(heard)
    }
}
