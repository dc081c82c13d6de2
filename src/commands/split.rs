//! Splits pasted text into its commands.

/// Returns the commands in `text`, in order.
///
/// Each line is a command. A command to a module also ends where the next begins, as in `!1 cut 2; !2 cut 3`, because
/// no module has a word like `!2`. Other commands, such as `q !1 cut 2`, may have one and take their whole line.
pub fn split(text: &str) -> Vec<&str> {
    let mut commands = Vec::new();
    for mut rest in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
        while let Some(start) = start_of_second_command(rest) {
            commands.push(rest[..start].trim_end_matches(is_separator));
            rest = &rest[start..];
        }
        commands.push(rest);
    }
    commands
}

fn start_of_second_command(line: &str) -> Option<usize> {
    if !line.trim_start_matches(['!', ' ']).starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let mut marks = line.match_indices('!').map(|(index, _)| index);
    marks.find(|&index| line[..index].ends_with(is_separator) && line[index + 1..].starts_with(char::is_alphanumeric))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_ends_with_its_line_or_where_the_next_one_to_a_module_begins() {
        assert_eq!(split("!1 cut 2\r\n\r\n status \rlook !3"), ["!1 cut 2", "status", "look !3"]);
        assert_eq!(split("1 cut 2;!2 press !!! !q !3 cut 1"), ["1 cut 2", "!2 press !!!", "!q !3 cut 1"]);
        assert_eq!(split("notes1 then !2 cut 3"), ["notes1 then !2 cut 3"]);
    }
}
