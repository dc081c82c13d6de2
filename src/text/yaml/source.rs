//! Prepares YAML text for the parser, and refuses text that would take too long to parse.

use serde::de::IgnoredAny;

use crate::text::{Diagnostic, straighten_quotes};

/// The parser's time grows with the number of open brackets times the length of the text.
const MAX_BRACKETS: usize = 1000;
/// The most brackets times bytes that all the parses of one text may add up to.
const PARSE_BUDGET: usize = 30_000_000;

#[derive(Debug, thiserror::Error)]
enum SourceError {
    #[error("a file has at most {MAX_BRACKETS} opening brackets")]
    TooManyBrackets,
    #[error("anchors and aliases are not allowed; write the value out, or put text that starts with & in quotes")]
    Anchor,
}

/// Returns the ways to read a text, the likeliest first. Each tab is tried as 2, 4 and 8 spaces, because YAML forbids
/// tabs and their width is unknown. A clean text has only one version.
pub fn normalised_versions(text: &str) -> impl Iterator<Item = String> {
    // serde_yaml takes a byte-order mark for the start of a second document.
    let text = straighten_quotes(text.trim_start_matches('\u{feff}'));
    let widths: &[usize] = if text.contains('\t') { &[2, 4, 8] } else { &[2] };
    widths.iter().flat_map(move |&width| {
        let text = text.replace('\t', &" ".repeat(width));
        let repaired: String = text.split_inclusive('\n').map(repair_line).collect();
        // A text that the parser takes is left alone, as a line of prose in it may only look like a slip.
        let is_broken = repaired != text && parse_limit(&text).is_ok() && syntax_error(&text).is_some();
        let repaired = (repaired != text).then_some(repaired);
        if is_broken { [repaired, None] } else { [Some(text), repaired] }.into_iter().flatten()
    })
}

/// Mends the slips in a line of the form `key: value` that have only one meaning: no-break spaces, a space that is
/// missing after the colon, and text with a colon of its own.
fn repair_line(line: &str) -> String {
    let line = line.replace(['\u{a0}', '\u{2007}', '\u{202f}', '\u{3000}'], " ").replace('\u{200b}', "");
    let is_key = |key: &str| {
        let key = key.trim_start_matches([' ', '-']).trim_end();
        !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
    };
    let Some((key, value)) = line.split_once(':').filter(|(key, value)| is_key(key) && !value.trim().is_empty()) else {
        return line;
    };
    let text = value.split(" #").next().unwrap_or_default().trim();
    if (text.contains(": ") || text.ends_with(':')) && !text.starts_with(['"', '\'', '[', '{']) {
        format!("{key}: '{}'\n", text.replace('\'', "''"))
    } else if value.starts_with(' ') {
        line
    } else {
        format!("{key}: {value}")
    }
}

pub fn syntax_error(text: &str) -> Option<serde_yaml::Error> {
    serde_yaml::from_str::<IgnoredAny>(text).err()
}

/// Returns how many times the text may be parsed, which is at least once.
/// Brackets in quotes and comments count too, because only a parser can tell where those end.
pub fn parse_limit(text: &str) -> Result<usize, Diagnostic> {
    let mut brackets = 0;
    for (number, line) in (1..).zip(text.lines()) {
        brackets += line.matches(['[', '{']).count();
        if brackets > MAX_BRACKETS {
            return Err(Diagnostic::on_line(Some(number), SourceError::TooManyBrackets));
        } else if has_anchor(line) {
            return Err(Diagnostic::on_line(Some(number), SourceError::Anchor));
        }
    }
    Ok((PARSE_BUDGET / (brackets * text.len()).max(1)).max(1))
}

/// Anchors are refused because a few aliases can expand to a million values.
fn has_anchor(line: &str) -> bool {
    line.match_indices('&').any(|(at, _)| {
        let word_before = line[..at].split_whitespace().next_back().unwrap_or(":");
        let starts_value = word_before.ends_with([':', '[', '{', ',', '-', '?']) || word_before.contains('!');
        starts_value && line[at + 1..].starts_with(|c: char| !c.is_whitespace())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_quote_or_comment_hides_brackets_or_an_anchor() {
        let cause = |text: &str| parse_limit(text).unwrap_err().cause;
        for piece in ["[", "[ # ]\n", "[']',", "['\"',", "[' #',"] {
            assert_eq!(cause(&piece.repeat(1001)), SourceError::TooManyBrackets.to_string(), "{piece}");
            assert_eq!(cause(&format!("{piece} &a [b]")), SourceError::Anchor.to_string(), "{piece}");
        }
        assert!(parse_limit("- \"&c\" # [ &\n- R&D, & so on").is_ok());
    }
}
