//! What is written on the scratchpad, and what each edit does to it. Nothing here checks anything.

use super::edit::{Edit, Splice};
use crate::{
    chess::{self, BitBoard, Color, Piece, Position, Rank, Square},
    modules::shoddy_chess::{
        MAX_STAGES, NotedGame, PieceId, PieceName, Placement, QueueCursor, Rules, SquareCall, StartNumber,
        dictation_order,
    },
};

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

    pub fn is_blank(&self) -> bool {
        self.number.is_none() && self.notes.is_empty()
    }

    pub fn fallen_king(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.board.find(PieceId { color, name: PieceName::K }).is_none())
    }

    /// Returns the pieces that the defuser has to place, in the order that takes the fewest presses.
    pub fn to_place(&self) -> Vec<(Square, PieceId)> {
        let has_king_fallen = self.fallen_king().is_some();
        let is_placed = |&(_, piece): &(Square, PieceId)| {
            piece.name != PieceName::K && (has_king_fallen || self.moves.iter().any(|mv| mv.piece == piece))
        };
        let squares = BitBoard::from_iter(self.board.pieces().filter(is_placed).map(|(square, _)| square));
        dictation_order(&self.board.only(squares))
    }

    /// Returns the first move that chess does not allow, with its stage.
    pub fn first_illegal_move(&self) -> Option<(usize, PadMove)> {
        let mut sheet = Self::blank();
        (1..).zip(self.moves.iter().copied()).find(|(_, mv)| {
            let is_legal = mv.piece.color == sheet.side_to_move()
                && sheet.position().moves_from(mv.from).iter().any(|legal| legal.to == mv.to);
            sheet.move_piece(mv.from, mv.to);
            !is_legal
        })
    }

    /// Returns the board as the chess engine sees it.
    pub fn position(&self) -> Position {
        let kind = |piece: PieceId| if self.is_promoted(piece) { Piece::Queen } else { piece.name.piece() };
        let men = self.board.pieces().map(|(square, piece)| (piece.color, kind(piece), square));
        Position::from_pieces(chess::Rules::SHODDY, self.side_to_move(), men)
    }

    pub fn after(&self, edit: &Edit, rules: &Rules) -> Self {
        let mut sheet = self.clone();
        sheet.apply(edit, rules);
        sheet
    }

    /// Returns the sheet after all of `edits`. It searches for a game at most once.
    pub fn replaying(&self, edits: &[Edit], rules: &Rules) -> Self {
        // The edits before one that starts afresh leave no trace.
        let edits =
            &edits[edits.iter().rposition(|edit| matches!(edit, Edit::Rewrite { .. } | Edit::Clear)).unwrap_or(0)..];
        let last_search = edits.iter().rposition(|edit| matches!(edit, Edit::Follow { .. }));
        let mut sheet = self.clone();
        for (index, edit) in edits.iter().enumerate() {
            match edit {
                Edit::Follow { splice, .. } if Some(index) != last_search => _ = splice.apply(&mut sheet.notes),
                _ => sheet.apply(edit, rules),
            }
        }
        sheet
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
            Edit::Splice(ref splice) => self.splice(splice, rules),
            Edit::Follow { number, swap, ref splice } => {
                splice.apply(&mut self.notes);
                let heard = NotedGame { number, swap, coordinates: std::mem::take(&mut self.notes) };
                if heard.coordinates.len() > MAX_STAGES {
                    self.notes = heard.coordinates;
                } else {
                    *self = Self::following(heard, rules);
                }
            }
            Edit::Clear => *self = Self::blank(),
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

    /// Changes the list, and makes the moves again with the same pieces. A stage that is put in has no mover, so the
    /// moves from there on are taken back, and so are those from the first whose piece has now been captured.
    fn splice(&mut self, splice: &Splice, rules: &Rules) {
        let start = splice.stage.wrapping_sub(1);
        if !splice.apply(&mut self.notes) || start >= self.moves.len() {
            return;
        }
        let mut moves = std::mem::take(&mut self.moves);
        let (made, changed) = (moves.len(), splice.removes.min(splice.calls.len()));
        for (mv, call) in moves[start..].iter_mut().zip(&splice.calls[..changed]) {
            mv.to = call.0.unwrap_or(mv.to);
        }
        let end = if splice.calls.len() > splice.removes { made } else { start + splice.removes };
        moves.drain((start + changed).min(made)..end.min(made));

        self.board = Placement::start();
        for mv in moves {
            let Some(from) = self.board.find(mv.piece) else { break };
            self.move_piece(from, mv.to);
        }
        for square in self.removed.iter().filter_map(|&(_, piece)| self.board.find(piece)).collect::<Vec<_>>() {
            self.board[square] = None;
        }
        if self.moves.len() != made {
            self.reread_queues(rules);
        }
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
