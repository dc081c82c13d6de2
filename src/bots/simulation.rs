//! The two bots at one bomb. Only words pass between them, and every word takes time.

use std::time::Duration;

use super::{Defuser, Expert};
use crate::{
    bomb::{Bomb, Role, Slot, Words},
    commands::{StepRunner, parse},
    mission::Plan,
    module_api::Catalog,
};

const WORD: Duration = Duration::from_millis(250);
/// No module takes this many exchanges unless the bots are talking past each other.
const MAX_EXCHANGES: usize = 20;

struct Table {
    bomb: Bomb,
    defuser: Defuser,
    expert: Expert,
    /// By slot, the expert's number for each module.
    topics: Vec<Option<usize>>,
}

/// Plays the bomb to its end.
pub fn simulate(plan: &Plan, catalog: &Catalog) -> Bomb {
    let (expert, topics) = (Expert::new(catalog.with(plan.defs())), vec![None; plan.modules.len()]);
    let mut table = Table { bomb: plan.build(), defuser: Defuser::new(plan), expert, topics };
    let of_role = |role| {
        (0..plan.modules.len()).filter(|&slot| plan.modules[slot].info.role == role).map(Slot).collect::<Vec<_>>()
    };
    let bosses = of_role(Role::Boss);
    bosses.iter().for_each(|&boss| table.exchange(boss));
    for slot in of_role(Role::Regular) {
        (0..MAX_EXCHANGES).for_each(|_| table.exchange(slot));
        bosses.iter().for_each(|&boss| table.exchange(boss));
    }
    table.defuser.advance_to(table.bomb.runs_out_at(), &mut table.bomb);
    table.bomb
}

impl Table {
    /// The defuser describes a module, answers the expert's questions, and does as it is told.
    fn exchange(&mut self, slot: Slot) {
        if self.bomb.outcome().is_some() || self.bomb.module(slot).module.is_solved() {
            return;
        }
        let address = match self.topics[slot.0] {
            Some(index) => format!("#{}", index + 1),
            None => format!("new {}", self.bomb.module(slot).info.id),
        };
        let mut commands = self.say(&format!("{address} {}", self.defuser.describe(slot, &self.bomb)));
        self.topics[slot.0] = self.expert.current();
        while let Some(part) = self.expert.asked() {
            commands = self.say(&parse::tell(part, self.bomb.edgework()));
        }
        for command in commands {
            let Ok(mut runner) = StepRunner::read(slot, Words::new(&command), &self.bomb) else { return };
            while let Some(then) = runner.work(&mut self.bomb) {
                self.defuser.advance_to(then, &mut self.bomb);
            }
            self.defuser.advance_to(self.bomb.settles_at(), &mut self.bomb);
        }
    }

    fn say(&mut self, line: &str) -> Vec<String> {
        let advice = self.expert.hear(line);
        let words = line.split(' ').chain(advice.say.split(' ')).count();
        self.defuser.advance_to(self.bomb.now() + WORD * words as u32, &mut self.bomb);
        advice.commands
    }
}
