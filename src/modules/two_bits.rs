//! Two Bits: query three pairs of letters, each chosen by the last result, and submit a fourth.

use itertools::Itertools;

use crate::{
    module_api::{condition::EdgeworkCondition, prelude::*},
    text::UnknownWord,
};

/// The letter keys, in the order of their controls.
const LETTERS: &str = "bcdegkptvz";
const QUERY: usize = 10;
const SUBMIT: usize = 11;
const QUERIES: usize = 3;
const WORKING_TIME: Duration = Duration::from_secs(2);
const QUERY_TIME: Duration = Duration::from_secs(5);
const SUBMIT_TIME: Duration = Duration::from_millis(5500);
const BLINK_PERIOD: Duration = Duration::from_millis(1350);
const BLINKING_TIME: Duration = Duration::from_millis(3700);

/// What the module does for a while, during which any press is an error.
#[derive(Clone, Copy, PartialEq)]
enum Task {
    Query,
    Submit,
    Blink(&'static str),
}

impl Task {
    fn length(self) -> Duration {
        match self {
            Self::Query => QUERY_TIME,
            Self::Submit => SUBMIT_TIME,
            Self::Blink(_) => BLINKING_TIME,
        }
    }
}

pub struct TwoBits {
    rules: Arc<Rules>,
    /// The result for each pair, by the pair's number.
    results: Vec<usize>,
    /// The start number, and the three results that follow from it.
    chain: Vec<usize>,
    typed: String,
    /// The task at hand, and when it began.
    task: Option<(Task, Duration)>,
    last_result: Option<usize>,
    is_solved: bool,
}

impl TwoBits {
    fn display(&self, now: Duration) -> String {
        match self.task.map(|(task, since)| (task, now.saturating_sub(since))) {
            _ if self.is_solved => "CORRECT".to_owned(),
            None => join(self.typed.chars().pad_using(2, |_| '_'), " "),
            Some((Task::Query, elapsed)) if elapsed < WORKING_TIME => "Working...".to_owned(),
            Some((Task::Query, _)) => format!("Result: {:02}", self.result()),
            Some((Task::Submit, _)) => "SUBMITTING".to_owned(),
            Some((Task::Blink(text), elapsed)) if elapsed.as_millis() % BLINK_PERIOD.as_millis() < 1000 => {
                text.to_owned()
            }
            Some((Task::Blink(_), _)) => String::new(),
        }
    }

    fn result(&self) -> usize {
        self.results[self.rules.number_of(&self.typed).expect("the table has every pair")]
    }

