//! How the bot expert asks for edgework, and how it reads the answer.

use std::str::FromStr;

use crate::{
    bomb::{IndicatorLabel, Port, SerialNumber},
    module_api::{EdgeworkPart, KnownEdgework},
    text::{self, UnknownWord, quote},
};

#[derive(Debug, thiserror::Error)]
pub enum EdgeworkAnswerError {
    #[error("I need more than that. {}", question(*.0).trim_end_matches(['.', '?']))]
    Empty(EdgeworkPart),
    #[error(transparent)]
    Serial(<SerialNumber as FromStr>::Err),
    #[error("{} is not a number of batteries", quote(.0))]
    Batteries(String),
    #[error(transparent)]
    UnknownWord(#[from] UnknownWord),
}

pub fn question(part: EdgeworkPart) -> &'static str {
    match part {
        EdgeworkPart::Serial => "What is the serial number?",
        EdgeworkPart::Batteries => "How many batteries are there?",
        EdgeworkPart::Indicators => "Which indicators are lit? Name them, or say none.",
        EdgeworkPart::Ports => "Which ports are there? Name them, or say none.",
    }
}

/// Returns the part of the edgework that a line is about, given its first `word`.
pub fn part_named(word: &str) -> Option<EdgeworkPart> {
    match word {
        "lit" => Some(EdgeworkPart::Indicators),
        "battery" => Some(EdgeworkPart::Batteries),
        "port" => Some(EdgeworkPart::Ports),
        _ => word.parse().ok(),
    }
}

/// Reads `answer` as one part of the edgework, and stores it in `known`. An error leaves `known` unchanged.
pub fn read_answer(part: EdgeworkPart, answer: &str, known: &mut KnownEdgework) -> Result<(), EdgeworkAnswerError> {
    const FILLER_WORDS: [&str; 8] = ["is", "are", "and", "number", "lit", "port", "ports", "batteries"];
    let answer = answer.to_lowercase();
    // What follows these words, such as the number of holders, is of no use to any rule.
    let words = text::words(&answer).take_while(|word| !["in", "on", "unlit"].contains(word));
    let words: Vec<_> = words.filter(|word| !FILLER_WORDS.contains(word)).collect();
    let &first = words.first().ok_or(EdgeworkAnswerError::Empty(part))?;
    let is_none = |word: &str| matches!(word, "none" | "no");
    let names = words.iter().filter(|word| !is_none(word));
    match part {
        EdgeworkPart::Serial => known.serial = Some(words.concat().parse().map_err(EdgeworkAnswerError::Serial)?),
        EdgeworkPart::Batteries if is_none(first) => known.batteries = Some(0),
        EdgeworkPart::Batteries => {
            known.batteries = Some(first.parse().map_err(|_| EdgeworkAnswerError::Batteries(first.to_owned()))?);
        }
        EdgeworkPart::Indicators => {
            known
                .set_lit(names.map(|word| word.trim_matches('*').parse()).collect::<Result<Vec<IndicatorLabel>, _>>()?);
        }
        EdgeworkPart::Ports => known.set_ports(names.map(|word| Port::read(word)).collect::<Result<Vec<_>, _>>()?),
    }
    Ok(())
}
