//! From the number and the squares to the movers and the final board.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::{
    figures,
    game::Game,
    machine::ShoddyChess,
    pieces::{PieceId, Placement},
    queues::{Number, Queues},
};
use crate::{
    bomb::{Edgework, Setting},
    chess::{BitBoard, Color, NotASquare, Square, color_name, parse_square},
    dice::Dice,
    modules::rulebook::{Rulebook, Unanswerable},
    page::Block,
    text::{self, list},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(super) swapped_by: Vec<String>,
    pub(super) queues: Queues,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an object with number, swap and coordinates")]
pub struct Seen {
    pub number: Number,
    #[serde(default)]
    pub swap: bool,
    pub coordinates: Coordinates,
}

/// Where each stage's move ends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Coordinates(pub Vec<Square>);

impl TryFrom<Vec<String>> for Coordinates {
    type Error = Impossible;

    /// Reads squares as people type them: `h4 A6`, `h4,a6` or `h 4`.
    fn try_from(typed: Vec<String>) -> Result<Self, Impossible> {
        let mut words = typed.iter().flat_map(|text| text::words(text)).peekable();
        let mut squares = Vec::new();
        while let Some(word) = words.next() {
            let rank = words.next_if(|next| word.len() == 1 && next.len() == 1).unwrap_or_default();
            let square = parse_square(&[word, rank].concat());
            squares.push(square.map_err(|error| Impossible { stage: squares.len() + 1, fault: error.into() })?);
        }
        Ok(Self(squares))
    }
}

impl From<Coordinates> for Vec<String> {
    fn from(coordinates: Coordinates) -> Self {
        coordinates.0.iter().map(Square::to_string).collect()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Answer {
    pub movers: Vec<PieceId>,
    #[serde(serialize_with = "by_name")]
    pub dead_king: Option<Color>,
    pub board: Placement,
    #[serde(serialize_with = "in_text_order")]
    pub preplaced: BitBoard,
}

fn by_name<S: Serializer>(color: &Option<Color>, serializer: S) -> Result<S::Ok, S::Error> {
    color.map(color_name).serialize(serializer)
}

fn in_text_order<S: Serializer>(squares: &BitBoard, serializer: S) -> Result<S::Ok, S::Error> {
    let mut names: Vec<String> = squares.iter().map(|square| square.to_string()).collect();
    names.sort_unstable();
    names.serialize(serializer)
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("stage {stage}: {fault}")]
pub struct Impossible {
    stage: usize,
    fault: Fault,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    NotASquare(#[from] NotASquare),
    #[error("it is the turn of {piece} on {from}, which cannot reach {to}, only {}", list(.reach, "or"))]
    OutOfReach { piece: PieceId, from: Square, to: Square, reach: Vec<Square> },
    #[error("the {} king was captured one stage earlier, which ends the game", color_name(*.0))]
    GameOver(Color),
    #[error("no {} piece can move", color_name(*.0))]
    Blocked(Color),
}

impl Rules {
    pub fn follow(&self, seen: &Seen) -> Result<Answer, Impossible> {
        let mut game = Game::new(&self.queues, seen.number, seen.swap);
        let mut movers = Vec::new();
        for (stage, &to) in (1..).zip(&seen.coordinates.0) {
            let impossible = |fault| Impossible { stage, fault };
            let turn = game.turn().ok_or_else(|| {
                impossible(game.dead_king().map_or(Fault::Blocked(game.side_to_move()), Fault::GameOver))
            })?;
            let mv = *turn.moves.iter().find(|mv| mv.to == to).ok_or_else(|| {
                let reach = turn.moves.iter().map(|mv| mv.to).collect();
                impossible(Fault::OutOfReach { piece: turn.piece, from: turn.from, to, reach })
            })?;
            game.play(&turn, mv);
            movers.push(turn.piece);
        }
        Ok(Answer { movers, dead_king: game.dead_king(), board: game.board(), preplaced: game.fixed() })
    }

    /// Plays up to `stages` moves. `None` in the rare game in which a side is left without a move.
    fn play_out(&self, swap: bool, stages: usize, dice: &mut Dice) -> Option<Seen> {
        let number = Number::deal(dice);
        let mut game = Game::new(&self.queues, number, swap);
        let mut squares = Vec::new();
        while squares.len() < stages && game.dead_king().is_none() {
            let turn = game.turn()?;
            let mv = game.choose(&turn, dice);
            game.play(&turn, mv);
            squares.push(mv.to);
        }
        Some(Seen { number, swap, coordinates: Coordinates(squares) })
    }
}

impl Rulebook for Rules {
    type Module = ShoddyChess;
    type Seen = Seen;
    type Answer = Answer;

    fn deal(self: Arc<Self>, setting: &Setting, mut dice: Dice) -> ShoddyChess {
        let swap = self.swapped_by.iter().any(|id| setting.carries(id));
        let counted = setting.counted_modules();
        let seen = (0..1000).find_map(|_| self.play_out(swap, counted.saturating_sub(1), &mut dice));
        let seen = seen.expect("hardly any game leaves a side without a move");
        let answer = self.follow(&seen).expect("the expert can follow a dealt game");
        ShoddyChess::new(seen, answer, counted)
    }

    fn seen(module: &ShoddyChess) -> Seen {
        module.seen.clone()
    }

    fn answer(&self, seen: &Seen, _: Option<&Edgework>) -> Result<Answer, Unanswerable> {
        self.follow(seen).map_err(Unanswerable::because)
    }

    fn figure(&self, name: &str) -> Option<Vec<Block>> {
        figures::figure(self, name)
    }
}