    fn fail(&mut self, text: &'static str, cause: String, state: &BombState) -> Verdict {
        self.task = Some((Task::Blink(text), state.now));
        Verdict::Strike(cause)
    }
}

impl Puzzle for TwoBits {
    fn layout(&self, face: &mut Layout<Self>) {
        face.add_painted_plate(Paint::Enamel(0xb9b097));
        face.add(Part::block([-0.055, 0.27], [0.78, 0.32], 0.008, Paint::Matte(0x6e6753)).corner(0.05));
        face.add(Part::display([-0.055, 0.27], [0.72, 0.25], Label::dots("", 0.11)).paint(palette::LAMP_GREEN))
            .bind_text(|bits, state| bits.display(state.now));
        face.add(Part::recess([0.0, -0.18], [0.86, 0.52]));
        for (control, letter) in LETTERS.chars().enumerate() {
            let at = [0.165 * ((control % 5) as f32 - 2.0), -0.015 - 0.165 * (control / 5) as f32];
            let legend = Label::new(letter.to_ascii_uppercase(), 0.075);
            face.add(Part::key(control, at, [0.145; 2]).legend(legend).typed_as(letter));
        }
        face.add(Part::word_key(QUERY, "QUERY", [-0.207, -0.345], [0.39, 0.145]).paint(Paint::Gloss(0x3d6f8f)));
        face.add(Part::word_key(SUBMIT, "SUBMIT", [0.207, -0.345], [0.39, 0.145]).paint(Paint::Gloss(0x8f4a2b)));
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        let Some(key) = action.pressed().filter(|&key| key <= SUBMIT && !self.is_solved) else {
            return Verdict::Ignored;
        };
        let mistake = match (key, self.typed.len() == 2) {
            _ if self.task.is_some() => Some("Pressed a key while the display was busy."),
            (..QUERY, true) => Some("Typed a third letter."),
            (QUERY, false) => Some("Queried with fewer than two letters."),
            _ => None,
        };
        match (mistake, key) {
            (Some(cause), _) => return self.fail("ERROR", cause.to_owned(), state),
            (None, QUERY) => self.task = Some((Task::Query, state.now)),
            (None, SUBMIT) => self.task = Some((Task::Submit, state.now)),
            (None, letter) => self.typed += &LETTERS[letter..=letter],
        }
        Verdict::Progress
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, state: &BombState) -> String {
        let last = self.last_result.map(|result| format!("; the last result was {result:02}"));
        format!("the display shows {}{}", self.display(state.now), last.unwrap_or_default())
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["press"])?;
        let mut steps = Vec::new();
        for word in [words.expect("a letter")?].into_iter().chain(words) {
            let is_unknown =
                |_| UnknownWord::with_advice(word, "a key", format!("use the letters {LETTERS}, query or submit"));
            match word.to_lowercase().as_str() {
                "query" => steps.extend([Step::Tap(Control(QUERY as u8)), Step::Wait(QUERY_TIME)]),
                "submit" => steps.extend([Step::Tap(Control(SUBMIT as u8)), Step::Wait(SUBMIT_TIME)]),
                _ => steps.extend(Step::taps(Words::new(word).signs("a letter", LETTERS).map_err(is_unknown)?)),
            }
        }
        Ok(steps)
    }

    fn busy_until(&self, _: &BombState) -> Option<Duration> {
        self.next_wakeup()
    }

    fn next_wakeup(&self) -> Option<Duration> {
        self.task.map(|(task, since)| since + task.length())
    }

