//! Implements as much of the Universal Chess Interface as chess programs need.
//!
//! A search is over in a fraction of a second, so it runs between two commands. Limits on time become limits on
//! nodes, which keeps a seeded game the same on any machine.

use super::{
    levels::{Level, NotALevel},
    search::{SearchLimits, SearchResult, WIN_SCORE, search_best_move},
};
use crate::{
    chess::{Color, FenError, Game, Move, Position, Rules},
    random::Seed,
    text::{join, printable, quote},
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
    /// These need no answer, but the words after them must not be taken for commands.
    #[strum(serialize = "debug", serialize = "register")]
    Ignored,
    Quit,
}

#[derive(strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum EngineOption {
    Level,
    Seed,
    #[strum(serialize = "UCI_LimitStrength")]
    LimitStrength,
    #[strum(serialize = "UCI_Elo")]
    Elo,
}

#[derive(Debug, thiserror::Error)]
enum UciError {
    #[error(transparent)]
    Level(#[from] NotALevel),
    #[error("{} is not a seed", quote(.0))]
    Seed(String),
    #[error("{} is not a rating", quote(.0))]
    Elo(String),
    #[error("{} is neither true nor false", quote(.0))]
    Switch(String),
    #[error("illegal position: the word moves is missing before {}", quote(.0))]
    MisplacedMove(String),
    #[error("position must be followed by startpos or fen")]
    NoPosition,
    #[error("illegal position: {0}")]
    Fen(#[from] FenError),
    #[error("illegal position: move {number}, {}, cannot be played", quote(.word))]
    IllegalMove { number: usize, word: String },
}

#[derive(Clone, Copy)]
struct Options {
    level: Level,
    /// Without a seed, each game gets its own.
    seed: Option<Seed>,
    /// Whether `elo` chooses the level.
    limits_strength: bool,
    elo: u32,
}

impl Options {
    /// Ignores unknown options, as the protocol requires. A name and a value may have several words.
    fn set(&mut self, words: &[&str]) -> Result<(), UciError> {
        let name = join(after(words, "name").iter().take_while(|&&word| word != "value"), " ");
        let value = after(words, "value").join(" ");
        match name.parse() {
            Ok(EngineOption::Level) => self.level = value.parse()?,
            Ok(EngineOption::Seed) if value == "-1" => self.seed = None,
            Ok(EngineOption::Seed) => self.seed = Some(Seed(value.parse().map_err(|_| UciError::Seed(value))?)),
            Ok(EngineOption::LimitStrength) => {
                self.limits_strength = value.to_lowercase().parse().map_err(|_| UciError::Switch(value))?
            }
            Ok(EngineOption::Elo) => self.elo = value.parse().map_err(|_| UciError::Elo(value))?,
            Err(_) => {}
        }
        Ok(())
    }

    fn level(self) -> Level {
        if self.limits_strength { Level::nearest_to_rating(self.elo) } else { self.level }
    }
}

pub struct Engine {
    /// The game to find a move in, or `None` if the last position was refused.
    game: Option<Game>,
    options: Options,
    seed_of_game: Seed,
    /// The answer to `go infinite` or `go ponder`, which must wait to be asked for.
    pending_best_move: Option<String>,
}

impl Engine {
    pub fn new() -> Self {
        Self {
            game: Some(Game::new(Position::start(Rules::STANDARD))),
            options: Options { level: Level::LOWEST, seed: None, limits_strength: false, elo: Level::HIGHEST.rating() },
            seed_of_game: Seed::fresh(),
            pending_best_move: None,
        }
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
                "option name UCI_LimitStrength type check default false".to_owned(),
                format!(
                    "option name UCI_Elo type spin default {1} min {0} max {1}",
                    Level::LOWEST.rating(),
                    Level::HIGHEST.rating()
                ),
                format!("option name Seed type spin default -1 min -1 max {}", i32::MAX),
                "uciok".to_owned(),
            ]),
            Command::IsReady => Ok(vec!["readyok".to_owned()]),
            Command::UciNewGame => {
                *self = Self { options: self.options, ..Self::new() };
                Ok(Vec::new())
            }
            Command::SetOption => self.options.set(arguments).map(|()| Vec::new()),
            Command::Position => {
                self.game = None;
                read_position(arguments).map(|game| self.game = Some(game)).map(|()| Vec::new())
            }
            Command::Ignored => Ok(Vec::new()),
            Command::Go => Ok(self.go(arguments)),
            Command::Stop => Ok(Vec::from_iter(self.pending_best_move.take())),
        };
        Some(replies.unwrap_or_else(|error| vec![format!("info string error: {}", printable(&error.to_string()))]))
    }

    fn go(&mut self, words: &[&str]) -> Vec<String> {
        let mut lines = Vec::from_iter(self.pending_best_move.take());
        let (skill, seed) = (self.options.level().skill(), self.options.seed.unwrap_or(self.seed_of_game));
        let search = |game: &Game| search_best_move(game, skill, seed, &read_limits(words, game.position()));
        let answer = match self.game.as_ref().map(search) {
            None => "bestmove 0000".to_owned(),
            Some(None) => "bestmove (none)".to_owned(),
            Some(Some(choice)) => {
                lines.push(info_line(&choice));
                format!("bestmove {}", choice.mv)
            }
        };
        if words.contains(&"infinite") || words.contains(&"ponder") {
            self.pending_best_move = Some(answer);
        } else {
            lines.push(answer);
        }
        lines
    }
}

