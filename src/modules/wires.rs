//! Wires: cut the one right wire of three to six.

mod seeded;

use std::{collections::BTreeMap, fmt, num::NonZeroUsize, str::FromStr};

use itertools::Itertools;
use serde_with::DeserializeFromStr;

use crate::{
    module_api::{
        condition::{Amount, Condition, ConditionError, ModuleCondition},
        prelude::*,
        rule_list::{Rule, RuleList},
    },
    text::UnknownWord,
};

const SOCKETS: usize = 6;
const MIN_WIRES: usize = 3;
/// The number of wires is drawn from this list, so half of all modules have six.
const WIRE_COUNTS: [usize; 6] = [3, 4, 5, 6, 6, 6];

named_enum! {
    pub enum Color as "a colour" { Black = "black", Blue = "blue", Red = "red", White = "white", Yellow = "yellow" }
}

struct Wire {
    socket: usize,
    color: Color,
    is_cut: bool,
}

/// The controls are the wires, from the top.
pub struct Wires {
    wires: Vec<Wire>,
    /// Cutting any one of these is right.
    correct: Vec<usize>,
    /// The rule that picks the correct wire, as a clause.
    reason: String,
}

impl Puzzle for Wires {
    fn layout(&self, face: &mut Layout<Self>) {
        const STRIPS: [f32; 2] = [-0.35, 0.27];
        const PAINTS: [Paint; 5] = [palette::BLACK, palette::BLUE, palette::RED, palette::WHITE, palette::YELLOW];
        let ends = |socket: usize| STRIPS.map(|x| [x, 0.28 - 0.128 * socket as f32]);
        face.add_painted_plate(Paint::Enamel(0x88a294));
        face.add(Part::text([-0.04, 0.405], Label::stencil("LIVE", 0.055), Paint::Matte(0x2c3a33)));
        for x in STRIPS {
            face.add(Part::block([x, -0.04], [0.115, 0.77], 0.026, palette::BAKELITE).corner(0.02));
        }
        for end in (0..SOCKETS).flat_map(ends) {
            face.add(Part::terminal(end));
        }
        for (index, &Wire { socket, color, .. }) in self.wires.iter().enumerate() {
            let [x, y] = ends(socket)[0];
            face.add(Part::wire(index, ends(socket), PAINTS[color as usize]))
                .bind_cut(move |module, _| module.wires[index].is_cut);
            face.add(Part::color_name(color, [x + 0.13, y], 0.2).raised(0.13));
        }
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let is_intact = |&index: &usize| self.wires.get(index).is_some_and(|wire| !wire.is_cut);
        let was_solved = self.is_solved();
        let Some(index) = action.pressed().filter(is_intact) else { return Verdict::Ignored };
        self.wires[index].is_cut = true;
        if self.correct.contains(&index) {
            return Verdict::solved_if(!was_solved);
        }
        Verdict::Strike(format!("Cut wire {}, but it was wire {}: {}.", index + 1, self.correct[0] + 1, self.reason))
    }

    fn is_solved(&self) -> bool {
        self.correct.iter().any(|&index| self.wires[index].is_cut)
    }

    fn describe(&self, _: &BombState) -> String {
        let describe = |(number, wire): (usize, &Wire)| {
            format!("{number} {}{}", wire.color, if wire.is_cut { " (cut)" } else { "" })
        };
        join((1..).zip(&self.wires).map(describe), ", ")
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["cut"])?;
        let index = words.number("a wire", 1..=self.wires.len() as u8)? - 1;
        if self.wires[usize::from(index)].is_cut {
            return Err(CommandError::refused(words.latest(), "is already cut"));
        }
        words.finish().map(|()| Step::taps([index]))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The rules for each number of wires.
    lists: BTreeMap<usize, RuleList<WireCondition, Cut>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(expecting = "an object with wires")]
pub struct Seen {
    wires: Vec<Color>,
}

#[derive(Serialize)]
pub struct Answer {
    cut: usize,
}

impl Rules {
    /// Returns the index of each wire that may be cut, from the top, and the rule that says so.
    fn decide(
        &self,
        colors: &[Color],
        edgework: KnownEdgework,
    ) -> Result<(Vec<usize>, &Rule<WireCondition, Cut>), AnswerError> {
        let wrong_count = || AnswerError::impossible(format!("there are 3 to 6 wires, not {}", colors.len()));
        let rule = self.lists.get(&colors.len()).ok_or_else(wrong_count)?.decide(colors, edgework)?;
        let of_color = |wanted: Color| colors.iter().positions(move |&color| color == wanted);
        let indices = match rule.then {
            Cut::Nth(number) => vec![number.get() - 1],
            Cut::First(color) => of_color(color).take(1).collect(),
            Cut::Last(color) => of_color(color).rev().take(1).collect(),
            Cut::Any(color) => of_color(color).collect(),
        };
        Ok((indices, rule))
    }
}

impl Rulebook for Rules {
    type Puzzle = Wires;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    const SEEDED_TABLES: Option<SeededTables<Self>> = Some(seeded::tables);

