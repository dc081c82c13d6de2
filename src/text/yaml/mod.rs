//! Reads YAML and reports every error with its line. Only this folder names `serde_yaml`, which is unmaintained.

mod from_json;
mod locate;
mod source;
mod unknown_key;
mod values;

use std::str::FromStr;

pub use from_json::from_json;
pub use locate::locate_all;
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use source::{normalised_versions, parse_limit, syntax_error};
use unknown_key::unknown_key;
pub use values::{Flag, List, Number};

use super::{Diagnostic, UnknownWord, quote, wording::reword};

const MAX_ERRORS: usize = 20;

/// The value of the `version` key, which must be `SUPPORTED`. A file of another version gets no further errors.
#[derive(serde_with::DeserializeFromStr)]
pub struct Version<const SUPPORTED: u32>;

#[derive(Debug, thiserror::Error)]
#[error("this release reads version {supported}, not {}", quote(.found))]
pub struct UnsupportedVersion {
    supported: u32,
    found: String,
}

impl<const SUPPORTED: u32> FromStr for Version<SUPPORTED> {
    type Err = UnsupportedVersion;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let error = || UnsupportedVersion { supported: SUPPORTED, found: text.to_owned() };
        (text.parse() == Ok(SUPPORTED)).then_some(Self).ok_or_else(error)
    }
}

/// As much of a document as could be read.
pub struct Parsed<T> {
    pub value: Option<T>,
    pub errors: Vec<Diagnostic>,
    /// The text that `value` was read from, in which the lines with errors are blank. Pass it to [`locate_all`].
    pub text: String,
}

/// Reads as much of `text` as it can, and collects the errors in the rest.
pub fn read<T: DeserializeOwned>(text: &str) -> Parsed<T> {
    let mut value = None;
    let mut parse = |text: &str| {
        serde_path_to_error::deserialize(serde_yaml::Deserializer::from_str(text)).map(|parsed| value = Some(parsed))
    };
    let Parsed { value: was_parsed, errors, text } =
        Reader { parse: &mut parse, unknown_key: unknown_key::<T> }.read(text);
    Parsed { value: was_parsed.and(value), errors, text }
}

type ParseError = serde_path_to_error::Error<serde_yaml::Error>;

/// All that depends on the type that is read. The rest is not generic, so that it is compiled once.
struct Reader<'a> {
    /// Parses a text, and keeps the value if that succeeds.
    parse: &'a mut dyn FnMut(&str) -> Result<(), ParseError>,
    unknown_key: fn(&[Segment]) -> Option<UnknownWord>,
}

impl Reader<'_> {
    fn read(mut self, text: &str) -> Parsed<()> {
        let mut versions = normalised_versions(text);
        let text = versions.next().unwrap_or_default();
        let first = match parse_limit(&text) {
            Ok(limit) => self.read_skipping_errors(&text, limit.min(MAX_ERRORS)),
            Err(error) => return Parsed { value: None, errors: vec![error], text },
        };
        if first.errors.is_empty() {
            return first;
        }
        versions
            .map(|text| self.read_skipping_errors(&text, 1))
            .find(|parsed| parsed.errors.is_empty())
            .unwrap_or(first)
    }

    /// The parser stops at its first error, so this blanks the line of each error and parses again to find the next.
    fn read_skipping_errors(&mut self, original: &str, max_errors: usize) -> Parsed<()> {
        let mut lines: Vec<_> = original.lines().collect();
        let mut failures: Vec<Failure> = Vec::new();
        let (mut value, mut text) = (None, String::new());
        while failures.len() < max_errors {
            text = lines.join("\n") + "\n";
            let failure = match (self.parse)(&text) {
                Ok(()) => {
                    value = Some(());
                    break;
                }
                Err(error) => Failure::classify(&error, &text, self.unknown_key),
            };
            if failures.iter().any(|earlier| failure.may_result_from_blanking(earlier, original)) {
                break;
            }
            let blanked = failure.lines_to_blank(&lines);
            failures.push(failure);
            let Some(blanked) = blanked else { break };
            lines[blanked].fill("");
        }
        Parsed { value, errors: failures.into_iter().map(|failure| failure.diagnostic).collect(), text }
    }
}

/// Returns the data of a document, which does not depend on its comments, spacing or order of keys.
pub fn as_json(text: &str) -> Result<serde_json::Value, Vec<Diagnostic>> {
    match read::<serde_yaml::Value>(text) {
        Parsed { value: Some(value), errors, .. } if errors.is_empty() => {
            serde_json::to_value(value).map_err(|error| vec![Diagnostic::on_line(None, error)])
        }
        parsed => Err(parsed.errors),
    }
}

/// One error from the parser.
struct Failure {
    kind: FailureKind,
    path: Vec<Segment>,
    diagnostic: Diagnostic,
}

