//! The Shoddy Chess games of a round. The lines of several instances may be interleaved.

use std::collections::BTreeMap;

use super::bomb::LoggedBomb;
pub use crate::modules::shoddy_chess::{Placement, Rules};
use crate::{
    chess::{Color, File, Rank, Square, color_name, parse_square},
    modules::shoddy_chess::{LoggedMove, MAX_STAGES, PieceId, StartNumber},
    text::words,
};

const GAME_ID: &str = "ShoddyChessModule";
const MAX_GAMES: usize = 500;
const MAX_SUBMISSIONS: usize = 100;

#[derive(Default)]
pub struct LoggedGame {
    pub(super) instance: u64,
    /// The index of its bomb in the round.
    pub(super) bomb: Option<usize>,
    /// The digit of each side's queue, after any swap.
    white_queue: Option<char>,
    black_queue: Option<char>,
    pub moves: Vec<LoggedMove>,
    pub submitted: Vec<Placement>,
    /// The number of moves made at each press of `!!!` while both kings were on the board.
    pub false_alarms: Vec<usize>,
    pub alarm_was_missed: bool,
    pub is_solved: bool,
    awaits_board: bool,
}

impl LoggedGame {
    /// Returns the number that the display showed, which the log itself does not give.
    pub fn number(&self, is_swapped: bool) -> Option<StartNumber> {
        let (white, black) = (self.white_queue?, self.black_queue?);
        String::from_iter(if is_swapped { [black, white] } else { [white, black] }).parse().ok()
    }
}

#[derive(Default)]
pub struct GameReader {
    by_instance: BTreeMap<u64, LoggedGame>,
    listing: Option<BoardListing>,
}

/// A submitted board that the log is in the middle of listing.
struct BoardListing {
    instance: u64,
    rows: Vec<[Option<PieceId>; 8]>,
}

impl GameReader {
    pub fn is_empty(&self) -> bool {
        self.by_instance.is_empty()
    }

    pub fn read(&mut self, instance: &str, text: &str) {
        let has_room = |instance: &u64| self.by_instance.len() < MAX_GAMES || self.by_instance.contains_key(instance);
        let Some(instance) = instance.parse().ok().filter(has_room) else { return };
        let game = self.by_instance.entry(instance).or_insert_with(|| LoggedGame { instance, ..LoggedGame::default() });
        // The entry after the announcement is the board. Old logs start it without a heading.
        self.listing = std::mem::take(&mut game.awaits_board).then(|| BoardListing { instance, rows: Vec::new() });
        let text = text.to_lowercase();
        match words(&text).collect::<Vec<_>>()[..] {
            ["the", "black", "movequeue", "is", digit] => game.black_queue = digit.chars().next(),
            ["the", _, "movequeue", "is", digit] => game.white_queue = digit.chars().next(),
            [color, name, "moved", "from:", from, "to", to] if game.moves.len() < MAX_STAGES => {
                game.moves.extend(read_move(color, name, from, to))
            }
            ["the", "submitted", "answer", ..] => game.awaits_board = true,
            ["the", "!!!", "button", "was", ..] if game.false_alarms.len() < MAX_SUBMISSIONS => {
                game.false_alarms.push(game.moves.len())
            }
            ["a", "module", "was", "solved", "while", ..] => game.alarm_was_missed = true,
            ["that", "matches", ..] => game.is_solved = true,
            _ => self.read_row(&text),
        }
    }

    pub fn read_row(&mut self, line: &str) {
        let Some(BoardListing { instance, rows }) = &mut self.listing else { return };
        let cell =
            |word: &str| if word == "###" { Some(None) } else { word.trim_end_matches('#').parse().ok().map(Some) };
        let row = line.split_whitespace().map(cell).collect::<Option<Vec<_>>>();
        rows.extend(row.and_then(|row| <[_; 8]>::try_from(row).ok()));
        if rows.len() == Rank::NUM {
            let mut board = Placement::EMPTY;
            for (rank, row) in Rank::ALL.into_iter().rev().zip(&*rows) {
                File::ALL.into_iter().zip(row).for_each(|(file, &piece)| board[Square::new(file, rank)] = piece);
            }
            let game = self.by_instance.get_mut(instance).filter(|game| game.submitted.len() < MAX_SUBMISSIONS);
            if let Some(game) = game {
                game.submitted.push(board);
            }
            self.listing = None;
        }
    }

    /// Returns the games. A module that solved itself because the bomb had no other modules has none.
    pub fn finish(mut self, bombs: &[LoggedBomb]) -> Vec<LoggedGame> {
        // Where Tweaks says nothing, instances are numbered in the order in which the bombs were built.
        let unlisted = bombs.iter().enumerate().filter(|(_, bomb)| bomb.tweaks_info.is_none());
        let mut by_order = unlisted.flat_map(|(index, bomb)| {
            bomb.modules.iter().filter(|module| module.id.eq_ignore_ascii_case(GAME_ID)).map(move |_| index)
        });
        for game in self.by_instance.values_mut() {
            let by_tweaks = bombs.iter().position(|bomb| bomb.has_instance(GAME_ID, game.instance));
            game.bomb = by_tweaks.or_else(|| by_order.next());
        }
        self.by_instance.into_values().filter(|game| game.black_queue.is_some() || !game.moves.is_empty()).collect()
    }
}

pub fn is_truncated(games: &[LoggedGame]) -> bool {
    let is_full = |game: &LoggedGame| {
        game.moves.len() == MAX_STAGES || game.submitted.len().max(game.false_alarms.len()) == MAX_SUBMISSIONS
    };
    games.len() == MAX_GAMES || games.iter().any(is_full)
}

fn read_move(color: &str, name: &str, from: &str, to: &str) -> Option<LoggedMove> {
    let color = Color::ALL.into_iter().find(|&known| color_name(known) == color)?;
    let piece = PieceId { color, name: name.parse().ok()? };
    Some(LoggedMove { piece, from: parse_square(from).ok()?, to: parse_square(to.trim_end_matches('.')).ok()? })
}
