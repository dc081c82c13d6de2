//! Forget Me Not: a boss that shows a digit for each solve, and at the end wants the answers to them all.

mod addends;
mod display;

use addends::{Addend, Facts, StageCondition};
use itertools::Itertools;

use crate::{
    language::{Gap, Word},
    module_api::{prelude::*, rule_list::RuleList},
    text::count,
};

const DIGITS: &str = "0123456789";
/// The key that brings the next stage. Only a module that is alone on its bomb has it.
const NEXT: usize = 10;
/// Every digit is shown for at least this long, however fast the solves come.
const MIN_TIME_SHOWN: Duration = Duration::from_millis(1500);
pub const MAX_STAGES: usize = 500;

/// One stage, worked out.
#[derive(Debug, Clone, PartialEq)]
pub struct Stage {
    pub shown: u8,
    pub added: u8,
    pub answer: u8,
    /// The rule that gives what is added, as a clause.
    pub reason: String,
}

impl Stage {
    /// Explains the answer, as a clause.
    pub fn working(&self) -> String {
        format!("{} + {} gives {}, adding {}", self.shown, self.added, self.answer, self.reason)
    }
}

/// The first ten controls are the digits.
pub struct ForgetMeNot {
    pub rules: Arc<Rules>,
    pub stages: Vec<Stage>,
    is_alone: bool,
    /// When each stage came or will come on show, as far as the solves so far have brought them. The keys come last.
    arrivals: Vec<Duration>,
    pub entered: usize,
    /// The index of each stage that got a wrong digit, with that digit.
    pub mistakes: Vec<(usize, u8)>,
}

impl ForgetMeNot {
    /// Returns the index of the stage on show. It is one past the last when the answers are due.
    pub fn stage_shown(&self, now: Duration) -> usize {
        self.arrivals.partition_point(|&arrival| arrival <= now).saturating_sub(1)
    }

    fn takes_answers(&self) -> bool {
        self.arrivals.len() > self.stages.len()
    }

    fn bring_stage(&mut self, state: &BombState) -> Verdict {
        if self.takes_answers() {
            return Verdict::Ignored;
        }
        let earliest = self.arrivals.last().map_or(Duration::ZERO, |&last| last + MIN_TIME_SHOWN);
        self.arrivals.push(state.now.max(earliest));
        Verdict::Progress
    }

    /// Returns the digit that the stage at hand showed, if the last press for it was wrong.
    fn reminder(&self) -> Option<u8> {
        self.mistakes.last().filter(|&&(index, _)| index == self.entered).map(|&(index, _)| self.stages[index].shown)
    }

    fn press(&mut self, digit: u8) -> Verdict {
        let stage = &self.stages[self.entered];
        if !self.takes_answers() {
            let (number, total) = (self.arrivals.len(), self.stages.len());
            return Verdict::Strike(format!(
                "Pressed {digit} at stage {number} of {total}, before the answers were due."
            ));
        } else if digit != stage.answer {
            self.mistakes.push((self.entered, digit));
            return Verdict::Strike(format!(
                "Pressed {digit} for stage {}, but {}.",
                self.entered + 1,
                stage.working()
            ));
        }
        self.entered += 1;
        Verdict::solved_if(self.is_solved())
    }
}

impl Puzzle for ForgetMeNot {
    fn layout(&self, face: &mut Layout<Self>) {
        display::lay_out(face, self.is_alone);
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        match action.pressed().filter(|_| !self.is_solved()) {
            Some(digit @ ..NEXT) => self.press(digit as u8),
            Some(NEXT) if self.is_alone => self.bring_stage(state),
            _ => Verdict::Ignored,
        }
    }

    fn is_solved(&self) -> bool {
        self.entered == self.stages.len()
    }

    fn describe(&self, state: &BombState) -> String {
        let index = self.stage_shown(state.now);
        let reminder = self.reminder().map(|digit| format!("; the lamp on {digit} is lit")).unwrap_or_default();
        match self.stages.get(index) {
            Some(stage) => format!("stage {}, digit {}", index + 1, stage.shown),
            None => format!("the input is open, with {} of {} entered{reminder}", self.entered, count(index, "digit")),
        }
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        if words.keyword("a command", &["press", "submit", "next"])? == "next" {
            let refusal = CommandError::refused("next", "works only in the drill; here each solve brings a stage");
            return if self.is_alone { words.finish().map(|()| Step::taps([NEXT as u8])) } else { Err(refusal) };
        }
        let (typed, left) = (join(words.clone(), " "), self.stages.len() - self.entered);
        match words.signs("a digit", DIGITS)? {
            digits if digits.len() > left => {
                Err(CommandError::refused(&typed, format!("is more than the {} left", count(left, "digit"))))
            }
            digits => Ok(Step::taps(digits)),
        }
    }

    fn shortcut(&self, key: char, _: &BombState) -> Option<Vec<Step>> {
        DIGITS.find(key).or((key == 'N' && self.is_alone).then_some(NEXT)).map(|control| Step::taps([control as u8]))
    }

    fn busy_until(&self, state: &BombState) -> Option<Duration> {
        self.arrivals.last().copied().filter(|&last| last > state.now)
    }

    fn on_counted_solve(&mut self, state: &BombState) -> Verdict {
        self.bring_stage(state)
    }
}

