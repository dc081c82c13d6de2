//! Combination Lock: dial three numbers that follow from the edgework and from how many modules are solved.

use std::f32::consts::TAU;

use crate::{
    bomb::ModuleEvent,
    module_api::{face::KNOB_HEIGHT, prelude::*},
};

const NUMBERS: usize = 20;
const LEFT: usize = 0;
const RIGHT: usize = 1;
const RESET: usize = 2;
/// No bomb has more modules.
const MAX_MODULES: usize = 500;

pub struct CombinationLock {
    rules: Arc<Rules>,
    edgework: KnownEdgework,
    counts: Seen,
    dial: usize,
    /// The numbers at which the dial has turned back. There are at most two.
    recorded: Vec<usize>,
    is_solved: bool,
}

impl CombinationLock {
    fn turn(&mut self, is_right: bool) -> Verdict {
        // The direction counts as right at first, and each record reverses it.
        if self.recorded.len() == usize::from(is_right) {
            self.recorded.push(self.dial);
        }
        self.dial = (self.dial + if is_right { 1 } else { NUMBERS - 1 }) % NUMBERS;
        let code = self.rules.code(self.counts, self.edgework).expect("the whole edgework is known");
        self.is_solved = is_right && self.recorded == code[..2] && self.dial == code[2];
        Verdict::solved_if(self.is_solved)
    }
}

impl Puzzle for CombinationLock {
    fn layout(&self, face: &mut Layout<Self>) {
        const CENTER: [f32; 2] = [-0.12, 0.1];
        face.add_painted_plate(Paint::Enamel(0x27384f));
        face.add(Part::disc(CENTER, 0.325, 0.02, palette::BRASS));
        let mut dial = face
            .add(Part::disc(CENTER, 0.29, 0.035, palette::BAKELITE))
            .bind_place(|lock, _| Place { angle: -TAU * lock.dial as f32 / NUMBERS as f32, ..Place::new(CENTER, 0.0) });
        for number in 0..NUMBERS {
            let angle = TAU * number as f32 / NUMBERS as f32;
            let at = |radius: f32| [-radius * angle.sin(), radius * angle.cos()];
            dial.add(Part::block(at(0.262), [0.01, 0.035], 0.002, palette::PRINT).rotated(angle).raised(0.035));
            if number % 5 == 0 {
                dial.add(Part::text(at(0.195), Label::new(number, 0.055), palette::PRINT).rotated(angle).raised(0.037));
            }
        }
        dial.add(Part::disc([0.0; 2], 0.125, KNOB_HEIGHT, palette::STEEL).bevel(0.03));
        face.add(Part::text([CENTER[0], 0.445], Label::sign('▼', 0.05), palette::DISPLAY_RED));
        face.add(Part::screen([0.345, 0.1], [0.23, 0.19]));
        face.add(Part::counter([0.345, 0.1], 2, 0.11)).bind_text(|lock, _| format!("{:02}", lock.dial));
        face.add(Part::arrow_key(LEFT, '↺', [-0.29, -0.345], [0.22, 0.16]).typed_as("left"));
        face.add(Part::arrow_key(RIGHT, '↻', [-0.03, -0.345], [0.22, 0.16]).typed_as("right"));
        face.add(Part::word_key(RESET, "RESET", [0.27, -0.345], [0.26, 0.16]).paint(palette::RED));
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        match action.pressed().filter(|_| !self.is_solved) {
            Some(key @ (LEFT | RIGHT)) => self.turn(key == RIGHT),
            Some(RESET) => {
                (self.dial, self.recorded) = (0, Vec::new());
                Verdict::Progress
            }
            _ => Verdict::Ignored,
        }
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, _: &BombState) -> String {
        format!("the dial is on {}; {}", self.dial, self.counts.in_words())
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["submit"])?;
        let (mut dial, mut presses) =
            if self.recorded.is_empty() { (self.dial, vec![]) } else { (0, vec![RESET as u8]) };
        for key in [RIGHT, LEFT, RIGHT] {
            let number = usize::from(words.number("a number", 0..=NUMBERS as u8 - 1)?);
            let [from, to] = if key == RIGHT { [dial, number] } else { [number, dial] };
            presses.extend(std::iter::repeat_n(key as u8, (to + NUMBERS - from - 1) % NUMBERS + 1));
            dial = number;
        }
        words.finish().map(|()| Step::taps(presses))
    }

    fn on_event(&mut self, event: ModuleEvent, _: &BombState) {
        self.counts.solved += usize::from(event == ModuleEvent::Solve);
    }
}

