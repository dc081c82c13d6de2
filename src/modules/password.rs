//! Password: five wheels of letters can spell only one word of a list.

use itertools::Itertools;

use crate::{
    module_api::prelude::*,
    text::{list, quote},
};

const WHEELS: usize = 5;
const LETTERS_PER_WHEEL: usize = 6;
/// The controls before this one turn each wheel forwards, and then each wheel backwards.
const SUBMIT: usize = 2 * WHEELS;

pub struct Password {
    /// The letters on each wheel, starting with the one that it shows.
    wheels: [Vec<char>; WHEELS],
    word: String,
    is_solved: bool,
}

impl Password {
    fn shown(&self) -> String {
        self.wheels.iter().map(|wheel| wheel[0]).collect()
    }

    /// Returns the presses that turn the wheels to `word`, if they have its letters.
    fn turns_to(&self, word: &str) -> Option<Vec<u8>> {
        let mut turns = Vec::new();
        for ((control, wheel), letter) in (0..).zip(&self.wheels).zip(word.chars()) {
            turns.extend(vec![control; wheel.iter().position(|&other| other == letter)?]);
        }
        Some(turns)
    }
}

impl Puzzle for Password {
    fn layout(&self, face: &mut Layout<Self>) {
        const ARROW: [f32; 2] = [0.15, 0.11];
        face.add_painted_plate(Paint::Enamel(0x66733c));
        face.add(Part::screen([0.0, 0.04], [0.92, 0.28]).paint(palette::LAMP_GREEN.backlight()));
        for wheel in 0..WHEELS {
            let x = 0.176 * (wheel as f32 - 2.0);
            face.add(Part::arrow_key(WHEELS + wheel, '▲', [x, 0.26], ARROW).named(format!("up {}", wheel + 1)));
            face.add(Part::dot_matrix([x, 0.04], 1, 0.185))
                .bind_text(move |password, _| password.wheels[wheel][0].to_uppercase().to_string());
            face.add(Part::arrow_key(wheel, '▼', [x, -0.18], ARROW).named(format!("down {}", wheel + 1)));
        }
        face.add(
            Part::key(SUBMIT, [0.0, -0.37], [0.46, 0.15])
                .paint(Paint::Gloss(0x2c2f33))
                .named("submit")
                .legend(Label::new("SUBMIT", 0.065)),
        );
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        match action.pressed().filter(|_| !self.is_solved) {
            Some(wheel @ ..WHEELS) => self.wheels[wheel].rotate_left(1),
            Some(control @ WHEELS..SUBMIT) => self.wheels[control - WHEELS].rotate_right(1),
            Some(SUBMIT) if self.shown() == self.word => self.is_solved = true,
            Some(SUBMIT) => {
                let (shown, word) = (self.shown(), &self.word);
                let cause = format!("Submitted \"{shown}\", but the only listed word on the wheels was \"{word}\".");
                return Verdict::Strike(cause);
            }
            _ => return Verdict::Ignored,
        }
        Verdict::solved_if(self.is_solved)
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, _: &BombState) -> String {
        format!("shows {}; the wheels have {}", self.shown(), join(self.wheels.iter().map(String::from_iter), " "))
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let word = words.expect("a word")?;
        let steps = match word.to_lowercase().as_str() {
            // The description already lists every letter, so there is nothing to cycle through.
            "cycle" if words.peek().is_none() => Vec::new(),
            "cycle" => return words.signs("a wheel", "12345").map(|_| Vec::new()),
            "toggle" => Step::taps(0..WHEELS as u8),
            wanted if wanted.chars().count() == WHEELS => match self.turns_to(wanted) {
                Some(turns) => Step::taps(turns.into_iter().chain([SUBMIT as u8])),
                None => return Err(CommandError::refused(word, "cannot be spelled on these wheels")),
            },
            _ => return Err(CommandError::refused(word, "is not a word of five letters, cycle or toggle")),
        };
        words.finish().map(|()| steps)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    words: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    columns: [String; WHEELS],
}

#[derive(Serialize)]
pub struct Answer {
    word: String,
}

/// Returns whether each of `wheels` has the letter at its place in `word`.
fn can_spell(wheels: &[Vec<char>], word: &str) -> bool {
    wheels.iter().zip(word.chars()).all(|(wheel, letter)| wheel.contains(&letter))
}

impl Rulebook for Rules {
    type Puzzle = Password;
    type Seen = Seen;
    type Answer = Answer;
    /// The letters on some of the wheels, which may be enough to identify the word.
    type Report = Vec<Option<[char; LETTERS_PER_WHEEL]>>;

