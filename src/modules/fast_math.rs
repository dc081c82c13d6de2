//! Fast Math: look up two letters and add the edgework's sum, in ten seconds for each stage.

use crate::{
    module_api::{condition::EdgeworkCondition, prelude::*},
    text::{capitalised, quote},
};

const LETTERS: usize = 13;
const MAX_STAGES: usize = 5;
const TIME_PER_STAGE: Duration = Duration::from_secs(10);
const DIGITS: &str = "0123456789";
const GO: usize = 10;
const SUBMIT: usize = 11;

/// The first ten controls are the digits.
pub struct FastMath {
    rules: Arc<Rules>,
    addition: i32,
    stages: Vec<String>,
    passed: usize,
    /// When the current stage runs out. This is `None` until GO is pressed.
    deadline: Option<Duration>,
    typed: String,
    rng: SeededRng,
}

impl FastMath {
    fn letters(&self) -> &str {
        self.stages.get(self.passed).map_or("", String::as_str)
    }

    fn correct(&self) -> String {
        self.rules.number(self.letters(), self.addition).expect("the letters are from the table")
    }

    fn time_left(&self, state: &BombState) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_sub(state.now))
    }

    /// Strikes, and deals a new puzzle.
    fn fail(&mut self, what: &str) -> Verdict {
        let cause = format!("{what}, but {} with a sum of {} gives {}.", self.letters(), self.addition, self.correct());
        (self.stages, self.passed, self.deadline) = (self.rules.deal_stages(&mut self.rng), 0, None);
        self.typed.clear();
        Verdict::Strike(cause)
    }
}

impl Puzzle for FastMath {
    fn layout(&self, face: &mut Layout<Self>) {
        const BARS: u32 = 10;
        let paint = |is_usable: bool| Paint::Gloss(if is_usable { 0xb3261e } else { 0x55585e });
        face.add_painted_plate(Paint::Enamel(0xe07b26));
        face.add(Part::screen([-0.06, 0.27], [0.72, 0.33]));
        face.add(Part::dot_matrix([-0.06, 0.305], 2, 0.16)).bind_text(|math, _| math.letters().to_owned());
        for bar in 0..BARS {
            face.add(Part::bar_lamp([0.064 * bar as f32 - 0.348, 0.16], [0.05, 0.04])).bind_paint(
                move |math, state| match math
                    .time_left(state)
                    .filter(|&left| left > TIME_PER_STAGE * bar / BARS)
                    .map(|left| left.as_secs())
                {
                    None => palette::LAMP_OFF,
                    Some(..3) => palette::LAMP_RED,
                    Some(..6) => palette::LAMP_AMBER,
                    Some(_) => palette::LAMP_GREEN,
                },
            );
        }
        face.add(Part::recess([0.0, -0.18], [0.86, 0.52]));
        for digit in 0..DIGITS.len() {
            let place = (digit + 9) % 10;
            let at = [0.165 * ((place % 5) as f32 - 2.0), -0.015 - 0.165 * (place / 5) as f32];
            face.add(
                Part::key(digit, at, [0.145; 2]).paint(paint(false)).legend(Label::new(digit, 0.075)).typed_as(digit),
            )
            .bind_paint(move |math, _| paint(math.deadline.is_some()));
        }
        face.add(Part::word_key(GO, "GO", [-0.248, -0.345], [0.31, 0.145]).paint(paint(true)))
            .bind_paint(move |math, _| paint(math.deadline.is_none() && !math.is_solved()));
        face.add(Part::word_key(SUBMIT, "SUBMIT", [0.165, -0.345], [0.475, 0.145]).paint(paint(false)))
            .bind_paint(move |math, _| paint(math.deadline.is_some()));
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        match (action.pressed().filter(|_| !self.is_solved()), self.deadline) {
            (Some(GO), None) => self.deadline = Some(state.now + TIME_PER_STAGE),
            (Some(digit @ ..GO), Some(_)) if self.typed.len() < 2 => self.typed += &digit.to_string(),
            (Some(SUBMIT), Some(_)) if self.typed == self.correct() => {
                (self.passed, self.typed) = (self.passed + 1, String::new());
                self.deadline = (!self.is_solved()).then_some(state.now + TIME_PER_STAGE);
            }
            (Some(SUBMIT), Some(_)) if self.typed.len() == 2 => return self.fail(&format!("Entered {}", self.typed)),
            _ => return Verdict::Ignored,
        }
        Verdict::solved_if(self.is_solved())
    }

    fn is_solved(&self) -> bool {
        self.passed == self.stages.len()
    }

    fn describe(&self, state: &BombState) -> String {
        match self.time_left(state) {
            _ if self.is_solved() => "the display is blank".to_owned(),
            Some(left) => format!("letters {}, {} seconds left", self.letters(), left.as_secs()),
            None => format!("letters {}, waiting for GO", self.letters()),
        }
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        if words.keyword("a command", &["go", "submit"])? == "go" {
            return words.finish().map(|()| Step::taps([GO as u8]));
        }
        let typed = join(words.clone(), " ");
        match words.signs("a digit", DIGITS)?[..] {
            _ if self.deadline.is_none() => Err(CommandError::refused("submit", "needs a go first")),
            [tens, units] => Ok(Step::taps([tens, units, SUBMIT as u8])),
            _ => Err(CommandError::refused(&typed, "is not two digits, as 05 is")),
        }
    }

