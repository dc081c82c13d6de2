//! Memory: five presses, of which the later ones depend on the earlier.

mod seeded;

use std::str::FromStr;

use serde_with::DeserializeFromStr;

use crate::{language::the_one_in_all, module_api::prelude::*, text::quote};

const STAGES: usize = 5;
const KEYS: usize = 4;
const PAUSE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Stage {
    display: usize,
    /// The labels on the keys, from the left.
    labels: [usize; KEYS],
}

impl Stage {
    fn deal(rng: &mut SeededRng) -> Self {
        let (display, labels) = (1 + rng.below(KEYS), rng.shuffled(1..=KEYS));
        Self { display, labels: std::array::from_fn(|key| labels[key]) }
    }

    /// Returns the position of the key with `label`, counted from 1.
    fn position_of(&self, label: usize) -> usize {
        1 + self.labels.iter().take_while(|&&other| other != label).count()
    }
}

/// The controls are the keys, from the left.
pub struct Memory {
    rules: Arc<Rules>,
    dealt: [Stage; STAGES],
    stages: Stages,
    rng: SeededRng,
}

impl Memory {
    fn stage(&self) -> Stage {
        self.dealt[self.stages.current()]
    }

    /// Returns `digit` as text, or nothing while the stage changes.
    fn show(&self, digit: usize, state: &BombState) -> String {
        if self.stages.is_paused(state) { String::new() } else { digit.to_string() }
    }
}

impl Puzzle for Memory {
    fn layout(&self, face: &mut Layout<Self>) {
        face.add_painted_plate(Paint::Enamel(0xc49a36));
        face.add_stage_lamps(STAGES, |memory| memory.stages.passed());
        face.add(Part::display([-0.06, 0.18], [0.72, 0.44], Label::dots("", 0.28)))
            .bind_text(|memory, state| memory.show(memory.stage().display, state));
        face.add(Part::recess([-0.06, -0.25], [0.74, 0.32]));
        for key in 0..KEYS {
            let at = [0.178 * key as f32 - 0.327, -0.25];
            face.add(
                Part::key(key, at, [0.16, 0.28])
                    .paint(Paint::Gloss(0x3b3f45))
                    .numbered("key")
                    .legend(Label::blank(0.13)),
            )
            .bind_text(move |memory, state| memory.show(memory.stage().labels[key], state))
            .bind_latched(|memory, state| memory.stages.is_paused(state));
        }
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        let Some(key) = action.pressed().filter(|&key| key < KEYS && self.stages.accepts_input(state)) else {
            return Verdict::Ignored;
        };
        let (index, display, position) = (self.stages.current(), self.stage().display, key + 1);
        let correct = self.rules.positions(&self.dealt)[index];
        if position == correct {
            return self.stages.pass(state);
        }
        self.dealt = std::array::from_fn(|_| Stage::deal(&mut self.rng));
        self.stages.restart(state);
        let (number, rule) = (index + 1, self.rules.stages[index][display - 1]);
        Verdict::Strike(format!(
            "Pressed position {position} at stage {number}, but a {display} asks for {rule}, which was position {correct}."
        ))
    }

    fn is_solved(&self) -> bool {
        self.stages.are_done()
    }

    fn describe(&self, _: &BombState) -> String {
        let Stage { display, labels } = self.stage();
        format!("stage {}, display {display}, labels {}", self.stages.passed() + 1, join(labels, " "))
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let is_label = words.keyword("a command", &["position", "label", "pos", "lab", "p", "l"])?.starts_with('l');
        let number = words.number("a key", 1..=KEYS as u8)?;
        let position = if is_label { self.stage().position_of(number.into()) as u8 } else { number };
        words.finish().map(|()| Step::taps([position - 1]))
    }

    fn busy_until(&self, state: &BombState) -> Option<Duration> {
        self.stages.busy_until(state)
    }
}

/// Says which key to press. All its numbers count from 1.
#[derive(Clone, Copy, DeserializeFromStr, strum::Display)]
enum KeyRule {
    #[strum(to_string = "position {0}")]
    Position(usize),
    #[strum(to_string = "the key labelled {0}")]
    Label(usize),
    #[strum(to_string = "the position that you pressed at stage {0}")]
    PositionOf(usize),
    #[strum(to_string = "the label that you pressed at stage {0}")]
    LabelOf(usize),
}

