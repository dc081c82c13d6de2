//! Colour Flash: read eight colour words in coloured ink, and press the right key during the right one.

mod lines;

use std::collections::BTreeMap;

use itertools::Itertools;
use lines::{Color, During, FLASHES, Flash, Flashes, Test};

use crate::{
    module_api::prelude::*,
    random::Seed,
    text::{capitalised, list},
};

const FLASH_MILLIS: u64 = 750;
const LOOP_MILLIS: u64 = FLASH_MILLIS * FLASHES as u64 + 2000;

named_enum! { pub enum Key as "a key" { Yes = "yes", No = "no" } }

/// Returns how far the loop has come.
fn millis_into_loop(state: &BombState) -> u64 {
    state.now.as_millis() as u64 % LOOP_MILLIS
}

/// The controls are the two keys.
pub struct ColourFlash {
    flashes: Flashes,
    answer: Answer,
    is_any_time_right: bool,
    /// The line that applies, as a clause.
    reason: String,
    is_solved: bool,
}

impl ColourFlash {
    /// Returns the number of the flash on show, counted from 1, and that flash.
    fn shown(&self, state: &BombState) -> Option<(usize, Flash)> {
        let index = (millis_into_loop(state) / FLASH_MILLIS) as usize;
        self.flashes.get(index).filter(|_| !self.is_solved).map(|&flash| (index + 1, flash))
    }
}

impl Puzzle for ColourFlash {
    fn layout(&self, face: &mut Layout<Self>) {
        const INKS: [u32; 6] = [0xff4a3d, 0xffe83d, 0x4be36e, 0x4f8dff, 0xff5df0, 0xffffff];
        face.add_painted_plate(Paint::Enamel(0x7a2b63));
        for (index, ink) in INKS.into_iter().enumerate() {
            face.add(
                Part::block([0.115 * index as f32 - 0.33, 0.39], [0.1, 0.055], 0.006, Paint::Gloss(ink)).corner(0.01),
            );
        }
        face.add(Part::display([0.0, 0.1], [0.88, 0.4], Label::blank(0.15)))
            .bind_text(|module, state| module.shown(state).map_or("", |(_, flash)| flash.word.name()).to_uppercase())
            .bind_paint(|module, state| {
                Paint::Lit(module.shown(state).map_or(INKS[0], |(_, flash)| INKS[flash.color as usize]))
            });
        face.add(Part::color_name("", [0.0, -0.045], 0.36).raised(0.02)).bind_text(|module, state| {
            module.shown(state).map_or(String::new(), |(_, flash)| format!("{} ink", flash.color).to_uppercase())
        });
        for (&key, x) in Key::ALL.iter().zip([-0.21, 0.21]) {
            face.add(Part::word_key(key as usize, key.name().to_uppercase(), [x, -0.29], [0.36, 0.22]));
        }
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        let Some(&key) = action.pressed().and_then(|key| Key::ALL.get(key)).filter(|_| !self.is_solved) else {
            return Verdict::Ignored;
        };
        let number = self.shown(state).map(|(number, _)| number);
        let is_in_time = self.is_any_time_right || number.is_some_and(|number| self.answer.at.contains(&number));
        self.is_solved = key == self.answer.press && is_in_time;
        if self.is_solved {
            return Verdict::Solved;
        }
        let when = number.map_or("the pause".to_owned(), |number| format!("flash {number}"));
        let (correct, at) = (self.answer.press, list(&self.answer.at, "or"));
        Verdict::Strike(format!(
            "Pressed {key} during {when}, but it was {correct} during flash {at}: {}.",
            self.reason
        ))
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, _: &BombState) -> String {
        join(self.flashes, ", ")
    }

    fn parse(&self, mut words: Words, state: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["press"])?;
        let key = if words.keyword("a key", &["yes", "no", "y", "n"])?.starts_with('y') { Key::Yes } else { Key::No };
        let mut steps = Vec::new();
        if words.peek().is_some_and(|word| word.eq_ignore_ascii_case("any")) {
            words.next();
        } else {
            let middle = FLASH_MILLIS * u64::from(words.number("a flash", 1..=FLASHES as u8)?) - FLASH_MILLIS / 2;
            steps.push(Step::Wait(Duration::from_millis(
                (middle + LOOP_MILLIS - millis_into_loop(state)) % LOOP_MILLIS,
            )));
        }
        steps.push(Step::Tap(Control(key as u8)));
        words.finish().map(|()| steps)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    when: Option<Test>,
    press: Key,
    during: During,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    lines: BTreeMap<Color, Vec<Line>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(expecting = "an object with flashes")]
