//! What is written on the scratchpad, and the edits that it is made of. Nothing here checks anything.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::{
    chess::{self, Color, Piece, Position, Rank, Square},
    modules::shoddy_chess::{
        Coordinates, NotedGame, PieceId, Placement, PossibleGames, QueueCursor, Rules, Seen, SquareCall, StartNumber,
    },
};

/// One step of undo. These are stored, and replaying them needs no search.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Number {
        number: StartNumber,
        swap: bool,
    },
    /// Writes the coordinate of a stage, which may be the next one.
    Note {
        stage: usize,
        call: SquareCall,
    },
    /// Moves a piece, moves its side's cursor past it, and notes the square unless the list is ahead of the board.
    Move(#[serde(with = "As::<DisplayFromStr>")] Square, #[serde(with = "As::<DisplayFromStr>")] Square),
    /// Changes the square on which the last move ends.
    Amend(#[serde(with = "As::<DisplayFromStr>")] Square),
    Remove(#[serde(with = "As::<DisplayFromStr>")] Square),
    Cursor(#[serde(with = "As::<DisplayFromStr>")] Color, QueueCursor),
    /// Starts afresh with this list, and plays `path` by the rules.
    Rewrite {
        heard: NotedGame,
        path: Coordinates,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PadMove {
    pub piece: PieceId,
    pub from: Square,
    pub to: Square,
    pub captured: Option<PieceId>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    pub number: Option<StartNumber>,
    pub swap: bool,
    pub notes: Vec<SquareCall>,
    pub board: Placement,
    pub moves: Vec<PadMove>,
    /// Each side's place in the queues, which is known once the number is.
    pub cursors: Option<[QueueCursor; Color::NUM]>,
    /// The pieces that were taken off by hand, each with the number of moves made by then.
    pub removed: Vec<(usize, PieceId)>,
}

impl Edit {
    /// Makes the edit that plays a game that fits the list, or if there is none, the list up to its first gap.
    pub fn following(heard: NotedGame, possible: Option<&PossibleGames>) -> Self {
        let known = || Coordinates(heard.coordinates.iter().map_while(|call| call.0).collect());
        let path = possible.map_or_else(known, |possible| possible.example.coordinates.clone());
        Self::Rewrite { heard, path }
    }

    /// Returns how many squares the edit holds in lists.
    pub(super) fn listed_squares(&self) -> usize {
        if let Self::Rewrite { heard, path } = self { heard.coordinates.len() + path.0.len() } else { 0 }
    }

    pub fn whole_game(seen: &Seen) -> Self {
        Self::Rewrite { heard: seen.into(), path: seen.coordinates.clone() }
    }
}

impl Sheet {
    pub fn blank() -> Self {
        let board = Placement::start();
        Self {
            number: None,
            swap: false,
            notes: Vec::new(),
            board,
            moves: Vec::new(),
            cursors: None,
            removed: Vec::new(),
        }
    }

    /// Makes a sheet with the moves made as far as the list is possible.
    pub fn following(heard: NotedGame, rules: &Rules) -> Self {
        let (mut sheet, possible) = (Self::blank(), rules.possible_games(&heard).ok());
        sheet.apply(&Edit::following(heard, possible.as_ref()), rules);
        sheet
    }

    pub fn heard(&self) -> Option<NotedGame> {
        Some(NotedGame { number: self.number?, swap: self.swap, coordinates: self.notes.clone() })
    }

    pub fn side_to_move(&self) -> Color {
        Color::index(self.moves.len() % 2)
    }

    /// Whether `piece` is a pawn that has been on the far rank.
    pub fn is_promoted(&self, piece: PieceId) -> bool {
        let far_rank = Rank::Eighth.relative_to(piece.color);
        piece.name.piece() == Piece::Pawn && self.moves.iter().any(|mv| mv.piece == piece && mv.to.rank() == far_rank)
    }

    /// Returns the board as the chess engine sees it.
    pub fn position(&self) -> Position {
        let kind = |piece: PieceId| if self.is_promoted(piece) { Piece::Queen } else { piece.name.piece() };
        let men = self.board.pieces().map(|(square, piece)| (piece.color, kind(piece), square));
        Position::from_pieces(chess::Rules::SHODDY, self.side_to_move(), men)
    }

    /// Applies an edit. One that makes no sense here, as in a file that was changed by hand, does nothing.
    pub fn apply(&mut self, edit: &Edit, rules: &Rules) {
        match *edit {
            Edit::Number { number, swap } => {
                (self.number, self.swap) = (Some(number), swap);
                self.reread_queues(rules);
            }
            Edit::Note { stage, call } if stage == self.notes.len() + 1 => self.notes.push(call),
            Edit::Note { stage, call } => {
                if let Some(note) = self.notes.get_mut(stage.wrapping_sub(1)) {
                    *note = call;
                }
            }
            Edit::Move(from, to) => {
                if let Some(piece) = self.move_piece(from, to) {
                    self.move_cursor_past(piece, rules);
                }
            }
            Edit::Amend(to) => self.amend(to, rules),
            Edit::Remove(square) => {
                self.removed.extend(self.board[square].take().map(|piece| (self.moves.len(), piece)))
            }
            Edit::Cursor(color, cursor) => {
                if let Some(cursors) = &mut self.cursors {
                    cursors[color as usize] = cursor;
                }
            }
            Edit::Rewrite { ref heard, ref path } => {
                *self = Self {
                    number: Some(heard.number),
                    swap: heard.swap,
                    notes: heard.coordinates.clone(),
                    ..Self::blank()
                };
                let mut game = rules.start(heard.number, heard.swap);
                for (from, to) in path.0.iter().map_while(|&to| Some((game.follow(to).ok()?.from, to))) {
                    self.move_piece(from, to);
                }
                self.cursors = Some(game.cursors());
            }
        }
    }

    fn move_piece(&mut self, from: Square, to: Square) -> Option<PieceId> {
        let piece = self.board[from].take()?;
        self.moves.push(PadMove { piece, from, to, captured: self.board[to].replace(piece) });
        if self.notes.len() < self.moves.len() {
            self.notes.push(SquareCall(Some(to)));
        }
        Some(piece)
    }

    fn amend(&mut self, to: Square, rules: &Rules) {
        let Some(last) = self.moves.pop() else { return };
        self.board[last.to] = last.captured;
        self.board[last.from] = Some(last.piece);
        if self.notes.get(self.moves.len()..) == Some(&[SquareCall(Some(last.to))]) {
            self.notes.pop();
        }
        if to == last.from {
            self.reread_queues(rules);
        } else {
            self.move_piece(last.from, to);
        }
    }

    fn move_cursor_past(&mut self, piece: PieceId, rules: &Rules) {
        if let Some(cursors) = &mut self.cursors {
            let cursor = &mut cursors[piece.color as usize];
            *cursor = rules.queues().find(piece.name, *cursor).next();
        }
    }

    fn reread_queues(&mut self, rules: &Rules) {
        self.cursors = self.number.map(|number| number.cursors(self.swap));
        for mv in self.moves.clone() {
            self.move_cursor_past(mv.piece, rules);
        }
    }
}
