//! The bot defuser: it describes modules, answers questions and looks after the needy ones, and otherwise only does as
//! it is told.

mod needy;
mod style;
mod understanding;

use std::{collections::VecDeque, sync::OnceLock, time::Duration};

use needy::NeedyTasks;
pub use style::{DefuserStyle, Misreading, Pace};
pub use understanding::Meaning;

use super::{
    listening::{prompt_about, words_about},
    names::ModuleNames,
};
use crate::{
    bomb::{Bomb, Role, Slot},
    language::{Expectation, KnownWords},
    mission::Plan,
    module_api::ModuleDef,
    random::Seed,
};

pub struct Defuser {
    /// The definition of the module in each slot.
    defs: Vec<ModuleDef>,
    bosses: Vec<Slot>,
    names: ModuleNames,
    known_words: OnceLock<KnownWords>,
    needy: NeedyTasks,
    seed: Seed,
    style: DefuserStyle,
    misreadings: Vec<Misreading>,
    /// The regular module that was spoken of last, or a boss while no such module is unsolved.
    at_hand: Option<Slot>,
    /// The module and the commands of the last order, which `same again` stands for.
    last_order: Option<(Slot, Vec<String>)>,
    /// Whether the bot has just asked if it should really give up.
    is_asking_to_give_up: bool,
    /// The lines that the bot has not yet acted on, each with the time at which it will.
    inbox: VecDeque<(Duration, String)>,
}

impl Defuser {
    pub const GREETING: &str = "Ask me what I see, or about the edgework, and tell me what to do in your own words, as in: \
                                cut the second wire. A module's name or number takes me to it. I do exactly as you say.";

    /// `misreadings` are those of the game so far, if it is resumed.
    pub fn new(plan: &Plan, style: DefuserStyle, misreadings: Vec<Misreading>) -> Self {
        let bosses = plan.modules.iter().enumerate().filter(|(_, def)| def.info.role == Role::Boss);
        Self {
            defs: plan.modules.clone(),
            bosses: bosses.map(|(slot, _)| Slot(slot)).collect(),
            names: ModuleNames::new(plan.defs()),
            known_words: OnceLock::new(),
            needy: NeedyTasks::new(&plan.modules),
            seed: plan.seed,
            style,
            misreadings,
            at_hand: None,
            last_order: None,
            is_asking_to_give_up: false,
            inbox: VecDeque::new(),
        }
    }

    pub fn describe(&self, slot: Slot, bomb: &Bomb) -> String {
        let text = self.defs[slot.0].speaker().tell(bomb.module(slot), &bomb.state());
        match self.misreading_on_show(slot, bomb).map(|index| &self.misreadings[index]) {
            Some(misreading) => text.replace(&misreading.shown, &misreading.said),
            None => text,
        }
    }

    /// Returns what an expert could say to the bot now.
    pub fn expectation(&self, bomb: &Bomb) -> Expectation {
        let words = self.known_words.get_or_init(|| words_about(self.names.defs()));
        let mut expectation = Expectation::new("What do you see? Is there a lit foxtrot romeo kilo?", words.clone());
        for slot in self.bosses.iter().copied().chain(self.unsolved_at_hand(bomb)) {
            let def = &self.defs[slot.0];
            let grammar = def.speaker().order_grammar(bomb.module(slot));
            grammar.iter().for_each(|grammar| expectation.words.add_grammar(grammar));
            let prompt = prompt_about(def, grammar, def.vocabulary.example_order.as_ref());
            expectation.prompts_by_name.add_all(&def.vocabulary.names, &prompt.as_str().into());
            if self.at_hand == Some(slot) {
                expectation.prompt = prompt;
            }
        }
        expectation
    }

    /// Lets time pass, and tends the needy modules meanwhile.
    pub fn advance_to(&mut self, at: Duration, bomb: &mut Bomb) {
        self.needy.advance_to(at, bomb);
    }

    /// Takes a line, which the bot acts on when its pace allows.
    pub fn receive(&mut self, line: &str, now: Duration) {
        let start = self.inbox.back().map_or(now, |&(due, _)| due.max(now));
        self.inbox.push_back((start + self.style.pace.delay(line.split_whitespace().count()), line.to_owned()));
    }

    /// Returns the next line and the time at which the bot acts on it, unless that is after `limit`.
    pub fn next_line(&mut self, limit: Duration) -> Option<(Duration, String)> {
        self.inbox.pop_front_if(|(due, _)| *due <= limit)
    }

    /// Remembers what the talk is about after a line with this meaning, or after one that was not understood.
    pub fn follow(&mut self, meaning: Option<&Meaning>, bomb: &Bomb) {
        self.is_asking_to_give_up = meaning == Some(&Meaning::AskToGiveUp);
        let slot = match meaning {
            Some(Meaning::Orders { slot, commands }) => self.last_order.insert((*slot, commands.clone())).0,
            Some(Meaning::Answer { slots, .. }) if !slots.is_empty() => slots[0],
            _ => return,
        };
        // A glance at the boss or at a needy module does not interrupt the work on another.
        if self.defs[slot.0].info.role == Role::Regular || self.unsolved_at_hand(bomb).is_none() {
            self.at_hand = Some(slot);
        }
    }

    fn unsolved_at_hand(&self, bomb: &Bomb) -> Option<Slot> {
        self.at_hand.filter(|&slot| !bomb.module(slot).module.is_solved())
    }

    pub fn misreadings(&self) -> &[Misreading] {
        &self.misreadings
    }

    /// Decides whether each stage that a boss shows is misread. The same bomb has the same misreadings.
    pub fn glance_at_bosses(&mut self, bomb: &Bomb) {
        const STAGES_PER_SLOT: usize = 10_000;
        for &slot in self.bosses.iter().filter(|_| self.style.misread_percent > 0) {
            let Some(display) = self.defs[slot.0].speaker().misreadable(bomb.module(slot), &bomb.state()) else {
                continue;
            };
            let mut rng = self.seed.stream("misreading", slot.0 * STAGES_PER_SLOT + display.stage);
            let is_new = self.misreadings.iter().all(|old| (old.slot, old.stage) != (slot.0, display.stage));
            if is_new && rng.below(100) < self.style.misread_percent.into() {
                let said = rng.pick(&display.lookalikes).clone();
                self.misreadings.push(Misreading {
                    slot: slot.0,
                    stage: display.stage,
                    shown: display.shown,
                    said,
                    was_read_again: false,
                });
            }
        }
    }

    /// Reads a module again with care. Returns whether that has put a misreading right.
    pub fn read_again(&mut self, slot: Slot, bomb: &Bomb) -> bool {
        self.misreading_on_show(slot, bomb).map(|index| self.misreadings[index].was_read_again = true).is_some()
    }

    fn misreading_on_show(&self, slot: Slot, bomb: &Bomb) -> Option<usize> {
        let index = self.misreadings.iter().rposition(|misreading| misreading.slot == slot.0)?;
        let (misreading, display) =
            (&self.misreadings[index], self.defs[slot.0].speaker().misreadable(bomb.module(slot), &bomb.state())?);
        (misreading.stage == display.stage && !misreading.was_read_again).then_some(index)
    }
}
