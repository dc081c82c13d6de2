//! The bot defuser looks after the needy modules by itself.

use std::time::Duration;

use crate::{
    bomb::{Bomb, Role, Slot},
    commands::StepRunner,
    module_api::{KnownEdgework, ModuleDef},
};

/// How often the bot checks a needy module that is quiet.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

pub struct NeedyTasks(Vec<NeedyTask>);

/// The job of looking after one needy module.
struct NeedyTask {
    slot: Slot,
    def: ModuleDef,
    due: Duration,
    runner: Option<StepRunner>,
}

impl NeedyTasks {
    /// `defs` has the definition of the module in each slot.
    pub fn new(defs: &[ModuleDef]) -> Self {
        let needy = defs.iter().enumerate().filter(|(_, def)| def.info.role == Role::Needy);
        Self(
            needy
                .map(|(slot, def)| NeedyTask { slot: Slot(slot), def: def.clone(), due: CHECK_INTERVAL, runner: None })
                .collect(),
        )
    }

    /// Lets time pass, and tends the needy modules meanwhile.
    pub fn advance_to(&mut self, at: Duration, bomb: &mut Bomb) {
        while bomb.outcome().is_none()
            && let Some(task) = self.0.iter_mut().filter(|task| task.due <= at).min_by_key(|task| task.due)
        {
            bomb.advance_to(task.due);
            task.tend(bomb);
        }
        bomb.advance_to(at);
    }
}

impl NeedyTask {
    fn tend(&mut self, bomb: &mut Bomb) {
        let countdown = |bomb: &Bomb| bomb.module(self.slot).module.countdown(&bomb.state());
        if self.runner.is_none() && countdown(bomb).is_some() {
            let script = self
                .def
                .solution_commands(bomb.module(self.slot), KnownEdgework::of(bomb.edgework()))
                .unwrap_or_default();
            self.runner = script.first().and_then(|line| StepRunner::parse(self.slot, line, bomb).ok());
        }
        self.due = self.runner.as_mut().and_then(|runner| runner.run(bomb)).unwrap_or_else(|| {
            self.runner = None;
            bomb.now() + countdown(bomb).map_or(CHECK_INTERVAL, |left| (left / 2).max(CHECK_INTERVAL))
        });
    }
}
