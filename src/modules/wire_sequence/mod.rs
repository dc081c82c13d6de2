//! Wire Sequence: four panels of wires, each judged by how many of its colour came before.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

use std::time::Duration;

pub use expert::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    bomb::{Action, BombState, CommandError, Control, Module, Step, Verdict, Words},
    module_api::stage_delay::StageDelay,
    text::{join, named_enum, or_else},
};

const PANELS: usize = 4;
const POSTS: usize = 3;
/// The controls before these are the posts.
const UP: usize = PANELS * POSTS;
const DOWN: usize = UP + 1;
const CHANGE_TIME: Duration = Duration::from_millis(1400);

named_enum! {
    pub enum Color as "a colour" { Red = "red", Blue = "blue", Black = "black" }
}

named_enum! {
    pub enum Letter as "a letter" { A = "A", B = "B", C = "C" }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Wire {
    color: Color,
    to: Letter,
}

pub struct WireSequence {
    posts: Vec<Option<Wire>>,
    /// The posts, counted from 0, whose wires must be cut, and those whose wires are.
    wanted: Vec<usize>,
    cut: Vec<usize>,
    panel: usize,
    passed: usize,
    delay: StageDelay,
}

impl WireSequence {
    fn describe(&self, post: usize, wire: Wire) -> String {
        let nth = self.posts[..=post].iter().flatten().filter(|other| other.color == wire.color).count();
        format!("wire {}, which is {} number {nth} and leads to {}", post + 1, wire.color, wire.to)
    }

    fn go_down(&mut self) -> Verdict {
        let left = self.wanted.iter().find(|post| *post / POSTS == self.panel && !self.cut.contains(post));
        if let Some((post, wire)) = left.and_then(|&post| Some((post, self.posts[post]?))) {
            return Verdict::Strike(format!("Went on without cutting {}.", self.describe(post, wire)));
        }
        self.passed = self.passed.max(self.panel + 1);
        self.panel = (self.panel + 1).min(PANELS - 1);
        Verdict::solved_if(self.is_solved())
    }
}

impl Module for WireSequence {
    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        let before = self.panel;
        let verdict = match action.pressed().filter(|_| !self.is_solved() && !self.delay.is_on(state)) {
            Some(UP) => {
                self.panel = self.panel.saturating_sub(1);
                Verdict::Progress
            }
            Some(DOWN) => self.go_down(),
            Some(post)
                if post / POSTS == self.panel
                    && !self.cut.contains(&post)
                    && let Some(wire) = self.posts[post] =>
            {
                self.cut.push(post);
                if self.wanted.contains(&post) {
                    Verdict::Progress
                } else {
                    Verdict::Strike(format!("Cut {}.", self.describe(post, wire)))
                }
            }
            _ => Verdict::Ignored,
        };
        if self.panel != before {
            self.delay = StageDelay::lasting(CHANGE_TIME, state);
        }
        verdict
    }

    fn is_solved(&self) -> bool {
        self.passed == PANELS
    }

    fn busy_until(&self, state: &BombState) -> Option<Duration> {
        self.delay.end(state)
    }

    fn control_name(&self, Control(control): Control) -> Option<String> {
        Some(match usize::from(control) {
            UP => "up".to_owned(),
            DOWN => "down".to_owned(),
            post => (post + 1).to_string(),
        })
    }

    /// With the panels before it, as cycling through them would show.
    fn describe(&self, _: &BombState) -> String {
        let wire = |post: usize| {
            self.posts[post].map(|Wire { color, to }| {
                format!("{} {color} to {to}{}", post + 1, if self.cut.contains(&post) { " (cut)" } else { "" })
            })
        };
        let panel = |panel: usize| {
            format!(
                "panel {}: {}",
                panel + 1,
                or_else(join((panel * POSTS..).take(POSTS).filter_map(wire), ", "), "empty")
            )
        };
        join((0..=self.panel).rev().map(panel), "; before it, ")
    }

    fn parse(&self, words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let (mut steps, mut panel) = (Vec::new(), self.panel);
        let tap = |control: usize| Step::Tap(Control(control as u8));
        for word in words {
            let post = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            match (word.to_lowercase().as_str(), post) {
                ("cut" | "c" | "cycle", _) => {}
                (turn @ ("down" | "d" | "up" | "u"), _) => {
                    let is_down = turn.starts_with('d');
                    steps.extend([tap(if is_down { DOWN } else { UP }), Step::Settle]);
                    panel = if is_down { (panel + 1).min(PANELS - 1) } else { panel.saturating_sub(1) };
                }
                (_, Some(post)) if post / POSTS == panel && self.posts[post].is_some() => steps.push(tap(post)),
                _ => return Err(CommandError::refused(word, "is neither a wire on this panel, nor cut, down or up")),
            }
        }
        Ok(steps)
    }
}
