//! The bot defuser's eyes, and the hand with which it tends needy modules. It decides nothing else.

use std::time::Duration;

use crate::{
    bomb::{Bomb, Role, Slot, Words},
    commands::Errand,
    mission::Plan,
    module_api::{Briefing, Kind},
};

/// How often it looks at a needy module that is quiet.
const GLANCE: Duration = Duration::from_secs(1);

pub struct Defuser {
    /// By slot.
    kinds: Vec<Kind>,
    chores: Vec<Chore>,
}

/// One needy module.
struct Chore {
    slot: Slot,
    due: Duration,
    errand: Option<Errand>,
}

impl Defuser {
    pub fn new(plan: &Plan) -> Self {
        let needy = plan.modules.iter().enumerate().filter(|(_, kind)| kind.info.role == Role::Needy);
        let chores = needy.map(|(slot, _)| Chore { slot: Slot(slot), due: GLANCE, errand: None }).collect();
        Self { kinds: plan.modules.clone(), chores }
    }

    pub fn describe(&self, slot: Slot, bomb: &Bomb) -> String {
        self.kinds[slot.0].speaker().tell(bomb.module(slot), &bomb.facts())
    }

    /// Lets time pass, and tends the needy modules meanwhile.
    pub fn advance_to(&mut self, at: Duration, bomb: &mut Bomb) {
        while bomb.outcome().is_none()
            && let Some(chore) = self.chores.iter_mut().filter(|chore| chore.due <= at).min_by_key(|chore| chore.due)
        {
            bomb.advance_to(chore.due);
            chore.tend(&self.kinds[chore.slot.0], bomb);
        }
        bomb.advance_to(at);
    }
}

impl Chore {
    fn tend(&mut self, kind: &Kind, bomb: &mut Bomb) {
        let countdown = |bomb: &Bomb| bomb.module(self.slot).module.countdown(&bomb.facts());
        if self.errand.is_none() && countdown(bomb).is_some() {
            let script = kind.script(bomb.module(self.slot), Briefing::of(bomb.edgework())).unwrap_or_default();
            self.errand = script.first().and_then(|line| Errand::read(self.slot, Words::new(line), bomb).ok());
        }
        self.due = self.errand.as_mut().and_then(|errand| errand.work(bomb)).unwrap_or_else(|| {
            self.errand = None;
            bomb.now() + countdown(bomb).map_or(GLANCE, |left| (left / 2).max(GLANCE))
        });
    }
}
