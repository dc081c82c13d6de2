//! A bomb that is played in words: by someone at a prompt, or by the bot defuser for an expert.

use std::time::Duration;

use crate::{
    bomb::{Bomb, CommandError, Event, Role, Slot, Words},
    bots::Defuser,
    commands::{
        StepRunner,
        parse::{self, Order, Orders, name, status},
    },
    game::GameSpec,
    text::join,
};

pub const BOT_GREETING: &str = "Ask me for a module by its number, as in: 3. Tell me what to do, as in: 3 cut 2. \
                                Ask for the serial, batteries, indicators or ports. I do exactly as you say.";

/// What a line came to.
pub enum Response {
    Lines(Vec<String>),
    Manual(Option<Slot>),
    Page(String),
    Help,
    Quit,
}

pub struct Console {
    orders: Orders,
    bot: Option<Defuser>,
    /// A drill has one module, and tells of it in its own way.
    is_drill: bool,
    /// The needy modules that the player has been told are awake.
    awake: Vec<Slot>,
    pub is_paused: bool,
}

impl Console {
    pub fn new(spec: &GameSpec, has_bot: bool) -> Self {
        let bot = spec.plan().filter(|_| has_bot).map(Defuser::new);
        Self { orders: Orders::default(), bot, is_drill: spec.drill().is_some(), awake: Vec::new(), is_paused: false }
    }

    /// Lets real time pass, and gives the news.
    pub fn wait(&mut self, time: Duration, bomb: &mut Bomb) -> Vec<String> {
        if !self.is_paused {
            self.advance_to(bomb.now() + time, bomb);
        }
        self.news(bomb)
    }

    fn advance_to(&mut self, at: Duration, bomb: &mut Bomb) {
        match &mut self.bot {
            Some(bot) => bot.advance_to(at, bomb),
            None => bomb.advance_to(at),
        }
    }

    /// A line that is refused has changed nothing.
    pub fn run(&mut self, line: &str, bomb: &mut Bomb) -> Result<Response, CommandError> {
        let say = |text: &str| Response::Lines(vec![text.to_owned()]);
        Ok(match self.orders.read(line, bomb)? {
            Order::Module(..) | Order::Look(_) if self.is_paused => {
                return Err(CommandError::refused(line, "must wait: the game is paused until you type resume"));
            }
            Order::Module(slot, words) => Response::Lines(self.command(slot, words, bomb)?),
            Order::Look(Some(slot)) => say(&self.look_at(slot, bomb)),
            Order::Look(None) => say(&self.look_at_all(bomb)),
            Order::Flip => say("Turned round. In words, both sides are always in reach."),
            Order::Pause(is_paused) => {
                self.is_paused = is_paused;
                say(if is_paused { "Paused. Type resume to go on." } else { "The clock is running." })
            }
            Order::Answered(answer) => say(&answer),
            Order::Manual(slot) => Response::Manual(slot),
            Order::Page(name) => Response::Page(name),
            Order::Help => Response::Help,
            Order::Quit => Response::Quit,
        })
    }

    /// Carries out a module's command. What has to be waited for is taken off the clock at once.
    fn command(&mut self, slot: Slot, words: Words, bomb: &mut Bomb) -> Result<Vec<String>, CommandError> {
        self.advance_to(bomb.settles_at(), bomb);
        let mut runner = StepRunner::read(slot, words, bomb)?;
        let bosses_before = self.look_at_bosses_except(slot, bomb);
        while let Some(then) = runner.work(bomb) {
            self.advance_to(then, bomb);
        }
        self.advance_to(bomb.settles_at(), bomb);

        let mut reply = self.news(bomb);
        reply.extend(runner.blame(bomb));
        if !self.is_drill && !bomb.module(slot).module.is_solved() && bomb.outcome().is_none() {
            reply.push(self.look_at(slot, bomb));
        }
        reply.extend(self.look_at_bosses_except(slot, bomb).into_iter().filter(|now| !bosses_before.contains(now)));
        Ok(reply)
    }

    /// The solves, strikes and wakings since the last call. The bot tends needy modules without a word.
    pub fn news(&mut self, bomb: &mut Bomb) -> Vec<String> {
        let events = bomb.take_events();
        let running = bomb.modules().filter(|(_, instance)| instance.module.countdown(&bomb.state()).is_some());
        let known = std::mem::replace(&mut self.awake, running.map(|(slot, _)| slot).collect());
        let woken = self.awake.iter().filter(|slot| self.bot.is_none() && !known.contains(slot));
        let woken = woken.map(|&slot| format!("Awake: {}", self.look_at(slot, bomb)));
        events.into_iter().filter_map(|event| self.announce(event, bomb)).chain(woken).collect()
    }

    fn announce(&self, event: Event, bomb: &Bomb) -> Option<String> {
        match event {
            Event::Struck(_) if self.is_drill => {
                Some(format!("Strike {} of {}!", bomb.strikes().len(), bomb.limits().strikes))
            }
            Event::Solved(_) if self.is_drill => None,
            Event::Solved(slot) => Some(format!("{} is solved.", name(slot, bomb))),
            Event::Struck(slot) => Some(format!("Strike on {}! {}", name(slot, bomb), status(bomb))),
            Event::Ended(_) => None,
        }
    }

    fn look_at(&self, slot: Slot, bomb: &Bomb) -> String {
        let module = &bomb.module(slot).module;
        let sight = match &self.bot {
            _ if module.is_solved() => "solved".to_owned(),
            Some(bot) => bot.describe(slot, bomb),
            None => module.describe(&bomb.state()),
        };
        format!("{}: {sight}", name(slot, bomb))
    }

    /// The bot names the modules and reads the bosses, but describes the others only when it is asked.
    pub fn look_at_all(&self, bomb: &Bomb) -> String {
        let line = |slot| match bomb.module(slot) {
            instance if self.bot.is_none() || instance.info.role == Role::Boss || instance.module.is_solved() => {
                self.look_at(slot, bomb)
            }
            instance if instance.info.role == Role::Needy => format!("{}: I will look after it", name(slot, bomb)),
            _ => name(slot, bomb),
        };
        format!("{}\n{}", parse::status(bomb), join(bomb.modules().map(|(slot, _)| line(slot)), "\n"))
    }

    fn look_at_bosses_except(&self, except: Slot, bomb: &Bomb) -> Vec<String> {
        let bosses = bomb.modules().filter(|&(slot, instance)| slot != except && instance.info.role == Role::Boss);
        bosses.map(|(slot, _)| self.look_at(slot, bomb)).collect()
    }
}

/// The example commands of each kind of module on the bomb.
pub fn examples(bomb: &Bomb) -> Vec<String> {
    let is_first =
        |slot: Slot| bomb.modules().take(slot.0).all(|(_, other)| other.info.id != bomb.module(slot).info.id);
    bomb.modules().filter(|&(slot, _)| is_first(slot)).map(|(slot, _)| parse::examples(slot, bomb)).collect()
}
