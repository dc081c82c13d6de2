//! Reading what people type or save, and saying it back safely.

mod diagnostic;
mod lines;
mod named;
mod plain;
mod quotes;
pub mod yaml;

pub use diagnostic::{Diagnostic, FileDiagnostics};
pub use lines::{LineError, Lines, read_text, typed_line};
pub use named::{Named, UnknownWord, as_text, deserialize_text};
pub(crate) use named::{named_enum, serde_as_text};
pub use plain::{choose_plain, is_plain};
pub use quotes::straighten_quotes;

/// `text` with control and direction characters escaped, so that a terminal only shows it.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let steers = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || steers {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// A user's word as a message shows it: in quotes, printable and of bounded length.
pub fn quote(word: &str) -> String {
    const LONGEST: usize = 60;
    let start: String = word.chars().take(LONGEST).collect();
    let ellipsis = if start.len() < word.len() { "…" } else { "" };
    format!("'{}{ellipsis}'", printable(&start))
}

/// Splits at spaces, commas and semicolons.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

/// `1 strike`, `2 strikes`.
pub fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// The items with `separator` between them.
pub fn join<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a, b or c`, where `conjunction` is `or`.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// A message as a sentence. One that starts with a path keeps that as it is.
pub fn sentence(message: impl ToString) -> String {
    let message = message.to_string();
    let starts_with_path = message.split(' ').next().is_some_and(|word| word.contains(std::path::is_separator));
    let stop = if message.ends_with(['.', '?']) { "" } else { "." };
    (if starts_with_path { message } else { capitalised(&message) }) + stop
}

/// `text`, unless it is empty.
pub fn or_else(text: String, stand_in: &str) -> String {
    if text.is_empty() { stand_in.to_owned() } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_words_cannot_steer_a_terminal() {
        assert_eq!(quote("a\x1b[2J\u{202e}é\n"), r"'a\u{1b}[2J\u{202e}é\n'");
    }

    #[test]
    fn long_words_are_cut_short() {
        assert_eq!(quote(&"é".repeat(500)), format!("'{}…'", "é".repeat(60)));
    }

    #[test]
    fn a_sentence_ends_once_and_changes_no_path() {
        assert_eq!(
            ["no such game", "did you mean wires?", "games/a is damaged"].map(sentence),
            ["No such game.", "Did you mean wires?", "games/a is damaged."]
        );
    }

    #[test]
    fn lists_read_as_english() {
        assert_eq!(list(["a"], "or"), "a");
        assert_eq!(list(["a", "b", "c"], "or"), "a, b or c");
    }
}