pub struct Seen {
    flashes: Flashes,
}

#[derive(Serialize)]
pub struct Answer {
    press: Key,
    /// The number of every right flash, counted from 1.
    at: Vec<usize>,
}

impl Rules {
    fn line(&self, flashes: &Flashes) -> Option<&Line> {
        self.lines
            .get(&flashes[FLASHES - 1].color)?
            .iter()
            .find(|line| line.when.iter().all(|test| test.holds(flashes)))
    }

    /// Draws eight flashes, and returns `None` if two neighbours are alike or the flash that is asked for is missing.
    fn try_deal(&self, rng: &mut SeededRng) -> Option<ColourFlash> {
        let flashes: Flashes = std::array::from_fn(|_| {
            let word = *rng.pick(Color::ALL);
            Flash { word, color: if rng.chance(3, 10) { word } else { *rng.pick(Color::ALL) } }
        });
        let line = self.line(&flashes).filter(|_| flashes.iter().dedup().count() == FLASHES)?;
        let answer = self.answer(&Seen { flashes }, KnownEdgework::default()).ok()?;
        let is_any_time_right = matches!(line.during, During::Always);
        Some(ColourFlash { flashes, answer, is_any_time_right, reason: reason(line, &flashes), is_solved: false })
    }
}

fn reason(line: &Line, flashes: &Flashes) -> String {
    let test = line.when.as_ref().map_or("no other line fits".to_owned(), Test::to_string);
    format!("the last ink is {} and {test}, which asks for {}", flashes[FLASHES - 1].color, line.during)
}

impl Rulebook for Rules {
    type Puzzle = ColourFlash;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    fn validate(&self, errors: &mut RuleErrors) {
        let mut rng = Seed(0).stream("check", 0);
        let can_be_dealt = (0..200).any(|_| self.try_deal(&mut rng).is_some());
        errors.require(can_be_dealt, "lines", "these lines hardly ever ask for a flash that is there");
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> ColourFlash {
        std::iter::repeat_with(|| self.try_deal(&mut rng)).flatten().next().expect("the tries never end")
    }

    fn seen(module: &ColourFlash) -> Seen {
        Seen { flashes: module.flashes }
    }

    fn answer(&self, Seen { flashes }: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let answer = self.line(flashes).map(|line| Answer { press: line.press, at: line.during.flashes(flashes) });
        let reason = "the rules ask for a flash that is not among these";
        answer.filter(|answer| !answer.at.is_empty()).ok_or_else(|| AnswerError::impossible(reason))
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("press {} {}", answer.press, answer.at[0])]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let row = |line: &Line| {
            let when = line.when.as_ref().map_or("otherwise".to_owned(), Test::to_string);
            [capitalised(&when), line.press.name().to_uppercase(), line.during.to_string()]
        };
        let table = |(ink, lines): (&Color, &Vec<Line>)| {
            Block::Table(Table::new([&format!("Last ink {ink}"), "Press", "During"], lines.iter().map(row)))
        };
        (name == "lines").then(|| self.lines.iter().map(table).collect())
    }

    fn form(&self, _: usize) -> Form<Seen> {
        let flashes = Color::ALL.iter().cartesian_product(Color::ALL).map(|(&word, &color)| Flash { word, color });
        let spellings =
            |Flash { word, color }: &Flash| [format!("{word} {color}"), format!("{word} written in {color}")];
        let choices = Choices::new("Eight flashes, as word in ink", flashes).also(spellings);
        choices.in_columns(Color::ALL.len()).joined_by(", ").array().map(|flashes| Seen { flashes })
    }

    fn order_form(&self, _: &ColourFlash) -> Form<Vec<String>> {
        let moments = numbered_places(FLASHES).map(|(place, number)| (place, number.to_string()));
        let moments = Choices::with_words("Flash", moments.chain([("any time".to_owned(), "any".to_owned())])).one();
        let order = Choices::<Key>::of("Key").one().and(moments).allowing(&["press"]);
        order.map(|(key, moment)| vec![format!("press {key} {moment}")])
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let say =
            |answer: &Answer| format!("Press {} during flash {}.", answer.press.name().to_uppercase(), answer.at[0]);
        let advice = self.advice_for(seen, edgework, say)?;
        Ok(Advice { reason: self.line(&seen.flashes).map(|line| reason(line, &seen.flashes)), ..advice })
    }
}
