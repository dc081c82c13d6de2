//! What an expert has been told of the bomb, which may be only part of the edgework.

use std::fmt;

use crate::{
    bomb::{Edgework, IndicatorLabel, Port, SerialNumber},
    language::{EdgeworkQuestion, Fact},
    text::{Named, join},
};

/// Why the expert cannot answer what it was told.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    #[error("the answer depends on the edgework, which is missing")]
    Needs(EdgeworkQuestion),
    /// No module looks like that, for the reason given.
    #[error("{0}")]
    Impossible(String),
}

impl AnswerError {
    pub fn impossible(reason: impl ToString) -> Self {
        Self::Impossible(reason.to_string())
    }
}

/// Each method returns [`AnswerError::Needs`] if what it asks for is not known.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct KnownEdgework {
    serial: Option<SerialNumber>,
    is_serial_odd: Option<bool>,
    has_vowel: Option<bool>,
    /// The fewest and the most batteries that there can be.
    batteries: Option<(u8, u8)>,
    /// The batteries of each size, if they were counted apart.
    cells: [u8; 2],
    lit: KnownSet,
    ports: KnownSet,
    pub strikes: usize,
}

/// Which values of an enum the bomb is known to have and to lack, with one bit for each.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct KnownSet {
    present: u16,
    /// A bit is set here for every value that is known either way.
    known: u16,
}

impl KnownSet {
    const EMPTY: Self = Self { present: 0, known: u16::MAX };

    fn set(&mut self, bit: u8, is_present: bool) {
        self.known |= 1 << bit;
        self.present = self.present & !(1 << bit) | u16::from(is_present) << bit;
    }

    fn get(self, bit: u8) -> Option<bool> {
        (self.known >> bit & 1 == 1).then_some(self.present >> bit & 1 == 1)
    }

    fn describe<T: Named>(self) -> String {
        let is_complete = self.known == u16::MAX;
        let words = (0..).zip(T::ALL).filter_map(|(bit, value)| match self.get(bit)? {
            true => Some(value.name().to_owned()),
            false => (!is_complete).then(|| format!("no {}", value.name())),
        });
        if self == Self::EMPTY {
            "none".to_owned()
        } else {
            join(words.chain((!is_complete).then(|| "?".to_owned())), " ")
        }
    }
}

impl KnownEdgework {
    /// Returns full knowledge of `edgework`, with no strikes.
    pub fn of(edgework: &Edgework) -> Self {
        let mut known = Self::default();
        Fact::all_of(edgework).for_each(|fact| known.learn(fact));
        known
    }

    pub fn with_strikes(self, strikes: usize) -> Self {
        Self { strikes, ..self }
    }

    /// Adds a fact. It replaces whatever it contradicts.
    pub fn learn(&mut self, fact: Fact) {
        match fact {
            Fact::Serial(serial) => {
                (self.serial, self.is_serial_odd, self.has_vowel) =
                    (Some(serial), Some(serial.is_odd()), Some(serial.has_vowel()));
            }
            Fact::IsOdd(is_odd) => {
                (self.serial, self.is_serial_odd) =
                    (self.serial.filter(|serial| serial.is_odd() == is_odd), Some(is_odd));
            }
            Fact::HasVowel(has_vowel) => {
                (self.serial, self.has_vowel) =
                    (self.serial.filter(|serial| serial.has_vowel() == has_vowel), Some(has_vowel));
            }
            Fact::Batteries(fewest, most) => (self.batteries, self.cells) = (Some((fewest, most)), [0; 2]),
            Fact::Cells(size, count) => {
                self.cells[size as usize] = count;
                let total = self.cells[0].saturating_add(self.cells[1]);
                self.batteries = Some((total, total));
            }
            Fact::Holders(count) => self.batteries = self.batteries.or(Some((count, count.saturating_mul(2)))),
            Fact::Lit(label, is_lit) => self.lit.set(label as u8, is_lit),
            Fact::NoneLit => self.lit = KnownSet::EMPTY,
            Fact::NoOtherLit => self.lit.known = u16::MAX,
            Fact::Port(port, is_there) => self.ports.set(port as u8, is_there),
            Fact::NoPorts => self.ports = KnownSet::EMPTY,
            Fact::NoOtherPorts => self.ports.known = u16::MAX,
            Fact::Strikes(count) => self.strikes = count.into(),
        }
    }

    pub fn serial(self) -> Result<SerialNumber, AnswerError> {
        self.serial.ok_or(AnswerError::Needs(EdgeworkQuestion::Serial))
    }

    pub fn is_serial_odd(self) -> Result<bool, AnswerError> {
        self.is_serial_odd.ok_or(AnswerError::Needs(EdgeworkQuestion::LastDigit))
    }

    pub fn has_vowel(self) -> Result<bool, AnswerError> {
        self.has_vowel.ok_or(AnswerError::Needs(EdgeworkQuestion::Vowel))
    }

    /// Returns whether the number of batteries passes `test`. A bound such as `more than two` may be enough for that.
    pub fn has_batteries(self, test: impl Fn(usize) -> bool) -> Result<bool, AnswerError> {
        let (fewest, most) = self.batteries.unwrap_or((0, u8::MAX));
        let result = test(fewest.into());
        let is_settled = (fewest..=most).all(|count| test(count.into()) == result);
        is_settled.then_some(result).ok_or(AnswerError::Needs(EdgeworkQuestion::Batteries))
    }

    pub fn is_lit(self, label: IndicatorLabel) -> Result<bool, AnswerError> {
        self.lit.get(label as u8).ok_or(AnswerError::Needs(EdgeworkQuestion::Lit(label)))
    }

    pub fn has_port(self, port: Port) -> Result<bool, AnswerError> {
        self.ports.get(port as u8).ok_or(AnswerError::Needs(EdgeworkQuestion::Port(port)))
    }
}

/// Prints as in `serial AB3CD4, batteries ?, lit FRK, ports none, strikes 0`.
impl fmt::Display for KnownEdgework {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = match (self.serial, self.is_serial_odd) {
            (Some(serial), _) => Fact::Serial(serial).to_string(),
            (None, is_odd) => is_odd.map_or("serial ?".to_owned(), |is_odd| Fact::IsOdd(is_odd).to_string()),
        };
        let vowel =
            self.has_vowel.filter(|_| self.serial.is_none()).map(|has_vowel| Fact::HasVowel(has_vowel).to_string());
        let batteries =
            self.batteries.map_or("batteries ?".to_owned(), |(fewest, most)| Fact::Batteries(fewest, most).to_string());
        let (lit, ports) = (self.lit.describe::<IndicatorLabel>(), self.ports.describe::<Port>());
        let serial = join([first].into_iter().chain(vowel), ", ");
        write!(f, "{serial}, {batteries}, lit {lit}, ports {ports}, strikes {}", self.strikes)
    }
}
