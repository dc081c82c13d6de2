//! Connection Check: say which of four pairs of digits are linked in the network that the serial number picks.

use std::{collections::BTreeMap, fmt, str::FromStr};

use itertools::Itertools;
use serde_with::DeserializeFromStr;

use crate::{
    module_api::{
        condition::{Amount, ConditionError, ModuleCondition},
        face::GLASS,
        prelude::*,
        rule_list::RuleList,
    },
    text::UnknownWord,
};

const LAMPS: usize = 4;
const CHECK: usize = LAMPS;
const SERIAL_LENGTH: usize = 6;

named_enum! { pub enum Lamp as "a colour" { Red = "red", Green = "green" } }

type Pairs = [[u8; 2]; LAMPS];

fn in_words([left, right]: [u8; 2]) -> String {
    format!("{left}-{right}")
}

/// The controls are the lamps in reading order, and then the key.
pub struct ConnectionCheck {
    pairs: Pairs,
    lamps: [Lamp; LAMPS],
    correct: [Lamp; LAMPS],
    /// The network and the rule that picks it, as a clause.
    reason: String,
    is_solved: bool,
}

impl Puzzle for ConnectionCheck {
    fn layout(&self, face: &mut Layout<Self>) {
        const TRACE: Paint = Paint::Metal(0xc98a4b);
        face.add_painted_plate(Paint::Gloss(0x14502f));
        for (lamp, pair) in self.pairs.into_iter().enumerate() {
            let [x, y] = [[-0.235, 0.235][lamp % 2], [0.2, -0.07][lamp / 2]];
            face.add(Part::block([x, y], [0.3, 0.025], 0.004, TRACE));
            face.add(Part::block([x, y - 0.14], [0.018, 0.24], 0.004, TRACE));
            for (digit, side) in pair.into_iter().zip([-0.15, 0.15]) {
                face.add(Part::screen([x + side, y], [0.135, 0.2]));
                face.add(Part::text([x + side, y], Label::segments(digit, 0.12), palette::LAMP_AMBER).raised(GLASS));
            }
            let key = Part::key(lamp, [x, y], [0.135; 2]).style(KeyStyle::Pad).legend(Label::blank(0.09));
            face.add(key.numbered("lamp"))
                .bind_paint(move |module, _| {
                    [Paint::Gloss(0xf0584a), Paint::Gloss(0x5fe07a)][module.lamps[lamp] as usize]
                })
                .bind_text(move |module, _| ["≠", "="][module.lamps[lamp] as usize].to_owned());
        }
        face.add(Part::block([0.0, -0.33], [0.49, 0.018], 0.004, TRACE));
        face.add(Part::word_key(CHECK, "CHECK", [0.0, -0.33], [0.38, 0.17]));
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        match action.pressed().filter(|_| !self.is_solved) {
            Some(lamp @ ..LAMPS) => {
                self.lamps[lamp] = Lamp::ALL[1 - self.lamps[lamp] as usize];
                Verdict::Progress
            }
            Some(CHECK) if let Some(wrong) = (0..LAMPS).find(|&lamp| self.lamps[lamp] != self.correct[lamp]) => {
                let (pair, shown, correct) = (in_words(self.pairs[wrong]), self.lamps[wrong], self.correct[wrong]);
                Verdict::Strike(format!("Left {pair} {shown}, but it is {correct} in {}.", self.reason))
            }
            Some(CHECK) => {
                self.is_solved = true;
                Verdict::Solved
            }
            _ => Verdict::Ignored,
        }
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, _: &BombState) -> String {
        join(self.pairs.into_iter().zip(self.lamps).map(|(pair, lamp)| format!("{} {lamp}", in_words(pair))), ", ")
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        const GREEN: [&str; 4] = ["green", "g", "true", "t"];
        const RED: [&str; 4] = ["red", "r", "false", "f"];
        words.keyword("a command", &["submit"])?;
        let mut presses = Vec::new();
        for (lamp, shown) in (0..).zip(self.lamps) {
            let wants_green = GREEN.contains(&words.keyword("a colour", &[GREEN, RED].concat())?);
            presses.extend((wants_green != (shown == Lamp::Green)).then_some(lamp));
        }
        words.finish().map(|()| Step::taps(presses.into_iter().chain([CHECK as u8])))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    characters: RuleList<DigitCondition, Character>,
    /// A link is written as its two digits, the lower first.
    networks: BTreeMap<String, Vec<u8>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(expecting = "an object with pairs")]
pub struct Seen {
    pairs: Pairs,
}

#[derive(Serialize)]
pub struct Answer {
    lamps: [Lamp; LAMPS],
}

impl Rules {
    fn network(&self, character: char) -> Option<(&String, &Vec<u8>)> {
        self.networks.iter().find(|(characters, _)| characters.to_uppercase().contains(character))
    }

