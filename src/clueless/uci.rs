//! Enough of the Universal Chess Interface for chess programs.
//!
//! A search is over in a fraction of a second, so it runs between two commands. Limits on time become limits on
//! nodes, which keeps a seeded game the same on any machine.

use super::{
    Level,
    search::{Limits, WIN, think},
};
use crate::{
    chess::{Color, Game, Position, Rules},
    random::Seed,
    text::{printable, quote},
};

/// Slow enough for an old laptop.
const NODES_PER_MILLISECOND: u64 = 400;
const COMMANDS: [&str; 9] =
    ["uci", "isready", "ucinewgame", "setoption", "position", "go", "stop", "ponderhit", "quit"];

pub struct Engine {
    game: Game,
    level: Level,
    /// Without one, each game gets its own.
    chosen_seed: Option<Seed>,
    seed_of_game: Seed,
    /// The answer to `go infinite` or `go ponder`, which must wait to be asked for.
    withheld: Option<String>,
}

impl Engine {
    pub fn new() -> Self {
        let game = Game::new(Position::start(Rules::STANDARD));
        Self { game, level: Level::LOWEST, chosen_seed: None, seed_of_game: Seed::fresh(), withheld: None }
    }

    /// The lines to send back, or `None` after `quit`. Words before a command, and lines without one, are ignored.
    pub fn hear(&mut self, line: &str) -> Option<Vec<String>> {
        let words: Vec<_> = line.split_whitespace().skip_while(|word| !COMMANDS.contains(word)).collect();
        let done = match words[..] {
            ["quit", ..] => return None,
            ["uci", ..] => Ok(vec![
                format!("id name CLUELESS (Zeitnot {})", env!("CARGO_PKG_VERSION")),
                "id author the Zeitnot contributors".to_owned(),
                format!("option name Level type spin default 1 min 1 max {}", Level::all().count()),
                format!("option name Seed type spin default -1 min -1 max {}", i32::MAX),
                "uciok".to_owned(),
            ]),
            ["isready", ..] => Ok(vec!["readyok".to_owned()]),
            ["ucinewgame", ..] => {
                *self = Self { level: self.level, chosen_seed: self.chosen_seed, ..Self::new() };
                Ok(Vec::new())
            }
            ["setoption", "name", name, "value", value] => self.set_option(name, value).map(|()| Vec::new()),
            ["position", ref rest @ ..] => read_position(rest).map(|game| self.game = game).map(|()| Vec::new()),
            ["go", ref rest @ ..] => Ok(self.go(rest)),
            ["stop" | "ponderhit", ..] => Ok(Vec::from_iter(self.withheld.take())),
            _ => Ok(Vec::new()),
        };
        Some(done.unwrap_or_else(|fault| vec![format!("info string error: {}", printable(&fault))]))
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name.to_lowercase().as_str() {
            "level" => self.level = value.parse::<Level>().map_err(|error| error.to_string())?,
            "seed" if value == "-1" => self.chosen_seed = None,
            "seed" => {
                self.chosen_seed = Some(Seed(value.parse().map_err(|_| format!("{} is not a seed", quote(value)))?))
            }
            _ => {}
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> Vec<String> {
        let position = self.game.position();
        let after = |name: &str| words.iter().skip_while(|word| **word != name).skip(1).copied().collect::<Vec<_>>();
        let number = |name: &str| {
            after(name).first().and_then(|word| word.parse::<i64>().ok()).map(|number| number.max(0) as u64)
        };
        let clock = number(if position.turn() == Color::White { "wtime" } else { "btime" });
        let time = [number("movetime"), clock.map(|left| left / 20)].into_iter().flatten().min();
        let limits = Limits {
            depth: number("depth").map(|depth| depth.min(99) as u8),
            nodes: [number("nodes"), time.map(|time| time.saturating_mul(NODES_PER_MILLISECOND))]
                .into_iter()
                .flatten()
                .min(),
            moves: after("searchmoves").into_iter().map_while(|word| position.find_move(word)).collect(),
        };

        let mut lines = Vec::from_iter(self.withheld.take());
        let choice = think(&self.game, self.level.skill(), self.chosen_seed.unwrap_or(self.seed_of_game), &limits);
        lines.extend(choice.map(|choice| {
            let moves_to_mate = (WIN - choice.score.abs() + 1) / 2 * choice.score.signum();
            let score = if choice.score.abs() > WIN / 2 {
                format!("mate {moves_to_mate}")
            } else {
                format!("cp {}", choice.score)
            };
            format!("info depth {} nodes {} score {score} pv {}", choice.depth, choice.nodes, choice.mv)
        }));
        let answer = format!("bestmove {}", choice.map_or("(none)".to_owned(), |choice| choice.mv.to_string()));
        if words.contains(&"infinite") || words.contains(&"ponder") {
            self.withheld = Some(answer);
        } else {
            lines.push(answer);
        }
        lines
    }
}

fn read_position(words: &[&str]) -> Result<Game, String> {
    let (spec, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut game = Game::new(match spec {
        ["startpos"] => Position::start(Rules::STANDARD),
        ["fen", fields @ ..] => Position::from_fen(&fields.join(" "), Rules::STANDARD)
            .map_err(|error| format!("illegal position: {error}"))?,
        _ => return Err("position must be followed by startpos or fen".to_owned()),
    });
    for (number, word) in moves.iter().enumerate().skip(1) {
        game.play(
            game.position()
                .find_move(word)
                .ok_or_else(|| format!("illegal position: move {number}, {}, cannot be played", quote(word)))?,
        );
    }
    Ok(game)
}
