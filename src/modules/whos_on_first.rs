//! Who's on First: a word points to a button, whose label points to the button to press.

mod seeded;

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::{
    module_api::prelude::*,
    text::{UnknownWord, quote},
};

const STAGES: usize = 3;
const BUTTONS: usize = 6;
const PLACES: [&str; BUTTONS] = ["top left", "top right", "middle left", "middle right", "bottom left", "bottom right"];
const PAUSE: Duration = Duration::from_secs(3);

#[derive(Clone, Serialize, Deserialize)]
pub struct Stage {
    display: String,
    /// The labels on the buttons, in reading order.
    buttons: [String; BUTTONS],
}

/// The controls are the buttons, in reading order.
pub struct WhosOnFirst {
    rules: Arc<Rules>,
    dealt: [Stage; STAGES],
    stages: Stages,
    rng: SeededRng,
}

impl WhosOnFirst {
    fn stage(&self) -> &Stage {
        &self.dealt[self.stages.current()]
    }

    /// Returns `word`, or nothing while the stage changes.
    fn show(&self, word: &str, state: &BombState) -> String {
        if self.stages.is_paused(state) { String::new() } else { word.to_owned() }
    }
}

impl Puzzle for WhosOnFirst {
    fn layout(&self, face: &mut Layout<Self>) {
        face.add_painted_plate(Paint::Enamel(0x2d7780));
        face.add_stage_lamps(STAGES, |module| module.stages.passed());
        face.add(Part::display([-0.06, 0.31], [0.72, 0.2], Label::blank(0.1)))
            .bind_text(|module, state| module.show(&module.stage().display, state));
        face.add(Part::recess([-0.06, -0.125], [0.75, 0.59]));
        for button in 0..BUTTONS {
            let at = [0.36 * (button % 2) as f32 - 0.24, 0.06 - 0.185 * (button / 2) as f32];
            face.add(Part::key(button, at, [0.34, 0.165]).numbered("button").legend(Label::blank(0.06)))
                .bind_text(move |module, state| module.show(&module.stage().buttons[button], state))
                .bind_latched(|module, state| module.stages.is_paused(state));
        }
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        let Some(pressed) = action.pressed().filter(|&button| button < BUTTONS && self.stages.accepts_input(state))
        else {
            return Verdict::Ignored;
        };
        let Solution { read, press } = self.rules.solve(self.stage()).expect("these rules dealt the stage");
        if pressed == press {
            return self.stages.pass(state);
        }
        let Stage { display, buttons } =
            std::mem::replace(&mut self.dealt[self.stages.current()], self.rules.deal_stage(&mut self.rng));
        self.stages.pause(state);
        let [pressed, read, correct] = [pressed, read, press].map(|button| &buttons[button]);
        Verdict::Strike(format!(
            "Pressed {pressed}, but the display \"{display}\" points to {read}, whose list comes to {correct} first."
        ))
    }

    fn is_solved(&self) -> bool {
        self.stages.are_done()
    }

    fn describe(&self, _: &BombState) -> String {
        let Stage { display, buttons } = self.stage();
        let rows = join(buttons.chunks(2).map(|row| row.join(", ")), " / ");
        format!("stage {}, display \"{display}\", buttons {rows}", self.stages.passed() + 1)
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let buttons = &self.stage().buttons;
        let line = join(words.clone(), " ").replace('’', "'").to_uppercase();
        let find = |label: &str| buttons.iter().position(|button| button.to_uppercase() == label);
        if let Some(button) = find(&line).or_else(|| find(line.strip_prefix("PRESS ")?)) {
            return Ok(Step::taps([button as u8]));
        }
        words.keyword("a command", &["press"]).map_err(|_| UnknownWord::new(&line, "on a button", buttons))?;
        let button = words.number("a button", 1..=BUTTONS as u8)?;
        words.finish().map(|()| Step::taps([button - 1]))
    }

