//! Button: tap it, or hold it and let go on the right digit.

mod moment;
mod seeded;

use std::{collections::BTreeMap, fmt};

use itertools::Itertools;
use moment::Moment;

use crate::{
    bomb::Seconds,
    module_api::{
        condition::{ConditionError, ModuleCondition},
        prelude::*,
        rule_list::RuleList,
    },
    text::capitalised,
};

const BUTTON: Control = Control(0);
const MAX_TAP_TIME: Duration = Duration::from_millis(500);

named_enum! {
    pub enum Color as "a colour" { Blue = "blue", Red = "red", White = "white", Yellow = "yellow" }
}

named_enum! {
    pub enum Word as "a label" { Abort = "abort", Detonate = "detonate", Hold = "hold", Press = "press" }
}

named_enum! {
    pub enum Press as "a kind of press" { Tap = "tap", Hold = "hold", TapOnMatch = "tap-on-match" }
}

impl Press {
    fn in_words(self) -> &'static str {
        if self == Self::TapOnMatch { "tap when the two digits of the seconds match" } else { self.name() }
    }
}

fn matching_seconds() -> Seconds {
    (0..60).step_by(11).collect()
}

/// The colour and the word on the button itself.
#[derive(Clone, Copy)]
pub struct Cap {
    color: Color,
    label: Word,
}

pub struct Button {
    rules: Arc<Rules>,
    cap: Cap,
    correct: Press,
    /// The rule that asks for the correct press, as a clause.
    reason: String,
    /// The colour that the current or the next hold shows.
    strip: Color,
    rng: SeededRng,
    down_since: Option<Duration>,
    is_solved: bool,
}

impl Button {
    fn lit_strip(&self, state: &BombState) -> Option<Color> {
        self.down_since.filter(|&since| state.now - since > MAX_TAP_TIME).map(|_| self.strip)
    }

    fn legend(&self) -> String {
        self.cap.label.name().to_uppercase()
    }

    fn release(&mut self, state: &BombState) -> Verdict {
        let lit = self.lit_strip(state);
        self.down_since = None;
        if lit.is_some() {
            self.strip = *self.rng.pick(Color::ALL);
        }
        match (self.correct, lit.map(|strip| (strip, self.rules.releases[&strip]))) {
            (Press::Hold, None) => Verdict::Strike(format!("Tapped, but it wanted a hold: {}.", self.reason)),
            (Press::Tap | Press::TapOnMatch, Some(_)) => {
                Verdict::Strike(format!("Held, but it wanted a tap: {}.", self.reason))
            }
            (Press::TapOnMatch, None) if !matching_seconds().are_shown_by(state.timer) => Verdict::Strike(format!(
                "Tapped at {}, but the digits of the seconds had to match: {}.",
                state.timer, self.reason
            )),
            (Press::Hold, Some((strip, moment))) if !moment.fits(state.timer) => {
                Verdict::Strike(format!("Let go at {}, but a {strip} strip wants {}.", state.timer, wanted(moment)))
            }
            _ => {
                self.is_solved = true;
                Verdict::Solved
            }
        }
    }
}

/// Says what a strip asks for.
fn wanted(moment: Moment) -> String {
    if let Moment::Digit(digit) = moment { format!("a {digit}") } else { format!("a release {}", moment.in_words()) }
}