#[derive(Debug, thiserror::Error)]
#[error("{} is not like pos 2, label 4, pos of 1 or label of 3", quote(.0))]
struct ParseKeyRuleError(String);

impl FromStr for KeyRule {
    type Err = ParseKeyRuleError;

    fn from_str(text: &str) -> Result<Self, ParseKeyRuleError> {
        match text.trim().rsplit_once(' ').map(|(words, number)| (words, number.parse())) {
            Some(("pos", Ok(number @ 1..=KEYS))) => Ok(Self::Position(number)),
            Some(("label", Ok(number @ 1..=KEYS))) => Ok(Self::Label(number)),
            Some(("pos of", Ok(stage @ 1..))) => Ok(Self::PositionOf(stage)),
            Some(("label of", Ok(stage @ 1..))) => Ok(Self::LabelOf(stage)),
            _ => Err(ParseKeyRuleError(text.to_owned())),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The rule for each stage and each digit on the display.
    stages: [[KeyRule; KEYS]; STAGES],
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    stages: Vec<Stage>,
}

#[derive(Serialize)]
pub struct Answer {
    press: Vec<usize>,
}

impl Rules {
    /// Returns the position to press at each of `stages`.
    fn positions(&self, stages: &[Stage]) -> Vec<usize> {
        let mut positions: Vec<usize> = Vec::new();
        for (stage, rules) in stages.iter().zip(&self.stages) {
            positions.push(match rules[stage.display - 1] {
                KeyRule::Position(position) => position,
                KeyRule::Label(label) => stage.position_of(label),
                KeyRule::PositionOf(earlier) => positions[earlier - 1],
                KeyRule::LabelOf(earlier) => stage.position_of(stages[earlier - 1].labels[positions[earlier - 1] - 1]),
            });
        }
        positions
    }
}

/// One phrase of an order to the bot defuser.
#[derive(Clone)]
enum Term {
    /// One of the keys in these positions.
    Keys(Vec<usize>),
    SamePosition,
    SameLabel,
    /// The stage that `same` is about, counted from 0. Without one it is the stage before this.
    Stage(usize),
}

impl Memory {
    /// Returns the key that an order means, given the positions that were `pressed` at the earlier stages.
    fn ordered_key(terms: &[Term], stages: &[Stage], pressed: &[usize]) -> Result<usize, NotUnderstood> {
        const WHICH_STAGE: NotUnderstood =
            NotUnderstood::Unclear("the position or the label of which stage do you mean?");
        let mut named = terms.iter().filter_map(|term| if let Term::Stage(index) = *term { Some(index) } else { None });
        let named = named.rfind(|&index| index != pressed.len());
        let earlier = named.or(pressed.len().checked_sub(1)).filter(|&index| index < pressed.len()).ok_or(WHICH_STAGE);
        let mut sets = Vec::new();
        for term in terms {
            match term {
                Term::Keys(positions) => sets.push(positions.clone()),
                Term::SamePosition => sets.push(vec![pressed[earlier.clone()?]]),
                Term::SameLabel => {
                    let index = earlier.clone()?;
                    sets.push(vec![stages[pressed.len()].position_of(stages[index].labels[pressed[index] - 1])]);
                }
                Term::Stage(_) => {}
            }
        }
        if sets.is_empty() { Err(WHICH_STAGE) } else { the_one_in_all(&sets) }
    }
}

impl Rulebook for Rules {
    type Puzzle = Memory;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Stage;

    const SEEDED_TABLES: Option<SeededTables<Self>> = Some(seeded::tables);
    const MAX_REPORTS: usize = STAGES;

    fn validate(&self, errors: &mut RuleErrors) {
        for (index, rules) in self.stages.iter().enumerate() {
            for rule in rules {
                if matches!(*rule, KeyRule::PositionOf(other) | KeyRule::LabelOf(other) if other > index) {
                    errors.add(format!("stages[{index}]"), format!("stage {} cannot ask for {rule}", index + 1));
                }
            }
        }
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> Memory {
        let dealt = std::array::from_fn(|_| Stage::deal(&mut rng));
        Memory { rules: self, dealt, stages: Stages::new(STAGES, PAUSE), rng }
    }

    fn seen(memory: &Memory) -> Seen {
        Seen { stages: memory.dealt.to_vec() }
    }

    fn answer(&self, Seen { stages }: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let is_possible = |stage: &Stage| {
            (1..=KEYS).contains(&stage.display) && (1..=KEYS).all(|label| stage.labels.contains(&label))
        };
        if stages.len() > STAGES || !stages.iter().all(is_possible) {
            let reason = "there are up to 5 stages, each with a display of 1 to 4 and the labels 1 to 4";
            return Err(AnswerError::impossible(reason));
        }
        Ok(Answer { press: self.positions(stages) })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        answer.press.iter().map(|position| format!("position {position}")).collect()
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let table = |(stage, rules): (usize, &[KeyRule; KEYS])| {
            let rows = (1..=KEYS).zip(rules).map(|(display, rule)| [format!("Display {display}"), rule.to_string()]);
            Block::Table(Table::new([&format!("Stage {stage}"), "Press"], rows))
        };
        (name == "stages").then(|| (1..).zip(&self.stages).map(table).collect())
    }

    fn tell(memory: &Memory, _: &BombState) -> String {
        let Stage { display, labels } = memory.stage();
        format!("stage {}: display {display}, labels {}", memory.stages.current() + 1, join(labels, " "))
    }

    fn form(&self, _: usize) -> Form<Stage> {
        let display = Choices::new("Display", 1..=KEYS).labelled("display").one();
        let labels = Choices::new("Labels from the left", 1..=KEYS).labelled("labels").array();
        display.and(labels).map(|(display, labels)| Stage { display, labels })
    }

    fn order_form(&self, memory: &Memory) -> Form<Vec<String>> {
        let (stage, mut names) = (memory.stage(), Vec::new());
        for (place, position) in places(&[1, 2, 3, 4]) {
            names.push((place, vec![position]));
        }
        for number in 1..=KEYS {
            let labelled = stage.position_of(number);
            names.extend(["position", "pos", "spot", "slot"].map(|word| (format!("{word} {number}"), vec![number])));
            names.extend(
                [
                    "label",
                    "labelled",
                    "labeled",
                    "marked",
                    "says",
                    "reads",
                    "lab",
                    "has",
                    "with",
                    "the",
                    "number",
                    "the number",
                    "the digit",
                ]
                .map(|word| (format!("{word} {number}"), vec![labelled])),
            );
            names.push((format!("the one in position {number}"), vec![number]));
            names.extend(
                ["labelled", "labeled", "marked", "that says", "with"]
                    .map(|word| (format!("the one {word} {number}"), vec![labelled])),
            );
            // A bare number could be either.
            names.push((number.to_string(), if labelled == number { vec![number] } else { vec![number, labelled] }));
        }
        let stages = (0..STAGES).map(|index| (format!("stage {}", index + 1), Term::Stage(index)));
        let same = [("same position", Term::SamePosition), ("same label", Term::SameLabel)]
            .map(|(word, term)| (word.to_owned(), term));
        let terms = names.into_iter().map(|(word, keys)| (word, Term::Keys(keys))).chain(stages).chain(same);
        let spellings = |term: &Term| match *term {
            Term::Stage(index) => (["stage", "round", "time"].map(|word| format!("{} {word}", ordinal(index + 1))))
                .into_iter()
                .chain([format!("round {}", index + 1)])
                .collect(),
            _ => Vec::new(),
        };
        let (dealt, pressed) = (memory.dealt, self.positions(&memory.dealt[..memory.stages.current()]));
        let terms = Choices::with_words("Key", terms).also(spellings).several(1..=4).allowing(&["press"]);
        terms.try_map(move |terms| Ok(vec![format!("position {}", Memory::ordered_key(&terms, &dealt, &pressed)?)]))
    }

    fn advise(&self, stage: &Stage, earlier: &[Stage], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let say = |answer: &Answer| {
            let position = answer.press[earlier.len()];
            format!("Press the {}, in position {position}.", stage.labels[position - 1])
        };
        let advice = self.advice_for(&Seen { stages: [earlier, &[*stage]].concat() }, edgework, say)?.for_last_stage();
        let (number, display) = (earlier.len() + 1, stage.display);
        Ok(advice.because(format!(
            "at stage {number}, a {display} on the display asks for {}",
            self.stages[number - 1][display - 1]
        )))
    }

    fn reports_kept_after_strike(_: usize) -> usize {
        0
    }
}
