//! The curly quotes that word processors and chat programs put in place of straight ones.

use std::borrow::Cow;

/// For JSON and YAML. Only a pair that encloses a whole key or value is changed, so those in prose stay.
pub fn straighten_quotes(text: &str) -> Cow<'_, str> {
    if !text.contains(['“', '”', '„', '‘']) {
        return text.into();
    }
    text.split_inclusive('\n').map(straighten_line).collect::<String>().into()
}

fn straighten_line(line: &str) -> String {
    let mut signs: Vec<char> = line.chars().collect();
    let (mut open, mut before, mut is_in_straight) = (None, ':', false);
    for index in 0..signs.len() {
        let sign = signs[index];
        let ends_value =
            || signs[index + 1..].iter().find(|sign| !sign.is_whitespace()).is_none_or(|next| ":,]}#".contains(*next));
        match (sign, open) {
            ('"', _) if before != '\\' => (is_in_straight, open) = (!is_in_straight, None),
            ('“' | '”' | '„' | '‘', None) if !is_in_straight && ":[{,-".contains(before) => open = Some(index),
            ('“' | '”' | '’', Some(start)) if (sign == '’') == (signs[start] == '‘') && ends_value() => {
                (signs[start], signs[index], open) = ('"', '"', None);
            }
            _ => {}
        }
        before = if sign.is_whitespace() { before } else { sign };
    }
    signs.into_iter().collect()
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