    fn validate(&self, errors: &mut RuleErrors) {
        let is_complete = self.lists.keys().copied().eq(MIN_WIRES..=SOCKETS);
        errors.require(is_complete, "lists", "there must be lists for 3, 4, 5 and 6 wires");
        for (&count, list) in &self.lists {
            for (index, Rule { when, then }) in list.rules().iter().enumerate() {
                let key = format!("lists.{count}[{index}]");
                match *then {
                    Cut::Nth(nth) => {
                        errors.require(nth.get() <= count, key, format!("{count} wires have no wire {nth}"))
                    }
                    Cut::First(color) | Cut::Last(color) | Cut::Any(color) => {
                        let message = format!("with {count} wires there may be no {color} wire to cut");
                        errors.require(when.iter().any(|condition| ensures_wire(condition, color)), key, message);
                    }
                }
            }
        }
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Wires {
        let mut sockets = rng.shuffled(0..SOCKETS);
        sockets.truncate(*rng.pick(&WIRE_COUNTS));
        sockets.sort_unstable();
        let colors: Vec<Color> = sockets.iter().map(|_| *rng.pick(Color::ALL)).collect();
        let (correct, rule) =
            self.decide(&colors, KnownEdgework::of(context.edgework)).expect("the lists were validated");
        let wires = sockets.into_iter().zip(colors).map(|(socket, color)| Wire { socket, color, is_cut: false });
        Wires { wires: wires.collect(), correct, reason: rule.reason() }
    }

    fn seen(puzzle: &Wires) -> Seen {
        Seen { wires: puzzle.wires.iter().map(|wire| wire.color).collect() }
    }

    fn answer(&self, seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        Ok(Answer { cut: self.decide(&seen.wires, edgework)?.0[0] + 1 })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("cut {}", answer.cut)]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let tables =
            self.lists.iter().map(|(count, list)| list.table([&format!("{count} wires"), "Cut"], Cut::to_string));
        (name == "lists").then(|| tables.collect())
    }

    fn tell(puzzle: &Wires, _: &BombState) -> String {
        format!("{} wires: {}", puzzle.wires.len(), join(Self::seen(puzzle).wires, ", "))
    }

    fn form(&self, _: usize) -> Form<Seen> {
        Choices::of("Wires from the top").list(MIN_WIRES..=SOCKETS).map(|wires| Seen { wires })
    }

    fn order_form(&self, puzzle: &Wires) -> Form<Vec<String>> {
        let mut names =
            Vec::from_iter(numbered_places(puzzle.wires.len()).map(|(place, number)| (place, vec![number])));
        for &color in Color::ALL {
            let numbers = Vec::from_iter(
                (1..).zip(&puzzle.wires).filter(|(_, wire)| wire.color == color).map(|(number, _)| number),
            );
            names.extend(places(&numbers).map(|(place, number)| (format!("{place} {color}"), vec![number])));
            names.push((color.to_string(), numbers));
        }
        names.push((format!("{} wires", puzzle.wires.len()), (1..=puzzle.wires.len()).collect()));
        Choices::with_words("Wire", names)
            .the_one()
            .allowing(&["cut"])
            .map(|cut| Self::solution_commands(&Answer { cut }))
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let say = |&Answer { cut }: &Answer| format!("Cut wire {cut}, which is {}.", seen.wires[cut - 1]);
        let (count, rule) = (seen.wires.len(), self.decide(&seen.wires, edgework)?.1);
        Ok(self.advice_for(seen, edgework, say)?.because(format!(
            "this rule for {count} wires says {}: {}",
            rule.then,
            rule.reason()
        )))
    }
}

enum WireCondition {
    Count(Color, Amount),
    Last(Color),
}

/// Returns whether `condition` holds only if there is a wire of the `wanted` colour.
fn ensures_wire(condition: &Condition<WireCondition>, wanted: Color) -> bool {
    match condition {
        Condition::Module(WireCondition::Count(color, amount)) => *color == wanted && !amount.matches(0),
        Condition::Module(WireCondition::Last(color)) => *color == wanted,
        _ => false,
    }
}

impl ModuleCondition for WireCondition {
    type Subject = [Color];

    fn parse(left: &str, operator: &str, right: &str) -> Result<Self, ConditionError> {
        Ok(match (left, operator) {
            ("last", "=") => Self::Last(right.parse()?),
            _ => Self::Count(left.parse()?, Amount::parse(operator, right)?),
        })
    }

    fn holds(&self, wires: &[Color]) -> bool {
        match self {
            Self::Count(color, amount) => amount.matches(wires.iter().filter(|&wire| wire == color).count()),
            Self::Last(color) => wires.last() == Some(color),
        }
    }
}

impl fmt::Display for WireCondition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(color, amount) => f.write_str(&amount.of(&format!("{color} wire"), &format!("{color} wires"))),
            Self::Last(color) => write!(f, "the last wire is {color}"),
        }
    }
}

/// The wire that a rule says to cut.
#[derive(Clone, Copy, PartialEq, DeserializeFromStr, strum::Display)]
enum Cut {
    #[strum(to_string = "wire {0}")]
    Nth(NonZeroUsize),
    #[strum(to_string = "first {0}")]
    First(Color),
    #[strum(to_string = "last {0}")]
    Last(Color),
    #[strum(to_string = "any {0}")]
    Any(Color),
}

#[derive(Debug, thiserror::Error)]
enum ParseCutError {
    #[error(transparent)]
    Color(#[from] UnknownWord),
    #[error("name a wire as in 2 or last red")]
    Number(#[from] std::num::ParseIntError),
}

impl FromStr for Cut {
    type Err = ParseCutError;

    fn from_str(text: &str) -> Result<Self, ParseCutError> {
        Ok(match text.split_once(' ') {
            Some(("first", color)) => Self::First(color.parse()?),
            Some(("last", color)) => Self::Last(color.parse()?),
            Some(("any", color)) => Self::Any(color.parse()?),
            _ => Self::Nth(text.parse()?),
        })
    }
}
