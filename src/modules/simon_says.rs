//! Simon Says: answer a growing sequence of flashes, through a table that changes with every strike.

mod seeded;

use std::f32::consts::FRAC_PI_4;

use crate::{module_api::prelude::*, text::count};

const MAX_FLASHES: usize = 5;
const FLASH_PERIOD: Duration = Duration::from_millis(650);
const LIT_TIME: Duration = Duration::from_millis(430);
const PAUSE_BEFORE_STAGE: Duration = Duration::from_secs(2);
const PAUSE_BEFORE_REPLAY: Duration = Duration::from_millis(4500);

named_enum! {
    /// The colours are in the order of their controls.
    pub enum Color as "a colour" { Red = "red", Blue = "blue", Green = "green", Yellow = "yellow" }
}

pub struct SimonSays {
    rules: Arc<Rules>,
    has_vowel: bool,
    sequence: Vec<Color>,
    stages_passed: usize,
    /// How many flashes of the current stage have been answered.
    entered: usize,
    /// When the sequence next plays, which discards what has been entered.
    plays_at: Duration,
    last_press: Option<(Color, Duration)>,
}

impl SimonSays {
    fn flashes(&self) -> &[Color] {
        &self.sequence[..self.sequence.len().min(self.stages_passed + 1)]
    }

    /// Returns the pad that is lit, because it was just pressed or because the sequence is playing.
    fn lit(&self, now: Duration) -> Option<Color> {
        if let Some((color, _)) = self.last_press.filter(|&(_, at)| now < at + LIT_TIME) {
            return Some(color);
        }
        let cycle = FLASH_PERIOD * self.flashes().len() as u32 + PAUSE_BEFORE_REPLAY;
        let millis = now.checked_sub(self.plays_at)?.as_millis() % cycle.as_millis();
        let is_lit = !self.is_solved() && millis % FLASH_PERIOD.as_millis() < LIT_TIME.as_millis();
        self.flashes().get((millis / FLASH_PERIOD.as_millis()) as usize).copied().filter(|_| is_lit)
    }
}

impl Puzzle for SimonSays {
    fn layout(&self, face: &mut Layout<Self>) {
        const CENTER: f32 = -0.02;
        face.add_painted_plate(Paint::Enamel(0x54447e));
        face.add(
            Part::block([CENTER; 2], [0.68; 2], 0.03, palette::STEEL).corner(0.07).hollow(0.02).rotated(FRAC_PI_4),
        );
        // The pads are silent until one is pressed, because a bomb may have several of these modules.
        face.add(Part::block([CENTER; 2], [0.66; 2], 0.01, palette::RUBBER).corner(0.06).rotated(FRAC_PI_4))
            .bind_tone(|simon, state| simon.last_press.and(simon.lit(state.now)).map(|color| color as u8));
        for (color, side, dark, light) in [
            (Color::Red, [-1.0, 0.0], 0x7d1512, 0xff4a3d),
            (Color::Blue, [0.0, 1.0], 0x14307d, 0x4f8dff),
            (Color::Green, [0.0, -1.0], 0x11601f, 0x55ff70),
            (Color::Yellow, [1.0, 0.0], 0x8a7208, 0xfff04a),
        ] {
            let at = side.map(|axis| CENTER + 0.218 * axis);
            face.add(Part::key(color as usize, at, [0.285; 2]).style(KeyStyle::Pad).rotated(FRAC_PI_4).typed_as(color))
                .bind_paint(
                    move |simon, state| {
                        if simon.lit(state.now) == Some(color) { Paint::Lit(light) } else { Paint::Gloss(dark) }
                    },
                );
            face.add(Part::color_name(color, at, 0.24).raised(0.075));
        }
    }

    fn act(&mut self, action: Action, &BombState { now, strikes, .. }: &BombState) -> Verdict {
        let Some(&color) = action.pressed().and_then(|pad| Color::ALL.get(pad)).filter(|_| !self.is_solved()) else {
            return Verdict::Ignored;
        };
        let index = if now < self.plays_at { self.entered } else { 0 };
        let flash = self.sequence[index];
        let correct = self.rules.pad_for(flash, self.has_vowel, strikes);
        (self.entered, self.plays_at, self.last_press) = (0, now + PAUSE_BEFORE_STAGE, Some((color, now)));
        if color != correct {
            let (vowel, strikes) = (if self.has_vowel { "a vowel" } else { "no vowel" }, count(strikes, "strike"));
            let cause = format!("Pressed {color} for a {flash} flash, but with {vowel} and {strikes} it is {correct}.");
            return Verdict::Strike(cause);
        }
        if index == self.stages_passed {
            self.stages_passed += 1;
        } else {
            (self.entered, self.plays_at) = (index + 1, now + PAUSE_BEFORE_REPLAY);
        }
        Verdict::solved_if(self.is_solved())
    }