type StageRules = RuleList<StageCondition, Addend>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    first: StageRules,
    second: StageRules,
    later: StageRules,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with digits")]
pub struct Seen {
    digits: Vec<u8>,
}

#[derive(Serialize)]
pub struct Answer {
    press: Vec<u8>,
}

impl Rules {
    /// Works out each stage of a module that showed `digits`.
    pub fn stages(&self, digits: &[u8], edgework: KnownEdgework) -> Result<Vec<Stage>, AnswerError> {
        if digits.len() > MAX_STAGES || digits.iter().any(|&digit| digit > 9) {
            return Err(AnswerError::impossible(format!(
                "there are up to {MAX_STAGES} stages, each with a digit from 0 to 9"
            )));
        }
        let mut facts = Facts::new(edgework)?;
        let lists = [&self.first, &self.second].into_iter().chain(std::iter::repeat(&self.later));
        let work_out = |(&shown, list): (&u8, &StageRules)| {
            let rule = list.decide(&facts, edgework)?;
            let added = rule.then.value(&facts);
            let answer = (shown + added) % 10;
            facts.push_answer(answer);
            Ok(Stage { shown, added, answer, reason: format!("{} as {}", rule.then, rule.reason()) })
        };
        digits.iter().zip(lists).map(work_out).collect()
    }
}

/// Writes digits in groups of three, as players read them out.
pub fn in_groups(digits: &[u8]) -> String {
    join(digits.chunks(3).map(|group| join(group, "")), " ")
}

/// Joins `a6` into one word, which no stage is. It is a square of the other boss, and not `a six`.
fn keep_squares_whole(words: &[Word]) -> Vec<Word> {
    let join_square = |first: Word, second: Word| match first.is("a") && second.is_digits() && second.gap == Gap::None {
        true => Ok(Word::new(&format!("a{}", second.text), first.gap)),
        false => Err((first, second)),
    };
    words.iter().cloned().coalesce(join_square).collect()
}

impl Rulebook for Rules {
    type Puzzle = ForgetMeNot;
    type Seen = Seen;
    type Answer = Answer;
    /// A report is the digit of a stage, or `None` when the answers are due.
    type Report = Option<u8>;

    const MAX_REPORTS: usize = MAX_STAGES + 1;

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> ForgetMeNot {
        let count = context.solo_stages.unwrap_or(context.counted_modules()).min(MAX_STAGES);
        let digits = (0..count).map(|_| rng.below(10) as u8).collect_vec();
        let stages = self.stages(&digits, KnownEdgework::of(context.edgework)).expect("the whole edgework is known");
        let is_alone = context.solo_stages.is_some();
        ForgetMeNot { rules: self, stages, is_alone, arrivals: vec![Duration::ZERO], entered: 0, mistakes: Vec::new() }
    }

    fn seen(module: &ForgetMeNot) -> Seen {
        Seen { digits: module.stages.iter().map(|stage| stage.shown).collect() }
    }

    fn answer(&self, seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        Ok(Answer { press: self.stages(&seen.digits, edgework)?.iter().map(|stage| stage.answer).collect() })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        Vec::from_iter((!answer.press.is_empty()).then(|| format!("press {}", in_groups(&answer.press))))
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let lists = [("Stage 1", &self.first), ("Stage 2", &self.second), ("Every later stage", &self.later)];
        (name == "stages").then(|| lists.map(|(title, list)| list.table([title, "Add"], Addend::to_string)).into())
    }

    fn tell(module: &ForgetMeNot, state: &BombState) -> String {
        if module.stage_shown(state.now) < module.stages.len() {
            module.describe(state)
        } else {
            "the input is open".to_owned()
        }
    }

    fn form(&self, _: usize) -> Form<Option<u8>> {
        let words = (0..=9).map(|digit| (digit.to_string(), Some(digit))).chain([("input".to_owned(), None)]);
        Choices::with_words("Digit", words)
            .several(1..=MAX_STAGES + 1)
            .shaped(Shape::Stages)
            .rewriting(keep_squares_whole)
            .map(|digits| digits[0])
    }

    fn order_form(&self, _: &ForgetMeNot) -> Form<Vec<String>> {
        let digits = Choices::new("Digits", 0..=9).several(1..=MAX_STAGES).after(&["press", "type", "submit"]);
        digits.map(|press| Self::solution_commands(&Answer { press }))
    }

    fn advise(
        &self,
        report: &Option<u8>,
        earlier: &[Option<u8>],
        edgework: KnownEdgework,
    ) -> Result<Advice, AnswerError> {
        if report.is_some() {
            return Ok(Advice::new(
                format!("Noted for stage {}. Say input when it shows dashes.", earlier.len() + 1),
                [],
            ));
        }
        let seen = Seen { digits: earlier.iter().flatten().copied().collect() };
        let last = self
            .stages(&seen.digits, edgework)?
            .pop()
            .ok_or_else(|| AnswerError::impossible("it showed no digit yet"))?;
        let advice = self.advice_for(&seen, edgework, |answer| format!("Press {}.", in_groups(&answer.press)))?;
        Ok(advice
            .because(format!("each stage follows from the two before it; at the last, {}", last.working()))
            .solving())
    }
}