    fn validate(&self, errors: &mut RuleErrors) {
        errors.require(!self.words.is_empty(), "words", "there is no word");
        for (index, word) in self.words.iter().enumerate() {
            errors.require(word != "cycle", format!("words[{index}]"), "cycle is a command, so it cannot be typed");
            let is_valid = word.len() == WHEELS && word.bytes().all(|letter| letter.is_ascii_lowercase());
            errors.require(
                is_valid,
                format!("words[{index}]"),
                format!("{} is not five lowercase letters", quote(word)),
            );
        }
    }

    /// Starts with the whole alphabet on each wheel, and removes one letter of every other word that can be spelled.
    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> Password {
        let word = rng.pick(&self.words).clone();
        let letters: Vec<char> = word.chars().collect();
        let mut wheels: [Vec<char>; WHEELS] = std::array::from_fn(|_| ('a'..='z').collect());
        for other in self.words.iter().filter(|&other| *other != word) {
            if can_spell(&wheels, other) {
                let differences: Vec<_> =
                    other.chars().enumerate().filter(|&(wheel, letter)| letter != letters[wheel]).collect();
                let &(wheel, letter) = rng.pick(&differences);
                wheels[wheel].retain(|&kept| kept != letter);
            }
        }
        for (wheel, letter) in wheels.iter_mut().zip(letters) {
            let decoys = rng.shuffled(wheel.iter().copied().filter(|&other| other != letter));
            *wheel = rng.shuffled(decoys.into_iter().take(LETTERS_PER_WHEEL - 1).chain([letter]));
        }
        Password { wheels, word, is_solved: false }
    }

    fn seen(password: &Password) -> Seen {
        Seen { columns: password.wheels.each_ref().map(String::from_iter) }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let wheels = seen.columns.each_ref().map(|column| column.to_lowercase().chars().collect());
        let word = self.words.iter().find(|word| can_spell(&wheels, word)).cloned();
        Ok(Answer { word: word.ok_or_else(|| AnswerError::impossible("the columns spell none of the words"))? })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![answer.word.clone()]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        (name == "words").then(|| Table::in_columns("Words", 5, self.words.iter().cloned()).into())
    }

    fn tell(password: &Password, _: &BombState) -> String {
        format!("wheels 1 to 5: {}", Self::seen(password).columns.join(", "))
    }

    fn form(&self, _: usize) -> Form<Self::Report> {
        let wheel =
            |number| Choices::new(format!("Letters of wheel {number}"), 'a'..='z').joined_by("").array().optional();
        Form::sequence((1..=WHEELS).map(wheel)).shaped(Shape::NumberedFields).try_map(|wheels| {
            let are_distinct = wheels.iter().flatten().all(|wheel| wheel.iter().all_unique());
            are_distinct
                .then_some(wheels)
                .ok_or(NotUnderstood::Unclear("no wheel has a letter twice. Would you read it again?"))
        })
    }

    fn order_form(&self, _: &Password) -> Form<Vec<String>> {
        Choices::new("Word", self.words.clone()).several(1..=3).allowing(&["submit", "press"]).try_map(|words| {
            let word =
                words.into_iter().all_equal_value().or(Err(NotUnderstood::Unclear("which of those words is it?")))?;
            Ok(vec![word])
        })
    }

    fn advise(&self, wheels: &Self::Report, _: &[Self::Report], _: KnownEdgework) -> Result<Advice, AnswerError> {
        let fits = |word: &&String| {
            wheels.iter().zip(word.chars()).all(|(wheel, letter)| wheel.is_none_or(|wheel| wheel.contains(&letter)))
        };
        let words = self.words.iter().filter(fits).collect_vec();
        let advice = match (&words[..], wheels.iter().position(Option::is_none)) {
            ([], _) => return Err(AnswerError::impossible("those wheels spell none of my words")),
            ([word], _) => Advice::new(format!("The word is {}.", word.to_uppercase()), [word.to_string()]),
            (_, Some(index)) => Advice::new(format!("Several words fit. What is on wheel {}?", index + 1), []),
            (_, None) => return Err(AnswerError::impossible("those wheels spell several of my words")),
        };
        Ok(advice.because(format!("of my words, those wheels can spell only {}", list(words, "and"))))
    }
}