    /// Returns the colours of the lamps, and why.
    fn decide(&self, pairs: &Pairs, edgework: KnownEdgework) -> Result<([Lamp; LAMPS], String), AnswerError> {
        let links = pairs.map(|[left, right]| [left.min(right), left.max(right)]);
        if !links.iter().all_unique() || links.iter().any(|&[low, high]| low == 0 || low == high || high > 8) {
            return Err(AnswerError::impossible(
                "there are four different pairs, each of two different digits from 1 to 8",
            ));
        }
        let (serial, rule) = (edgework.serial()?, self.characters.decide(pairs, edgework)?);
        let place = match rule.then {
            Character::At(place) => place,
            Character::Batteries => edgework.batteries()?.clamp(1, SERIAL_LENGTH),
        };
        let (name, network) = self.network(serial.characters()[place - 1]).expect("every character has a network");
        let lamps = links.map(|[low, high]| if network.contains(&(10 * low + high)) { Lamp::Green } else { Lamp::Red });
        Ok((lamps, format!("the network {name}, from character {place} of the serial, as {}", rule.reason())))
    }
}

impl Rulebook for Rules {
    type Puzzle = ConnectionCheck;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    fn validate(&self, errors: &mut RuleErrors) {
        if let Some(lacking) = ('A'..='Z').chain('0'..='9').find(|&character| self.network(character).is_none()) {
            errors.add("networks", format!("no network has the character {lacking}"));
        }
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> ConnectionCheck {
        let links: Vec<(u8, u8)> = rng.shuffled((1..=8).tuple_combinations());
        let pairs = std::array::from_fn(|lamp| {
            let (low, high) = links[lamp];
            if rng.chance(1, 2) { [low, high] } else { [high, low] }
        });
        let (correct, reason) =
            self.decide(&pairs, KnownEdgework::of(context.edgework)).expect("the edgework is known");
        ConnectionCheck { pairs, lamps: pairs.map(|_| *rng.pick(Lamp::ALL)), correct, reason, is_solved: false }
    }

    fn seen(module: &ConnectionCheck) -> Seen {
        Seen { pairs: module.pairs }
    }

    fn answer(&self, seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        Ok(Answer { lamps: self.decide(&seen.pairs, edgework)?.0 })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("submit {}", join(answer.lamps, " "))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let links = |links: &[u8]| join(links.iter().map(|link| in_words([link / 10, link % 10])), ", ");
        let networks = self.networks.iter().map(|(characters, network)| [characters.clone(), links(network)]);
        match name {
            "characters" => Some(vec![self.characters.table(["If", "Character"], Character::to_string)]),
            "networks" => Some(Table::new(["Characters", "Links"], networks).into()),
            _ => None,
        }
    }

    fn tell(module: &ConnectionCheck, _: &BombState) -> String {
        format!("pairs {}", join(module.pairs.map(in_words), ", "))
    }

    fn form(&self, _: usize) -> Form<Seen> {
        let digits = Choices::new("Digits in reading order", 1..=8).array::<{ 2 * LAMPS }>();
        digits.map(|digits| Seen { pairs: std::array::from_fn(|lamp| [digits[2 * lamp], digits[2 * lamp + 1]]) })
    }

    fn order_form(&self, _: &ConnectionCheck) -> Form<Vec<String>> {
        let lamps = Choices::of("Colours in reading order").array().allowing(&["set", "press"]);
        lamps.map(|lamps| Self::solution_commands(&Answer { lamps }))
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let say = |answer: &Answer| format!("Set {}, and press CHECK.", join(answer.lamps, ", "));
        let reason = format!("those pairs are linked or not in {}", self.decide(&seen.pairs, edgework)?.1);
        Ok(self.advice_for(seen, edgework, say)?.because(reason))
    }
}

enum DigitCondition {
    Count(u8, Amount),
    /// How many of the eight digits repeat an earlier one.
    Repeats(Amount),
}

impl ModuleCondition for DigitCondition {
    type Subject = Pairs;

    fn parse(left: &str, operator: &str, right: &str) -> Result<Self, ConditionError> {
        match (left, left.parse(), Amount::parse(operator, right)?) {
            ("repeats", _, amount) => Ok(Self::Repeats(amount)),
            (_, Ok(digit), amount) => Ok(Self::Count(digit, amount)),
            _ => Err(ConditionError::malformed(&[left, operator, right])),
        }
    }

    fn holds(&self, pairs: &Pairs) -> bool {
        let digits = pairs.as_flattened().iter();
        match self {
            Self::Count(wanted, amount) => amount.matches(digits.filter(|&digit| digit == wanted).count()),
            Self::Repeats(amount) => amount.matches(digits.len() - digits.unique().count()),
        }
    }
}

impl fmt::Display for DigitCondition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Count(digit, amount) => amount.of(&format!("digit is {digit}"), &format!("digits are {digit}")),
            Self::Repeats(amount) => amount.of("digit repeats", "digits repeat"),
        })
    }
}

/// The place of a character in the serial number, counted from 1.
#[derive(Clone, Copy, PartialEq, DeserializeFromStr, strum::Display)]
enum Character {
    #[strum(to_string = "{0}")]
    At(usize),
    #[strum(to_string = "the number of batteries")]
    Batteries,
}

impl FromStr for Character {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        match (text, text.parse()) {
            ("batteries", _) => Ok(Self::Batteries),
            (_, Ok(place @ 1..=SERIAL_LENGTH)) => Ok(Self::At(place)),
            _ => Err(UnknownWord::with_advice(text, "a place in the serial number", "use 1 to 6, or batteries")),
        }
    }
}
