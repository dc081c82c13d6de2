//! Double-Oh: find out what five keys do, and steer a hidden marker to the middle of a grid.

mod grid;

use std::collections::BTreeMap;

use grid::{Cell, Job, SIDE};
use itertools::Itertools;

use crate::{module_api::prelude::*, text::UnknownWord};

const KEYS: usize = 5;
const BUZZ_TIME: Duration = Duration::from_millis(600);

named_enum! {
    /// The keys are in the order of their controls.
    pub enum Key as "a key" { Vert1 = "vert1", Horiz1 = "horiz1", Horiz2 = "horiz2", Vert2 = "vert2", Square = "square" }
}

type Jobs = [Job; KEYS];

/// What the display shows. `None` is a 0 followed by a flicker.
type Reading = Option<u8>;

fn in_words(reading: Reading) -> String {
    reading.map_or("flicker".to_owned(), |number| number.to_string())
}

pub struct DoubleOh {
    rules: Arc<Rules>,
    jobs: Jobs,
    start: Cell,
    marker: Cell,
    presses: [usize; KEYS],
    /// When a press that would have been a strike on 01 to 08 stops showing.
    buzzes_until: Duration,
    is_solved: bool,
}

impl DoubleOh {
    /// Says what each key showed, once all have been tried and the marker is back.
    fn findings(&self) -> Option<String> {
        let finding = |(key, job): (&Key, Job)| {
            let [first, second] = self.rules.readings(self.start, job);
            format!("{key} {}", join([first].into_iter().chain(first.is_none().then_some(second)).map(in_words), " "))
        };
        let has_tried_all = self.marker == self.start && self.presses.iter().all(|&presses| presses > 0);
        has_tried_all.then(|| join(Key::ALL.iter().zip(self.jobs).map(finding), ", "))
    }
}

