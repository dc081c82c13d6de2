//! What `generate` says about a bomb. `docs/command-line.md` gives its JSON.

use serde::Serialize;
use serde_json::Value;

use super::Plan;
use crate::{
    bomb::{Bomb, Edgework, Mode},
    module_api::KnownEdgework,
    random::{RuleSeed, Seed},
};

#[derive(Serialize)]
pub struct Description<'a> {
    pub code: String,
    pub seed: Seed,
    #[serde(skip_serializing_if = "RuleSeed::is_ordinary")]
    pub rule_seed: RuleSeed,
    pub seconds: u32,
    pub strikes: u8,
    pub mode: Mode,
    pub edgework: &'a Edgework,
    pub modules: Vec<Entry<'a>>,
}

#[derive(Serialize)]
pub struct Entry<'a> {
    pub module: &'a str,
    #[serde(flatten)]
    pub solution: Option<Solution>,
}

#[derive(Serialize)]
pub struct Solution {
    pub seen: Value,
    pub answer: Value,
    #[serde(skip)]
    pub commands: Vec<String>,
}

pub fn describe<'a>(plan: &'a Plan, bomb: &'a Bomb, with_solutions: bool, with_commands: bool) -> Description<'a> {
    let entries = plan.modules.iter().zip(bomb.modules()).map(|(def, (_, instance))| {
        let solution = with_solutions.then(|| def.seen(instance)).flatten().map(|seen| {
            let answer =
                def.answer(&seen, KnownEdgework::of(bomb.edgework())).expect("the expert can answer whatever is dealt");
            let commands =
                with_commands.then(|| def.solution_commands(instance, KnownEdgework::of(bomb.edgework()))).flatten();
            Solution { seen, answer, commands: commands.unwrap_or_default() }
        });
        Entry { module: &def.info.id, solution }
    });
    Description {
        code: plan.code(),
        seed: plan.seed,
        rule_seed: plan.rule_seed,
        seconds: plan.limits.time.seconds(),
        strikes: plan.limits.strikes,
        mode: plan.limits.mode,
        edgework: bomb.edgework(),
        modules: entries.collect(),
    }
}
