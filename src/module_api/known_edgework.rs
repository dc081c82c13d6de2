//! What an expert has been told of the bomb, which may be only part of the edgework.

use std::fmt;

use crate::{
    bomb::{Edgework, IndicatorLabel, Port, SerialNumber},
    text::{Named, join, named_enum},
};

named_enum! {
    /// A part of the edgework that an expert asks for.
    pub enum EdgeworkPart as "a part of the edgework" {
        Serial = "serial", Batteries = "batteries", Indicators = "indicators", Ports = "ports",
    }
}

/// Why the expert cannot answer what it was told.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    #[error("the answer depends on the edgework, which is missing")]
    Needs(EdgeworkPart),
    /// No module looks like that, for the reason given.
    #[error("{0}")]
    Impossible(String),
}

impl AnswerError {
    pub fn impossible(reason: impl ToString) -> Self {
        Self::Impossible(reason.to_string())
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct KnownEdgework {
    pub serial: Option<SerialNumber>,
    pub batteries: Option<usize>,
    /// The lit indicators, with one bit for each label.
    lit: Option<u16>,
    /// The ports, with one bit for each kind.
    ports: Option<u16>,
    pub strikes: usize,
}

impl KnownEdgework {
    /// Returns full knowledge of `edgework`, with no strikes.
    pub fn of(edgework: &Edgework) -> Self {
        let mut known =
            Self { serial: Some(edgework.serial), batteries: Some(edgework.batteries()), ..Self::default() };
        known.set_lit(edgework.indicators(true));
        known.set_ports(edgework.ports());
        known
    }

    pub fn with_strikes(self, strikes: usize) -> Self {
        Self { strikes, ..self }
    }

    pub fn set_lit(&mut self, labels: impl IntoIterator<Item = IndicatorLabel>) {
        self.lit = Some(labels.into_iter().fold(0, |bits, label| bits | 1 << label as u8));
    }

    pub fn set_ports(&mut self, ports: impl IntoIterator<Item = Port>) {
        self.ports = Some(ports.into_iter().fold(0, |bits, port| bits | 1 << port as u8));
    }

    pub fn serial(self) -> Result<SerialNumber, AnswerError> {
        self.serial.ok_or(AnswerError::Needs(EdgeworkPart::Serial))
    }

    pub fn batteries(self) -> Result<usize, AnswerError> {
        self.batteries.ok_or(AnswerError::Needs(EdgeworkPart::Batteries))
    }

    pub fn is_lit(self, label: IndicatorLabel) -> Result<bool, AnswerError> {
        self.lit.map(|bits| bits >> label as u8 & 1 == 1).ok_or(AnswerError::Needs(EdgeworkPart::Indicators))
    }

    pub fn has_port(self, port: Port) -> Result<bool, AnswerError> {
        self.ports.map(|bits| bits >> port as u8 & 1 == 1).ok_or(AnswerError::Needs(EdgeworkPart::Ports))
    }
}

/// Prints as in `serial AB3CD4, batteries ?, lit FRK, ports none, strikes 0`.
impl fmt::Display for KnownEdgework {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn named<T: Named>(bits: u16) -> String {
            let names =
                T::ALL.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, value)| value.name());
            if bits == 0 { "none".to_owned() } else { join(names, " ") }
        }
        let [serial, batteries, lit, ports] = [
            self.serial.map(|serial| serial.to_string()),
            self.batteries.map(|batteries| batteries.to_string()),
            self.lit.map(named::<IndicatorLabel>),
            self.ports.map(named::<Port>),
        ]
        .map(|known| known.unwrap_or("?".to_owned()));
        write!(f, "serial {serial}, batteries {batteries}, lit {lit}, ports {ports}, strikes {}", self.strikes)
    }
}
