//! Knob, a needy module: twelve lamps say where the knob must point when the countdown ends.

mod seeded;

use std::f32::consts::FRAC_PI_2;

use crate::module_api::{
    face::KNOB_HEIGHT,
    needy::{DEFAULT_COUNTDOWN, Needy, NeedyCycle, NeedyTask},
    prelude::*,
};

const KNOB: u8 = 0;
const COLUMNS: usize = 6;

named_enum! {
    /// The positions are in clockwise order.
    pub enum Position as "a position" { Up = "up", Right = "right", Down = "down", Left = "left" }
}

pub struct Knob {
    rules: Arc<Rules>,
    /// The index of the pattern that is lit, or that will be lit next.
    pattern: usize,
    /// The quarter turns from the top to the `UP` label.
    label_turns: usize,
    /// The quarter turns from the label to the knob's pointer.
    knob_turns: usize,
}

impl Knob {
    fn pattern(&self) -> &Pattern {
        &self.rules.patterns[self.pattern]
    }
}

impl NeedyTask for Knob {
    fn layout(&self, face: &mut Layout<Needy<Self>>) {
        let turned = |at, quarters: usize| Place { angle: -FRAC_PI_2 * quarters as f32, ..Place::new(at, 0.0) };
        face.add_painted_plate(Paint::Enamel(0xd2cbb4));
        let mut dial = face
            .add(Part::disc([0.0; 2], 0.295, 0.02, palette::RECESS))
            .bind_place(move |knob, _| turned([-0.07, 0.13], knob.task.label_turns));
        dial.add(Part::text([0.0, 0.24], Label::new("UP", 0.065), palette::PRINT).raised(0.022));
        for (at, size) in
            [([-0.245, 0.0], [0.05, 0.012]), ([0.245, 0.0], [0.05, 0.012]), ([0.0, -0.245], [0.012, 0.05])]
        {
            dial.add(Part::block(at, size, 0.002, palette::PRINT).raised(0.02));
        }
        dial.add(Part::knob(KNOB.into(), [0.0; 2], 0.17).paint(palette::RED).named("knob"))
            .bind_place(move |knob, _| turned([0.0; 2], knob.task.knob_turns))
            .add(Part::block([0.0, 0.095], [0.036, 0.15], 0.016, palette::WHITE).corner(0.018).raised(KNOB_HEIGHT));

        face.add(Part::recess([0.0, -0.31], [0.82, 0.24]));
        for (row, column) in itertools::iproduct!(0..2, 0..COLUMNS) {
            let x = 0.122 * (column as f32 - 2.5) + if column < 3 { -0.025 } else { 0.025 };
            face.add(Part::lamp([x, -0.255 - 0.11 * row as f32], 0.034))
                .bind_lit(palette::LAMP_GREEN, move |knob, _| {
                    knob.cycle.is_running() && knob.task.pattern().leds[row].as_bytes()[column] == b'1'
                });
        }
    }

    fn act(&mut self, action: Action, _: &mut NeedyCycle, _: Duration) -> Verdict {
        if action != Action::Press(Control(KNOB)) {
            return Verdict::Ignored;
        }
        self.knob_turns = (self.knob_turns + 1) % 4;
        Verdict::Progress
    }

    fn on_start(&mut self, cycle: &mut NeedyCycle, _: Duration) {
        self.label_turns = cycle.rng.below(4);
    }

    fn on_deadline(&mut self, cycle: &mut NeedyCycle, now: Duration) -> Verdict {
        let (actual, correct) = (Position::ALL[self.knob_turns], self.pattern().position);
        cycle.rest(now);
        self.pattern = cycle.rng.below(self.rules.patterns.len());
        if actual == correct {
            return Verdict::Progress;
        }
        Verdict::Strike(format!("The knob pointed {actual} from its label, but the lamps asked for {correct}."))
    }

    fn describe(&self, _: Duration) -> String {
        let (lamps, position) = (self.pattern().leds.join(" over "), Position::ALL[self.knob_turns]);
        format!("lamps {lamps} (1 is lit), knob {position} from its label")
    }

    fn parse(&self, mut words: Words) -> Result<Vec<Step>, CommandError> {
        let turns = match words.keyword("a command", &["rotate", "turn", "point"])? {
            "point" => words.expect("a direction")?.parse::<Position>()? as usize + 4 - self.knob_turns,
            _ => words.number("a number of quarter turns", 0..=99)?.into(),
        };
        words.finish().map(|()| Step::taps(vec![KNOB; turns % 4]))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pattern {
    /// The two rows of lamps, with `1` for lit and `0` for dark.
    leds: [String; 2],
    position: Position,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    patterns: Vec<Pattern>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seen {
    leds: [String; 2],
}

#[derive(Serialize)]
pub struct Answer {
    position: Position,
}

impl Rules {
    fn position(&self, leds: &[String; 2]) -> Option<Position> {
        self.patterns.iter().find(|pattern| pattern.leds == *leds).map(|pattern| pattern.position)
    }
}

impl Rulebook for Rules {
    type Puzzle = Needy<Knob>;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    const SEEDED_TABLES: Option<SeededTables<Self>> = Some(seeded::tables);

    fn validate(&self, errors: &mut RuleErrors) {
        let is_row = |row: &String| row.len() == COLUMNS && row.bytes().all(|lamp| b"01".contains(&lamp));
        errors.require(!self.patterns.is_empty(), "patterns", "there is no pattern");
        for (index, Pattern { leds, position }) in self.patterns.iter().enumerate() {
            let is_valid = leds.iter().all(is_row) && self.position(leds) == Some(*position);
            let message = "a pattern is two rows of six 0s and 1s, and has one position";
            errors.require(is_valid, format!("patterns[{index}]"), message);
        }
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Self::Puzzle {
        let pattern = rng.below(self.patterns.len());
        Needy::new(Knob { rules: self, pattern, label_turns: 0, knob_turns: 0 }, DEFAULT_COUNTDOWN, context, rng)
    }

    fn seen(knob: &Self::Puzzle) -> Seen {
        Seen { leds: knob.task.pattern().leds.clone() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let answer = self.position(&seen.leds).map(|position| Answer { position });
        answer.ok_or_else(|| AnswerError::impossible("the lamps show none of the patterns"))
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("point {}", answer.position)]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let lamps = |row: &String| join(row.chars().map(|lamp| if lamp == '1' { '●' } else { '○' }), " ");
        let row = |Pattern { leds, position }: &Pattern| [lamps(&leds[0]), lamps(&leds[1]), position.to_string()];
        let head = ["Top row (● is lit)", "Bottom row", "Point"];
        (name == "patterns").then(|| Table::new(head, self.patterns.iter().map(row)).into())
    }

    fn tell(knob: &Self::Puzzle, _: &BombState) -> String {
        format!("lamps, with 1 for lit: {}", knob.task.pattern().leds.join(", "))
    }

    fn form(&self, _: usize) -> Form<Seen> {
        let row = |title| {
            let lamps = Choices::new(title, ['0', '1']).shown_as(["○ off", "● on"]).joined_by("");
            lamps.array::<COLUMNS>().map(String::from_iter)
        };
        row("Top row of lamps")
            .and(row("Bottom row"))
            .shaped(Shape::NumberedFields)
            .map(|rows| Seen { leds: rows.into() })
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let advice =
            self.advice_for(seen, edgework, |answer| format!("Point it {}, taking its label as up.", answer.position))?;
        Ok(advice.because(format!("the manual gives that position for the lamps {}", seen.leds.join(" over "))))
    }
}
