//! Venting Gas, a needy module: answer yes or no each time that it asks.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

use std::{sync::Arc, time::Duration};

pub use expert::Rules;

use crate::{
    bomb::{Action, BombState, CommandError, Module, ModuleEvent, Step, Verdict, Words},
    module_api::needy::{self, NeedyCycle},
    text::{Named, named_enum},
};

const WARNING_TIME: Duration = Duration::from_millis(3300);

named_enum! {
    /// In the order of the controls.
    pub enum Reply as "a reply" { Yes = "yes", No = "no" }
}

impl Reply {
    fn typing_time(self) -> Duration {
        Duration::from_millis(if self == Self::Yes { 2000 } else { 1500 })
    }
}

pub struct VentingGas {
    rules: Arc<Rules>,
    cycle: NeedyCycle,
    /// The index of the question that is being asked, or will be next.
    question: usize,
    /// With the moment at which it counts.
    typing: Option<(Reply, Duration)>,
    warns_until: Duration,
}

impl VentingGas {
    /// The two lines of its screen.
    fn screen(&self, now: Duration) -> [String; 2] {
        let typed = self.typing.map_or(String::new(), |(reply, _)| reply.name().to_uppercase());
        match self.cycle.is_running() {
            false => Default::default(),
            true if now < self.warns_until => ["THAT WOULD".to_owned(), "BE UNWISE".to_owned()],
            true => [self.rules.questions[self.question].text.clone(), format!("Y/N {typed}").trim_end().to_owned()],
        }
    }
}

impl Module for VentingGas {
    fn act(&mut self, action: Action, &BombState { now, .. }: &BombState) -> Verdict {
        let is_listening = self.cycle.is_running() && self.typing.is_none() && now >= self.warns_until;
        let Some(&reply) = action.pressed().and_then(|key| Reply::ALL.get(key)).filter(|_| is_listening) else {
            return Verdict::Ignored;
        };
        self.typing = Some((reply, now + reply.typing_time()));
        Verdict::Progress
    }

    fn is_solved(&self) -> bool {
        false
    }

    fn on_event(&mut self, event: ModuleEvent, state: &BombState) {
        self.cycle.on_event(event, state.now);
    }

    fn next_wakeup(&self) -> Option<Duration> {
        self.cycle.next_wakeup().into_iter().chain(self.typing.map(|(_, done)| done)).min()
    }

    fn on_wakeup(&mut self, &BombState { now, .. }: &BombState) -> Verdict {
        let question = &self.rules.questions[self.question];
        let verdict = match self.typing.take().filter(|&(_, done)| done <= now) {
            None if !self.cycle.is_running() => {
                self.cycle.start(now);
                return Verdict::Progress;
            }
            None => Verdict::Strike(format!("Left {} unanswered.", question.text)),
            Some((reply, _)) if reply == question.answer => Verdict::Progress,
            Some((Reply::Yes, _)) => Verdict::Strike(format!("Said yes to {}", question.text)),
            Some((Reply::No, _)) => {
                self.warns_until = now + WARNING_TIME;
                return Verdict::Progress;
            }
        };
        self.cycle.rest(now);
        self.question = self.rules.draw(&mut self.cycle.rng);
        verdict
    }

    fn countdown(&self, state: &BombState) -> Option<Duration> {
        self.cycle.left(state.now)
    }

    fn busy_until(&self, state: &BombState) -> Option<Duration> {
        self.typing.map(|(_, done)| done).or(Some(self.warns_until).filter(|&until| state.now < until))
    }

    fn describe(&self, state: &BombState) -> String {
        needy::describe(self.countdown(state), || self.screen(state.now).join(" "))
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let mut word = words.keyword("a command", &["yes", "no", "y", "n", "press"])?;
        if word == "press" {
            word = words.keyword("a key", &["yes", "no", "y", "n"])?;
        }
        words.finish().map(|()| Step::taps([u8::from(word.starts_with('n'))]))
    }
}
