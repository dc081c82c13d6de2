//! Replays the game from its start, to find the moves that are left.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    LousyChess,
    game::{Board, Game, Goal, Player},
};
use crate::{
    bomb::SerialNumber,
    chess::{Color, color_name},
    document::theme,
    module_api::rulebook::*,
    text::join,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    setup: Board,
    pub(super) engines: BTreeMap<char, Vec<Goal>>,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub(super) white: Player,
    pub(super) black: Player,
    #[serde(rename = "move")]
    pub(super) move_number: usize,
    pub(super) turn: String,
    pub(super) board: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) moves: Vec<String>,
}

impl Answer {
    pub(super) fn command(&self) -> String {
        format!("press {}", self.moves.join(" ").replace('-', " "))
    }
}

impl Rules {
    fn play(&self, players: [Player; 2], serial: SerialNumber) -> Option<Game> {
        let side =
            |player: Player| Some((self.engines.get(&player.engine.to_ascii_uppercase())?.as_slice(), player.seed));
        Some(Game::play(self.setup, [side(players[0])?, side(players[1])?], serial))
    }

    /// The board at that move, and the moves from there on.
    pub(super) fn play_on(
        &self,
        players: [Player; 2],
        move_number: usize,
        turn: &str,
        bomb: KnownEdgework,
    ) -> Result<(Board, Answer), AnswerError> {
        let game = self.play(players, bomb.serial()?);
        let game =
            game.ok_or_else(|| AnswerError::because(format!("the engines are {}", join(self.engines.keys(), ", "))))?;
        let due = move_number.saturating_sub(1).min(99) * 2
            + usize::from(turn.eq_ignore_ascii_case(color_name(Color::Black)));
        let Some(left @ [first, ..]) = game.plies.get(due..) else {
            return Err(AnswerError::because(
                "with these engines and this serial number, the game ends before that move",
            ));
        };
        Ok((first.before, Answer { moves: left.iter().map(|ply| format!("{}-{}", ply.from, ply.to)).collect() }))
    }

    /// `None` if the game is too short.
    fn draw(&self, serial: SerialNumber, rng: &mut SeededRng) -> Option<LousyChess> {
        let (engines, seeds) = (rng.shuffled(self.engines.keys().copied()), rng.shuffled(0..10));
        let players =
            [Player { engine: *engines.first()?, seed: seeds[0] }, Player { engine: *engines.get(1)?, seed: seeds[1] }];
        let Game { board: end, plies, is_stuck, .. } = self.play(players, serial)?;
        let last = (plies.len() + usize::from(is_stuck)).checked_sub(1).filter(|&last| last >= 12)?;
        let due = last - 4 - rng.below(3);
        // The last move is not shown, so an engine that copies it cannot go first.
        let copies =
            self.engines[&players[due % 2].engine].iter().any(|goal| matches!(goal, Goal::Mirror | Goal::SamePiece));
        Some(LousyChess { players, plies, end, due: due - usize::from(copies), has_origin: false, is_flat: true })
    }
}

impl Rulebook for Rules {
    type Module = LousyChess;
    type Seen = Seen;
    type Answer = Answer;

    fn validate(&self) -> Vec<Diagnostic> {
        let mut rng = crate::random::Seed(0).stream("check", 0);
        let lasts = (0..10).all(|_| {
            let serial = SerialNumber::deal(&mut rng);
            (0..20).any(|_| self.draw(serial, &mut rng).is_some())
        });
        Vec::from_iter((!lasts).then(|| {
            Diagnostic::at(
                "engines:",
                "it takes two engines, named by capitals, whose games usually last 13 half-moves",
            )
        }))
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> LousyChess {
        std::iter::repeat_with(|| self.draw(context.edgework.serial, &mut rng))
            .flatten()
            .next()
            .expect("the draws never end")
    }

    fn seen(module: &LousyChess) -> Seen {
        let [white, black] = module.players;
        Seen {
            white,
            black,
            move_number: module.move_number(),
            turn: color_name(module.side()).to_owned(),
            board: module.board().rows(),
        }
    }

    fn answer(&self, seen: &Seen, bomb: KnownEdgework) -> Result<Answer, AnswerError> {
        let (board, answer) = self.play_on([seen.white, seen.black], seen.move_number, &seen.turn, bomb)?;
        (board.rows() == seen.board).then_some(answer).ok_or_else(|| {
            AnswerError::because("these engines and this serial number do not reach that board at that move")
        })
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![answer.command()]
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        let board = Board::try_from(<[String; 6]>::try_from(seen.board.clone()).unwrap()).unwrap();
        let (from, to) = answer.moves[0].split_once('-')?;
        let wrong = rng
            .shuffled(super::squares())
            .into_iter()
            .find(|&square| board.man(square).is_none() && square.to_string() != to)?;
        Some(vec![format!("press {from} {wrong}")])
    }

    fn drawing(&self) -> Drawing {
        let tile = |face: Drawing, [x, y]: [f32; 2], square| {
            let at = [0.138 * x - 0.38, 0.138 * y - 0.345];
            let face =
                face.slab(at, [0.138; 2], 0.0, if (x + y) % 2.0 == 0.0 { theme::DARK_WOOD } else { theme::LIGHT_WOOD });
            face.each(self.setup.man(square), |face, _, man| {
                let [body, ink] =
                    if man.color == Color::White { [theme::WHITE, theme::INK] } else { [theme::BLACK, theme::CHALK] };
                face.disc(at, 0.058, body).text(at, 0.09, crate::chess::figure(man.piece), ink)
            })
        };
        Drawing::plate([1.0; 2], theme::RECESS)
            .grid(5, super::squares(), tile)
            .key([0.37, -0.32], [0.2, 0.12], "FULL")
            .each(["D3", "K7", "12"], |face, nth, line| {
                face.screen([0.37, 0.22 - 0.15 * nth], [0.21, 0.14], line, theme::CHALK)
            })
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let rank = |(row, rank): (String, u8)| {
            [rank.to_string()].into_iter().chain(row.chars().map(String::from)).collect::<Vec<_>>()
        };
        let goals = |(engine, goals): (&char, &Vec<Goal>)| {
            [engine.to_string(), join(goals.iter().map(|goal| goal.meaning()), "; or else ")]
        };
        Some(vec![Block::Table(match name {
            "setup" => Table::new(
                ["The start (White in capitals)", "a", "b", "c", "d", "e"],
                self.setup.rows().into_iter().zip((1..=6).rev()).map(rank),
            ),
            "engines" => Table::new(["Engine", "Goals"], self.engines.iter().map(goals)),
            _ => return None,
        })])
    }
}
