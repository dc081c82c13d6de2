//! The tables, and how to get from the number and the squares to the movers and the final board.

use serde::{Deserialize, Serialize, Serializer};

use super::{
    game::{Game, ImpossibleGame},
    noted::Seen,
    pieces::{PieceId, Placement},
    queues::{Queues, StartNumber},
    too_open::TooOpenList,
};
use crate::chess::{BitBoard, Color, color_name};

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The ids of the modules whose presence swaps the two digits.
    pub(super) swapped_by: Vec<String>,
    pub(super) queues: Queues,
    #[serde(skip)]
    pub(super) too_open: TooOpenList,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Answer {
    pub movers: Vec<PieceId>,
    #[serde(serialize_with = "serialize_color_name")]
    pub dead_king: Option<Color>,
    pub board: Placement,
    #[serde(serialize_with = "serialize_sorted_squares")]
    pub preplaced: BitBoard,
}

impl Answer {
    pub(super) fn at_end_of(game: &Game, movers: Vec<PieceId>) -> Self {
        Self { movers, dead_king: game.dead_king(), board: game.board(), preplaced: game.fixed() }
    }
}

fn serialize_color_name<S: Serializer>(color: &Option<Color>, serializer: S) -> Result<S::Ok, S::Error> {
    color.map(color_name).serialize(serializer)
}

fn serialize_sorted_squares<S: Serializer>(squares: &BitBoard, serializer: S) -> Result<S::Ok, S::Error> {
    let mut names: Vec<String> = squares.iter().map(|square| square.to_string()).collect();
    names.sort_unstable();
    names.serialize(serializer)
}

impl Rules {
    pub fn start(&self, number: StartNumber, swap: bool) -> Game {
        Game::new(&self.queues, number, swap)
    }

    pub fn is_swapped_by(&self, id: &str) -> bool {
        self.swapped_by.iter().any(|known| known == id)
    }

    pub fn queues(&self) -> &Queues {
        &self.queues
    }

    /// Plays through a game whose every square is known.
    pub fn follow(&self, seen: &Seen) -> Result<Answer, ImpossibleGame> {
        let mut game = self.start(seen.number, seen.swap);
        let follow =
            |(stage, &to)| game.follow(to).map(|turn| turn.piece).map_err(|error| ImpossibleGame { stage, error });
        let movers = (1..).zip(&seen.coordinates.0).map(follow).collect::<Result<_, _>>()?;
        Ok(Answer::at_end_of(&game, movers))
    }
}
