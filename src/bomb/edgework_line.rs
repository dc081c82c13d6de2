//! Edgework as players write it: `3B 2H // CAR *FRK // [Parallel, Serial] [Empty] // AB1CD2`.

use std::{fmt, str::FromStr};

use super::{Edgework, Holder, Indicator, Port};
use crate::text::{Named, join, quote, words};

impl fmt::Display for Edgework {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut indicators = self.indicators.clone();
        indicators.sort_by_key(|indicator| indicator.label.name());
        let indicators =
            indicators.iter().map(|Indicator { label, lit }| format!("{}{label}", if *lit { "*" } else { "" }));
        let plates = self.plates.iter().map(|ports| {
            let mut names: Vec<_> = ports.iter().map(|port| port.short_name()).collect();
            names.sort_by_key(|name| name.to_lowercase());
            if names.is_empty() { "[Empty]".to_owned() } else { format!("[{}]", names.join(", ")) }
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
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let (mut serial, mut batteries, mut holders) = (None, None, None);
        let (mut indicators, mut plates) = (Vec::new(), Vec::new());
        for (index, part) in line.split('[').enumerate() {
            let loose = if index == 0 {
                part
            } else {
                let (plate, loose) = part.split_once(']').ok_or("a [ is never closed")?;
                plates.push(read_plate(plate)?);
                loose
            };
            for word in words(&loose.replace('/', " ")) {
                let counted = |unit: char| word.to_ascii_uppercase().strip_suffix(unit)?.parse::<u8>().ok();
                let is_repeated = match (counted('B'), counted('H')) {
                    (Some(count), _) => batteries.replace(count).is_some(),
                    (_, Some(count)) => holders.replace(count).is_some(),
                    _ if word.contains(|sign: char| sign.is_ascii_digit()) => {
                        serial.replace(word.parse().map_err(|error| format!("{error}"))?).is_some()
                    }
                    _ => {
                        let label = word.trim_matches('*').parse().map_err(|error| format!("{error}"))?;
                        indicators.push(Indicator { label, lit: word.contains('*') });
                        false
                    }
                };
                if is_repeated {
                    return Err(format!("{} is the second of its kind", quote(word)));
                }
            }
        }
        let serial =
            serial.ok_or("the serial number is missing; write as in 3B 2H // CAR *FRK // [Parallel] // AB1CD2")?;
        let batteries = batteries.unwrap_or(0);
        let holders = Holder::fill(batteries, holders.unwrap_or(batteries.div_ceil(2)))?;
        if holders.len() + indicators.len() + plates.len() > Self::MAX_WIDGETS.into() {
            return Err(format!("a bomb has at most {} holders, indicators and plates", Self::MAX_WIDGETS));
        }
        Ok(Self { serial, holders, indicators, plates })
    }
}

fn read_plate(names: &str) -> Result<Vec<Port>, String> {
    let names = words(names).filter(|name| !name.eq_ignore_ascii_case("empty") && !name.eq_ignore_ascii_case("stereo"));
    let mut ports = names.map(Port::read).collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string())?;
    ports.sort_unstable();
    ports.dedup();
    if Port::PLATES.iter().all(|plate| ports.iter().any(|port| plate.contains(port))) {
        return Err("Parallel and Serial never share a plate with the other ports".to_owned());
    }
    Ok(ports)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{random::Seed, testing::check};

    #[test]
    fn every_printed_line_reads_back() {
        check((0..1000u64, 0..=Edgework::MAX_WIDGETS), |(seed, widgets)| {
            let line = Edgework::deal(widgets, &mut Seed(seed).stream("test", 0)).to_string();
            assert_eq!(line.to_lowercase().replace(" // ", "//").parse::<Edgework>().unwrap().to_string(), line);
        });
    }

    #[test]
    fn a_bad_line_names_its_fault() {
        for (line, fault) in [
            ("3B 1H // AB1CD2", "do not fit"),
            ("*FRX AB1CD2", "'FRX' is not an indicator"),
            ("[Paralel] AB1CD2", "did you mean parallel?"),
            ("[DVI AB1CD2", "never closed"),
            ("2B 1H", "serial number is missing"),
            ("AB1CD2 AB1CD3", "'AB1CD3' is the second"),
            ("40B 20H AB1CD2", "at most 19"),
        ] {
            assert!(line.parse::<Edgework>().unwrap_err().contains(fault), "{line}");
        }
    }
}
