//! Implements as much of the Universal Chess Interface as chess programs need.
//!
//! A search is over in a fraction of a second, so it runs between two commands. Limits on time become limits on
//! nodes, which keeps a seeded game the same on any machine.

use super::{
    levels::{Level, NotALevel},
    search::{SearchLimits, WIN_SCORE, search_best_move},
};
use crate::{
    chess::{Color, FenError, Game, Position, Rules},
    random::Seed,
    text::{printable, quote},
};

/// A search speed that even an old laptop reaches.
const NODES_PER_MILLISECOND: u64 = 400;

#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Command {
    Uci,
    IsReady,
    UciNewGame,
    SetOption,
    Position,
    Go,
    #[strum(serialize = "stop", serialize = "ponderhit")]
    Stop,
    Quit,
}

#[derive(strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum EngineOption {
    Level,
    Seed,
}

#[derive(Debug, thiserror::Error)]
enum UciError {
    #[error(transparent)]
    Level(#[from] NotALevel),
    #[error("{} is not a seed", quote(.0))]
    Seed(String),
    #[error("position must be followed by startpos or fen")]
    NoPosition,
    #[error("illegal position: {0}")]
    Fen(#[from] FenError),
    #[error("illegal position: move {number}, {}, cannot be played", quote(.word))]
    IllegalMove { number: usize, word: String },
}

pub struct Engine {
    game: Game,
    level: Level,
    /// The value of the `Seed` option. Without one, each game gets its own seed.
    chosen_seed: Option<Seed>,
    seed_of_game: Seed,
    /// The answer to `go infinite` or `go ponder`, which must wait to be asked for.
    pending_best_move: Option<String>,
}

impl Engine {
    pub fn new() -> Self {
        let game = Game::new(Position::start(Rules::STANDARD));
        Self { game, level: Level::LOWEST, chosen_seed: None, seed_of_game: Seed::fresh(), pending_best_move: None }
    }

    /// Handles one line and returns the lines to send back, or `None` after `quit`. Words before a command, and lines
    /// without one, are ignored.
    pub fn handle_line(&mut self, line: &str) -> Option<Vec<String>> {
        let words: Vec<_> = line.split_whitespace().collect();
        let found = words.iter().enumerate().find_map(|(index, word)| Some((word.parse().ok()?, &words[index + 1..])));
        let Some((command, arguments)) = found else { return Some(Vec::new()) };
        let replies = match command {
            Command::Quit => return None,
            Command::Uci => Ok(vec![
                format!("id name CLUELESS (Zeitnot {})", env!("CARGO_PKG_VERSION")),
                "id author the Zeitnot contributors".to_owned(),
                format!("option name Level type spin default 1 min 1 max {}", Level::all().count()),
                format!("option name Seed type spin default -1 min -1 max {}", i32::MAX),
                "uciok".to_owned(),
            ]),
            Command::IsReady => Ok(vec!["readyok".to_owned()]),
            Command::UciNewGame => {
                *self = Self { level: self.level, chosen_seed: self.chosen_seed, ..Self::new() };
                Ok(Vec::new())
            }
            Command::SetOption => self.set_option(arguments).map(|()| Vec::new()),
            Command::Position => read_position(arguments).map(|game| self.game = game).map(|()| Vec::new()),
            Command::Go => Ok(self.go(arguments)),
            Command::Stop => Ok(Vec::from_iter(self.pending_best_move.take())),
        };
        Some(replies.unwrap_or_else(|error| vec![format!("info string error: {}", printable(&error.to_string()))]))
    }

    /// Ignores unknown options, as the protocol requires.
    fn set_option(&mut self, arguments: &[&str]) -> Result<(), UciError> {
        let ["name", name, "value", value] = *arguments else { return Ok(()) };
        match name.parse() {
            Ok(EngineOption::Level) => self.level = value.parse()?,
            Ok(EngineOption::Seed) if value == "-1" => self.chosen_seed = None,
            Ok(EngineOption::Seed) => {
                self.chosen_seed = Some(Seed(value.parse().map_err(|_| UciError::Seed(value.to_owned()))?))
            }
            Err(_) => {}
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
        let limits = SearchLimits {
            depth: number("depth").map(|depth| depth.min(99) as u8),
            nodes: [number("nodes"), time.map(|time| time.saturating_mul(NODES_PER_MILLISECOND))]
                .into_iter()
                .flatten()
                .min(),
            moves: after("searchmoves").into_iter().map_while(|word| position.find_move(word)).collect(),
        };

        let mut lines = Vec::from_iter(self.pending_best_move.take());
        let choice =
            search_best_move(&self.game, self.level.skill(), self.chosen_seed.unwrap_or(self.seed_of_game), &limits);
        lines.extend(choice.map(|choice| {
            let moves_to_mate = (WIN_SCORE - choice.score.abs() + 1) / 2 * choice.score.signum();
            let score = if choice.score.abs() > WIN_SCORE / 2 {
                format!("mate {moves_to_mate}")
            } else {
                format!("cp {}", choice.score)
            };
            format!("info depth {} nodes {} score {score} pv {}", choice.depth, choice.nodes, choice.mv)
        }));
        let answer = format!("bestmove {}", choice.map_or("(none)".to_owned(), |choice| choice.mv.to_string()));
        if words.contains(&"infinite") || words.contains(&"ponder") {
            self.pending_best_move = Some(answer);
        } else {
            lines.push(answer);
        }
        lines
    }
}

fn read_position(words: &[&str]) -> Result<Game, UciError> {
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut game = Game::new(match start {
        ["startpos"] => Position::start(Rules::STANDARD),
        ["fen", fields @ ..] => Position::from_fen(&fields.join(" "), Rules::STANDARD)?,
        _ => return Err(UciError::NoPosition),
    });
    for (number, &word) in moves.iter().enumerate().skip(1) {
        let mv = game.position().find_move(word);
        game.play(mv.ok_or_else(|| UciError::IllegalMove { number, word: word.to_owned() })?);
    }
    Ok(game)
}
