//! Helpers that turn values and user input into English text that is safe to print.

/// Escapes control and text-direction characters, so that a terminal shows them and does not act on them.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let changes_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || changes_direction {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Formats a user's word for a message: in quotes, printable, and shortened if it is long.
pub fn quote(word: &str) -> String {
    const MAX_CHARS: usize = 60;
    let start: String = word.chars().take(MAX_CHARS).collect();
    let ellipsis = if start.len() < word.len() { "…" } else { "" };
    format!("'{}{ellipsis}'", printable(&start))
}

/// Splits text at spaces, commas and semicolons.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

/// Formats a number with its noun, as in `1 strike` and `2 strikes`.
pub fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// Formats a list as in `a, b or c`, where `conjunction` is `or`.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Returns `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Gives a message a capital letter and a full stop. A path at its start is not capitalised.
pub fn sentence(message: impl ToString) -> String {
    let message = message.to_string();
    let starts_with_path = message.split(' ').next().is_some_and(|word| word.contains(std::path::is_separator));
    let full_stop = if message.ends_with(['.', '?']) { "" } else { "." };
    (if starts_with_path { message } else { capitalised(&message) }) + full_stop
}

/// Returns `text`, or `fallback` if it is empty.
pub fn or_else(text: String, fallback: &str) -> String {
    if text.is_empty() { fallback.to_owned() } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_words_contain_no_control_characters() {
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
