//! What can be known of a game in which some stages went unread.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{
    game::{Game, ImpossibleGame, StageError},
    noted::{Coordinates, NotedGame, Seen, SquareCall},
    pieces::{PieceId, PieceName, Placement},
    queues::PIECES,
    rules::{Answer, Rules},
};
use crate::{
    chess::{BitBoard, Color, Square, color_name},
    document::{Block, Table},
    text::{join, list},
};

/// How many moves are tried before giving up.
const MAX_STEPS: usize = 200_000;

/// A summary of all the games that fit what was noted.
pub struct PossibleGames {
    /// One of the games that fit.
    pub example: Seen,
    squares: Vec<BitBoard>,
    movers: Vec<BTreeSet<PieceId>>,
    /// Where each piece may end. `None` means that it was captured.
    ends: BTreeMap<PieceId, BTreeSet<Option<Square>>>,
    preplaced: BitBoard,
}

#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    #[error(transparent)]
    Impossible(ImpossibleGame),
    #[error("stage {0}: too many games fit from here on; give the square of more of the unread stages")]
    TooOpen(usize),
}

struct Search<'a> {
    calls: &'a [SquareCall],
    path: Vec<Square>,
    steps: usize,
    example: Option<Vec<Square>>,
    squares: Vec<BitBoard>,
    movers: Vec<BTreeSet<PieceId>>,
    /// The squares on which each piece has ended, by its [`piece_index`].
    ends: [BitBoard; PIECE_COUNT],
    /// A bit for each piece that has been on the board at the end of every game, by its [`piece_index`].
    survivors: u32,
    preplaced: BitBoard,
    /// The error of the game that got furthest.
    furthest: Option<ImpossibleGame>,
}

const PIECE_COUNT: usize = Color::NUM * PIECES;

fn piece_index(piece: PieceId) -> usize {
    piece.color as usize * PIECES + piece.name as usize
}

impl Rules {
    pub fn possible_games(&self, noted: &NotedGame) -> Result<PossibleGames, SolveError> {
        let too_open = || SolveError::TooOpen(1 + noted.coordinates.iter().take_while(|call| call.0.is_some()).count());
        if self.too_open.is_continued_by(noted) {
            return Err(too_open());
        }
        let mut search = Search::new(&noted.coordinates);
        search.search(&self.start(noted.number, noted.swap));
        if search.steps > MAX_STEPS {
            self.too_open.remember(noted);
            return Err(too_open());
        }
        let Search { example, squares, movers, ends, survivors, preplaced, furthest, .. } = search;
        let Some(example) = example else {
            return Err(SolveError::Impossible(furthest.expect("a search that finds no game has met an error")));
        };
        let ends_of = |piece| {
            let captured = (survivors >> piece_index(piece) & 1 == 0).then_some(None);
            ends[piece_index(piece)].iter().map(Some).chain(captured).collect()
        };
        Ok(PossibleGames {
            example: Seen { number: noted.number, swap: noted.swap, coordinates: Coordinates(example) },
            squares,
            movers,
            ends: Placement::start().pieces().map(|(_, piece)| (piece, ends_of(piece))).collect(),
            preplaced,
        })
    }
}

impl<'a> Search<'a> {
    fn new(calls: &'a [SquareCall]) -> Self {
        Self {
            calls,
            path: Vec::new(),
            steps: 0,
            example: None,
            squares: vec![BitBoard::EMPTY; calls.len()],
            movers: vec![BTreeSet::new(); calls.len()],
            ends: [BitBoard::EMPTY; PIECE_COUNT],
            survivors: u32::MAX,
            preplaced: BitBoard::FULL,
            furthest: None,
        }
    }

    /// Returns whether any game that continues `game` fits the rest of the calls.
    fn search(&mut self, game: &Game) -> bool {
        let stage = self.path.len();
        let Some(call) = self.calls.get(stage) else {
            self.add_end(game);
            return true;
        };
        let Some(turn) = game.turn() else {
            self.fail(|| game.dead_king().map_or(StageError::Blocked(game.side_to_move()), StageError::GameOver));
            return false;
        };
        if let Some(to) = call.0.filter(|&to| turn.moves.iter().all(|mv| mv.to != to)) {
            self.steps += 1;
            let reach = || turn.moves.iter().map(|mv| mv.to).collect();
            self.fail(|| StageError::OutOfReach { piece: turn.piece, from: turn.from, to, reach: reach() });
            return false;
        }
        let mut fits = false;
        for &mv in turn.moves.iter().filter(|mv| call.0.is_none_or(|to| to == mv.to)) {
            self.steps += 1;
            if self.steps > MAX_STEPS {
                break;
            }
            let mut next = game.clone();
            next.play(&turn, mv);
            self.path.push(mv.to);
            if self.search(&next) {
                self.squares[stage] |= mv.to.bitboard();
                fits = true;
            }
            self.path.pop();
        }
        if fits {
            self.movers[stage].insert(turn.piece);
        }
        fits
    }

