//! Switches: bring five switches to their lamps without passing through a forbidden position.

use std::{collections::VecDeque, fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{module_api::prelude::*, text::quote};

const SWITCHES: usize = 5;

/// The side of every switch. A bit is set for each that is up, and the lowest bit is the leftmost switch.
#[derive(Debug, Clone, Copy, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct Position(u8);

impl Position {
    fn all() -> impl Iterator<Item = Self> {
        (0..1 << SWITCHES).map(Self)
    }

    fn of(are_up: impl IntoIterator<Item = bool>) -> Self {
        Self((0..).zip(are_up).map(|(switch, is_up)| u8::from(is_up) << switch).sum())
    }

    fn is_up(self, switch: usize) -> bool {
        self.0 >> switch & 1 == 1
    }

    fn flipped(self, switch: usize) -> Self {
        Self(self.0 ^ 1 << switch)
    }

    fn sides(self, up: &'static str, down: &'static str) -> impl Iterator<Item = &'static str> {
        (0..SWITCHES).map(move |switch| if self.is_up(switch) { up } else { down })
    }

    fn in_words(self) -> String {
        join(self.sides("up", "down"), " ")
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sides("u", "d").try_for_each(|letter| f.write_str(letter))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{} is not five letters, each u or d", quote(.0))]
pub struct ParsePositionError(String);

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        let is_written = |position: &Self| position.to_string().eq_ignore_ascii_case(text.trim());
        Self::all().find(is_written).ok_or_else(|| ParsePositionError(text.to_owned()))
    }
}

/// The controls are the switches, from the left.
pub struct Switches {
    rules: Arc<Rules>,
    now: Position,
    goal: Position,
    is_solved: bool,
}

impl Puzzle for Switches {
    fn layout(&self, face: &mut Layout<Self>) {
        const Y: f32 = -0.05;
        face.add_painted_plate(Paint::Enamel(0xd8d2bd));
        face.add(Part::text([-0.06, 0.4], Label::stencil("BREAKERS", 0.06), Paint::Matte(0x8a2a20)));
        for switch in 0..SWITCHES {
            let x = 0.176 * (switch as f32 - 2.0);
            face.add(
                Part::block([x, Y], [0.15, 0.42], 0.03, palette::STEEL).corner(0.02).control(switch).numbered("switch"),
            );
            face.add(Part::block([x, Y], [0.07, 0.33], 0.004, palette::RUBBER).corner(0.03).raised(0.03));
            let mut lever = face.add(Part::group([x, Y])).bind_place(move |module, _| {
                Place::new([x, Y + if module.now.is_up(switch) { 0.115 } else { -0.115 }], 0.03)
            });
            lever.add(Part::block([0.0; 2], [0.125, 0.12], 0.09, palette::BAKELITE).corner(0.025).bevel(0.02));
            lever.add(Part::block([0.0; 2], [0.09, 0.02], 0.003, palette::IVORY).raised(0.09));
            for (is_up, y) in [(true, Y + 0.3), (false, Y - 0.3)] {
                let paint = if self.goal.is_up(switch) == is_up { palette::LAMP_GREEN } else { palette::LAMP_OFF };
                face.add(Part::lamp([x, y], 0.038).paint(paint));
            }
        }
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let Some(switch) = action.pressed().filter(|&switch| switch < SWITCHES) else { return Verdict::Ignored };
        let next = self.now.flipped(switch);
        if !self.is_solved && !self.rules.allows(next) {
            return Verdict::Strike(format!(
                "Flipped switch {}, which gives the forbidden {}.",
                switch + 1,
                next.in_words()
            ));
        }
        self.now = next;
        let solves = !self.is_solved && next == self.goal;
        self.is_solved |= solves;
        Verdict::solved_if(solves)
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, _: &BombState) -> String {
        format!("positions {}, lamps {}", self.now.in_words(), self.goal.in_words())
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["flip", "toggle", "switch", "press"])?;
        words.signs("a switch", "12345").map(Step::taps)
    }

    fn shortcut(&self, key: char, _: &BombState) -> Option<Vec<Step>> {
        "12345".find(key).map(|switch| Step::taps([switch as u8]))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    forbidden: Vec<Position>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(expecting = "an object with switches and lamps")]
