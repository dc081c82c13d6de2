//! What is on the sides of the case: the serial number, batteries, indicators and ports.

use serde::{Deserialize, Serialize};

use super::serial::{NotASerialNumber, SerialNumber};
use crate::{
    random::SeededRng,
    text::{Named, UnknownWord, named_enum, quote},
};

/// Why a description of edgework was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum EdgeworkError {
    #[error(transparent)]
    UnknownWord(#[from] UnknownWord),
    #[error(transparent)]
    Serial(#[from] NotASerialNumber),
    #[error("batteries ({batteries}) and holders ({holders}) do not fit; a holder has one or two batteries")]
    BatteryMismatch { batteries: u8, holders: u8 },
    #[error("a [ is never closed")]
    UnclosedBracket,
    #[error("{} is the second of its kind", quote(.0))]
    Repeated(String),
    #[error("the serial number is missing; write as in 3B 2H // CAR *FRK // [Parallel] // AB1CD2")]
    NoSerial,
    #[error("a bomb has at most {} holders, indicators and plates", Edgework::MAX_WIDGETS)]
    TooManyWidgets,
    #[error("Parallel and Serial never share a plate with the other ports")]
    MixedPlate,
}

named_enum! {
    pub enum IndicatorLabel as "an indicator" {
        Snd = "SND", Clr = "CLR", Car = "CAR", Ind = "IND", Frq = "FRQ", Sig = "SIG",
        Nsa = "NSA", Msa = "MSA", Trn = "TRN", Bob = "BOB", Frk = "FRK",
        /// This label is used only when all the others are taken.
        Nll = "NLL",
    }
}

named_enum! {
    pub enum Port as "a port" {
        Parallel = "parallel", Serial = "serial", Dvi = "dvi", Ps2 = "ps2", Rj45 = "rj45", Rca = "rca",
    }
}

impl Port {
    /// The two kinds of plate. Their ports never mix.
    pub const PLATES: [&[Self]; 2] = [&[Self::Parallel, Self::Serial], &[Self::Dvi, Self::Ps2, Self::Rj45, Self::Rca]];

    /// Parses a port from any name that players or the real game's log use for it.
    pub fn read(word: &str) -> Result<Self, UnknownWord> {
        match word.to_lowercase().replace(['-', '/', ' '], "").as_str() {
            "rj" => Ok(Self::Rj45),
            "stereorca" => Ok(Self::Rca),
            "dvid" => Ok(Self::Dvi),
            plain => plain.parse().map_err(|_| UnknownWord::new(word, "a port", Self::ALL)),
        }
    }

    /// Returns the port's name in an edgework line.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::Parallel => "Parallel",
            Self::Serial => "Serial",
            Self::Dvi => "DVI",
            Self::Ps2 => "PS2",
            Self::Rj45 => "RJ",
            Self::Rca => "RCA",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    OneD,
    TwoAa,
}

impl Holder {
    pub(super) fn fill(batteries: u8, holders: u8) -> Result<Vec<Self>, EdgeworkError> {
        let pairs = batteries.checked_sub(holders).filter(|&pairs| pairs <= holders);
        let pairs = pairs.ok_or(EdgeworkError::BatteryMismatch { batteries, holders })?;
        Ok((0..holders).map(|index| if index < pairs { Self::TwoAa } else { Self::OneD }).collect())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Indicator {
    pub label: IndicatorLabel,
    pub lit: bool,
}

/// One thing fixed to a side of the case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Widget<'a> {
    Serial(SerialNumber),
    Holder(Holder),
    Indicator(Indicator),
    Plate(&'a [Port]),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "EdgeworkJson", into = "EdgeworkJson")]
pub struct Edgework {
    pub serial: SerialNumber,
    pub(super) holders: Vec<Holder>,
    pub(super) indicators: Vec<Indicator>,
    pub(super) plates: Vec<Vec<Port>>,
}

impl Edgework {
    pub const DEFAULT_WIDGETS: u8 = 5;
    /// The most widgets that fit on the standard case beside the serial number.
    pub const MAX_WIDGETS: u8 = 19;

    pub fn with_serial_only(serial: SerialNumber) -> Self {
        Self { serial, holders: vec![], indicators: vec![], plates: vec![] }
    }

    /// Adds a widget, unless the case is full. A serial number replaces the previous one.
    pub fn add(&mut self, widget: Widget) {
        match widget {
            Widget::Serial(serial) => self.serial = serial,
            _ if self.widgets().count() > Self::MAX_WIDGETS.into() => {}
            Widget::Holder(holder) => self.holders.push(holder),
            Widget::Indicator(indicator) => self.indicators.push(indicator),
            Widget::Plate(ports) => self.plates.push(ports.to_vec()),
        }
    }

    /// Deals a serial number and `widgets` other widgets.
    pub fn deal(widgets: u8, rng: &mut SeededRng) -> Self {
        let mut edgework = Self::with_serial_only(SerialNumber::deal(rng));
        let mut labels =
            rng.shuffled(IndicatorLabel::ALL.iter().copied().filter(|&label| label != IndicatorLabel::Nll));
        for _ in 0..widgets {
            match rng.below(3) {
                0 => edgework.holders.push(*rng.pick(&[Holder::OneD, Holder::TwoAa])),
                1 => {
                    let label = labels.pop().unwrap_or(IndicatorLabel::Nll);
                    edgework.indicators.push(Indicator { label, lit: rng.chance(3, 5) });
                }
                _ => {
                    let ports = rng.pick(&Port::PLATES).iter().copied();
                    edgework.plates.push(ports.filter(|_| rng.chance(1, 2)).collect());
                }
            }
        }
        edgework
    }

    /// Returns the number of batteries. A holder has one or two.
    pub fn batteries(&self) -> usize {
        self.holders.len() + self.holders.iter().filter(|&&holder| holder == Holder::TwoAa).count()
    }

    pub fn holders(&self) -> usize {
        self.holders.len()
    }

    pub fn ports(&self) -> impl Iterator<Item = Port> {
        self.plates.iter().flatten().copied()
    }

    pub fn has_empty_plate(&self) -> bool {
        self.plates.iter().any(Vec::is_empty)
    }

    /// Returns the labels of either the lit or the unlit indicators.
    pub fn indicators(&self, lit: bool) -> impl Iterator<Item = IndicatorLabel> {
        self.indicators.iter().filter(move |indicator| indicator.lit == lit).map(|indicator| indicator.label)
    }

    pub fn widgets(&self) -> impl Iterator<Item = Widget<'_>> {
        std::iter::once(Widget::Serial(self.serial))
            .chain(self.holders.iter().copied().map(Widget::Holder))
            .chain(self.indicators.iter().copied().map(Widget::Indicator))
            .chain(self.plates.iter().map(|ports| Widget::Plate(ports)))
    }
}

/// The form that edgework has in JSON.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with serial, batteries, holders, lit, unlit and ports")]
struct EdgeworkJson {
    serial: SerialNumber,
    batteries: u8,
    holders: u8,
    lit: Vec<IndicatorLabel>,
    unlit: Vec<IndicatorLabel>,
    ports: Vec<Vec<Port>>,
}

impl From<Edgework> for EdgeworkJson {
    fn from(edgework: Edgework) -> Self {
        let labels = |lit| edgework.indicators(lit).collect();
        Self {
            serial: edgework.serial,
            batteries: edgework.batteries() as u8,
            holders: edgework.holders.len() as u8,
            lit: labels(true),
            unlit: labels(false),
            ports: edgework.plates,
        }
    }
}

impl TryFrom<EdgeworkJson> for Edgework {
    type Error = EdgeworkError;

    fn try_from(
        EdgeworkJson { serial, batteries, holders, lit, unlit, ports }: EdgeworkJson,
    ) -> Result<Self, EdgeworkError> {
        let indicators = |labels: Vec<_>, lit| labels.into_iter().map(move |label| Indicator { label, lit });
        Ok(Self {
            serial,
            holders: Holder::fill(batteries, holders)?,
            indicators: indicators(lit, true).chain(indicators(unlit, false)).collect(),
            plates: ports,
        })
    }
}
