//! The only file that names `serde_yaml`, which is no longer maintained and may have to go.

use serde::de::DeserializeOwned;

use crate::text::{UnknownWord, printable};

const NOT_A_KEY: &str = "a key here";
const MOST_FAULTS: usize = 20;
/// The parser takes quadratic time on brackets that are never closed.
const DEEPEST: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub line: Option<usize>,
    pub cause: String,
    /// Text on the faulty line, until [`Self::located`] has found it.
    clue: String,
}

impl Fault {
    pub fn on_line(line: Option<usize>, cause: impl ToString) -> Self {
        Self { line, cause: printable(&cause.to_string()), clue: String::new() }
    }

    /// On the last line that has `clue` in it.
    pub fn at(clue: impl ToString, cause: impl ToString) -> Self {
        Self { clue: clue.to_string().to_lowercase(), ..Self::on_line(None, cause) }
    }

    pub fn located(self, text: &str) -> Self {
        let has_clue = |line: &str| {
            !line.trim_start().starts_with('#') && line.replace('"', "").to_lowercase().contains(&self.clue)
        };
        Self {
            line: self.line.or((1..)
                .zip(text.lines())
                .filter(|(_, line)| has_clue(line))
                .last()
                .map(|(number, _)| number)),
            ..self
        }
    }
}

/// Reads as much as can be read. After a fault it blanks that line and tries again, to report the next one too.
pub fn parse<T: DeserializeOwned>(text: &str) -> (Option<T>, Vec<Fault>) {
    // serde_yaml takes a byte-order mark for the start of a second document.
    let mut lines: Vec<_> = text.trim_start_matches('\u{feff}').lines().collect();
    let mut depth = 0usize;
    let is_too_deep = |line: &&str| {
        depth += line.matches(['[', '{']).count();
        let peak = depth;
        depth = depth.saturating_sub(line.matches([']', '}']).count());
        peak > DEEPEST
    };
    if let Some(index) = lines.iter().position(is_too_deep) {
        return (None, vec![Fault::on_line(Some(index + 1), format!("there are more than {DEEPEST} open brackets"))]);
    }

    let mut faults: Vec<Fault> = Vec::new();
    while faults.len() < MOST_FAULTS {
        let error = match serde_yaml::from_str(&(lines.join("\n") + "\n")) {
            Ok(value) => return (Some(value), faults),
            Err(error) => error,
        };
        let fault = Fault::on_line(
            error.location().map(|place| place.line().min(lines.len().max(1))),
            in_plain_words(&error.to_string()),
        );
        let may_follow_from_blanking =
            ["missing field", "invalid length", "invalid type: unit", "did not find", "last rule"]
                .iter()
                .any(|words| fault.cause.contains(words));
        if !faults.is_empty()
            && (may_follow_from_blanking
                || faults.iter().any(|known| known.line == fault.line || known.cause == fault.cause))
        {
            break;
        }
        let (start, is_unknown_key) =
            (fault.line.map_or(lines.len(), |line| line - 1), fault.cause.contains(NOT_A_KEY));
        faults.push(fault);
        let indent = |line: &str| line.len() - line.trim_start().len();
        let Some((line, below)) = lines.get(start..).and_then(<[_]>::split_first) else { break };
        let nested = below.iter().take_while(|other| indent(other) > indent(line)).count();
        // A fault in a whole section has no one line to blame.
        if may_follow_from_blanking || (nested > 0 && !is_unknown_key) {
            break;
        }
        lines[start..=start + nested].fill("");
    }
    (None, faults)
}

fn in_plain_words(message: &str) -> String {
    let message = message.split(" at line ").next().unwrap_or(message);
    let Some((_, rest)) = message.split_once("unknown field ") else { return message.to_owned() };
    let mut names = rest.split('`').skip(1).step_by(2);
    UnknownWord::new(names.next().unwrap_or_default(), NOT_A_KEY, names).to_string()
}

/// The data of a document, whatever its comments, spacing and order of keys.
pub fn as_json(text: &str) -> serde_json::Value {
    parse::<serde_yaml::Value>(text).0.and_then(|value| serde_json::to_value(value).ok()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    #[test]
    fn a_windows_file_reads_like_a_clean_one() {
        let read = |text| super::parse::<BTreeMap<String, u8>>(text).0.unwrap();
        assert_eq!(read("\u{feff}a: 1\r\n\r\nb: 2\r\n"), read("a: 1\nb: 2"));
    }

    #[test]
    fn every_faulty_line_is_reported() {
        let (_, faults) = super::parse::<BTreeMap<String, u8>>("a: x\nb: 2\nc: 300\n");
        assert_eq!(faults.iter().map(|fault| fault.line).collect::<Vec<_>>(), [Some(1), Some(3)]);
    }
}