pub struct Seen {
    switches: Position,
    lamps: Position,
}

#[derive(Serialize)]
pub struct Answer {
    flip: Vec<usize>,
}

impl Rules {
    fn allows(&self, position: Position) -> bool {
        !self.forbidden.contains(&position)
    }

    fn allowed(&self) -> Vec<Position> {
        Position::all().filter(|&position| self.allows(position)).collect()
    }

    fn starts_for(&self, goal: Position) -> Vec<Position> {
        self.allowed().into_iter().filter(|start| (start.0 ^ goal.0).count_ones() >= 2).collect()
    }

    /// Returns the shortest safe route. Of several, a breadth-first search finds the first in dictionary order.
    fn route(&self, from: Position, to: Position) -> Option<Vec<usize>> {
        let (mut routes, mut reached) = (VecDeque::from([(from, Vec::new())]), vec![from]);
        while let Some((position, route)) = routes.pop_front() {
            if position == to {
                return Some(route);
            }
            for (number, next) in (0..SWITCHES).map(|switch| (switch + 1, position.flipped(switch))) {
                if self.allows(next) && !reached.contains(&next) {
                    reached.push(next);
                    routes.push_back((next, [&route[..], &[number]].concat()));
                }
            }
        }
        None
    }
}

impl Rulebook for Rules {
    type Puzzle = Switches;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    fn validate(&self, errors: &mut RuleErrors) {
        let allowed = self.allowed();
        let is_playable =
            |&goal: &Position| self.route(allowed[0], goal).is_some() && !self.starts_for(goal).is_empty();
        let message = "the positions that are left must be connected, and lie at least two flips apart";
        errors.require(!allowed.is_empty() && allowed.iter().all(is_playable), "forbidden", message);
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> Switches {
        let goal = *rng.pick(&self.allowed());
        Switches { now: *rng.pick(&self.starts_for(goal)), rules: self, goal, is_solved: false }
    }

    fn seen(module: &Switches) -> Seen {
        Seen { switches: module.now, lamps: module.goal }
    }

    fn answer(&self, &Seen { switches, lamps }: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let route = self.route(switches, lamps).filter(|route| self.allows(switches) && !route.is_empty());
        let reason = "the switches and the lamps differ, and neither is ever in a forbidden position";
        route.map(|flip| Answer { flip }).ok_or_else(|| AnswerError::impossible(reason))
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("flip {}", join(&answer.flip, " "))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let rows = self.forbidden.iter().map(|position| position.sides("▲ up", "▽ down").map(str::to_owned));
        (name == "forbidden").then(|| Table::new(1..=SWITCHES, rows).into())
    }

    fn form(&self, _: usize) -> Form<Seen> {
        let position = |title, label| {
            Choices::with_words(title, [("up", true), ("down", false)])
                .labelled(label)
                .array::<SWITCHES>()
                .map(Position::of)
        };
        let both = position("Positions from the left", "positions").and(position("Lit lamps", "lamps"));
        both.map(|(switches, lamps)| Seen { switches, lamps })
    }

    fn order_form(&self, _: &Switches) -> Form<Vec<String>> {
        let switches = Choices::with_words("Switches", numbered_places(SWITCHES)).several(1..=20);
        switches.allowing(&["flip", "press"]).map(|flip| Self::solution_commands(&Answer { flip }))
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let advice = self.advice_for(seen, edgework, |answer| format!("Flip {}.", join(&answer.flip, ", ")))?;
        Ok(advice.because("that is the shortest way to the lamps that avoids every forbidden position".to_owned()))
    }
}