impl Puzzle for Button {
    fn layout(&self, face: &mut Layout<Self>) {
        const CENTER: [f32; 2] = [-0.1, -0.02];
        const STRIP: [f32; 2] = [0.37, -0.07];
        const PAINTS: [Paint; 4] = [palette::BLUE, palette::RED, palette::WHITE, palette::YELLOW];
        const LIGHTS: [Paint; 4] =
            [Paint::Lit(0x2f6bff), palette::LAMP_RED, Paint::Lit(0xffffff), Paint::Lit(0xffe01f)];
        face.add_painted_plate(Paint::Enamel(0x3a3e43));
        face.add(Part::stripes([0.0, -0.445], [0.8, 0.07]));
        face.add(Part::block(CENTER, [0.7; 2], 0.01, palette::WARNING).corner(0.06));
        face.add(Part::disc(CENTER, 0.315, 0.02, palette::RUBBER));
        face.add(Part::disc(CENTER, 0.325, 0.06, palette::STEEL).hollow(0.035));
        face.add(Part::lid(CENTER, [0.72; 2]));
        let button = Part::key(BUTTON.0.into(), CENTER, [0.56; 2]).style(KeyStyle::Round).named("button");
        let legend = Label::new(self.legend(), 0.095).no_wider_than(0.45);
        face.add(button.paint(PAINTS[self.cap.color as usize]).legend(legend));
        face.add(Part::color_name(self.cap.color, [CENTER[0], CENTER[1] - 0.15], 0.24).raised(0.135));

        face.add(Part::screen(STRIP, [0.14, 0.62]));
        face.add(Part::bar_lamp(STRIP, [0.085, 0.56]).raised(0.005).named("strip")).bind_paint(|button, state| {
            button.lit_strip(state).map_or(palette::LAMP_OFF, |color| LIGHTS[color as usize])
        });
        face.add(Part::color_name("", [0.36, 0.28], 0.22).raised(0.01))
            .bind_text(|button, state| button.lit_strip(state).map_or("off", Color::name).to_uppercase());
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        match (action, self.down_since) {
            (Action::Press(BUTTON), None) if !self.is_solved => {
                self.down_since = Some(state.now);
                Verdict::Progress
            }
            (Action::Release(BUTTON), Some(_)) => self.release(state),
            _ => Verdict::Ignored,
        }
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, state: &BombState) -> String {
        let held = self.lit_strip(state).map(|strip| format!("; held, and the strip is {strip}"));
        format!("{}, says {}{}", self.cap.color, self.legend(), held.unwrap_or_default())
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let command = words.keyword("a command", &["tap", "click", "hold", "release", "tap-on-match"])?;
        let steps = match (command, self.down_since) {
            ("release", Some(_)) => vec![words.expect("a digit")?.parse::<Moment>()?.wait(), Step::Release(BUTTON)],
            ("release", None) => return Err(CommandError::refused(words.latest(), "needs a hold first")),
            (_, Some(_)) => return Err(CommandError::refused(words.latest(), "must wait: the button is being held")),
            ("hold", None) => vec![Step::Press(BUTTON), Step::Wait(MAX_TAP_TIME + Duration::from_millis(100))],
            ("tap-on-match", None) => vec![Step::WaitForSeconds(matching_seconds()), Step::Tap(BUTTON)],
            (_, None) => vec![Step::Tap(BUTTON)],
        };
        words.finish().map(|()| steps)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    presses: RuleList<CapCondition, Press>,
    /// When to let go, for each colour of the strip.
    releases: BTreeMap<Color, Moment>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with color, label and strip")]
pub struct Seen {
    color: Color,
    label: Word,
    /// The colour that a hold shows.
    strip: Option<Color>,
}

#[derive(Serialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Answer {
    Tap,
    TapOnMatch,
    Hold { release: Moment },
}

#[derive(Clone, Copy)]
pub enum Report {
    Cap(Cap),
    Strip(Color),
}

/// One word of an order to the bot defuser.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Push,
    Hold,
    Release,
    When(Moment),
    Match,
    /// The moment that follows is for a strip of this colour, or with `None` for any other.
    Strip(Option<Color>),
}

