//! Simon States: answer four flashes of one to four colours each, by a ranking and by the earlier answers.

mod flash_rules;

use std::collections::BTreeMap;

use flash_rules::{Color, FlashCondition, Pick, Situation};
use itertools::Itertools;

use crate::{
    language::{Gap, Word},
    module_api::{prelude::*, rule_list::RuleList},
    text::{capitalised, list},
};

const STAGES: usize = 4;
/// The number of colours in a flash is drawn from this list.
const SIZES: [usize; 12] = [1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 4, 4];
const LIT_MILLIS: u128 = 300;
const FLASH_MILLIS: u128 = 700;
/// The pause before the flashes repeat, beyond that between two of them.
const REST_MILLIS: u128 = 1800;

/// The controls are the colours, wherever their keys are.
pub struct SimonStates {
    /// The colours of the keys, in reading order.
    keys: Vec<Color>,
    flashes: Vec<Vec<Color>>,
    /// The answer to each flash, and its rule as a clause.
    answers: Vec<(Color, String)>,
    stages_passed: usize,
    entered: usize,
    plays_at: Duration,
    last_press: Option<(Color, Duration)>,
}

impl SimonStates {
    fn shown_flashes(&self) -> &[Vec<Color>] {
        &self.flashes[..STAGES.min(self.stages_passed + 1)]
    }

    fn lit(&self, now: Duration) -> &[Color] {
        let flashes = self.shown_flashes();
        let millis = now.checked_sub(self.plays_at).filter(|_| !self.is_solved()).map(|time| time.as_millis());
        let millis = millis.map(|millis| millis % (FLASH_MILLIS * flashes.len() as u128 + REST_MILLIS));
        match (&self.last_press, millis.filter(|millis| millis % FLASH_MILLIS < LIT_MILLIS)) {
            (Some((color, at)), _) if (now - *at).as_millis() < LIT_MILLIS => std::slice::from_ref(color),
            (_, Some(millis)) => flashes.get((millis / FLASH_MILLIS) as usize).map_or(&[], Vec::as_slice),
            _ => &[],
        }
    }
}

impl Puzzle for SimonStates {
    fn layout(&self, face: &mut Layout<Self>) {
        const CENTER: [f32; 2] = [-0.02, -0.02];
        const SHADES: [(u32, u32); 4] =
            [(0x7d1512, 0xff4a3d), (0x8a7208, 0xfff04a), (0x11601f, 0x55ff70), (0x14307d, 0x4f8dff)];
        face.add_painted_plate(Paint::Enamel(0xc9ccd1));
        face.add(Part::disc(CENTER, 0.455, 0.035, palette::GUNMETAL).hollow(0.025));
        // The keys are silent until one is pressed, because a bomb may have several of these modules.
        face.add(Part::disc(CENTER, 0.44, 0.01, palette::RUBBER))
            .bind_tone(|simon, state| simon.last_press.and(simon.lit(state.now).first()).map(|&color| color as u8));
        for (place, &color) in self.keys.iter().enumerate() {
            let at = [CENTER[0] + [-0.16, 0.16][place % 2], CENTER[1] + [0.16, -0.16][place / 2]];
            let (dark, light) = SHADES[color as usize];
            face.add(Part::key(color as usize, at, [0.29; 2]).style(KeyStyle::Pad).typed_as(color)).bind_paint(
                move |simon, state| {
                    if simon.lit(state.now).contains(&color) { Paint::Lit(light) } else { Paint::Gloss(dark) }
                },
            );
            face.add(Part::color_name(color, at, 0.24).raised(0.075));
        }
        face.add(Part::disc(CENTER, 0.06, 0.085, palette::STEEL).bevel(0.02));
    }

    fn act(&mut self, action: Action, &BombState { now, .. }: &BombState) -> Verdict {
        let Some(&color) = action.pressed().and_then(|key| Color::ALL.get(key)).filter(|_| !self.is_solved()) else {
            return Verdict::Ignored;
        };
        let index = std::mem::take(&mut self.entered);
        let (correct, reason) = &self.answers[index];
        (self.last_press, self.plays_at) = (Some((color, now)), now + Duration::from_secs(2));
        if color != *correct {
            return Verdict::Strike(format!(
                "Pressed {color} for flash {}, but it was {correct}: {reason}.",
                index + 1
            ));
        } else if index == self.stages_passed {
            (self.stages_passed, self.plays_at) = (index + 1, now + Duration::from_secs(1));
        } else {
            self.entered = index + 1;
        }
        Verdict::solved_if(self.is_solved())
    }

    fn is_solved(&self) -> bool {
        self.stages_passed == STAGES
    }

    fn describe(&self, _: &BombState) -> String {
        let flashes = self.shown_flashes().iter().map(|flash| list(flash, "and"));
        format!("top left {}; flashes {}", self.keys[0], join(flashes, "; then "))
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["press", "submit"])?;
        words.names("a colour", &["red", "yellow", "green", "blue"]).map(Step::taps)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    rankings: BTreeMap<Color, [Color; 4]>,
    flashes: [RuleList<FlashCondition, Pick>; STAGES],
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with top_left and flashes")]
pub struct Seen {
    top_left: Color,
    flashes: Vec<Vec<Color>>,
}

#[derive(Serialize)]
pub struct Answer {
    press: Vec<Color>,
}

#[derive(Clone)]
pub struct Report {
    /// Only the first report has this.
    top_left: Option<Color>,
    flash: Vec<Color>,
}

impl Rules {
    /// Returns the answer to one flash and its rule, or `None` if that rule names no colour.
    fn decide(&self, situation: &Situation) -> Option<(Color, String)> {
        let rule = self.flashes.get(situation.earlier.len())?.decide(situation, KnownEdgework::default()).ok()?;
        Some((rule.then.color(situation)?, format!("{}, as {}", rule.then, rule.reason())))
    }

