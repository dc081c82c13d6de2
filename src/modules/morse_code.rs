//! Morse Code: read a blinking word, and transmit on its frequency.

use std::{collections::BTreeMap, iter::repeat_n};

use itertools::Itertools;

use crate::{language::written_morse, module_api::prelude::*, text::list};

/// The length of a dot.
const UNIT: Duration = Duration::from_millis(250);
const LOWER: usize = 0;
const HIGHER: usize = 1;
const TRANSMIT: usize = 2;

pub struct MorseCode {
    word: String,
    /// The dots and dashes of each letter.
    signal: Vec<String>,
    /// Whether the lamp is lit in each unit of time. The pattern repeats.
    blinks: Vec<bool>,
    /// The frequencies on the dial, in kilohertz and rising.
    dial: Vec<u16>,
    /// The index of the frequency that is tuned in.
    tuned: usize,
    correct_khz: u16,
    is_solved: bool,
}

fn megahertz(khz: u16) -> String {
    format!("{}.{:03}", khz / 1000, khz % 1000)
}

/// A dot is lit for one unit and a dash for three. The gaps are one unit, three between letters, and ten at the start.
fn blinks(signal: &[String]) -> Vec<bool> {
    let letter =
        |code: &String| code.chars().map(|char| vec![true; if char == '.' { 1 } else { 3 }]).collect_vec().join(&false);
    [vec![false; 10], signal.iter().map(letter).collect_vec().join(&[false; 3][..])].concat()
}

impl MorseCode {
    fn is_lit(&self, state: &BombState) -> bool {
        !self.is_solved && self.blinks[(state.now.as_millis() / UNIT.as_millis()) as usize % self.blinks.len()]
    }
}

impl Puzzle for MorseCode {
    fn layout(&self, face: &mut Layout<Self>) {
        const LAMP: [f32; 2] = [-0.03, 0.29];
        const SCALE_Y: f32 = 0.045;
        face.add_painted_plate(Paint::Wood(0x74482a));
        face.add(Part::bulb(LAMP, 0.68))
            .bind_paint(|morse, state| if morse.is_lit(state) { Paint::Lit(0xffc860) } else { Paint::Metal(0x6a5a48) });

        face.add(Part::block([0.0, SCALE_Y], [0.75, 0.14], 0.022, palette::BRASS).corner(0.03).hollow(0.018));
        face.add(Part::block([0.0, SCALE_Y], [0.72, 0.11], 0.01, palette::IVORY).corner(0.02));
        for tick in 0..16 {
            let size = [0.006, if tick % 5 == 0 { 0.08 } else { 0.04 }];
            face.add(Part::block([0.04 * tick as f32 - 0.3, SCALE_Y], size, 0.001, palette::INK).raised(0.01));
        }
        face.add(Part::block([0.0; 2], [0.014, 0.13], 0.008, palette::RED)).bind_place(|morse, _| {
            let fraction = morse.tuned as f32 / (morse.dial.len() - 1).max(1) as f32;
            Place::new([0.6 * (fraction - 0.5), SCALE_Y], 0.012)
        });

        face.add(Part::display([0.0, -0.13], [0.62, 0.18], Label::dots("", 0.072)).paint(palette::LAMP_AMBER))
            .bind_text(|morse, _| format!("{} MHz", megahertz(morse.dial[morse.tuned])));
        face.add(Part::arrow_key(LOWER, '◀', [-0.39, -0.13], [0.12, 0.18]).named("lower"));
        face.add(Part::arrow_key(HIGHER, '▶', [0.39, -0.13], [0.12, 0.18]).named("higher"));
        face.add(Part::key(TRANSMIT, [0.0, -0.35], [0.3, 0.16]).named("TX").legend(Label::new("TX", 0.08)));
        for x in [-0.29, 0.29] {
            face.add(Part::grille([x, -0.35], [0.2, 0.15]));
        }
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        match action.pressed().filter(|_| !self.is_solved) {
            Some(LOWER) => self.tuned = self.tuned.saturating_sub(1),
            Some(HIGHER) => self.tuned = (self.tuned + 1).min(self.dial.len() - 1),
            Some(TRANSMIT) if self.dial[self.tuned] == self.correct_khz => self.is_solved = true,
            Some(TRANSMIT) => {
                let ([sent, correct], word) = ([self.dial[self.tuned], self.correct_khz].map(megahertz), &self.word);
                return Verdict::Strike(format!("Sent on {sent} MHz, but the word was \"{word}\", on {correct} MHz."));
            }
            _ => return Verdict::Ignored,
        }
        Verdict::solved_if(self.is_solved)
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, _: &BombState) -> String {
        format!("blinks {}, tuned to {} MHz", self.signal.join("  "), megahertz(self.dial[self.tuned]))
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["tx", "transmit", "trans", "xmit", "submit"])?;
        let word = words.expect("a frequency, as in 3.505")?;
        let digits = word.to_lowercase().replace("mhz", "").replace('.', "");
        let index =
            self.dial.iter().position(|khz| digits == khz.to_string() || digits == format!("{:03}", khz % 1000));
        let index = index.ok_or_else(|| CommandError::refused(word, "is not on the dial"))?;
        words.skip_any(&["mhz"]);
        let tuning = repeat_n(if index < self.tuned { LOWER } else { HIGHER } as u8, index.abs_diff(self.tuned));
        words.finish().map(|()| Step::taps(tuning.chain([TRANSMIT as u8])))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The frequency of each word, in kilohertz.
    words: BTreeMap<String, u16>,
    letters: BTreeMap<char, String>,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    signal: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    khz: u16,
}

