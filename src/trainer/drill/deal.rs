//! Finds a game that fits a request.
//!
//! Every move is one that the module itself could pick. A game that goes the wrong way is wound back a few
//! stages and played on, which finds even a game of 200 stages in which both kings live.

use super::weak_spots::Weights;
use crate::{
    chess::Square,
    modules::shoddy_chess::{Coordinates, Number, Rules, Seen, Situation, Story},
    random::{Dice, Seed},
    text::{Named, count},
    trainer::{Drill, Ending, Kind, MOST_STAGES, Request, Swap},
};

/// With the module's choice of moves, kings fall earlier too seldom to find.
pub const EARLIEST_DEAD_KING: usize = 23;
/// How many moves are tried before giving up.
const EFFORT: usize = 3_000_000;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Unmet {
    #[error(
        "no king falls by stage {last}; the earliest is stage {EARLIEST_DEAD_KING}. \
         Ask for {} or more, or start from stage 40", count(EARLIEST_DEAD_KING - .from, "stage")
    )]
    KingTooEarly { from: usize, last: usize },
    #[error("a drill has at least 1 stage and ends by stage {MOST_STAGES}, but this one would end at stage {0}")]
    Length(usize),
    #[error("the {0} drill picks its own start and ending; who-moves, real-thing and rebuild let you choose")]
    NotFree(Kind),
    #[error("the first game is always the same; who-moves, real-thing and rebuild take options")]
    FixedGame,
    #[error("only the situation drill takes a situation")]
    NoSituation,
    #[error("no weak spots are on record yet; play a few rounds of who-moves first")]
    NoWeakSpots,
    #[error("no such game turned up; allow a few more stages")]
    NotFound,
}

impl Request {
    /// `weak_spots` is called only for the drill of that name.
    pub fn deal(self, rules: &Rules, seed: Seed, weak_spots: impl FnOnce() -> Weights) -> Result<Drill, Unmet> {
        self.check()?;
        let mut dealer = Dealer { rules, dice: seed.stream("drill", 0), effort: 0 };
        let swap = self.swap == Swap::On || (self.swap == Swap::Random && dealer.dice.chance(1, 2));
        let stages = self.stages();
        let (game, from, situation) = match self.kind {
            Kind::FirstGame => (first_game(), 0, None),
            Kind::WhoMoves | Kind::RealThing | Kind::Rebuild => {
                let game = dealer.play(swap, self.from, self.from + stages, self.ending)?;
                let from = if self.kind == Kind::Rebuild { game.coordinates.0.len() } else { self.from };
                (game, from, None)
            }
            Kind::Situation => {
                let situation = self.situation.unwrap_or_else(|| *dealer.dice.pick(Situation::ALL));
                let (story, from) = dealer.containing(situation, swap, stages)?;
                (story.seen, from, Some(situation))
            }
            Kind::WeakSpots => {
                let weights = weak_spots();
                let situation = weights.draw(&mut dealer.dice).ok_or(Unmet::NoWeakSpots)?;
                let candidates =
                    (0..12).map(|_| dealer.containing(situation, swap, stages)).collect::<Result<Vec<_>, _>>()?;
                let richest = candidates.into_iter().max_by_key(|(story, from)| weights.of(&story.stages[*from..]));
                let (story, from) = richest.ok_or(Unmet::NotFound)?;
                (story.seen, from, Some(situation))
            }
        };
        Ok(Drill { request: self, seed, game, from, queues: Some(rules.queues().fingerprint()), situation })
    }

    pub fn check(&self) -> Result<(), Unmet> {
        let last = self.from.saturating_add(self.stages());
        if self.situation.is_some() && self.kind != Kind::Situation {
            Err(Unmet::NoSituation)
        } else if self.kind == Kind::FirstGame && *self != Self::new(Kind::FirstGame) {
            Err(Unmet::FixedGame)
        } else if !self.kind.is_free() && (self.from > 0 || self.ending != Ending::Any) {
            Err(Unmet::NotFree(self.kind))
        } else if self.stages() == 0 || last > MOST_STAGES {
            Err(Unmet::Length(last))
        } else if self.ending == Ending::King && last < EARLIEST_DEAD_KING {
            Err(Unmet::KingTooEarly { from: self.from, last })
        } else {
            Ok(())
        }
    }
}

/// Two plain moves for White, and two for Black that pass over a blocked piece. The coach's lessons follow it.
fn first_game() -> Seen {
    let coordinates = Coordinates(vec![Square::A4, Square::B6, Square::G3, Square::A5]);
    Seen { number: "31".parse().expect("two digits"), swap: false, coordinates }
}

struct Dealer<'a> {
    rules: &'a Rules,
    dice: Dice,
    effort: usize,
}

impl Dealer<'_> {
    /// A game that ends after stage `from`, and by stage `last`.
    fn play(&mut self, swap: bool, from: usize, last: usize, ending: Ending) -> Result<Seen, Unmet> {
        // Some numbers never lead to an early capture of a king, so no number is tried for long.
        let tries_per_number = if ending == Ending::King && last < 40 { 8 } else { 4 * last };
        while self.effort < EFFORT {
            let number = Number::deal(&mut self.dice);
            let mut games = vec![self.rules.start(number, swap)];
            let mut squares = Vec::new();
            for _ in 0..tries_per_number {
                while squares.len() < last
                    && let Some(turn) = games[squares.len()].turn()
                {
                    let mut game = games[squares.len()].clone();
                    let mv = game.choose(&turn, &mut self.dice);
                    game.play(&turn, mv);
                    games.push(game);
                    squares.push(mv.to);
                    self.effort += 1;
                }
                let fits = match games[squares.len()].dead_king() {
                    Some(_) => ending != Ending::Survive && squares.len() > from,
                    None => ending != Ending::King && squares.len() == last,
                };
                if fits {
                    return Ok(Seen { number, swap, coordinates: Coordinates(squares) });
                }
                let reach = if self.dice.chance(1, 4) { 24 } else { 6 };
                squares.truncate(squares.len().saturating_sub(2 + self.dice.below(reach)));
                games.truncate(squares.len() + 1);
            }
        }
        Err(Unmet::NotFound)
    }

    /// A game cut off soon after the situation, and the stage from which `stages` are left.
    fn containing(&mut self, situation: Situation, swap: bool, stages: usize) -> Result<(Story, usize), Unmet> {
        loop {
            let (swap, last) = if situation == Situation::Swap { (true, stages) } else { (swap, stages.max(100)) };
            let mut seen = self.play(swap, 0, last, Ending::Any)?;
            let story = self.rules.tell(&seen).expect("a dealt game is possible");
            let occurs = story.numbered().filter(|(_, stage)| stage.situations.contains(&situation));
            let occurs: Vec<_> = occurs.map(|(number, _)| number).take(3).collect();
            let [white, black] = story.after(0).cursors();
            if occurs.is_empty() || (situation == Situation::Swap && white == black) {
                continue;
            }
            let at = *self.dice.pick(&occurs);
            // A piece that has come home must still be there when the board opens.
            let after = if situation == Situation::Home { 0 } else { self.dice.below(stages.div_ceil(2)) };
            let end = (at + after).max(if situation == Situation::Home { 0 } else { stages }).min(story.stages.len());
            if situation != Situation::DeadKing && story.after(end).dead_king().is_some() && stages < EARLIEST_DEAD_KING
            {
                continue;
            }
            seen.coordinates.0.truncate(end);
            return Ok((self.rules.tell(&seen).expect("so is its beginning"), end.saturating_sub(stages)));
        }
    }
}
