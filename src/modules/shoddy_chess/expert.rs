//! From the number and the squares to the movers and the final board.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::{
    dictation, figures,
    game::{Game, ImpossibleGame, StageError},
    machine::ShoddyChess,
    noted::SquareCall,
    pieces::{PieceId, Placement},
    queues::{Queues, StartNumber},
    timeline::Timeline,
};
use crate::{
    chess::{BitBoard, Color, Square, color_name},
    document::theme,
    module_api::rulebook::*,
};

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(super) swapped_by: Vec<String>,
    pub(super) queues: Queues,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an object with number, swap and coordinates")]
pub struct Seen {
    pub number: StartNumber,
    #[serde(default)]
    pub swap: bool,
    pub coordinates: Coordinates,
}

/// Where each stage's move ends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Coordinates(pub Vec<Square>);

impl TryFrom<Vec<String>> for Coordinates {
    type Error = ImpossibleGame;

    fn try_from(typed: Vec<String>) -> Result<Self, ImpossibleGame> {
        let read =
            |(stage, call): (usize, SquareCall)| call.0.ok_or(ImpossibleGame { stage, error: StageError::Unread });
        (1..).zip(SquareCall::read_all(&typed.join(" "))?).map(read).collect::<Result<_, _>>().map(Self)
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

impl Answer {
    pub(super) fn at_end_of(game: &Game, movers: Vec<PieceId>) -> Self {
        Self { movers, dead_king: game.dead_king(), board: game.board(), preplaced: game.fixed() }
    }
}

fn by_name<S: Serializer>(color: &Option<Color>, serializer: S) -> Result<S::Ok, S::Error> {
    color.map(color_name).serialize(serializer)
}

fn in_text_order<S: Serializer>(squares: &BitBoard, serializer: S) -> Result<S::Ok, S::Error> {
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

    pub fn follow(&self, seen: &Seen) -> Result<Answer, ImpossibleGame> {
        let mut game = self.start(seen.number, seen.swap);
        let follow =
            |(stage, &to)| game.follow(to).map(|turn| turn.piece).map_err(|error| ImpossibleGame { stage, error });
        let movers = (1..).zip(&seen.coordinates.0).map(follow).collect::<Result<_, _>>()?;
        Ok(Answer::at_end_of(&game, movers))
    }

    /// A module that plays `seen` and has already shown `from` stages of it.
    pub fn resume(&self, seen: Seen, from: usize) -> Result<ShoddyChess, ImpossibleGame> {
        let answer = self.follow(&seen)?;
        let stages = answer.movers.len();
        let mut module = ShoddyChess::new(seen, answer, stages + 1);
        module.is_stepped_by_hand = true;
        module.timeline = Timeline::starting_at(from.min(stages));
        Ok(module)
    }

    /// Plays up to `stages` moves. `None` in the rare game in which a side is left without a move.
    fn play_out(&self, swap: bool, stages: usize, rng: &mut SeededRng) -> Option<Seen> {
        let number = StartNumber::deal(rng);
        let mut game = self.start(number, swap);
        let mut squares = Vec::new();
        while squares.len() < stages && game.dead_king().is_none() {
            let turn = game.turn()?;
            let mv = game.choose(&turn, rng);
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

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> ShoddyChess {
        let swap = self.swapped_by.iter().any(|id| context.carries(id));
        let counted = context.counted_modules();
        let seen = (0..1000).find_map(|_| self.play_out(swap, counted.saturating_sub(1), &mut rng));
        let seen = seen.expect("hardly any game leaves a side without a move");
        let answer = self.follow(&seen).expect("the expert can follow a dealt game");
        ShoddyChess::new(seen, answer, counted)
    }

    fn seen(module: &ShoddyChess) -> Seen {
        module.seen.clone()
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        self.follow(seen).map_err(AnswerError::because)
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        let placements = crate::text::join(
            dictation::order(answer).into_iter().map(|(square, piece)| format!("{piece} {square}")),
            " ",
        );
        let place = (!placements.is_empty()).then(|| format!("place {}", placements.to_lowercase()));
        let submit = (!answer.movers.is_empty()).then(|| "submit".to_owned());
        answer.dead_king.map(|_| "!!!".to_owned()).into_iter().chain(place).chain(submit).collect()
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        let mut wrong = answer.clone();
        let (square, _) = rng.shuffled(answer.board.only(!answer.preplaced).pieces()).pop()?;
        wrong.board[square] = None;
        Some(self.solution_commands(seen, &wrong))
    }

    fn drawing(&self) -> Drawing {
        Drawing::plate([1.0; 2], theme::RECESS)
            .screen([-0.235, 0.405], [0.44, 0.125], "---3", theme::AMBER)
            .rimmed([0.16, 0.405], [0.28, 0.125], theme::RED)
            .text([0.16, 0.405], 0.09, "!!!", theme::CHALK)
            .screen([0.0, -0.075], [0.91, 0.76], "e4", theme::CHALK)
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        figures::figure(self, name)
    }
}
