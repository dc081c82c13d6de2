//! What can be known of a game in which some stages went unread.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{
    game::{Game, ImpossibleGame, StageError},
    noted::{Coordinates, NotedGame, Seen, SquareCall},
    pieces::{PieceId, PieceName, Placement},
    rules::{Answer, Rules},
};
use crate::{
    chess::{BitBoard, Square, color_name},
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
    path: Vec<(Square, PieceId)>,
    steps: usize,
    possible: PossibleGames,
    found: bool,
    /// The error of the game that got furthest.
    furthest: Option<ImpossibleGame>,
}

impl Rules {
    pub fn possible_games(&self, noted: &NotedGame) -> Result<PossibleGames, SolveError> {
        let stages = noted.coordinates.len();
        let possible = PossibleGames {
            example: Seen { number: noted.number, swap: noted.swap, coordinates: Coordinates(Vec::new()) },
            squares: vec![BitBoard::EMPTY; stages],
            movers: vec![BTreeSet::new(); stages],
            ends: Placement::start().pieces().map(|(_, piece)| (piece, BTreeSet::new())).collect(),
            preplaced: BitBoard::FULL,
        };
        let mut search =
            Search { calls: &noted.coordinates, path: Vec::new(), steps: 0, possible, found: false, furthest: None };
        search.search(&self.start(noted.number, noted.swap));
        match search.furthest {
            _ if search.steps > MAX_STEPS => {
                Err(SolveError::TooOpen(1 + noted.coordinates.iter().take_while(|call| call.0.is_some()).count()))
            }
            Some(impossible) if !search.found => Err(SolveError::Impossible(impossible)),
            _ => Ok(search.possible),
        }
    }
}

impl Search<'_> {
    fn search(&mut self, game: &Game) {
        let Some(call) = self.calls.get(self.path.len()) else { return self.add(game) };
        let targets = match (call.0, game.turn()) {
            (Some(square), _) => vec![square],
            (None, Some(turn)) => turn.moves.iter().map(|mv| mv.to).collect(),
            (None, None) => {
                return self
                    .fail(game.dead_king().map_or(StageError::Blocked(game.side_to_move()), StageError::GameOver));
            }
        };
        for to in targets {
            self.steps += 1;
            if self.steps > MAX_STEPS {
                return;
            }
            let mut next = game.clone();
            match next.follow(to) {
                Ok(turn) => {
                    self.path.push((to, turn.piece));
                    self.search(&next);
                    self.path.pop();
                }
                Err(error) => self.fail(error),
            }
        }
    }

    fn fail(&mut self, error: StageError) {
        let stage = self.path.len() + 1;
        if self.furthest.as_ref().is_none_or(|furthest| furthest.stage < stage) {
            self.furthest = Some(ImpossibleGame { stage, error });
        }
    }

    fn add(&mut self, game: &Game) {
        let possible = &mut self.possible;
        if !std::mem::replace(&mut self.found, true) {
            possible.example.coordinates.0 = self.path.iter().map(|&(square, _)| square).collect();
        }
        for (index, &(square, mover)) in self.path.iter().enumerate() {
            possible.squares[index] |= square.bitboard();
            possible.movers[index].insert(mover);
        }
        let board = game.board();
        for (&piece, ends) in &mut possible.ends {
            ends.insert(board.find(piece));
        }
        possible.preplaced &= game.fixed();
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
