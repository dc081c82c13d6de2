//! A match in Portable Game Notation.

use jiff::tz::TimeZone;

use super::Match;
use crate::{
    chess::{Color, Position, Variant},
    text::join,
};

impl Match {
    /// Writes the standard's export format: further tags in the order of their names, and a blank line at the end.
    pub fn pgn(&self) -> String {
        let result = self.ending().map_or("*", |ending| match ending.winner() {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        });
        let name =
            |color| if color == self.human { "Player".to_owned() } else { format!("CLUELESS level {}", self.level) };
        let mut tags = vec![
            ("Event", "Casual game".to_owned()),
            ("Site", "Zeitnot".to_owned()),
            ("Date", TimeZone::system().to_datetime(self.started).strftime("%Y.%m.%d").to_string()),
            ("Round", "-".to_owned()),
            ("White", name(Color::White)),
            ("Black", name(Color::Black)),
            ("Result", result.to_owned()),
        ];
        let start = self.game.positions()[0];
        if start != Position::start(start.rules()) {
            tags.extend([("FEN", start.to_string()), ("SetUp", "1".to_owned())]);
        }
        tags.extend((self.variant == Variant::Shoddy).then(|| ("Variant", "Shoddy Chess".to_owned())));

        let moves = self.game.moves().enumerate().map(|(ply, (before, mv))| {
            if ply == 0 || before.turn() == Color::White { before.numbered_san(mv) } else { before.san(mv) }
        });
        let text = join(moves.chain([result.to_owned()]), " ");
        let lines = textwrap::Options::new(79).word_splitter(textwrap::WordSplitter::NoHyphenation);
        format!(
            "{}\n\n{}\n\n",
            join(tags.iter().map(|(tag, value)| format!("[{tag} \"{value}\"]")), "\n"),
            textwrap::fill(&text, lines)
        )
    }
}
