//! The only file that names `serde_yaml`, which is no longer maintained and may have to go.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, de::DeserializeOwned};

use super::{Diagnostic, UnknownWord, deserialize_text, quote, straighten_quotes};

const NOT_A_KEY: &str = "a key here";
const MAX_FAULTS: usize = 20;
/// The parser's time grows with the open brackets times the length. These two bound that.
const MAX_BRACKETS: usize = 1000;
const EFFORT: usize = 30_000_000;

/// The `version` key. It is refused where it stands, before keys that a later version may have.
pub struct Version<const READ: u32>;

impl<const READ: u32> FromStr for Version<READ> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let refusal = || format!("this release reads version {READ}, not {}", quote(text));
        (text.parse() == Ok(READ)).then_some(Self).ok_or_else(refusal)
    }
}

impl<'de, const READ: u32> Deserialize<'de> for Version<READ> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_text(deserializer)
    }
}

/// Reads as much as can be read, and gives every fault that it finds.
pub fn parse<T: DeserializeOwned>(text: &str) -> (Option<T>, Vec<Diagnostic>) {
    // serde_yaml takes a byte-order mark for the start of a second document.
    let text = straighten_quotes(text.trim_start_matches('\u{feff}'));
    let attempts = match affordable_attempts(&text) {
        Ok(attempts) => attempts,
        Err(fault) => return (None, vec![fault]),
    };
    // YAML forbids tabs as indentation, and a file does not say how wide its tabs were.
    let with_tabs = |width, attempts| parse_lines(&text.replace('\t', &" ".repeat(width)), attempts);
    let first = with_tabs(2, attempts);
    let others = [4, 8].into_iter().filter(|_| !first.1.is_empty() && text.contains('\t'));
    others.map(|width| with_tabs(width, 1)).find(|(_, faults)| faults.is_empty()).unwrap_or(first)
}

/// How often the text may be parsed. Quotes and comments get no exemption, as only a parser can tell where they end.
fn affordable_attempts(text: &str) -> Result<usize, Diagnostic> {
    let mut brackets = 0;
    for (number, line) in (1..).zip(text.lines()) {
        brackets += line.matches(['[', '{']).count();
        if brackets > MAX_BRACKETS {
            return Err(Diagnostic::on_line(
                Some(number),
                format!("a file has at most {MAX_BRACKETS} opening brackets"),
            ));
        } else if has_anchor(line) {
            let advice = "write the value out, or put text that starts with & in quotes";
            return Err(Diagnostic::on_line(Some(number), format!("anchors and aliases are not allowed; {advice}")));
        }
    }
    Ok((EFFORT / (brackets * text.len()).max(1)).clamp(1, MAX_FAULTS))
}

/// A few aliases can stand for a million values, and no file of ours needs one.
fn has_anchor(line: &str) -> bool {
    line.match_indices('&').any(|(at, _)| {
        let word_before = line[..at].split_whitespace().next_back().unwrap_or(":");
        let starts_value = word_before.ends_with([':', '[', '{', ',', '-', '?']) || word_before.contains('!');
        starts_value && line[at + 1..].starts_with(|sign: char| !sign.is_whitespace())
    })
}

/// After a fault it blanks that line and tries again, to report the next one too.
fn parse_lines<T: DeserializeOwned>(text: &str, attempts: usize) -> (Option<T>, Vec<Diagnostic>) {
    let mut lines: Vec<_> = text.lines().collect();
    let mut faults: Vec<Diagnostic> = Vec::new();
    while faults.len() < attempts {
        let error = match serde_yaml::from_str(&(lines.join("\n") + "\n")) {
            Ok(value) => return (Some(value), faults),
            Err(error) => error,
        };
        let fault = Diagnostic::on_line(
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
        let is_other_version = fault.cause.starts_with("version: ");
        faults.push(fault);
        let indent = |line: &str| line.len() - line.trim_start().len();
        let Some((line, below)) = lines.get(start..).and_then(<[_]>::split_first) else { break };
        let nested = below.iter().take_while(|other| indent(other) > indent(line)).count();
        // A fault in a whole section has no one line to blame, and the keys of another version are not ours to judge.
        if may_follow_from_blanking || is_other_version || (nested > 0 && !is_unknown_key) {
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
pub fn as_json(text: &str) -> Result<serde_json::Value, Vec<Diagnostic>> {
    match parse::<serde_yaml::Value>(text) {
        (Some(value), faults) if faults.is_empty() => {
            serde_json::to_value(value).map_err(|error| vec![Diagnostic::on_line(None, error)])
        }
        (_, faults) => Err(faults),
    }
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
    fn no_quote_or_comment_hides_brackets_or_an_anchor() {
        let cause = |text: &str| super::parse::<serde_json::Value>(text).1.remove(0).cause;
        for piece in ["[", "[ # ]\n", "[']',", "['\"',", "[' #',"] {
            assert!(cause(&piece.repeat(1001)).contains("at most 1000 opening brackets"), "{piece}");
            assert!(cause(&format!("{piece} &a [b]")).contains("aliases are not allowed"), "{piece}");
        }
        assert_eq!(super::parse::<Vec<String>>("- \"&c\" # [ &\n- R&D, & so on").1, []);
    }

    #[test]
    fn every_faulty_line_is_reported() {
        let (_, faults) = super::parse::<BTreeMap<String, u8>>("a: x\nb: 2\nc: 300\n");
        assert_eq!(faults.iter().map(|fault| fault.line).collect::<Vec<_>>(), [Some(1), Some(3)]);
    }
}
