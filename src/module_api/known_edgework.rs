//! What an expert has been told of the bomb, which may be only part of the edgework.

use std::fmt;

use itertools::Itertools;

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
    holders: Option<u8>,
    lit: KnownSet,
    unlit: KnownSet,
    /// How many lit and how many unlit indicators repeat a label, as NLL can.
    repeated_labels: [usize; 2],
    ports: KnownSet,
    has_empty_plate: Option<bool>,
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

    fn count(self) -> Option<usize> {
        (self.known == u16::MAX).then_some(self.present.count_ones() as usize)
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
        known.repeated_labels =
            [true, false].map(|lit| edgework.indicators(lit).count() - edgework.indicators(lit).unique().count());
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
                self.holders = Some((self.cells[0] / 2).saturating_add(self.cells[1]));
            }
            Fact::Holders(count) => {
                (self.holders, self.batteries) =
                    (Some(count), self.batteries.or(Some((count, count.saturating_mul(2)))));
            }
            Fact::Lit(label, is_lit) => {
                self.lit.set(label as u8, is_lit);
                // The line adds `Fact::Unlit` after this if the indicator is there and dark.
                if is_lit {
                    self.unlit.set(label as u8, false);
                }
            }
            Fact::Unlit(label) => self.unlit.set(label as u8, true),
            Fact::NoneUnlit => self.unlit = KnownSet::EMPTY,
            Fact::NoOtherUnlit => self.unlit.known = u16::MAX,
            Fact::EmptyPlate(is_there) => self.has_empty_plate = Some(is_there),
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

    pub fn batteries(self) -> Result<usize, AnswerError> {
        let exact = self.batteries.filter(|(fewest, most)| fewest == most);
        exact.map(|(count, _)| count.into()).ok_or(AnswerError::Needs(EdgeworkQuestion::Batteries))
    }

    pub fn holders(self) -> Result<usize, AnswerError> {
        let implied = || self.batteries().ok().filter(|&batteries| batteries < 2);
        self.holders.map(usize::from).or_else(implied).ok_or(AnswerError::Needs(EdgeworkQuestion::Holders))
    }

    /// Returns how many indicators are lit, and how many are unlit.
    pub fn indicator_counts(self) -> Result<[usize; 2], AnswerError> {
        let (lit, unlit) =
            self.lit.count().zip(self.unlit.count()).ok_or(AnswerError::Needs(EdgeworkQuestion::Indicators))?;
        Ok([lit + self.repeated_labels[0], unlit + self.repeated_labels[1]])
    }

    /// Returns whether the bomb has the indicator, lit or not.
    pub fn has_indicator(self, label: IndicatorLabel) -> Result<bool, AnswerError> {
        Ok(self.is_lit(label) == Ok(true) || self.is_unlit(label)? || self.is_lit(label)?)
    }

    pub fn is_unlit(self, label: IndicatorLabel) -> Result<bool, AnswerError> {
        self.unlit.get(label as u8).ok_or(AnswerError::Needs(EdgeworkQuestion::Indicators))
    }

    /// Returns the kinds of port that the bomb has.
    pub fn ports(self) -> Result<Vec<Port>, AnswerError> {
        let own = |&port: &Port| self.ports.get(port as u8).map(|is_there| is_there.then_some(port));
        let ports = Port::ALL.iter().map(own).collect::<Option<Vec<_>>>();
        Ok(ports.ok_or(AnswerError::Needs(EdgeworkQuestion::Ports))?.into_iter().flatten().collect())
    }

    pub fn has_empty_plate(self) -> Result<bool, AnswerError> {
        self.has_empty_plate.ok_or(AnswerError::Needs(EdgeworkQuestion::EmptyPlate))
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
