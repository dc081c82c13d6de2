//! Undoes the curly quotes that word processors and chat programs put in place of straight ones.

use std::borrow::Cow;

/// Straightens each pair of quotes that encloses a whole JSON or YAML key or value. Quotes within prose stay.
pub fn straighten_quotes(text: &str) -> Cow<'_, str> {
    if !text.contains(['“', '”', '„', '‘']) {
        return text.into();
    }
    text.split_inclusive('\n').map(straighten_line).collect::<String>().into()
}

fn straighten_line(line: &str) -> String {
    let mut chars: Vec<char> = line.chars().collect();
    let (mut open, mut previous, mut is_in_straight_quotes) = (None, ':', false);
    for index in 0..chars.len() {
        let c = chars[index];
        let ends_value =
            || chars[index + 1..].iter().find(|c| !c.is_whitespace()).is_none_or(|next| ":,]}#".contains(*next));
        match (c, open) {
            ('"', _) if previous != '\\' => (is_in_straight_quotes, open) = (!is_in_straight_quotes, None),
            ('“' | '”' | '„' | '‘', None) if !is_in_straight_quotes && ":[{,-".contains(previous) => {
                open = Some(index)
            }
            ('“' | '”' | '’', Some(start)) if (c == '’') == (chars[start] == '‘') && ends_value() => {
                (chars[start], chars[index], open) = ('"', '"', None);
            }
            _ => {}
        }
        previous = if c.is_whitespace() { previous } else { c };
    }
    chars.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_quotes_around_a_whole_value_are_straightened() {
        assert_eq!(straighten_quotes("{“a”: [“who’s”, ‘b’, “”]}"), r#"{"a": ["who’s", "b", ""]}"#);
        for prose in ["about: He said “go”", "name: “Big” bomb", r#"name: "a, “b”, c""#] {
            assert_eq!(straighten_quotes(prose), prose);
        }
    }
}