    fn fail(&mut self, error: impl FnOnce() -> StageError) {
        let stage = self.path.len() + 1;
        if self.furthest.as_ref().is_none_or(|furthest| furthest.stage < stage) {
            self.furthest = Some(ImpossibleGame { stage, error: error() });
        }
    }

    fn add_end(&mut self, game: &Game) {
        self.example.get_or_insert_with(|| self.path.clone());
        let mut on_board = 0;
        for (square, piece) in game.board().pieces() {
            self.ends[piece_index(piece)] |= square.bitboard();
            on_board |= 1 << piece_index(piece);
        }
        self.survivors &= on_board;
        self.preplaced &= game.fixed();
    }
}

impl PossibleGames {
    fn uncertain_pieces(&self) -> impl Iterator<Item = (PieceId, Vec<String>)> {
        let place = |end: &Option<Square>| end.map_or("captured".to_owned(), |square| square.to_string());
        self.ends
            .iter()
            .filter(|(_, ends)| ends.len() > 1)
            .map(move |(&piece, ends)| (piece, ends.iter().rev().map(place).collect()))
    }

    /// Lists the uncertain pieces, as in `WP5: e4 or e3`. Returns `None` if the board is certain.
    pub fn doubts(&self) -> Option<String> {
        let doubts: Vec<_> =
            self.uncertain_pieces().map(|(piece, places)| format!("{piece}: {}", list(places, "or"))).collect();
        (!doubts.is_empty()).then(|| doubts.join("; "))
    }

    /// Reduces the `example`'s answer to what holds in every game.
    fn certain_part(&self, mut answer: Answer) -> Answer {
        for (square, piece) in answer.board.pieces().collect::<Vec<_>>() {
            answer.board[square] = Some(piece).filter(|piece| self.ends[piece].len() == 1);
        }
        let is_surely_dead = |color| self.ends[&PieceId { color, name: PieceName::K }].len() == 1;
        Answer {
            dead_king: answer.dead_king.filter(|&color| is_surely_dead(color)),
            preplaced: self.preplaced,
            ..answer
        }
    }

    fn answer(&self, rules: &Rules) -> Answer {
        self.certain_part(rules.follow(&self.example).expect("the example was played through"))
    }

    /// Returns the answer as JSON. If some stages are unread, it has only what is certain, plus `options` and `unread`.
    pub fn to_json(&self, rules: &Rules, noted: &NotedGame) -> Value {
        let mut answer = json!(self.answer(rules));
        let unread = (1..).zip(&noted.coordinates).zip(&self.squares).filter(|((_, call), _)| call.0.is_none());
        let names = |squares: &BitBoard| squares.iter().map(|square| square.to_string()).collect::<Vec<_>>();
        let unread: BTreeMap<usize, _> = unread.map(|((stage, _), squares)| (stage, names(squares))).collect();
        if !unread.is_empty() {
            answer["movers"] =
                self.movers.iter().map(|movers| json!(movers.first().filter(|_| movers.len() == 1))).collect();
            answer["unread"] = json!(unread);
            answer["options"] = json!(self.uncertain_pieces().collect::<BTreeMap<_, _>>());
        }
        answer
    }

    /// Explains who moved at each stage, and what is left to do on the board.
    pub fn explain(&self, rules: &Rules) -> Vec<Block> {
        let answer = self.answer(rules);
        let stages = (1..).zip(self.squares.iter().zip(&self.movers));
        let rows = stages
            .map(|(stage, (&squares, movers)): (u32, _)| [stage.to_string(), list(squares, "or"), list(movers, "or")]);
        let to_place = answer.board.only(!answer.preplaced);
        let placements = join(to_place.pieces().map(|(square, piece)| format!("{piece}\u{a0}{square}")), ", ");
        let doubts = self.doubts();
        let caption = if doubts.is_some() { "What is certain" } else { "The final board" };

        let mut blocks = vec![
            Block::Table(Table::new(["Stage", "Square", "Mover"], rows)),
            Block::Boards(vec![answer.board.diagram(caption, to_place.differences(&Placement::EMPTY))]),
        ];
        if let Some(color) = answer.dead_king {
            blocks.push(Block::text(format!("The {} king is captured: press !!! now.", color_name(color))));
        }
        if !placements.is_empty() {
            blocks.push(Block::text(format!("Place {placements}.")));
        } else if doubts.is_none() {
            blocks.push(Block::text("There is nothing to place."));
        }
        blocks.extend(doubts.map(|doubts| Block::text(format!("Uncertain: {doubts}."))));
        blocks
    }
}
