//! Undoes what chat programs put around pasted text.

use std::borrow::Cow;

const FENCE: &str = "```";

/// Returns the code in a chat message: what is between its code fences, or between backticks around the whole of it.
/// Every line keeps its number. A text with neither is returned as it is.
pub fn without_fences(text: &str) -> Cow<'_, str> {
    let trimmed = text.trim();
    if text.lines().map(str::trim).any(|line| line.starts_with(FENCE) || line.ends_with(FENCE)) {
        let parts = text.split(FENCE).zip([false, true].into_iter().cycle());
        let keep = |(part, is_code): (&str, bool)| match part.split_once('\n') {
            _ if !is_code => "\n".repeat(part.matches('\n').count()) + " ",
            // The word after an opening fence names the language.
            Some((language, code)) if language.trim().chars().all(|c| c.is_ascii_lowercase()) => format!("\n{code}"),
            _ => part.to_owned(),
        };
        let lines: String = parts.map(keep).collect();
        lines.replace(" \n", "\n").into()
    } else if trimmed.starts_with('`') && trimmed.ends_with('`') {
        text.replace('`', "").into()
    } else {
        text.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_code_is_kept_and_on_its_own_lines() {
        for (message, code) in [
            ("```\n5:00\nWires\n```\n", "\n5:00\nWires\n\n"),
            ("Try this: ```dmg\nWires```\nGood luck", "\nWires\n"),
            ("```5:00\nWires```", " 5:00\nWires"),
            ("`5:00 Wires`", "5:00 Wires"),
            ("about: type `cut 3`", "about: type `cut 3`"),
        ] {
            assert_eq!(without_fences(message).trim_end(), code.trim_end(), "{message}");
        }
    }
}
