//! How the bot expert asks for edgework, and what it makes of the answer.

use crate::{
    bomb::{IndicatorLabel, Port},
    module_api::{EdgeworkPart, KnownEdgework},
    text::{self, quote},
};

pub fn question(part: EdgeworkPart) -> &'static str {
    match part {
        EdgeworkPart::Serial => "What is the serial number?",
        EdgeworkPart::Batteries => "How many batteries are there?",
        EdgeworkPart::Indicators => "Which indicators are lit? Name them, or say none.",
        EdgeworkPart::Ports => "Which ports are there? Name them, or say none.",
    }
}

/// The part that a line is about, if `word` is its first.
pub fn part_named(word: &str) -> Option<EdgeworkPart> {
    match word {
        "lit" => Some(EdgeworkPart::Indicators),
        "battery" => Some(EdgeworkPart::Batteries),
        "port" => Some(EdgeworkPart::Ports),
        _ => word.parse().ok(),
    }
}

/// Leaves `known` as it was if the words do not fit.
pub fn note(part: EdgeworkPart, said: &str, known: &mut KnownEdgework) -> Result<(), String> {
    let said = said.to_lowercase();
    // What follows these words is of no use to any rule.
    let words = text::words(&said).take_while(|word| !["in", "on", "unlit"].contains(word));
    let words: Vec<_> = words
        .filter(|word| !["is", "are", "and", "number", "lit", "port", "ports", "batteries"].contains(word))
        .collect();
    let named = || words.iter().filter(|word| !["none", "no"].contains(word));
    match (part, words.first()) {
        (_, None) => return Err(format!("I need more than that. {}", question(part).trim_end_matches(['.', '?']))),
        (EdgeworkPart::Serial, _) => known.serial = Some(words.concat().parse().map_err(|error| format!("{error}"))?),
        (EdgeworkPart::Batteries, Some(&("none" | "no"))) => known.batteries = Some(0),
        (EdgeworkPart::Batteries, Some(word)) => {
            known.batteries = Some(word.parse().map_err(|_| format!("{} is not a number of batteries", quote(word)))?);
        }
        (EdgeworkPart::Indicators, _) => {
            let labels: Result<Vec<IndicatorLabel>, _> = named().map(|word| word.trim_matches('*').parse()).collect();
            known.set_lit(labels.map_err(|error| error.to_string())?);
        }
        (EdgeworkPart::Ports, _) => {
            let ports: Result<Vec<_>, _> = named().map(|word| Port::read(word)).collect();
            known.set_ports(ports.map_err(|error| error.to_string())?);
        }
    }
    Ok(())
}
