//! A finished bomb in numbers: the time that it took, and the time and the strikes of each module.

use std::{sync::Arc, time::Duration};

use super::timeline::{minutes, time_spent};
use crate::{
    bomb::{Bomb, ModuleInfo, Outcome, Slot, TimedEvent},
    text::count,
};

pub struct Figures {
    pub outcome: Option<Outcome>,
    /// The time from the start of the clock to the end, without pauses.
    pub time: Duration,
    pub modules: Vec<ModuleFigures>,
    /// The solves, the strikes and the end, in order.
    pub events: Vec<TimedEvent>,
}

pub struct ModuleFigures {
    pub slot: Slot,
    pub info: Arc<ModuleInfo>,
    pub time: Duration,
    pub strikes: usize,
    pub is_solved: bool,
}

impl Figures {
    pub fn of(bomb: &Bomb) -> Self {
        let modules = bomb.modules().zip(time_spent(bomb)).map(|((slot, instance), time)| ModuleFigures {
            slot,
            info: instance.info.clone(),
            time,
            strikes: bomb.strikes().iter().filter(|strike| strike.slot == slot).count(),
            is_solved: instance.module.is_solved(),
        });
        Self {
            outcome: bomb.outcome(),
            time: bomb.now(),
            modules: modules.collect(),
            events: bomb.timed_events().to_vec(),
        }
    }

    pub fn strikes(&self) -> usize {
        self.modules.iter().map(|module| module.strikes).sum()
    }

    pub fn solved(&self) -> usize {
        self.modules.iter().filter(|module| module.is_solved).count()
    }

    pub fn solvable(&self) -> usize {
        self.modules.iter().filter(|module| module.info.role.is_solvable()).count()
    }

    /// Returns a result to paste into a chat. It has a square for each module, and names none of them.
    pub fn to_share(&self, title: &str) -> String {
        let ending = match self.outcome {
            Some(Outcome::Defused) => "defused in",
            Some(_) => "exploded after",
            None => "abandoned after",
        };
        let square = |module: &ModuleFigures| match (module.is_solved, module.strikes) {
            (true, 0) => '🟩',
            (true, _) => '🟨',
            (false, 0) => '⬛',
            (false, _) => '🟥',
        };
        let squares: String = self.modules.iter().map(square).collect();
        format!("{title}: {ending} {}, {}\n{squares}", minutes(self.time), count(self.strikes(), "strike"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{command, cut_right_wire, plan};

    #[test]
    fn a_shared_result_has_a_square_for_each_module() {
        let plan = plan("shoddy-chess,wires*2", 1);
        let mut bomb = plan.build();
        command(&mut bomb, 0, "!!!");
        bomb.advance_to(Duration::from_secs(65));
        cut_right_wire(&plan, &mut bomb, 1);
        assert_eq!(Figures::of(&bomb).to_share("Zeitnot"), "Zeitnot: abandoned after 1:05, 1 strike\n🟥🟩⬛");
    }
}