    fn busy_until(&self, state: &BombState) -> Option<Duration> {
        self.stages.busy_until(state)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The displays that point to each button.
    read: [Vec<String>; BUTTONS],
    /// Groups of labels, each label with its list. All the labels of one stage come from one group.
    groups: Vec<BTreeMap<String, Vec<String>>>,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    stages: Vec<Stage>,
}

#[derive(Serialize)]
pub struct Answer {
    press: Vec<usize>,
}

/// The indices of the two buttons that matter in a stage.
struct Solution {
    read: usize,
    press: usize,
}

impl Rules {
    fn deal_stage(&self, rng: &mut SeededRng) -> Stage {
        let display = rng.pick(&self.read.concat()).clone();
        let group = rng.pick(&self.groups);
        let labels = rng.shuffled(group.keys());
        Stage { display, buttons: std::array::from_fn(|button| labels[button].clone()) }
    }

    fn solve(&self, Stage { display, buttons }: &Stage) -> Result<Solution, AnswerError> {
        let unknown = |word: &str, what: &str| AnswerError::impossible(format!("{} is not {what}", quote(word)));
        let find = |words: &[String], wanted: &str| words.iter().position(|word| word.eq_ignore_ascii_case(wanted));
        let read = self.read.iter().position(|displays| find(displays, display).is_some());
        let read = read.ok_or_else(|| unknown(display, "a display"))?;
        let list = self.groups.iter().flatten().find(|(label, _)| label.eq_ignore_ascii_case(&buttons[read]));
        let press = list.and_then(|(_, list)| list.iter().find_map(|word| find(buttons, word)));
        Ok(Solution { read, press: press.ok_or_else(|| unknown(&buttons[read], "a label"))? })
    }
}

/// Returns what the defuser calls a display. BLANK and NOTHING are both words that it can show.
fn spoken(display: &str) -> &str {
    if display.is_empty() { "empty" } else { display }
}

/// One word of an order to the bot defuser.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    /// A label, with the index of its button if it is on the module.
    Label(Option<usize>),
    Place(usize),
    /// The labels that follow are a list, of which the first one on the module counts.
    List,
}

/// Returns the index of the button that `terms` name: one label, one place, both, or a list of labels.
fn chosen_button(terms: &[Term]) -> Option<usize> {
    const MIN_LIST_LENGTH: usize = 3;
    let button = |&term: &Term| match term {
        Term::Label(button) => button,
        Term::Place(button) => Some(button),
        Term::List => None,
    };
    match terms.iter().rposition(|&term| term == Term::List) {
        Some(start) => terms[start..].iter().find_map(button),
        None if terms.len() >= MIN_LIST_LENGTH && terms.iter().all(|term| matches!(term, Term::Label(_))) => {
            terms.iter().find_map(button)
        }
        None => terms.iter().map(button).all_equal_value().ok()?,
    }
}

impl Rulebook for Rules {
    type Puzzle = WhosOnFirst;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Stage;

    const SEEDED_TABLES: Option<SeededTables<Self>> = Some(seeded::tables);
    const MAX_REPORTS: usize = STAGES;

