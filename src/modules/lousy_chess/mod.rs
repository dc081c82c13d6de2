//! Lousy Chess: play out the last moves of a game between two predictable engines.

mod game;
mod puzzle;

use std::collections::BTreeMap;

use game::{Board, Game, Goal, Player};
use puzzle::LousyChess;

use crate::{
    bomb::SerialNumber,
    chess::{Color, color_name, side_name},
    language::square_choices,
    module_api::prelude::*,
    random::Seed,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    setup: Board,
    engines: BTreeMap<char, Vec<Goal>>,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    white: Player,
    black: Player,
    #[serde(rename = "move")]
    move_number: usize,
    turn: String,
    board: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    moves: Vec<String>,
}

/// What identifies a point in a game. The expert works the board out from it.
#[derive(Clone, Copy)]
pub struct Report {
    players: [Player; 2],
    move_number: usize,
    turn: Color,
}

impl Rules {
    /// Plays a whole game, or returns `None` if a player names no engine.
    fn play(&self, players: [Player; 2], serial: SerialNumber) -> Option<Game> {
        let side =
            |player: Player| Some((self.engines.get(&player.engine.to_ascii_uppercase())?.as_slice(), player.seed));
        Some(Game::play(self.setup, [side(players[0])?, side(players[1])?], serial))
    }

    /// Returns the board at the reported move, and the moves from there on.
    fn play_from(&self, report: Report, edgework: KnownEdgework) -> Result<(Board, Answer), AnswerError> {
        let unknown_engine = || AnswerError::impossible(format!("the engines are {}", join(self.engines.keys(), ", ")));
        let game = self.play(report.players, edgework.serial()?).ok_or_else(unknown_engine)?;
        let ply = report.move_number.saturating_sub(1).min(99) * 2 + report.turn as usize;
        let Some(rest @ [first, ..]) = game.plies.get(ply..) else {
            let reason = "with these engines and this serial number, the game ends before that move";
            return Err(AnswerError::impossible(reason));
        };
        Ok((first.before, Answer { moves: rest.iter().map(|ply| format!("{}-{}", ply.from, ply.to)).collect() }))
    }

    /// Picks two players at random, and returns `None` if their game is too short.
    fn try_deal(&self, serial: SerialNumber, rng: &mut SeededRng) -> Option<LousyChess> {
        let (engines, seeds) = (rng.shuffled(self.engines.keys().copied()), rng.shuffled(0..10));
        let player = |side: usize| Some(Player { engine: *engines.get(side)?, seed: seeds[side] });
        let players = [player(0)?, player(1)?];
        let game = self.play(players, serial)?;
        let last = (game.plies.len() + usize::from(game.is_stuck)).checked_sub(1).filter(|&last| last >= 12)?;
        let first = last - 4 - rng.below(3);
        // The previous move is not shown, so an engine that copies it cannot go first.
        let goals = &self.engines[&players[first % 2].engine];
        let copies = goals.iter().any(|goal| matches!(goal, Goal::Mirror | Goal::SamePiece));
        Some(LousyChess::new(players, game, first - usize::from(copies)))
    }
}

impl Rulebook for Rules {
    type Puzzle = LousyChess;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Report;

    fn validate(&self, errors: &mut RuleErrors) {
        let mut rng = Seed(0).stream("check", 0);
        let can_be_dealt = (0..10).all(|_| {
            let serial = SerialNumber::deal(&mut rng);
            (0..20).any(|_| self.try_deal(serial, &mut rng).is_some())
        });
        let message = "it takes two engines, named by capitals, whose games usually last 13 half-moves";
        errors.require(can_be_dealt, "engines", message);
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> LousyChess {
        loop {
            if let Some(puzzle) = self.try_deal(context.edgework.serial, &mut rng) {
                return puzzle;
            }
        }
    }

    fn seen(puzzle: &LousyChess) -> Seen {
        let ([white, black], turn) = (puzzle.players, color_name(puzzle.turn()).to_owned());
        Seen { white, black, move_number: puzzle.move_number(), turn, board: puzzle.board().rows() }
    }

    fn answer(&self, seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        let turn = if seen.turn.eq_ignore_ascii_case(color_name(Color::Black)) { Color::Black } else { Color::White };
        let report = Report { players: [seen.white, seen.black], move_number: seen.move_number, turn };
        match self.play_from(report, edgework)? {
            (board, answer) if board.rows() == seen.board => Ok(answer),
            _ => Err(AnswerError::impossible(
                "these engines and this serial number do not reach that board at that move",
            )),
        }
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("press {}", answer.moves.join(" ").replace('-', " "))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let ranks = (1..=6).rev().zip(self.setup.rows());
        let ranks = ranks.map(|(rank, row)| format!("{rank}{row}").chars().map(String::from).collect::<Vec<_>>());
        let engines = (self.engines.iter())
            .map(|(engine, goals)| [engine.to_string(), join(goals.iter().map(|goal| goal.meaning()), "; or else ")]);
        match name {
            "setup" => Some(Table::new(["The start (White in capitals)", "a", "b", "c", "d", "e"], ranks).into()),
            "engines" => Some(Table::new(["Engine", "Goals"], engines).into()),
            _ => None,
        }
    }

    fn tell(puzzle: &LousyChess, _: &BombState) -> String {
        let Seen { white, black, move_number, turn, .. } = Self::seen(puzzle);
        format!("engines {white} and {black}, move {move_number}, {turn} to play")
    }

    fn form(&self, _: usize) -> Form<Report> {
        let players = || self.engines.keys().flat_map(|&engine| (0..=9).map(move |seed| Player { engine, seed }));
        let player = |color| {
            Choices::new(format!("{}'s engine and seed", side_name(color)), players())
                .labelled(color_name(color))
                .in_columns(10)
                .one()
        };
        let sides = Color::ALL.map(|color| (format!("{} to play", color_name(color)), color));
        let turn = Choices::with_words("Side to play", sides).also(|&color| [color_name(color)]).one();
        (player(Color::White)
            .and(player(Color::Black))
            .and(Choices::new("Move", 1..=40).labelled("move").in_columns(10).one())
            .and(turn))
        .map(|((players, move_number), turn)| Report { players: players.into(), move_number, turn })
    }

    fn order_form(&self, _: &LousyChess) -> Form<Vec<String>> {
        let squares = square_choices("Squares", 5, 6).several(1..=40).allowing(&["play", "press"]);
        squares.map(|squares| vec![format!("press {}", join(squares, " "))])
    }

    fn advise(&self, report: &Report, _: &[Report], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let (_, answer) = self.play_from(*report, edgework)?;
        let [white, black] = report.players;
        let reason = format!("that is how {white} and {black} play on from there with this serial number");
        Ok(Advice::new(format!("Play {}.", answer.moves.join(", ")), Self::solution_commands(&answer)).because(reason))
    }
}