impl Rules {
    /// Returns the code of each letter of `word`, or `None` if a letter has none.
    fn spell(&self, word: &str) -> Option<Vec<String>> {
        word.chars().map(|letter| self.letters.get(&letter).cloned()).collect()
    }
}

impl Rulebook for Rules {
    type Puzzle = MorseCode;
    type Seen = Seen;
    type Answer = Answer;
    /// Some letters in a row, which may be enough to identify the word. They may start anywhere and run past its end.
    type Report = String;

    fn validate(&self, errors: &mut RuleErrors) {
        errors.require(!self.words.is_empty(), "words", "there is no word");
        for (letter, code) in &self.letters {
            let is_valid = !code.is_empty() && code.chars().all(|sign| ".-".contains(sign));
            errors.require(is_valid, format!("letters.{letter}"), format!("{letter} needs dots and dashes"));
        }
        for (word, &khz) in &self.words {
            let message = format!("{word} needs letters and a frequency from 1000 kilohertz, as in shell: 3505");
            errors.require(!word.is_empty() && khz >= 1000, format!("words.{word}"), message);
        }
        let counts = self.words.keys().filter_map(|word| self.spell(word)).counts();
        for word in self.words.keys() {
            let is_unique = self.spell(word).is_some_and(|signal| counts[&signal] == 1);
            errors.require(is_unique, format!("words.{word}"), format!("the letters give {word} no signal of its own"));
        }
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> MorseCode {
        let &(word, &correct_khz) = rng.pick(&self.words.iter().collect_vec());
        let (signal, dial) =
            (self.spell(word).unwrap_or_default(), self.words.values().copied().sorted().dedup().collect());
        MorseCode { word: word.clone(), blinks: blinks(&signal), signal, dial, tuned: 0, correct_khz, is_solved: false }
    }

    fn seen(morse: &MorseCode) -> Seen {
        Seen { signal: morse.signal.clone() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let found = self.words.iter().find(|(word, _)| self.spell(word).as_ref() == Some(&seen.signal));
        let (_, &khz) = found.ok_or_else(|| AnswerError::impossible("the signal spells none of the words"))?;
        Ok(Answer { khz })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("tx {}", megahertz(answer.khz))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let letters = (self.letters.iter())
            .map(|(letter, code)| format!("{letter}  {}", code.replace('.', "• ").replace('-', "— ").trim_end()))
            // A letter that is wrapped would read as another letter.
            .map(|entry| entry.replace(' ', "\u{a0}"));
        let words = self.words.iter().map(|(word, &khz)| format!("{word}  {}", megahertz(khz)));
        match name {
            "letters" => Some(Table::in_columns("Letters", 4, letters).into()),
            "words" => Some(Table::in_columns("Words, in MHz", 3, words).into()),
            _ => None,
        }
    }

    fn tell(morse: &MorseCode, _: &BombState) -> String {
        format!("it blinks: {}", morse.signal.join("  "))
    }

    fn form(&self, _: usize) -> Form<String> {
        const MAX_LETTERS: usize = 30;
        let letters =
            Choices::new("Letters as they blink", self.letters.keys().copied()).also(|letter| [&self.letters[letter]]);
        let letters = letters.shown_as(self.letters.values()).list(1..=MAX_LETTERS).growing_by(4);
        letters.rewriting(written_morse).map(String::from_iter)
    }

    fn order_form(&self, morse: &MorseCode) -> Form<Vec<String>> {
        let dial = morse.dial.clone();
        // The bot expert names the word too, which means nothing to a defuser.
        let words = self.words.keys().map(|word| (word.clone(), None));
        let digits =
            Choices::with_words("Frequency", ('0'..='9').map(|digit| (digit.to_string(), Some(digit))).chain(words));
        digits.several(1..=10).allowing(&["transmit", "press"]).try_map(move |digits| {
            let digits = String::from_iter(digits.into_iter().flatten());
            let fits = |khz: &&u16| {
                [khz.to_string().as_str(), khz.to_string().trim_end_matches('0'), &format!("{:03}", *khz % 1000)]
                    .contains(&&*digits)
            };
            let khz = dial
                .iter()
                .filter(fits)
                .exactly_one()
                .or(Err(NotUnderstood::Unclear("which frequency on my dial is that?")))?;
            Ok(Self::solution_commands(&Answer { khz: *khz }))
        })
    }

    fn advise(&self, letters: &String, _: &[String], _: KnownEdgework) -> Result<Advice, AnswerError> {
        let has_letters = |word: &str| word.repeat(letters.len() / word.len().max(1) + 2).contains(letters);
        let mut candidates = self.words.iter().filter(|(word, _)| has_letters(word)).collect_vec();
        if self.words.contains_key(letters) {
            candidates.retain(|(word, _)| *word == letters);
        }
        let advice = match candidates[..] {
            [] => return Err(AnswerError::impossible(format!("none of my words has the letters {letters} in a row"))),
            [(word, &khz)] => {
                let say = format!("The word is {word}. Transmit on {} MHz.", megahertz(khz));
                Advice::new(say, Self::solution_commands(&Answer { khz }))
            }
            _ => Advice::new("Several words have that. What is the next letter?", []),
        };
        Ok(advice
            .because(format!("the letters {letters} are in {}", list(candidates.iter().map(|(word, _)| word), "and"))))
    }
}