    fn validate(&self, errors: &mut RuleErrors) {
        errors.require(!self.read.concat().is_empty(), "read", "there is no display");
        errors.require(!self.groups.is_empty(), "groups", "there is no group");
        let (mut displays, mut labels) = (BTreeSet::new(), BTreeSet::new());
        for (index, listed) in self.read.iter().enumerate() {
            for display in BTreeSet::from_iter(listed.iter().map(|display| display.to_uppercase())) {
                let message = format!("the display {} points to two buttons", quote(&display));
                errors.require(displays.insert(display), format!("read[{index}]"), message);
            }
        }
        for (index, group) in self.groups.iter().enumerate() {
            errors.require(group.len() >= BUTTONS, format!("groups[{index}]"), "a group needs at least six labels");
            for (label, list) in group {
                let key = format!("groups[{index}].{label}");
                errors.require(labels.insert(label.to_uppercase()), &key, format!("{label} has two lists"));
                let is_place = matches!(label.parse(), Ok(1..=BUTTONS));
                errors.require(!is_place, &key, format!("{label} cannot be a label, as press {label} names a place"));
                let message = format!("the list of {label} lacks {label} itself");
                errors.require(list.contains(label), key, message);
            }
        }
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> WhosOnFirst {
        let dealt = std::array::from_fn(|_| self.deal_stage(&mut rng));
        WhosOnFirst { rules: self, dealt, stages: Stages::new(STAGES, PAUSE), rng }
    }

    fn seen(puzzle: &WhosOnFirst) -> Seen {
        Seen { stages: puzzle.dealt.to_vec() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let press = seen.stages.iter().map(|stage| Ok(self.solve(stage)?.press + 1));
        Ok(Answer { press: press.collect::<Result<_, _>>()? })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        answer.press.iter().map(|button| format!("press {button}")).collect()
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let displays = self.read.iter().zip(PLACES).filter(|(words, _)| !words.is_empty()).map(|(words, place)| {
            let words = words.iter().map(|word| if word.is_empty() { "(nothing at all)" } else { word });
            [join(words, ", "), place.to_owned()]
        });
        // A list is cut off after its own label, because that label is always on a button.
        let lists = BTreeMap::from_iter(self.groups.iter().flatten()).into_iter().map(|(label, list)| {
            [label.clone(), join(list.split_inclusive(|word| word == label).next().unwrap_or_default(), ", ")]
        });
        match name {
            "read" => Some(Table::new(["Display", "Read"], displays).into()),
            "lists" => Some(Table::new(["You read", "List"], lists).into()),
            _ => None,
        }
    }

    fn tell(puzzle: &WhosOnFirst, _: &BombState) -> String {
        let Stage { display, buttons } = puzzle.stage();
        format!("display: {}; buttons in reading order: {}", spoken(display), buttons.join(", "))
    }

    fn form(&self, _: usize) -> Form<Stage> {
        let displays =
            BTreeSet::from_iter(self.read.iter().flatten().map(|display| (spoken(display), display.clone())));
        let labels = self.groups.iter().flat_map(|group| group.keys().cloned());
        let display = Choices::with_words("Display", displays).labelled("display").one();
        let buttons = Choices::new("Buttons in reading order", labels).labelled("buttons").joined_by(", ").array();
        let groups = Vec::from_iter(self.groups.iter().map(|group| BTreeSet::from_iter(group.keys().cloned())));
        display.and(buttons).with_descriptions().try_map(move |(display, buttons)| {
            let is_possible = buttons.iter().all_unique()
                && groups.iter().any(|group| buttons.iter().all(|label| group.contains(label)));
            let impossible = || NotUnderstood::Impossible("those six words never come together".to_owned());
            is_possible.then_some(Stage { display, buttons }).ok_or_else(impossible)
        })
    }

    fn order_form(&self, puzzle: &WhosOnFirst) -> Form<Vec<String>> {
        const MAX_TERMS: usize = 20;
        let buttons = &puzzle.stage().buttons;
        let labels = self.groups.iter().flat_map(|group| group.keys());
        let labels = labels.map(|label| (label.clone(), Term::Label(buttons.iter().position(|other| other == label))));
        let places = PLACES.iter().enumerate().flat_map(|(index, &place)| {
            let (row, side) = (format!("{} row", ordinal(index / 2 + 1)), ["left", "right"][index % 2]);
            let names = [
                place.to_owned(),
                (index + 1).to_string(),
                format!("{side} column, {row}"),
                format!("{row}, {side} column"),
                format!("{row}, {side}"),
                format!("{} row, {side}", ["top", "middle", "bottom"][index / 2]),
                format!("{} button", ordinal(index + 1)),
            ];
            names.map(|name| (name, Term::Place(index)))
        });
        let terms = Choices::with_words("Button", labels.chain(places).chain([("list".to_owned(), Term::List)]));
        terms.several(1..=MAX_TERMS).allowing(&["press"]).try_map(|terms| {
            let button = chosen_button(&terms).ok_or(NotUnderstood::Unclear("which of my six words do you mean?"))?;
            Ok(Self::solution_commands(&Answer { press: vec![button + 1] }))
        })
    }

    fn advise(&self, stage: &Stage, _: &[Stage], _: KnownEdgework) -> Result<Advice, AnswerError> {
        let Solution { read, press } = self.solve(stage)?;
        let (label, pressed) = (&stage.buttons[read], &stage.buttons[press]);
        let reason = format!(
            "that display points to the {} button, and the list for {label} comes to {pressed} first",
            PLACES[read]
        );
        let commands = Self::solution_commands(&Answer { press: vec![press + 1] });
        Ok(Advice::new(format!("Press {pressed}, {}.", PLACES[press]), commands).because(reason))
    }

    /// A strike replaces only the current stage.
    fn reports_kept_after_strike(count: usize) -> usize {
        count.saturating_sub(1)
    }
}