named_enum! {
    pub enum Term as "a term" { LastDigit = "last-digit", Batteries = "batteries", Modules = "modules", Solved = "solved" }
}

impl Term {
    fn in_words(&self) -> &'static str {
        ["the serial's last digit", "the batteries", "the modules on the bomb", "the modules solved so far"]
            [*self as usize]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    first: Vec<Term>,
    second: Vec<Term>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(expecting = "an object with modules and solved")]
pub struct Seen {
    modules: usize,
    solved: usize,
}

impl Seen {
    fn in_words(self) -> String {
        format!("modules {}, solved {}", self.modules, self.solved)
    }
}

#[derive(Serialize)]
pub struct Answer {
    code: [usize; 3],
}

impl Rules {
    fn code(&self, counts: Seen, edgework: KnownEdgework) -> Result<[usize; 3], AnswerError> {
        let value = |term: &Term| match term {
            Term::LastDigit => edgework.serial().map(|serial| serial.last_digit().into()),
            Term::Batteries => edgework.batteries(),
            Term::Modules => Ok(counts.modules % NUMBERS),
            Term::Solved => Ok(counts.solved % NUMBERS),
        };
        let sum = |terms: &[Term]| terms.iter().map(value).sum::<Result<usize, _>>();
        let (first, second) = (sum(&self.first)?, sum(&self.second)?);
        Ok([first, second, first + second].map(|number| number % NUMBERS))
    }

    fn sums_in_words(&self) -> [String; 3] {
        let sum = |terms: &[Term]| join(terms.iter().map(Term::in_words), " + ");
        [sum(&self.first), sum(&self.second), "the first number + the second".to_owned()]
    }
}

impl Rulebook for Rules {
    type Puzzle = CombinationLock;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    fn deal(self: Arc<Self>, context: &DealContext, _: SeededRng) -> CombinationLock {
        let (edgework, counts) =
            (KnownEdgework::of(context.edgework), Seen { modules: context.modules.len(), solved: 0 });
        CombinationLock { rules: self, edgework, counts, dial: 0, recorded: Vec::new(), is_solved: false }
    }

    fn seen(lock: &CombinationLock) -> Seen {
        lock.counts
    }

    fn answer(&self, &seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        if seen.solved >= seen.modules {
            return Err(AnswerError::impossible(
                "fewer modules are solved than the bomb has, as the lock is one of them",
            ));
        }
        Ok(Answer { code: self.code(seen, edgework)? })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("submit {}", join(answer.code, " "))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let rows = ["First", "Second", "Third"].into_iter().zip(self.sums_in_words());
        (name == "code")
            .then(|| Table::new(["Number", "Add up"], rows.map(|(which, sum)| [which.to_owned(), sum])).into())
    }

    fn tell(lock: &CombinationLock, _: &BombState) -> String {
        lock.counts.in_words()
    }

    fn form(&self, _: usize) -> Form<Seen> {
        let count = |title, label| Choices::new(title, 0..=MAX_MODULES).labelled(label).one();
        let both = count("Number of modules", "modules").and(count("Number solved", "solved"));
        both.map(|(modules, solved)| Seen { modules, solved })
    }

    fn order_form(&self, _: &CombinationLock) -> Form<Vec<String>> {
        let code = Choices::new("Three numbers", 0..NUMBERS).array().allowing(&["dial"]);
        code.map(|code| Self::solution_commands(&Answer { code }))
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let say = |&Answer { code: [first, second, third] }: &Answer| {
            format!("Turn right to {first}, left to {second}, right to {third}.")
        };
        let reason = format!("the numbers are {}, each less any twenties", self.sums_in_words().join("; "));
        Ok(self.advice_for(seen, edgework, say)?.because(reason))
    }
}