    fn is_solved(&self) -> bool {
        self.stages_passed == self.sequence.len()
    }

    fn describe(&self, _: &BombState) -> String {
        format!("flashes {}", join(self.flashes(), ", "))
    }

    fn parse(&self, mut words: Words, state: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["press"])?;
        let pads = words.names("a colour", &["red", "blue", "green", "yellow"])?;
        // A command always starts from the first flash, so it waits for a half-entered answer to expire.
        let wait = (self.entered > 0).then(|| Step::Wait(self.plays_at.saturating_sub(state.now)));
        Ok(wait.into_iter().chain(Step::taps(pads)).collect())
    }
}

/// The pad to press, indexed by the number of strikes and then by the colour that flashed.
type PadTable = [[Color; 4]; 3];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    vowel: PadTable,
    no_vowel: PadTable,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seen {
    flashes: Vec<Color>,
}

#[derive(Serialize)]
pub struct Answer {
    press: Vec<Color>,
}

impl Rules {
    fn pad_for(&self, flash: Color, has_vowel: bool, strikes: usize) -> Color {
        (if has_vowel { &self.vowel } else { &self.no_vowel })[strikes.min(2)][flash as usize]
    }
}

impl Rulebook for Rules {
    type Puzzle = SimonSays;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    const SEEDED_TABLES: Option<SeededTables<Self>> = Some(seeded::tables);

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> SimonSays {
        let sequence = (0..3 + rng.below(3)).map(|_| *rng.pick(Color::ALL)).collect();
        let (has_vowel, plays_at) = (context.edgework.serial.has_vowel(), PAUSE_BEFORE_STAGE);
        SimonSays { rules: self, has_vowel, sequence, stages_passed: 0, entered: 0, plays_at, last_press: None }
    }

    fn seen(simon: &SimonSays) -> Seen {
        Seen { flashes: simon.sequence.clone() }
    }

    fn answer(&self, seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        let has_vowel = edgework.has_vowel()?;
        Ok(Answer {
            press: seen.flashes.iter().map(|&flash| self.pad_for(flash, has_vowel, edgework.strikes)).collect(),
        })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        (1..=answer.press.len()).map(|stage| format!("press {}", join(&answer.press[..stage], " "))).collect()
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let section = |title: &str, table: &PadTable| {
            let row = |&flash: &Color| {
                [format!("{flash} flash")].into_iter().chain(table.map(|pads| pads[flash as usize].to_string()))
            };
            let table = Table::new(["", "No strike", "1 strike", "2 or more"], Color::ALL.iter().map(row));
            [Block::heading(title), Block::Table(table)]
        };
        (name == "tables").then(|| {
            [section("The serial has a vowel", &self.vowel), section("The serial has no vowel", &self.no_vowel)]
                .concat()
        })
    }

    fn tell(simon: &SimonSays, state: &BombState) -> String {
        format!("it {}", simon.describe(state))
    }

    fn form(&self, _: usize) -> Form<Seen> {
        Choices::of("Flashes so far").list(1..=MAX_FLASHES).growing_by(1).map(|flashes| Seen { flashes })
    }

    fn order_form(&self, _: &SimonSays) -> Form<Vec<String>> {
        let pads = Choices::<Color>::of("Colours").list(1..=MAX_FLASHES).allowing(&["press"]);
        pads.map(|pads| vec![format!("press {}", join(pads, " "))])
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let say = |answer: &Answer| {
            let (strikes, pads) = (count(edgework.strikes, "strike"), join(&answer.press, ", "));
            format!("With {strikes}, press {pads}. Then tell me all the flashes again.")
        };
        let (has_vowel, strikes) = (edgework.has_vowel()?, count(edgework.strikes, "strike"));
        let pairs = Color::ALL
            .iter()
            .map(|&flash| format!("{flash} means {}", self.pad_for(flash, has_vowel, edgework.strikes)));
        let reason = format!("with {} vowel and {strikes}, {}", if has_vowel { "a" } else { "no" }, join(pairs, ", "));
        Ok(self.advice_for(seen, edgework, say)?.for_last_stage().because(reason))
    }
}