#[derive(Clone, Copy, PartialEq)]
enum FailureKind {
    Syntax,
    UnknownKey,
    Version,
    Value,
}

impl Failure {
    fn classify(error: &ParseError, text: &str, unknown_key: fn(&[Segment]) -> Option<UnknownWord>) -> Self {
        let (path, error) = (Vec::from_iter(error.path().iter().cloned()), error.inner());
        let offset = |error: &serde_yaml::Error| error.location().map(|location| location.index());
        let unknown = unknown_key(&path);
        let kind = match &path[..] {
            _ if syntax_error(text).is_some_and(|syntax| offset(&syntax) == offset(error)) => FailureKind::Syntax,
            _ if unknown.is_some() => FailureKind::UnknownKey,
            [Segment::Map { key }] if key == "version" => FailureKind::Version,
            _ => FailureKind::Value,
        };
        let message = unknown.map_or_else(|| reword(&error.to_string()), |unknown| unknown.to_string());
        // The diagnostic shows the position in its own way.
        let cause = message.split(" at line ").next().unwrap_or_default();
        Self { kind, path, diagnostic: Diagnostic::on_line(error_line(error, text), cause) }
    }

    /// Returns whether blanking the line of `earlier` may have caused this failure. That can break the syntax, or leave
    /// the list or map around the line incomplete.
    fn may_result_from_blanking(&self, earlier: &Self, original: &str) -> bool {
        let (this, other) = (&self.diagnostic, &earlier.diagnostic);
        if this.line == other.line || this.cause == other.cause {
            return true;
        } else if self.kind == FailureKind::Syntax {
            return syntax_error(original).is_none_or(|error| error_line(&error, original) != this.line);
        }
        // A blanked list item hands its index to the next one, so an equal path with an index is another value.
        let has_index = self.path.iter().any(|segment| matches!(segment, Segment::Seq { .. }));
        self.path.len() + usize::from(has_index) <= earlier.path.len()
            && self.path.iter().zip(&earlier.path).all(|(a, b)| a.to_string() == b.to_string())
    }

    /// Returns `None` if the rest of the file cannot be checked without these lines.
    fn lines_to_blank(&self, lines: &[&str]) -> Option<std::ops::RangeInclusive<usize>> {
        let start = self.diagnostic.line? - 1;
        let (line, below) = lines.get(start..)?.split_first()?;
        let indent = |line: &str| line.len() - line.trim_start().len();
        let nested = below.iter().take_while(|other| indent(other) > indent(line)).count();
        let can_go_on = match self.kind {
            FailureKind::Version => false,
            FailureKind::UnknownKey => true,
            FailureKind::Syntax | FailureKind::Value => nested == 0,
        };
        can_go_on.then_some(start..=start + nested)
    }
}

/// An error at the end of the text is reported on its last line.
fn error_line(error: &serde_yaml::Error, text: &str) -> Option<usize> {
    Some(error.location()?.line().min(text.lines().count().max(1)))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[derive(serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Table {
        rows: Vec<u8>,
        #[serde(rename = "size")]
        _size: u8,
    }

    fn error_lines(text: &str) -> Vec<usize> {
        read::<BTreeMap<u8, Table>>(text).errors.iter().map(|error| error.line.unwrap()).collect()
    }

    #[test]
    fn a_windows_file_reads_like_a_clean_one() {
        let value = |text| read::<BTreeMap<String, u8>>(text).value.unwrap();
        assert_eq!(value("\u{feff}a: 1\r\n\r\nb: 2\r\n"), value("a: 1\nb: 2"));
    }

    #[test]
    fn every_bad_line_is_reported_and_no_error_that_skipping_it_causes() {
        assert_eq!(error_lines("1:\n  rows:\n    - x\n    - 300\n    - 2\n  size: y\n"), [3, 4, 6]);
        assert_eq!(error_lines("1:\n  size: 1\n"), [2]);
        assert_eq!(error_lines("1:\n  rows: [x,\n  2]\n  size: 1\n"), [2]);
        assert_eq!(error_lines("1:\n  rows: [x]\n  size: 1: 2\n"), [2, 3]);
    }

    #[test]
    fn an_unknown_key_gets_a_suggestion_and_its_value_is_skipped() {
        let errors = read::<BTreeMap<u8, Table>>("1:\n  rowz:\n    - x\n  size: 1\n").errors;
        assert_eq!(errors, [Diagnostic::on_line(Some(2), UnknownWord::new("rowz", "a key here", ["rows"]))]);
    }

    #[test]
    fn a_path_counts_only_the_list_items_that_were_read() {
        let Parsed { value, text, .. } = read::<Table>("size: 1\nrows:\n  - x\n  - 7\n");
        assert_eq!(value.unwrap().rows, [7]);
        assert_eq!(locate_all(vec![Diagnostic::at_key("rows[0]", "too large")], &text)[0].line, Some(4));
    }
}