/// Keeps only the digit that `orders` give for the colour of the `strip`, as in `blue on 4, anything else on 1`.
fn for_strip(orders: &[Order], strip: Color) -> Result<Vec<Order>, NotUnderstood> {
    let (mut kept, mut colors, mut cases) = (Vec::new(), Vec::new(), Vec::new());
    for &order in orders {
        match order {
            Order::Strip(color) => colors.push(color),
            Order::When(digit) if !colors.is_empty() => cases.extend(colors.drain(..).map(|color| (color, digit))),
            _ => kept.push(order),
        }
    }
    let case = |color| cases.iter().find(|&&(own, _)| own == color).map(|&(_, digit)| Order::When(digit));
    let digit = case(Some(strip)).or_else(|| case(None));
    // A colour after the last digit only says why.
    let is_for_another = (!cases.is_empty() && digit.is_none()) || colors.iter().any(|&color| color != Some(strip));
    if is_for_another {
        return Err(NotUnderstood::Unclear("my strip has another colour. On which digit shall I let go?"));
    }
    Ok(kept.into_iter().chain(digit).collect())
}

impl Rulebook for Rules {
    type Puzzle = Button;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Report;

    const SEEDED_TABLES: Option<SeededTables<Self>> = Some(seeded::tables);
    const MAX_REPORTS: usize = 2;