    fn shortcut(&self, key: char, _: &BombState) -> Option<Vec<Step>> {
        let control =
            if key == 'G' { Some(if self.deadline.is_some() { SUBMIT } else { GO }) } else { DIGITS.find(key) };
        control.map(|control| Step::taps([control as u8]))
    }

    fn next_wakeup(&self) -> Option<Duration> {
        self.deadline
    }

    fn on_wakeup(&mut self, _: &BombState) -> Verdict {
        self.fail("The ten seconds ran out")
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Addition {
    when: EdgeworkCondition,
    add: i8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    letters: String,
    table: [[u8; LETTERS]; LETTERS],
    additions: Vec<Addition>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with stages")]
pub struct Seen {
    stages: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    numbers: Vec<String>,
}

impl Rules {
    fn addition(&self, edgework: KnownEdgework) -> Result<i32, AnswerError> {
        let value = |line: &Addition| Ok(if line.when.holds(&(), edgework)? { i32::from(line.add) } else { 0 });
        self.additions.iter().map(value).sum()
    }

    /// Returns `None` unless `letters` are two of the table's.
    fn number(&self, letters: &str, addition: i32) -> Option<String> {
        let places = letters.chars().map(|letter| self.letters.find(letter.to_ascii_uppercase()));
        let [row, column] = places.collect::<Option<Vec<_>>>()?[..] else { return None };
        let total = i32::from(self.table[row][column]) + addition;
        Some(format!("{:02}", total.rem_euclid(if total < 0 { 50 } else { 100 })))
    }

    fn deal_stages(&self, rng: &mut SeededRng) -> Vec<String> {
        let letters: Vec<char> = self.letters.chars().collect();
        (0..3 + rng.below(MAX_STAGES - 2)).map(|_| (0..2).map(|_| *rng.pick(&letters)).collect()).collect()
    }
}

impl Rulebook for Rules {
    type Puzzle = FastMath;
    type Seen = Seen;
    type Answer = Answer;
    type Report = String;

    const MAX_REPORTS: usize = MAX_STAGES;

    fn validate(&self, errors: &mut RuleErrors) {
        let different = ('A'..='Z').filter(|&letter| self.letters.contains(letter)).count();
        errors.require(
            different == LETTERS && self.letters.len() == LETTERS,
            "letters",
            "there are 13 different capitals",
        );
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> FastMath {
        let addition = self.addition(KnownEdgework::of(context.edgework)).expect("the whole edgework is known");
        let stages = self.deal_stages(&mut rng);
        FastMath { rules: self, addition, stages, passed: 0, deadline: None, typed: String::new(), rng }
    }

    fn seen(math: &FastMath) -> Seen {
        Seen { stages: math.stages.clone() }
    }

    fn answer(&self, seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        let addition = self.addition(edgework)?;
        let unknown =
            |letters| AnswerError::impossible(format!("{} is not two of the letters {}", quote(letters), self.letters));
        let numbers = seen.stages.iter().map(|letters| self.number(letters, addition).ok_or_else(|| unknown(letters)));
        Ok(Answer { numbers: numbers.collect::<Result<_, _>>()? })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        ["go".to_owned()].into_iter().chain(answer.numbers.iter().map(|number| format!("submit {number}"))).collect()
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let letters = || self.letters.chars().map(String::from);
        let rows = letters()
            .zip(self.table)
            .map(|(letter, row)| [letter].into_iter().chain(row.map(|number| format!("{number:02}"))));
        let additions =
            self.additions.iter().map(|line| [capitalised(&line.when.to_string()), format!("{:+}", line.add)]);
        match name {
            "table" => Some(Table::new([String::new()].into_iter().chain(letters()), rows).into()),
            "additions" => Some(Table::new(["If", "Add"], additions).into()),
            _ => None,
        }
    }

    fn tell(math: &FastMath, _: &BombState) -> String {
        format!("letters {}", join(math.letters().chars(), " "))
    }

    fn form(&self, _: usize) -> Form<String> {
        Choices::new("Two letters", self.letters.chars()).labelled("letters").array::<2>().map(String::from_iter)
    }

    fn order_form(&self, math: &FastMath) -> Form<Vec<String>> {
        let numbers = two_digit_choices("Two digits").one().optional();
        let (start, is_waiting) = (Choices::flag("Start", "go"), math.deadline.is_none());
        start.and(numbers).allowing(&["submit"]).try_map(move |(says_go, number)| {
            let go = (says_go && is_waiting).then(|| "go".to_owned());
            let commands = Vec::from_iter(go.into_iter().chain(number.map(|number| format!("submit {number:02}"))));
            Some(commands).filter(|commands| !commands.is_empty()).ok_or(NotUnderstood::Unclear("which two digits?"))
        })
    }

    fn advise(&self, letters: &String, earlier: &[String], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let start = if earlier.is_empty() { "Press GO, and enter" } else { "Enter" };
        let say = |answer: &Answer| format!("{start} {}.", answer.numbers[0]);
        let advice = self.advice_for(&Seen { stages: vec![letters.clone()] }, edgework, say)?;
        let advice = if earlier.is_empty() { advice } else { advice.for_last_stage() };
        Ok(advice
            .because(format!("that is the table's number for {letters}, with a sum of {}", self.addition(edgework)?)))
    }

    fn reports_kept_after_strike(_: usize) -> usize {
        0
    }
}
