//! The two bots at one bomb. Only words pass between them, and every word takes time.

use std::time::Duration;

use super::{Clock, Event, Input, Partner, Session};
use crate::{
    bomb::{Role, Slot},
    bots::Expert,
    commands::describe_subject,
    game::{Game, GameSpec, PartnerRole},
    mission::Plan,
    module_api::Catalog,
};

const TIME_PER_WORD: Duration = Duration::from_millis(250);
/// No module takes this many exchanges unless the bots misunderstand each other.
const MAX_EXCHANGES: usize = 20;

/// The bot expert takes the player's seat in a session with the bot defuser.
struct Simulation {
    session: Session,
    expert: Expert,
    /// For each slot, the index of that module among the expert's topics.
    topics: Vec<Option<usize>>,
}

/// Plays the bomb to its end, and returns the finished session.
pub fn simulate(plan: &Plan, catalog: &Catalog) -> Session {
    let session = with_bot_defuser(plan, catalog);
    let (expert, topics) = (Expert::new(&session.game().catalog), vec![None; plan.modules.len()]);
    let mut simulation = Simulation { session, expert, topics };
    play_in_order(plan, |slot| simulation.exchange(slot));
    played_out(simulation.session)
}

pub(super) fn with_bot_defuser(plan: &Plan, catalog: &Catalog) -> Session {
    let game = Game::new(GameSpec::Bomb(plan.clone()), catalog).with_partner(Some(PartnerRole::BotDefuser));
    Session::new(game).with_clock(Clock::Skipping)
}

/// Lets the time run out on whatever the bots have left unsolved.
pub(super) fn played_out(mut session: Session) -> Session {
    session.advance(session.bomb().runs_out_at());
    session
}

/// Has the defuser carry out `commands`, up to the first that is refused.
pub(super) fn carry_out(session: &mut Session, slot: Slot, commands: Vec<String>) {
    for command in commands {
        session.apply(Input::Line(format!("{slot} {command}")));
        if session.take_events().iter().any(|event| matches!(event, Event::Reply(Err(_)))) {
            return;
        }
    }
}

/// Has an `exchange` about each regular module until it is solved, and about every boss before and after each.
pub(super) fn play_in_order(plan: &Plan, mut exchange: impl FnMut(Slot)) {
    let slots_of = |role| (0..plan.modules.len()).filter(move |&slot| plan.modules[slot].info.role == role).map(Slot);
    let bosses: Vec<_> = slots_of(Role::Boss).collect();
    bosses.iter().for_each(|&boss| exchange(boss));
    for slot in slots_of(Role::Regular) {
        (0..MAX_EXCHANGES).for_each(|_| exchange(slot));
        bosses.iter().for_each(|&boss| exchange(boss));
    }
}

impl Simulation {
    /// The defuser describes a module, answers the expert's questions, and does as it is told.
    fn exchange(&mut self, slot: Slot) {
        let bomb = self.session.bomb();
        if bomb.outcome().is_some() || bomb.module(slot).module.is_solved() {
            return;
        }
        let defuser = self.session.partner().and_then(Partner::as_bot_defuser).expect("the game has a bot defuser");
        let address = match self.topics[slot.0] {
            Some(index) => format!("#{}", index + 1),
            None => format!("new {}", bomb.module(slot).info.id),
        };
        let mut commands = self.say(&format!("{address} {}", defuser.describe(slot, bomb)));
        self.topics[slot.0] = self.expert.current();
        for _ in 0..MAX_EXCHANGES {
            let Some(question) = self.expert.asked() else { break };
            commands = self.say(&describe_subject(question.subject(), self.session.bomb()));
        }
        carry_out(&mut self.session, slot, commands);
    }

    /// Says a line to the expert, and returns the commands that it advises.
    fn say(&mut self, line: &str) -> Vec<String> {
        let advice = self.expert.hear(line);
        let words = line.split(' ').chain(advice.say.split(' ')).count();
        self.session.advance(TIME_PER_WORD * words as u32);
        advice.commands
    }
}
