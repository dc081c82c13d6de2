//! How the bot expert asks for edgework, and what it makes of the answer.

use crate::{
    bomb::{IndicatorLabel, Port},
    module_api::{Aspect, Briefing},
    text::{self, quote},
};

pub fn question(aspect: Aspect) -> &'static str {
    match aspect {
        Aspect::Serial => "What is the serial number?",
        Aspect::Batteries => "How many batteries are there?",
        Aspect::Indicators => "Which indicators are lit? Name them, or say none.",
        Aspect::Ports => "Which ports are there? Name them, or say none.",
    }
}

/// The part that a line is about, if `word` is its first.
pub fn aspect_named(word: &str) -> Option<Aspect> {
    match word {
        "lit" => Some(Aspect::Indicators),
        "battery" => Some(Aspect::Batteries),
        "port" => Some(Aspect::Ports),
        _ => word.parse().ok(),
    }
}

/// Leaves `briefing` as it was if the words do not fit.
pub fn note(aspect: Aspect, said: &str, briefing: &mut Briefing) -> Result<(), String> {
    let said = said.to_lowercase();
    // What follows these words is of no use to any rule.
    let words = text::words(&said).take_while(|word| !["in", "on", "unlit"].contains(word));
    let words: Vec<_> = words
        .filter(|word| !["is", "are", "and", "number", "lit", "port", "ports", "batteries"].contains(word))
        .collect();
    let named = || words.iter().filter(|word| !["none", "no"].contains(word));
    match (aspect, words.first()) {
        (_, None) => return Err(format!("I need more than that. {}", question(aspect).trim_end_matches(['.', '?']))),
        (Aspect::Serial, _) => briefing.serial = Some(words.concat().parse().map_err(|error| format!("{error}"))?),
        (Aspect::Batteries, Some(&("none" | "no"))) => briefing.batteries = Some(0),
        (Aspect::Batteries, Some(word)) => {
            briefing.batteries =
                Some(word.parse().map_err(|_| format!("{} is not a number of batteries", quote(word)))?);
        }
        (Aspect::Indicators, _) => {
            let labels: Result<Vec<IndicatorLabel>, _> = named().map(|word| word.trim_matches('*').parse()).collect();
            briefing.set_lit(labels.map_err(|error| error.to_string())?);
        }
        (Aspect::Ports, _) => {
            let ports: Result<Vec<_>, _> = named().map(|word| Port::read(word)).collect();
            briefing.set_ports(ports.map_err(|error| error.to_string())?);
        }
    }
    Ok(())
}
