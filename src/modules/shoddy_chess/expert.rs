//! From the number and the squares to the movers and the final board.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::{
    dictation, figures,
    game::{Fault, Game, Impossible},
    machine::ShoddyChess,
    noted::Call,
    pieces::{PieceId, Placement},
    queues::{Number, Queues},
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

    fn try_from(typed: Vec<String>) -> Result<Self, Impossible> {
        let read = |(stage, call): (usize, Call)| call.0.ok_or(Impossible { stage, fault: Fault::Unread });
        (1..).zip(Call::read_all(&typed.join(" "))?).map(read).collect::<Result<_, _>>().map(Self)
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
    pub fn start(&self, number: Number, swap: bool) -> Game {
        Game::new(&self.queues, number, swap)
    }

    pub fn is_swapped_by(&self, id: &str) -> bool {
        self.swapped_by.iter().any(|known| known == id)
    }

    pub fn queues(&self) -> &Queues {
        &self.queues
    }

    pub fn follow(&self, seen: &Seen) -> Result<Answer, Impossible> {
        let mut game = self.start(seen.number, seen.swap);
        let follow = |(stage, &to)| game.follow(to).map(|turn| turn.piece).map_err(|fault| Impossible { stage, fault });
        let movers = (1..).zip(&seen.coordinates.0).map(follow).collect::<Result<_, _>>()?;
        Ok(Answer::at_end_of(&game, movers))
    }

    /// A module that plays `seen` and has already shown `from` stages of it.
    pub fn resume(&self, seen: Seen, from: usize) -> Result<ShoddyChess, Impossible> {
        let answer = self.follow(&seen)?;
        let stages = answer.movers.len();
        let mut module = ShoddyChess::new(seen, answer, stages + 1);
        module.timeline = Timeline::starting_at(from.min(stages));
        Ok(module)
    }

    /// Plays up to `stages` moves. `None` in the rare game in which a side is left without a move.
    fn play_out(&self, swap: bool, stages: usize, dice: &mut Dice) -> Option<Seen> {
        let number = Number::deal(dice);
        let mut game = self.start(number, swap);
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

    fn answer(&self, seen: &Seen, _: Briefing) -> Result<Answer, Unanswerable> {
        self.follow(seen).map_err(Unanswerable::because)
    }

    fn script(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        let placements = crate::text::join(
            dictation::order(answer).into_iter().map(|(square, piece)| format!("{piece} {square}")),
            " ",
        );
        let place = (!placements.is_empty()).then(|| format!("place {}", placements.to_lowercase()));
        let submit = (!answer.movers.is_empty()).then(|| "submit".to_owned());
        answer.dead_king.map(|_| "!!!".to_owned()).into_iter().chain(place).chain(submit).collect()
    }

    #[cfg(test)]
    fn blunder(&self, seen: &Seen, answer: &Answer, dice: &mut Dice) -> Option<Vec<String>> {
        let mut wrong = answer.clone();
        let (square, _) = dice.shuffled(answer.board.only(!answer.preplaced).pieces()).pop()?;
        wrong.board[square] = None;
        Some(self.script(seen, &wrong))
    }

    fn sketch(&self) -> Sketch {
        Sketch::plate([1.0; 2], theme::RECESS)
            .screen([-0.235, 0.405], [0.44, 0.125], "---3", theme::AMBER)
            .rimmed([0.16, 0.405], [0.28, 0.125], theme::RED)
            .text([0.16, 0.405], 0.09, "!!!", theme::CHALK)
            .screen([0.0, -0.075], [0.91, 0.76], "e4", theme::CHALK)
    }

    fn figure(&self, name: &str) -> Option<Vec<Block>> {
        figures::figure(self, name)
    }
}