    fn on_wakeup(&mut self, state: &BombState) -> Verdict {
        let correct = self.rules.pair(self.chain[QUERIES]);
        match self.task.take() {
            Some((Task::Submit, _)) if self.typed == correct => self.is_solved = true,
            Some((Task::Submit, _)) => {
                let chain = join(self.chain.iter().map(|number| format!("{number:02}")), ", ");
                let typed = if self.typed.is_empty() { "nothing" } else { &self.typed };
                let cause = format!("Submitted {typed}, but the numbers run {chain}, which gives {correct}.");
                return self.fail("INCORRECT", cause, state);
            }
            Some((Task::Query, _)) => self.last_result = Some(self.result()),
            Some((Task::Blink(_), _)) | None => {}
        }
        self.typed.clear();
        Verdict::solved_if(self.is_solved)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pairs: [[String; 10]; 10],
    doubled: Vec<EdgeworkCondition>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with results")]
pub struct Seen {
    results: [String; QUERIES],
}

#[derive(Serialize)]
pub struct Answer {
    queries: Vec<String>,
    submit: String,
}

impl Rules {
    fn pair(&self, number: usize) -> &str {
        &self.pairs.as_flattened()[number]
    }

    fn number_of(&self, pair: &str) -> Option<usize> {
        self.pairs.as_flattened().iter().position(|listed| listed == pair)
    }

    fn start(&self, edgework: KnownEdgework) -> Result<usize, AnswerError> {
        let serial = edgework.serial()?;
        let letter = serial.characters().into_iter().find(char::is_ascii_alphabetic);
        let place = letter.map_or(0, |letter| letter as usize - 'A' as usize + 1);
        let number = place + usize::from(serial.last_digit()) * edgework.batteries()?;
        let is_doubled =
            self.doubled.iter().try_fold(true, |so_far, condition| Ok(so_far && condition.holds(&(), edgework)?));
        Ok(number * if is_doubled? { 2 } else { 1 } % 100)
    }
}

fn command(pair: &str, key: &str) -> String {
    format!("press {} {key}", join(pair.chars(), " "))
}

impl Rulebook for Rules {
    type Puzzle = TwoBits;
    type Seen = Seen;
    type Answer = Answer;
    /// The first report has no result, because there is nothing to see yet.
    type Report = Option<usize>;

    const MAX_REPORTS: usize = QUERIES + 1;
    const FIRST_REPORT_NUMBER: usize = 0;

    fn validate(&self, errors: &mut RuleErrors) {
        let mut pairs =
            LETTERS.chars().cartesian_product(LETTERS.chars()).map(|(first, second)| format!("{first}{second}"));
        if let Some(lacking) = pairs.find(|pair| self.number_of(pair).is_none()) {
            errors.add("pairs", format!("the pair {lacking} is missing"));
        }
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> TwoBits {
        let (results, start) = (rng.shuffled(0..100), self.start(KnownEdgework::of(context.edgework)).ok());
        let chain = std::iter::successors(start, |&number| Some(results[number])).take(QUERIES + 1).collect();
        TwoBits { rules: self, results, chain, typed: String::new(), task: None, last_result: None, is_solved: false }
    }

    fn seen(bits: &TwoBits) -> Seen {
        Seen { results: std::array::from_fn(|query| format!("{:02}", bits.chain[query + 1])) }
    }

    fn answer(&self, seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        let results =
            seen.results.iter().map(|result| result.trim().parse().ok().filter(|&result: &usize| result < 100));
        let results =
            results.collect::<Option<Vec<_>>>().ok_or_else(|| AnswerError::impossible("a result is 00 to 99"))?;
        let numbers = [self.start(edgework)?].into_iter().chain(results);
        let mut queries = numbers.map(|number| self.pair(number).to_owned()).collect_vec();
        Ok(Answer { submit: queries.remove(QUERIES), queries })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        answer.queries.iter().map(|pair| command(pair, "query")).chain([command(&answer.submit, "submit")]).collect()
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let head = [String::new()].into_iter().chain((0..10).map(|units| format!("-{units}")));
        let rows =
            (0..).zip(&self.pairs).map(|(tens, row): (u8, _)| [format!("{tens}-")].into_iter().chain(row.clone()));
        match name {
            "pairs" => Some(Table::new(head, rows).into()),
            "doubled" => Some(vec![Block::text(format!("Double it if {}.", join(&self.doubled, " and ")))]),
            _ => None,
        }
    }

    fn tell(bits: &TwoBits, _: &BombState) -> String {
        bits.last_result.map_or("it is blank".to_owned(), |result| format!("result {result:02}"))
    }

    fn form(&self, index: usize) -> Form<Option<usize>> {
        match index {
            0 => Choices::flag("Display", "blank").map(|_| None),
            _ => two_digit_choices("Result").labelled("result").one().map(Some),
        }
    }

    fn order_form(&self, _: &TwoBits) -> Form<Vec<String>> {
        let pair = Choices::new("Two letters", LETTERS.chars()).array::<2>().map(String::from_iter);
        let key = Choices::new("Query or submit", ["query", "submit"]).one();
        pair.and(key).allowing(&["press"]).map(|(pair, key)| vec![command(&pair, key)])
    }

    fn advise(
        &self,
        result: &Option<usize>,
        earlier: &[Option<usize>],
        edgework: KnownEdgework,
    ) -> Result<Advice, AnswerError> {
        let number = result.map_or_else(|| self.start(edgework), Ok)?;
        let letters = join(self.pair(number).to_uppercase().chars(), " ");
        let (say, key) = match earlier.len() {
            QUERIES => (format!("Submit {letters}."), "submit"),
            _ => (format!("Query {letters}, and tell me the result."), "query"),
        };
        let source = if result.is_some() { "the result" } else { "the start number" };
        Ok(Advice::new(say, [command(self.pair(number), key)])
            .because(format!("that is the pair for {source}, {number:02}")))
    }

    /// The puzzle stays the same, so the queries can simply be made again.
    fn reports_kept_after_strike(_: usize) -> usize {
        1
    }
}