impl Puzzle for DoubleOh {
    fn layout(&self, face: &mut Layout<Self>) {
        const CENTER: [f32; 2] = [-0.05, 0.17];
        face.add_painted_plate(Paint::Enamel(0x17191d));
        face.add(Part::disc(CENTER, 0.305, 0.03, palette::BRASS).hollow(0.022));
        face.add(Part::disc(CENTER, 0.29, 0.008, palette::GUNMETAL));
        face.add(Part::screen(CENTER, [0.44, 0.3]));
        face.add(Part::counter(CENTER, 2, 0.21).paint(palette::LAMP_GREEN))
            .bind_text(|module, state| match module.rules.reading(module.marker) {
                _ if module.is_solved => "00".to_owned(),
                Some(number) => number.to_string(),
                None => format!("0{}", state.now.as_millis() / 90 * 7 % 10),
            })
            .bind_paint(
                |module, state| {
                    if state.now < module.buzzes_until { palette::DISPLAY_RED } else { palette::LAMP_GREEN }
                },
            )
            .bind_tone(|module, state| (state.now < module.buzzes_until).then_some(0));
        face.add(Part::block([0.0, -0.3], [0.92, 0.23], 0.008, palette::BRASS).corner(0.03));
        for (control, (key, sign)) in Key::ALL.iter().zip(['↕', '↔', '⇔', '⇕', '▣']).enumerate() {
            face.add(
                Part::arrow_key(control, sign, [0.178 * (control as f32 - 2.0), -0.3], [0.16, 0.18]).typed_as(key),
            );
        }
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        let Some(key) = action.pressed().filter(|&key| key < KEYS && !self.is_solved) else { return Verdict::Ignored };
        self.presses[key] += 1;
        match (self.jobs[key], self.rules.number(self.marker)) {
            (Job::Submit, 0) => self.is_solved = true,
            (Job::Submit, number @ ..10) => {
                return Verdict::Strike(format!(
                    "Pressed {}, which submits, on {number:02} and not on 00.",
                    Key::ALL[key]
                ));
            }
            (Job::Submit, _) => self.buzzes_until = state.now + BUZZ_TIME,
            (job, _) => self.marker = job.after(self.marker),
        }
        Verdict::solved_if(self.is_solved)
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, _: &BombState) -> String {
        let shown = self.rules.reading(self.marker).map_or("0 and a flicker".to_owned(), |number| number.to_string());
        format!(
            "number {shown}{}",
            self.findings().map(|findings| format!("; the keys led to: {findings}")).unwrap_or_default()
        )
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        if words.peek().is_some_and(|word| word.eq_ignore_ascii_case("cycle")) {
            words.next();
            let press = |key| [Step::Tap(Control(key)), Step::Wait(Duration::from_secs(1))];
            return words.finish().map(|()| (0..KEYS as u8).flat_map(|key| [key; 3]).flat_map(press).collect());
        }
        words.skip_any(&["press"]);
        let key = |word: &str| if word.eq_ignore_ascii_case("submit") { Ok(Key::Square) } else { word.parse::<Key>() };
        let keys: Result<Vec<_>, UnknownWord> = [words.expect("a key")?].into_iter().chain(words).map(key).collect();
        Ok(Step::taps(keys?.into_iter().map(|key| key as u8)))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    grid: [[u8; SIDE]; SIDE],
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with number and keys")]
pub struct Seen {
    number: String,
    keys: BTreeMap<Key, Job>,
}

#[derive(Serialize)]
pub struct Answer {
    press: Vec<Key>,
}

#[derive(Clone)]
pub enum Report {
    Start(u8),
    /// What each key shows after one press, and perhaps after a second.
    Tried(Vec<Vec<Reading>>),
}

impl Rules {
    fn number(&self, [row, column]: Cell) -> u8 {
        self.grid[row][column]
    }

    fn reading(&self, cell: Cell) -> Reading {
        Some(self.number(cell)).filter(|&number| number >= 10)
    }

    fn readings(&self, start: Cell, job: Job) -> [Reading; 2] {
        [job.after(start), job.after(job.after(start))].map(|cell| self.reading(cell))
    }

    fn cell_of(&self, number: u8) -> Option<Cell> {
        grid::cells().find(|&cell| self.number(cell) == number)
    }

    fn goal(&self) -> Cell {
        self.cell_of(0).expect("the grid was validated")
    }

    /// A start can be read, and is more than one move from the goal.
    fn starts(&self) -> Vec<Cell> {
        let is_far = |cell| Job::ALL.iter().all(|job| job.after(cell) != self.goal());
        grid::cells().filter(|&cell| self.reading(cell).is_some() && is_far(cell)).collect()
    }

    /// Returns the presses that reach the goal and submit, or `None` if the keys do not have one job of each kind.
    fn route(&self, start: Cell, jobs: Jobs) -> Option<Vec<Key>> {
        let (mut marker, mut presses) = (start, Vec::new());
        for (&key, job) in Key::ALL.iter().zip(jobs) {
            while job.is_needed(marker, self.goal()) {
                marker = job.after(marker);
                presses.push(key);
            }
        }
        presses.push(Key::ALL[jobs.iter().position(|&job| job == Job::Submit)?]);
        Job::are_of_every_kind(&jobs).then_some(presses)
    }

    /// Works out the jobs from what the keys showed.
    fn jobs_from(&self, start: Cell, tried: &[Vec<Reading>]) -> Result<Jobs, AnswerError> {
        let fitting = |seen: &Vec<Reading>| {
            Job::ALL.iter().copied().filter(|&job| self.readings(start, job).starts_with(seen)).collect_vec()
        };
        let possible = tried.iter().map(fitting).multi_cartesian_product().filter(|jobs| Job::are_of_every_kind(jobs));
        match possible.filter_map(|jobs| jobs.try_into().ok()).at_most_one() {
            Ok(Some(jobs)) => Ok(jobs),
            Ok(None) => Err(AnswerError::impossible("no five keys lead from the first number to those")),
            Err(_) => {
                Err(AnswerError::impossible("a flicker is not enough here; add the number after its second press"))
            }
        }
    }

    fn start_at(&self, number: Option<u8>) -> Result<Cell, AnswerError> {
        let cell = number.and_then(|number| self.cell_of(number));
        cell.ok_or_else(|| AnswerError::impossible("that number is not in the grid"))
    }
}

impl Rulebook for Rules {
    type Puzzle = DoubleOh;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Report;

    const MAX_REPORTS: usize = 2;

    fn validate(&self, errors: &mut RuleErrors) {
        let numbers = self.grid.as_flattened();
        let is_valid =
            numbers.iter().all_unique() && numbers.contains(&0) && numbers.iter().all(|&number| number < 100);
        errors.require(is_valid, "grid", "the grid has 81 different numbers below 100, one of which is 0");
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> DoubleOh {
        let (jobs, start) = (Job::deal(&mut rng), *rng.pick(&self.starts()));
        DoubleOh {
            rules: self,
            jobs,
            start,
            marker: start,
            presses: [0; KEYS],
            buzzes_until: Duration::ZERO,
            is_solved: false,
        }
    }

    fn seen(module: &DoubleOh) -> Seen {
        Seen {
            number: module.rules.number(module.start).to_string(),
            keys: Key::ALL.iter().copied().zip(module.jobs).collect(),
        }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let start = self.start_at(seen.number.trim().parse().ok())?;
        let press = seen.keys.values().copied().collect_array().and_then(|jobs| self.route(start, jobs));
        press
            .map(|press| Answer { press })
            .ok_or_else(|| AnswerError::impossible("the five keys have five kinds of job"))
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("press {}", join(&answer.press, " "))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let row = |row: &[u8; SIDE]| {
            row.chunks(3).map(|three| join(three.iter().map(|number| format!("{number:02}")), "  ")).collect_vec()
        };
        let band = |(rows, name): (&[[u8; SIDE]], &str)| {
            Block::Table(Table::new(
                ["left", "middle", "right"].map(|side| format!("{name} {side}")),
                rows.iter().map(row),
            ))
        };
        (name == "grid").then(|| self.grid.chunks(3).zip(["Top", "Middle", "Bottom"]).map(band).collect())
    }

    fn tell(module: &DoubleOh, state: &BombState) -> String {
        module.findings().unwrap_or_else(|| module.describe(state))
    }

    fn form(&self, index: usize) -> Form<Report> {
        let numbers = || self.grid.as_flattened().iter().copied().filter(|&number| number >= 10).sorted();
        let digits = |number: u8| format!("{} {}", number / 10, number % 10);
        let tried = |key: &Key| {
            let readings = numbers().map(Some).chain([None]).map(|reading| (in_words(reading), reading));
            Choices::with_words(format!("Number after {key}"), readings)
                .also(|reading| reading.map(digits))
                .labelled(key)
                .several(1..=2)
        };
        match index {
            0 => Choices::new("Number", numbers()).also(|&number| [digits(number)]).one().map(Report::Start),
            _ => Form::sequence(Key::ALL.iter().map(tried)).map(Report::Tried),
        }
    }

    fn order_form(&self, _: &DoubleOh) -> Form<Vec<String>> {
        let words = Key::ALL.iter().map(|&key| (key.name(), Some(key))).chain([("cycle", None)]);
        Choices::with_words("Keys", words).list(1..=15).allowing(&["press"]).try_map(|keys| match keys[..] {
            [None] => Ok(vec!["cycle".to_owned()]),
            _ => match keys.into_iter().collect() {
                Some(press) => Ok(Self::solution_commands(&Answer { press })),
                None => Err(NotUnderstood::Unclear("shall I try every key, or press those?")),
            },
        })
    }

    fn advise(&self, report: &Report, earlier: &[Report], _: KnownEdgework) -> Result<Advice, AnswerError> {
        let &Report::Start(number) = earlier.first().unwrap_or(report) else {
            return Err(AnswerError::impossible("the number comes before the keys"));
        };
        let start = self.start_at(Some(number))?;
        let Report::Tried(tried) = report else {
            let say = "Press each key three times, and tell me what each shows after its first press.";
            return Ok(
                Advice::new(say, ["cycle".to_owned()]).because("the keys' jobs can only be found by trying".to_owned())
            );
        };
        let jobs = self.jobs_from(start, tried)?;
        let answer = Answer { press: self.route(start, jobs).expect("the jobs are of every kind") };
        let reason = join(Key::ALL.iter().zip(jobs).map(|(key, job)| format!("{key} is {job}")), ", ");
        Ok(Advice::new(format!("Press {}.", join(&answer.press, ", ")), Self::solution_commands(&answer))
            .because(reason))
    }

    fn reports_kept_after_strike(_: usize) -> usize {
        0
    }
}
