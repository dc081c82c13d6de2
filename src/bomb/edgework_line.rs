//! Edgework as players write it: `3B 2H // CAR *FRK // [Parallel, Serial] [Empty] // AB1CD2`.

use std::{fmt, str::FromStr};

use itertools::Itertools;

use super::{Edgework, EdgeworkError, Holder, Indicator, Port, SerialNumber};
use crate::text::{Named, join, words};

impl fmt::Display for Edgework {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indicators = self.indicators.iter().sorted_by_key(|indicator| indicator.label.name());
        let indicators = indicators.map(|Indicator { label, lit }| format!("{}{label}", if *lit { "*" } else { "" }));
        let plates = self.plates.iter().map(|ports| {
            let names = ports.iter().map(|port| port.short_name()).sorted_by_key(|name| name.to_lowercase());
            if ports.is_empty() { "[Empty]".to_owned() } else { format!("[{}]", join(names, ", ")) }
        });
        let groups = [
            format!("{}B {}H", self.batteries(), self.holders.len()),
            join(indicators, " "),
            join(plates, " "),
            self.serial.to_string(),
        ];
        f.write_str(&join(groups.iter().filter(|group| !group.is_empty()), " // "))
    }
}

/// The groups may come in any order and any letter case, with or without their slashes.
impl FromStr for Edgework {
    type Err = EdgeworkError;

    fn from_str(line: &str) -> Result<Self, EdgeworkError> {
        let (mut serial, mut batteries, mut holders) = (None, None, None);
        let (outside_brackets, plates) = Self::split_off_plates(line)?;
        let mut indicators = Vec::new();
        for word in words(&outside_brackets.replace('/', " ")) {
            let count_of = |unit: char| word.to_ascii_uppercase().strip_suffix(unit)?.parse::<u8>().ok();
            let is_repeated = match (count_of('B'), count_of('H')) {
                (Some(count), _) => batteries.replace(count).is_some(),
                (_, Some(count)) => holders.replace(count).is_some(),
                _ if word.contains(|c: char| c.is_ascii_digit()) => serial.replace(word.parse()?).is_some(),
                _ => {
                    let label = word.trim_matches('*').parse()?;
                    indicators.push(Indicator { label, lit: word.contains('*') });
                    false
                }
            };
            if is_repeated {
                return Err(EdgeworkError::Repeated(word.to_owned()));
            }
        }
        Self::from_parts(serial, batteries, holders, indicators, plates)
    }
}

impl Edgework {
    /// Reads the plates in square brackets, and returns them after the rest of `line`.
    pub fn split_off_plates(line: &str) -> Result<(String, Vec<Vec<Port>>), EdgeworkError> {
        let mut parts = line.split('[');
        let (mut rest, mut plates) = (parts.next().unwrap_or_default().to_owned(), Vec::new());
        for part in parts {
            let (plate, after) = part.split_once(']').ok_or(EdgeworkError::UnclosedBracket)?;
            plates.push(read_plate(plate)?);
            rest = format!("{rest}, {after}");
        }
        Ok((rest, plates))
    }

    /// Checks what a line has listed. With no count of holders, there are as few as can hold the batteries.
    pub fn from_parts(
        serial: Option<SerialNumber>,
        batteries: Option<u8>,
        holders: Option<u8>,
        indicators: Vec<Indicator>,
        plates: Vec<Vec<Port>>,
    ) -> Result<Self, EdgeworkError> {
        let serial = serial.ok_or(EdgeworkError::NoSerial)?;
        let batteries = batteries.unwrap_or(0);
        let holders = Holder::fill(batteries, holders.unwrap_or(batteries.div_ceil(2)))?;
        if holders.len() + indicators.len() + plates.len() > Self::MAX_WIDGETS.into() {
            return Err(EdgeworkError::TooManyWidgets);
        }
        Ok(Self { serial, holders, indicators, plates })
    }
}

fn read_plate(names: &str) -> Result<Vec<Port>, EdgeworkError> {
    let names = words(names).filter(|name| !name.eq_ignore_ascii_case("empty") && !name.eq_ignore_ascii_case("stereo"));
    let mut ports = names.map(Port::read).collect::<Result<Vec<_>, _>>()?;
    ports.sort_unstable();
    ports.dedup();
    if Port::PLATES.iter().all(|plate| ports.iter().any(|port| plate.contains(port))) {
        return Err(EdgeworkError::MixedPlate);
    }
    Ok(ports)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{bomb::IndicatorLabel, random::Seed, testing::check, text::UnknownWord};

    #[test]
    fn every_printed_line_reads_back() {
        check((0..1000u64, 0..=Edgework::MAX_WIDGETS), |(seed, widgets)| {
            let line = Edgework::deal(widgets, &mut Seed(seed).stream("test", 0)).to_string();
            assert_eq!(line.to_lowercase().replace(" // ", "//").parse::<Edgework>().unwrap().to_string(), line);
        });
    }

    #[test]
    fn a_bad_line_gives_its_error() {
        for (line, error) in [
            ("3B 1H // AB1CD2", EdgeworkError::BatteryMismatch { batteries: 3, holders: 1 }),
            ("*FRX AB1CD2", UnknownWord::new("FRX", "an indicator", IndicatorLabel::ALL).into()),
            ("[Paralel] AB1CD2", UnknownWord::new("Paralel", "a port", ["parallel"]).into()),
            ("[DVI AB1CD2", EdgeworkError::UnclosedBracket),
            ("[DVI, Serial] AB1CD2", EdgeworkError::MixedPlate),
            ("2B 1H", EdgeworkError::NoSerial),
            ("AB1CD2 AB1CD3", EdgeworkError::Repeated("AB1CD3".to_owned())),
            ("40B 20H AB1CD2", EdgeworkError::TooManyWidgets),
        ] {
            assert_eq!(line.parse::<Edgework>(), Err(error), "{line}");
        }
    }
}
