//! The bot defuser looks after the needy modules by itself.

use std::{cmp::Reverse, collections::BinaryHeap, time::Duration};

use crate::{
    bomb::{Bomb, Role, Slot},
    commands::StepRunner,
    module_api::{KnownEdgework, ModuleDef},
};

/// How often the bot checks a needy module that is quiet.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

pub struct NeedyTasks {
    tasks: Vec<NeedyTask>,
    /// When each task is next due, with its index. The earliest is on top.
    due: BinaryHeap<Reverse<(Duration, usize)>>,
}

/// The job of looking after one needy module.
struct NeedyTask {
    slot: Slot,
    def: ModuleDef,
    runner: Option<StepRunner>,
    /// Until a module has woken once, a solve or a strike can wake it before its time.
    has_woken: bool,
}

impl NeedyTasks {
    /// `defs` has the definition of the module in each slot.
    pub fn new(defs: &[ModuleDef]) -> Self {
        let needy = defs.iter().enumerate().filter(|(_, def)| def.info.role == Role::Needy);
        let tasks: Vec<_> = needy
            .map(|(slot, def)| NeedyTask { slot: Slot(slot), def: def.clone(), runner: None, has_woken: false })
            .collect();
        Self { due: (0..tasks.len()).map(|index| Reverse((CHECK_INTERVAL, index))).collect(), tasks }
    }

    /// Lets time pass, and tends the needy modules meanwhile.
    pub fn advance_to(&mut self, at: Duration, bomb: &mut Bomb) {
        while bomb.outcome().is_none()
            && let Some(mut next) = self.due.peek_mut().filter(|next| next.0.0 <= at)
        {
            let Reverse((due, index)) = &mut *next;
            bomb.advance_to(*due);
            *due = self.tasks[*index].tend(bomb);
        }
        bomb.advance_to(at);
    }
}

impl NeedyTask {
    /// Does what the module needs now, and returns when to come back to it.
    fn tend(&mut self, bomb: &mut Bomb) -> Duration {
        let countdown = |bomb: &Bomb| bomb.module(self.slot).module.countdown(&bomb.state());
        if self.runner.is_none() && countdown(bomb).is_some() {
            self.has_woken = true;
            let script = self
                .def
                .solution_commands(bomb.module(self.slot), KnownEdgework::of(bomb.edgework()))
                .unwrap_or_default();
            self.runner = script.first().and_then(|line| StepRunner::parse(self.slot, line, bomb).ok());
        }
        if let Some(then) = self.runner.as_mut().and_then(|runner| runner.run(bomb)) {
            return then;
        }
        self.runner = None;
        let wakeup = bomb.module(self.slot).module.next_wakeup().filter(|_| self.has_woken);
        let wait = match (countdown(bomb), wakeup) {
            (Some(left), _) => left / 2,
            // The checks before the end of its rest would find nothing.
            (None, Some(wakeup)) => {
                CHECK_INTERVAL
                    * wakeup.saturating_sub(bomb.now()).as_millis().div_ceil(CHECK_INTERVAL.as_millis()) as u32
            }
            (None, None) => Duration::ZERO,
        };
        bomb.now() + wait.max(CHECK_INTERVAL)
    }
}