    fn answers(&self, Seen { top_left, flashes }: &Seen) -> Result<Vec<(Color, String)>, AnswerError> {
        let mut answers: Vec<(Color, String)> = Vec::new();
        for lit in flashes {
            let earlier = answers.iter().map(|&(color, _)| color).collect();
            let situation = Situation { ranking: self.rankings[top_left], lit: lit.clone(), earlier };
            let answer = self.decide(&situation).filter(|_| !lit.is_empty() && lit.iter().all_unique());
            answers.push(answer.ok_or_else(|| {
                AnswerError::impossible("there are up to 4 flashes, each of 1 to 4 different colours")
            })?);
        }
        Ok(answers)
    }
}

/// Replaces `all four` by the four colours.
fn spell_out_all(words: &[Word]) -> Vec<Word> {
    let Some(at) = words.iter().position(|word| word.is("all")) else { return words.to_vec() };
    let length = 1 + usize::from(words.get(at + 1).is_some_and(|next| next.is("4")));
    let colors = Color::ALL.iter().map(|color| Word::new(color.name(), Gap::Space));
    words[..at].iter().cloned().chain(colors).chain(words[at + length..].iter().cloned()).collect()
}

impl Rulebook for Rules {
    type Puzzle = SimonStates;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Report;

    const MAX_REPORTS: usize = STAGES;

    fn validate(&self, errors: &mut RuleErrors) {
        let is_complete = self.rankings.len() == 4 && self.rankings.values().all(|ranking| ranking.iter().all_unique());
        errors.require(is_complete, "rankings", "each colour needs a ranking of all four");
        for index in 0..STAGES {
            let is_answered = Situation::all_at(index).all(|situation| self.decide(&situation).is_some());
            errors.require(is_answered, format!("flashes[{index}]"), "for some flash, these rules name no colour");
        }
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> SimonStates {
        let keys = rng.shuffled(Color::ALL.iter().copied());
        let flash = |_| rng.shuffled(Color::ALL.iter().copied()).into_iter().take(*rng.pick(&SIZES)).sorted().collect();
        let seen = Seen { top_left: keys[0], flashes: (0..STAGES).map(flash).collect() };
        let (answers, plays_at) = (self.answers(&seen).expect("the rules were validated"), Duration::from_secs(1));
        SimonStates { keys, flashes: seen.flashes, answers, stages_passed: 0, entered: 0, plays_at, last_press: None }
    }

    fn seen(simon: &SimonStates) -> Seen {
        Seen { top_left: simon.keys[0], flashes: simon.flashes.clone() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        Ok(Answer { press: self.answers(seen)?.into_iter().map(|(color, _)| color).collect() })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        (1..=answer.press.len()).map(|stage| format!("press {}", join(&answer.press[..stage], " "))).collect()
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let rankings = self
            .rankings
            .iter()
            .map(|(key, ranking)| [capitalised(key.name())].into_iter().chain(ranking.map(|color| color.to_string())));
        let table =
            |(number, list): (u8, &RuleList<_, _>)| list.table([&format!("Flash {number}"), "Press"], Pick::to_string);
        match name {
            "rankings" => Some(Table::new(["Top left", "Best", "Second", "Third", "Worst"], rankings).into()),
            "flashes" => Some((1..).zip(&self.flashes).map(table).collect()),
            _ => None,
        }
    }

    fn tell(simon: &SimonStates, _: &BombState) -> String {
        match simon.shown_flashes() {
            [first] => format!("top left {}, flash {}", simon.keys[0], join(first, " ")),
            flashes => format!("stage {}: flash {}", flashes.len(), join(flashes.last().into_iter().flatten(), " ")),
        }
    }

    fn form(&self, index: usize) -> Form<Report> {
        let flash = Choices::of("Colours of the newest flash").labelled("flash").several(1..=4);
        let form = match index {
            0 => (Choices::of("Top left key").labelled("top left").one().and(flash))
                .map(|(top_left, flash)| Report { top_left: Some(top_left), flash }),
            _ => flash.map(|flash| Report { top_left: None, flash }),
        };
        form.rewriting(spell_out_all)
    }

    fn order_form(&self, _: &SimonStates) -> Form<Vec<String>> {
        let keys = Choices::<Color>::of("Colours").list(1..=STAGES).allowing(&["press"]);
        keys.map(|keys| vec![format!("press {}", join(keys, " "))])
    }

    fn advise(&self, report: &Report, earlier: &[Report], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let top_left = earlier.first().unwrap_or(report).top_left;
        let top_left = top_left.ok_or_else(|| AnswerError::impossible("the top left key comes first"))?;
        let seen =
            Seen { top_left, flashes: earlier.iter().chain([report]).map(|report| report.flash.clone()).collect() };
        let reason = format!("the newest flash asks for {}", self.answers(&seen)?[earlier.len()].1);
        let say = |answer: &Answer| format!("Press {}.", join(&answer.press, ", "));
        Ok(self.advice_for(&seen, edgework, say)?.for_last_stage().because(reason))
    }
}
