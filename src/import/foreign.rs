//! Recognises the files that players open by mistake, so that the error can say what they are.

use serde_json::Value;

use crate::chess::{Position, Rules};

/// A kind of file that is no log, mission or profile. It displays as what the file is, and what to do instead.
#[derive(Debug, Clone, Copy, PartialEq, strum::Display)]
pub enum ForeignFile {
    #[strum(to_string = "a game of chess in PGN, which Zeitnot writes but does not read")]
    Pgn,
    #[strum(to_string = "a chess position; play it with zeitnot clueless --fen")]
    Fen,
    #[strum(to_string = "a module's data; give its folder to zeitnot check")]
    ModuleData,
    #[strum(to_string = "a game that Zeitnot saved; open it with zeitnot replay")]
    SavedGame,
    #[strum(to_string = "a list of cases; answer them with zeitnot solve --batch")]
    Batch,
    #[strum(to_string = "a web page or XML; save the file itself, as plain text")]
    Markup,
    #[strum(to_string = "rich text (RTF); save it as plain text")]
    RichText,
    #[strum(to_string = "a PDF; save it as plain text")]
    Pdf,
    #[strum(to_string = "a ZIP archive or an office document; unpack it, or save it as plain text")]
    Zip,
    #[strum(to_string = "not a text file, so it is not a log, mission or profile")]
    Binary,
}

impl ForeignFile {
    pub fn recognise(text: &str) -> Option<Self> {
        let text = text.trim_start();
        let first_line = text.lines().next()?;
        let has_key = |key: &str| serde_json::from_str(first_line).is_ok_and(|json: Value| json.get(key).is_some());
        Some(match text.as_bytes() {
            [b'%', b'P', b'D', b'F', ..] => Self::Pdf,
            [b'P', b'K', 3, 4, ..] => Self::Zip,
            _ if text.contains('\0') => Self::Binary,
            [b'<', ..] => Self::Markup,
            _ if text.starts_with(r"{\rtf") => Self::RichText,
            _ if is_pgn_tag(first_line) || starts_with_move(first_line) => Self::Pgn,
            _ if Position::from_fen(first_line, Rules::SHODDY).is_ok() => Self::Fen,
            _ if text.lines().any(|line| line.starts_with("rules:")) && text.contains("version:") => Self::ModuleData,
            _ if has_key("game") && has_key("version") => Self::SavedGame,
            _ if has_key("seen") => Self::Batch,
            _ => return None,
        })
    }
}

/// Recognises a line such as `[Event "Casual game"]`.
fn is_pgn_tag(line: &str) -> bool {
    let tag = line.strip_prefix('[').and_then(|rest| rest.split_once(' '));
    tag.is_some_and(|(name, value)| {
        !name.is_empty() && name.chars().all(char::is_alphanumeric) && value.starts_with(['"', '“'])
    })
}

/// Recognises a line such as `1. e4 e5`.
fn starts_with_move(line: &str) -> bool {
    let first_move = line.strip_prefix("1.").and_then(|rest| rest.split_whitespace().next());
    first_move.is_some_and(|word| Position::start(Rules::STANDARD).read_move(word).is_ok())
}

#[cfg(test)]
mod tests {
    use super::{ForeignFile::*, *};

    #[test]
    fn each_kind_is_told_from_a_mission_and_a_profile() {
        for (text, kind) in [
            ("[White \"Ann\"]\n\n1. d4 *", Some(Pgn)),
            ("\n1.e4 c5 2.Nf3", Some(Pgn)),
            ("4k3/8/8/8/8/8/8/4K2R w K - 0 1\n", Some(Fen)),
            ("version: 1\nrules:\n  words: [about]", Some(ModuleData)),
            (r#"{"version":1,"game":{"bomb":"Z1"}}"#, Some(SavedGame)),
            ("{\"module\":\"knob\",\"seen\":{}}\n{}", Some(Batch)),
            ("<!DOCTYPE html>", Some(Markup)),
            (r"{\rtf1\ansi 5:00 Wires}", Some(RichText)),
            ("PK\u{3}\u{4}\0", Some(Zip)),
            ("\u{fffd}PNG\0", Some(Binary)),
            (r#"[ "Wires", "Maze"]"#, None),
            (r#"{"DisabledList": []}"#, None),
            ("1:00 Wires", None),
        ] {
            assert_eq!(ForeignFile::recognise(text), kind, "{text}");
        }
    }
}
