//! Text mode for a screen reader.

use crate::process::{Home, output_of};

/// Together, these games show boards, tables, headings and mazes.
const GAMES: [(&str, &str); 3] = [
    (
        "play --text --seed 3 --modules shoddy-chess,maze,lousy-chess --strikes 1",
        "!1 manual\n!2 manual\n!3 look\n!1 !!!\n",
    ),
    ("solve shoddy-chess 29 f4 --swap", ""),
    ("clueless --text", "1\ne4\n"),
];

/// Returns whether the line has an escape code, box drawing, a chess figure, a rule or a row of empty squares.
fn is_drawing(line: &str) -> bool {
    let squeezed = line.replace(' ', "");
    line.contains(|character| matches!(character, '\x1b' | '\u{2500}'..='\u{259f}' | '♔'..='♟'))
        || ["---", "+--", "...."].iter().any(|pattern| squeezed.contains(pattern))
}

#[test]
fn plain_and_no_color_draw_nothing() {
    for (arguments, input) in GAMES {
        let drawn_lines = |flag: &str, no_color: &str| {
            let home = Home::new();
            let mut command = home.command(&format!("{arguments} {flag}"));
            command.env("NO_COLOR", no_color);
            let output = output_of(command, input);
            assert!(output.code == Some(0) && !output.stdout.is_empty(), "{arguments} {flag}: {}", output.stderr);
            let lines = output.stdout.lines().chain(output.stderr.lines());
            lines.filter(|line| is_drawing(line)).collect::<Vec<_>>().join("\n")
        };
        assert_ne!(drawn_lines("", ""), "", "{arguments} draws nothing to begin with");
        assert_eq!(drawn_lines("--plain", ""), "", "{arguments} --plain");
        assert_eq!(drawn_lines("", "1"), "", "{arguments} with NO_COLOR");
    }
}