    fn validate(&self, errors: &mut RuleErrors) {
        for color in Color::ALL {
            let message = format!("a {color} strip needs a digit from 0 to 9");
            errors.require(self.releases.contains_key(color), format!("releases.{color}"), message);
        }
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Button {
        let cap = Cap { color: *rng.pick(Color::ALL), label: *rng.pick(Word::ALL) };
        let rule = self.presses.first_fit(&cap, context.edgework);
        let (correct, reason, strip) = (rule.then, rule.reason(), *rng.pick(Color::ALL));
        Button { rules: self, cap, correct, reason, strip, rng, down_since: None, is_solved: false }
    }

    fn seen(button: &Button) -> Seen {
        Seen { color: button.cap.color, label: button.cap.label, strip: Some(button.strip) }
    }

    fn answer(&self, &Seen { color, label, strip }: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        match (self.presses.decide(&Cap { color, label }, edgework)?.then, strip) {
            (Press::Tap, _) => Ok(Answer::Tap),
            (Press::TapOnMatch, _) => Ok(Answer::TapOnMatch),
            (Press::Hold, Some(strip)) => Ok(Answer::Hold { release: self.releases[&strip] }),
            (Press::Hold, None) => Err(AnswerError::impossible("this button must be held, and its strip is missing")),
        }
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        match answer {
            Answer::Tap => vec!["tap".to_owned()],
            Answer::TapOnMatch => vec!["tap-on-match".to_owned()],
            Answer::Hold { release } => vec!["hold".to_owned(), format!("release {release}")],
        }
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let releases = self.releases.iter().map(|(strip, moment)| [capitalised(strip.name()), moment.in_words()]);
        match name {
            "presses" => Some(vec![self.presses.table(["If", "Do"], |press| press.in_words().to_owned())]),
            "releases" => Some(Table::new(["Strip", "Let go"], releases).into()),
            _ => None,
        }
    }

    fn tell(button: &Button, state: &BombState) -> String {
        match button.lit_strip(state) {
            Some(strip) => format!("the strip is {strip}"),
            None => format!("it is {} and says {}", button.cap.color, button.legend()),
        }
    }

    fn form(&self, index: usize) -> Form<Report> {
        let cap = Choices::of("Colour").one().and(Choices::of("Word").one());
        match index {
            0 => cap.map(|(color, label)| Report::Cap(Cap { color, label })),
            _ => Choices::of("Colour of the strip").labelled("strip").one().map(Report::Strip),
        }
    }

    fn order_form(&self, button: &Button) -> Form<Vec<String>> {
        use Order::*;
        let phrases =
            |moment: Moment| moment.phrases().into_iter().chain([moment.to_string()]).filter(|phrase| phrase != "any");
        let moments = Moment::all().flat_map(|moment| phrases(moment).map(move |phrase| (phrase, When(moment))));
        let verbs = [("press", Push), ("hold", Hold), ("release", Release), ("match", Match)]
            .map(|(word, order)| (word.to_owned(), order));
        let strips = Color::ALL.iter().map(|&color| (color.to_string(), Strip(Some(color))));
        let words = moments.chain(verbs).chain(strips).chain([("else".to_owned(), Strip(None))]);
        let (is_held, strip) = (button.down_since.is_some(), button.strip);
        Choices::with_words("What to do", words).several(1..=16).allowing(&["go ahead"]).try_map(move |orders| {
            // Before a hold there is no strip, so a colour is that of the button.
            let has_digit = orders.iter().any(|order| matches!(order, When(_)));
            let orders = if has_digit { for_strip(&orders, strip)? } else { orders };
            let digits = orders.iter().filter_map(|order| if let When(digit) = order { Some(digit) } else { None });
            let verbs = orders.iter().copied().filter(|order| matches!(order, Push | Hold | Release)).dedup();
            let release = |digit| format!("release {digit}");
            match (&verbs.collect_vec()[..], &digits.unique().collect_vec()[..]) {
                ([Push] | [Push, Release], []) if !is_held && orders.contains(&Match) => {
                    Ok(vec!["tap-on-match".to_owned()])
                }
                _ if orders.contains(&Match) => Err(NotUnderstood::Unclear("shall I tap it when the seconds match?")),
                ([Push] | [Push, Release], []) if !is_held => Ok(vec!["tap".to_owned()]),
                ([Hold] | [Push, Hold], []) => Ok(vec!["hold".to_owned()]),
                ([] | [Release], [digit]) if is_held => Ok(vec![release(digit)]),
                ([Hold, Release] | [Push, Hold, Release], [digit]) => {
                    Ok((!is_held).then(|| "hold".to_owned()).into_iter().chain([release(digit)]).collect())
                }
                _ if is_held => Err(NotUnderstood::Unclear("I am holding it. On which digit shall I let go?")),
                _ => Err(NotUnderstood::Unclear("shall I tap it, or hold it?")),
            }
        })
    }

    fn advise(&self, report: &Report, earlier: &[Report], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let Report::Cap(cap) = earlier.first().unwrap_or(report) else {
            return Err(AnswerError::impossible("the button comes before its strip"));
        };
        let rule = self.presses.decide(cap, edgework)?;
        let reason = format!("this rule says {}: {}", rule.then.in_words(), rule.reason());
        Ok(match (rule.then, report) {
            (Press::Tap, _) => Advice::new("Tap it, and let go at once.", ["tap".to_owned()]).because(reason).solving(),
            (Press::TapOnMatch, _) => {
                let say = "Tap it when the two digits of the seconds match.";
                Advice::new(say, Self::solution_commands(&Answer::TapOnMatch)).because(reason).solving()
            }
            (Press::Hold, Report::Cap(_)) => {
                Advice::new("Hold it, and tell me the colour of the strip.", ["hold".to_owned()]).because(reason)
            }
            (Press::Hold, Report::Strip(strip)) => {
                let moment = self.releases[strip];
                Advice::new(format!("Let go {}.", moment.in_words()), [format!("release {moment}")])
                    .because(format!("a {strip} strip asks for {}", wanted(moment)))
            }
        })
    }

    /// The cap stays the same, but the next hold shows another strip.
    fn reports_kept_after_strike(_: usize) -> usize {
        1
    }
}

enum CapCondition {
    Color(Color),
    Label(Word),
}

impl ModuleCondition for CapCondition {
    type Subject = Cap;

    fn parse(left: &str, operator: &str, right: &str) -> Result<Self, ConditionError> {
        match (left, operator) {
            ("color", "=") => Ok(Self::Color(right.parse()?)),
            ("label", "=") => Ok(Self::Label(right.parse()?)),
            _ => Err(ConditionError::malformed(&[left, operator, right])),
        }
    }

    fn holds(&self, cap: &Cap) -> bool {
        match *self {
            Self::Color(color) => cap.color == color,
            Self::Label(label) => cap.label == label,
        }
    }
}

impl fmt::Display for CapCondition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Color(color) => write!(f, "it is {color}"),
            Self::Label(label) => write!(f, "it says {}", label.name().to_uppercase()),
        }
    }
}
