//! The bot defuser's eyes, and the hand with which it tends needy modules. It decides nothing else.

use std::time::Duration;

use crate::{
    bomb::{Bomb, Role, Slot, Words},
    commands::StepRunner,
    mission::Plan,
    module_api::{KnownEdgework, ModuleDef},
};

/// How often it looks at a needy module that is quiet.
const GLANCE: Duration = Duration::from_secs(1);

pub struct Defuser {
    /// By slot.
    defs: Vec<ModuleDef>,
    chores: Vec<Chore>,
}

/// One needy module.
struct Chore {
    slot: Slot,
    due: Duration,
    runner: Option<StepRunner>,
}

impl Defuser {
    pub fn new(plan: &Plan) -> Self {
        let needy = plan.modules.iter().enumerate().filter(|(_, def)| def.info.role == Role::Needy);
        let chores = needy.map(|(slot, _)| Chore { slot: Slot(slot), due: GLANCE, runner: None }).collect();
        Self { defs: plan.modules.clone(), chores }
    }

    pub fn describe(&self, slot: Slot, bomb: &Bomb) -> String {
        self.defs[slot.0].speaker().tell(bomb.module(slot), &bomb.state())
    }

    /// Lets time pass, and tends the needy modules meanwhile.
    pub fn advance_to(&mut self, at: Duration, bomb: &mut Bomb) {
        while bomb.outcome().is_none()
            && let Some(chore) = self.chores.iter_mut().filter(|chore| chore.due <= at).min_by_key(|chore| chore.due)
        {
            bomb.advance_to(chore.due);
            chore.tend(&self.defs[chore.slot.0], bomb);
        }
        bomb.advance_to(at);
    }
}

impl Chore {
    fn tend(&mut self, def: &ModuleDef, bomb: &mut Bomb) {
        let countdown = |bomb: &Bomb| bomb.module(self.slot).module.countdown(&bomb.state());
        if self.runner.is_none() && countdown(bomb).is_some() {
            let script =
                def.solution_commands(bomb.module(self.slot), KnownEdgework::of(bomb.edgework())).unwrap_or_default();
            self.runner = script.first().and_then(|line| StepRunner::read(self.slot, Words::new(line), bomb).ok());
        }
        self.due = self.runner.as_mut().and_then(|runner| runner.work(bomb)).unwrap_or_else(|| {
            self.runner = None;
            bomb.now() + countdown(bomb).map_or(GLANCE, |left| (left / 2).max(GLANCE))
        });
    }
}
