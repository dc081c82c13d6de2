//! The bot defuser: it describes modules and looks after the needy ones, and otherwise only does as it is told.

use std::time::Duration;

use crate::{
    bomb::{Bomb, Role, Slot},
    commands::StepRunner,
    mission::Plan,
    module_api::{KnownEdgework, ModuleDef},
};

/// How often the bot checks a needy module that is quiet.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

pub struct Defuser {
    /// The definition of the module in each slot.
    defs: Vec<ModuleDef>,
    tasks: Vec<NeedyTask>,
}

/// The job of looking after one needy module.
struct NeedyTask {
    slot: Slot,
    due: Duration,
    runner: Option<StepRunner>,
}

impl Defuser {
    pub const GREETING: &str = "Ask me for a module by its number, as in: 3. Tell me what to do, as in: 3 cut 2. \
                                Ask for the serial, batteries, indicators or ports. I do exactly as you say.";

    pub fn new(plan: &Plan) -> Self {
        let needy = plan.modules.iter().enumerate().filter(|(_, def)| def.info.role == Role::Needy);
        let tasks = needy.map(|(slot, _)| NeedyTask { slot: Slot(slot), due: CHECK_INTERVAL, runner: None }).collect();
        Self { defs: plan.modules.clone(), tasks }
    }

    pub fn describe(&self, slot: Slot, bomb: &Bomb) -> String {
        self.defs[slot.0].speaker().tell(bomb.module(slot), &bomb.state())
    }

    /// Lets time pass, and tends the needy modules meanwhile.
    pub fn advance_to(&mut self, at: Duration, bomb: &mut Bomb) {
        while bomb.outcome().is_none()
            && let Some(task) = self.tasks.iter_mut().filter(|task| task.due <= at).min_by_key(|task| task.due)
        {
            bomb.advance_to(task.due);
            task.tend(&self.defs[task.slot.0], bomb);
        }
        bomb.advance_to(at);
    }
}

impl NeedyTask {
    fn tend(&mut self, def: &ModuleDef, bomb: &mut Bomb) {
        let countdown = |bomb: &Bomb| bomb.module(self.slot).module.countdown(&bomb.state());
        if self.runner.is_none() && countdown(bomb).is_some() {
            let script =
                def.solution_commands(bomb.module(self.slot), KnownEdgework::of(bomb.edgework())).unwrap_or_default();
            self.runner = script.first().and_then(|line| StepRunner::parse(self.slot, line, bomb).ok());
        }
        self.due = self.runner.as_mut().and_then(|runner| runner.run(bomb)).unwrap_or_else(|| {
            self.runner = None;
            bomb.now() + countdown(bomb).map_or(CHECK_INTERVAL, |left| (left / 2).max(CHECK_INTERVAL))
        });
    }
}
