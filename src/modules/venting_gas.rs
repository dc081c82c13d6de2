//! Venting Gas, a needy module: answer yes or no each time that it asks.

use std::{iter::repeat_n, num::NonZeroU8};

use crate::{
    module_api::{
        face::GLASS,
        needy::{DEFAULT_COUNTDOWN, Needy, NeedyCycle, NeedyTask},
        prelude::*,
    },
    text::UnknownWord,
};

const WARNING_TIME: Duration = Duration::from_millis(3300);

named_enum! {
    /// The replies are in the order of their controls.
    pub enum Reply as "a reply" { Yes = "yes", No = "no" }
}

/// A reply that the screen is typing out. It counts only once it is done.
#[derive(Clone, Copy)]
struct Typing {
    reply: Reply,
    done_at: Duration,
}

pub struct VentingGas {
    rules: Arc<Rules>,
    /// The index of the question that is being asked, or that will be asked next.
    question: usize,
    typing: Option<Typing>,
    warning_until: Duration,
}

impl VentingGas {
    fn question(&self) -> &Question {
        &self.rules.questions[self.question]
    }

    /// Returns the two lines on the screen during a countdown.
    fn lines(&self, now: Duration) -> [String; 2] {
        if now < self.warning_until {
            return ["THAT WOULD", "BE UNWISE"].map(str::to_owned);
        }
        let typed = self.typing.map_or(String::new(), |typing| format!(" {}", typing.reply).to_uppercase());
        [self.question().text.clone(), format!("Y/N{typed}")]
    }
}

impl NeedyTask for VentingGas {
    fn layout(&self, face: &mut Layout<Needy<Self>>) {
        face.add_plate();
        face.add(Part::grille([-0.1, 0.37], [0.52, 0.13]));
        // A copper pipe with two unions runs along the bottom.
        for (x, length, radius) in [(0.0, 0.82, 0.022), (-0.36, 0.07, 0.032), (0.36, 0.07, 0.032)] {
            let pipe = Part::rod([x, -0.445], length, radius, Paint::Metal(0xc4794a));
            face.add(pipe.rotated(std::f32::consts::FRAC_PI_2).raised(0.02));
        }
        face.add(Part::screen([0.0, 0.05], [0.84, 0.4]).paint(palette::LAMP_GREEN.backlight()));
        for (line, y) in [0.125, -0.025].into_iter().enumerate() {
            face.add(
                Part::text([0.0, y], Label::dots("", 0.085).no_wider_than(0.76), palette::LAMP_GREEN).raised(GLASS),
            )
            .bind_text(move |gas, state| {
                if gas.cycle.is_running() { gas.task.lines(state.now)[line].clone() } else { String::new() }
            });
        }
        for (reply, legend, x) in [(Reply::Yes, 'Y', -0.18), (Reply::No, 'N', 0.18)] {
            face.add(
                Part::key(reply as usize, [x, -0.28], [0.28, 0.2]).typed_as(legend).legend(Label::new(legend, 0.1)),
            );
        }
    }

    fn act(&mut self, action: Action, cycle: &mut NeedyCycle, now: Duration) -> Verdict {
        let is_listening = cycle.is_running() && self.busy_until(now).is_none();
        let Some(&reply) = action.pressed().and_then(|key| Reply::ALL.get(key)).filter(|_| is_listening) else {
            return Verdict::Ignored;
        };
        let typing_time = Duration::from_millis(if reply == Reply::Yes { 2000 } else { 1500 });
        self.typing = Some(Typing { reply, done_at: now + typing_time });
        Verdict::Progress
    }

    fn on_deadline(&mut self, cycle: &mut NeedyCycle, now: Duration) -> Verdict {
        let reply = self.typing.take().filter(|typing| typing.done_at <= now).map(|typing| typing.reply);
        let verdict = match reply {
            None => Verdict::Strike(format!("Left {} unanswered.", self.question().text)),
            Some(reply) if reply == self.question().answer => Verdict::Progress,
            Some(Reply::Yes) => Verdict::Strike(format!("Said yes to {}", self.question().text)),
            Some(Reply::No) => {
                self.warning_until = now + WARNING_TIME;
                return Verdict::Progress;
            }
        };
        cycle.rest(now);
        self.question = self.rules.pick_question(&mut cycle.rng);
        verdict
    }

    fn describe(&self, now: Duration) -> String {
        self.lines(now).join(" ")
    }

    fn parse(&self, mut words: Words) -> Result<Vec<Step>, CommandError> {
        let mut word = words.keyword("a command", &["yes", "no", "y", "n", "press"])?;
        if word == "press" {
            word = words.keyword("a key", &["yes", "no", "y", "n"])?;
        }
        let reply = if word.starts_with('y') { Reply::Yes } else { Reply::No };
        words.finish().map(|()| Step::taps([reply as u8]))
    }

    fn deadline(&self, end: Duration) -> Option<Duration> {
        Some(self.typing.map_or(end, |typing| typing.done_at.min(end)))
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        self.typing.map(|typing| typing.done_at).or((now < self.warning_until).then_some(self.warning_until))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    text: String,
    /// How often the question comes up, relative to the others.
    weight: NonZeroU8,
    answer: Reply,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    questions: Vec<Question>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seen {
    prompt: String,
}

#[derive(Serialize)]
pub struct Answer {
    press: Reply,
}

impl Rules {
    fn pick_question(&self, rng: &mut SeededRng) -> usize {
        let questions = self.questions.iter().enumerate();
        *rng.pick(
            &questions.flat_map(|(index, question)| repeat_n(index, question.weight.get().into())).collect::<Vec<_>>(),
        )
    }

    fn prompts(&self) -> impl Iterator<Item = &str> {
        self.questions.iter().map(|question| question.text.as_str())
    }
}

impl Rulebook for Rules {
    type Puzzle = Needy<VentingGas>;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    fn validate(&self, errors: &mut RuleErrors) {
        errors.require(!self.questions.is_empty(), "questions", "there is no question");
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Self::Puzzle {
        let question = self.pick_question(&mut rng);
        let task = VentingGas { rules: self, question, typing: None, warning_until: Duration::ZERO };
        Needy::new(task, DEFAULT_COUNTDOWN, context, rng)
    }

    fn seen(gas: &Self::Puzzle) -> Seen {
        Seen { prompt: gas.task.question().text.clone() }
    }

    fn answer(&self, Seen { prompt }: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        match self.questions.iter().find(|question| question.text.eq_ignore_ascii_case(prompt)) {
            Some(question) => Ok(Answer { press: question.answer }),
            None => Err(AnswerError::impossible(UnknownWord::new(prompt, "a prompt", self.prompts()))),
        }
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![answer.press.to_string()]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let rows = self.questions.iter().map(|question| [question.text.as_str(), question.answer.name()]);
        (name == "answers").then(|| Table::new(["Question", "Answer"], rows).into())
    }

    fn tell(gas: &Self::Puzzle, _: &BombState) -> String {
        format!("it asks: {}", gas.task.question().text)
    }

    fn form(&self, _: usize) -> Form<Seen> {
        let questions = Choices::new("Question", self.prompts().map(str::to_owned));
        questions.also(|text| [text.trim_end_matches('?').to_owned()]).one().map(|prompt| Seen { prompt })
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let advice = self.advice_for(seen, edgework, |answer| format!("Answer {}.", answer.press))?;
        Ok(advice.because(format!("the manual gives that answer to {}", seen.prompt)))
    }
}