/// Returns the words after the first `keyword`, or none if it is absent.
fn after<'a>(words: &'a [&'a str], keyword: &str) -> &'a [&'a str] {
    words.iter().position(|&word| word == keyword).map_or(&[], |index| &words[index + 1..])
}

fn find_move(position: &Position, word: &str) -> Option<Move> {
    position.find_move(word).or_else(|| position.find_castling_onto_rook(word))
}

fn read_limits(words: &[&str], position: &Position) -> SearchLimits {
    let number = |name: &str| Some(after(words, name).first()?.parse::<i64>().ok()?.max(0) as u64);
    let clock = number(if position.turn() == Color::White { "wtime" } else { "btime" });
    let time = [number("movetime"), clock.map(|left| left / 20)].into_iter().flatten().min();
    let nodes = [number("nodes"), time.map(|time| time.saturating_mul(NODES_PER_MILLISECOND))];
    SearchLimits {
        depth: number("depth").map(|depth| depth.min(99) as u8),
        nodes: nodes.into_iter().flatten().min(),
        moves: after(words, "searchmoves").iter().filter_map(|word| find_move(position, word)).collect(),
    }
}

fn info_line(SearchResult { mv, continuation, score, depth, nodes }: &SearchResult) -> String {
    let score = if score.abs() > WIN_SCORE / 2 {
        format!("mate {}", (WIN_SCORE - score.abs() + 1) / 2 * score.signum())
    } else {
        format!("cp {score}")
    };
    format!("info depth {depth} nodes {nodes} score {score} pv {}", join([mv].into_iter().chain(continuation), " "))
}

/// Unknown words before `moves` are skipped, as the protocol requires. Among the moves they are refused, because one
/// that is left out would give another position.
fn read_position(words: &[&str]) -> Result<Game, UciError> {
    const FEN_FIELDS: usize = 6;
    let start = &words[..words.iter().position(|&word| word == "moves").unwrap_or(words.len())];
    if let Some(word) = start.iter().find(|word| word.parse::<Move>().is_ok()) {
        return Err(UciError::MisplacedMove((*word).to_owned()));
    }
    let mut game = Game::new(if start.contains(&"fen") {
        let fen = join(after(start, "fen").iter().take(FEN_FIELDS), " ");
        Position::from_fen_dropping_stale_rights(&fen, Rules::STANDARD)?
    } else if start.contains(&"startpos") {
        Position::start(Rules::STANDARD)
    } else {
        return Err(UciError::NoPosition);
    });
    for (number, &word) in (1..).zip(after(words, "moves")) {
        let mv = find_move(game.position(), word);
        game.play(mv.ok_or_else(|| UciError::IllegalMove { number, word: word.to_owned() })?);
    }
    Ok(game)
}
