//! Finds a game that fits the options of a drill.
//!
//! Every move is one that the module itself could pick. A game that goes the wrong way is wound back a few
//! stages and played on, which finds even a game of 200 stages in which both kings live.

use super::weak_spots::WeakSpots;
use crate::{
    chess::Square,
    modules::shoddy_chess::{AnnotatedGame, Coordinates, Rules, Seen, Situation, StartNumber},
    random::{Seed, SeededRng},
    text::{Named, count},
    trainer::{Drill, DrillEnding, DrillKind, DrillOptions, MAX_STAGES, Swap},
};

/// With the module's choice of moves, a king is captured before this stage too seldom for a search to find it.
pub const EARLIEST_DEAD_KING: usize = 23;
const MAX_MOVES_TRIED: usize = 3_000_000;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum DrillError {
    #[error(
        "no king falls by stage {last}; the earliest is stage {EARLIEST_DEAD_KING}. \
         Ask for {} or more, or start from stage 40", count(EARLIEST_DEAD_KING - .from, "stage")
    )]
    KingTooEarly { from: usize, last: usize },
    #[error("a drill has at least 1 stage and ends by stage {MAX_STAGES}, but this one would end at stage {0}")]
    Length(usize),
    #[error("the {0} drill picks its own start and ending; who-moves, real-thing and rebuild let you choose")]
    FixedStart(DrillKind),
    #[error("the first game is always the same; who-moves, real-thing and rebuild take options")]
    FixedGame,
    #[error("only the situation drill takes a situation")]
    NoSituation,
    #[error("no weak spots are on record yet; play a few rounds of who-moves first")]
    NoWeakSpots,
    #[error("no such game turned up; allow a few more stages")]
    NotFound,
    #[error("the pace is 2 to 600 seconds")]
    Pace,
    #[error(
        "a game is a number and its squares, of which at least one is left to play and at most {MAX_STAGES} are given"
    )]
    NotAGame,
}

impl DrillOptions {
    /// Deals a drill. `weak_spots` is called only for the drill of that name, because it reads the history.
    pub fn deal(self, rules: &Rules, seed: Seed, weak_spots: impl FnOnce() -> WeakSpots) -> Result<Drill, DrillError> {
        self.check()?;
        let mut dealer = Dealer { rules, rng: seed.stream("drill", 0), moves_tried: 0 };
        let swap = self.swap == Swap::On || (self.swap == Swap::Random && dealer.rng.chance(1, 2));
        let stages = self.stages();
        let (game, from, situation) = match self.kind {
            DrillKind::FirstGame => (first_game(), 0, None),
            DrillKind::WhoMoves | DrillKind::RealThing | DrillKind::Rebuild => {
                let game = dealer.play(swap, self.from, self.from + stages, self.ending)?;
                let from = if self.kind == DrillKind::Rebuild { game.coordinates.0.len() } else { self.from };
                (game, from, None)
            }
            DrillKind::Situation => {
                let situation = self.situation.unwrap_or_else(|| *dealer.rng.pick(Situation::ALL));
                let (annotated, from) = dealer.containing(situation, swap, stages)?;
                (annotated.seen, from, Some(situation))
            }
            DrillKind::WeakSpots => {
                let weights = weak_spots();
                let situation = weights.pick(&mut dealer.rng).ok_or(DrillError::NoWeakSpots)?;
                let candidates =
                    (0..12).map(|_| dealer.containing(situation, swap, stages)).collect::<Result<Vec<_>, _>>()?;
                let richest =
                    candidates.into_iter().max_by_key(|(annotated, from)| weights.score(&annotated.stages[*from..]));
                let (annotated, from) = richest.ok_or(DrillError::NotFound)?;
                (annotated.seen, from, Some(situation))
            }
        };
        // The lessons of the first game are written for the built-in queues, whatever queues the user has.
        let queues = (self.kind != DrillKind::FirstGame).then(|| rules.queues().fingerprint());
        Ok(Drill { options: self, seed, game, from, queues, situation })
    }

    /// Makes a drill of a game that [`Drill::game_in_words`] wrote, of which `start` stages are already played.
    pub fn with_game(self, seed: Seed, game: &str, start: usize) -> Result<Drill, DrillError> {
        let situation = self.situation;
        let options = Self { situation: situation.filter(|_| self.kind == DrillKind::Situation), ..self };
        options.check()?;
        if self.kind == DrillKind::FirstGame {
            return Err(DrillError::FixedGame);
        }
        let mut words = game.split_whitespace();
        let number = words.next().and_then(|number| number.parse().ok()).ok_or(DrillError::NotAGame)?;
        let squares: Vec<Square> = words.map(str::parse).collect::<Result<_, _>>().map_err(|_| DrillError::NotAGame)?;
        if start >= squares.len() || squares.len() > MAX_STAGES {
            return Err(DrillError::NotAGame);
        }
        let from = if self.kind == DrillKind::Rebuild { squares.len() } else { start };
        let game = Seen { number, swap: self.swap == Swap::On, coordinates: Coordinates(squares) };
        Ok(Drill { options, seed, game, from, queues: None, situation })
    }

    pub fn check(&self) -> Result<(), DrillError> {
        let last = self.from.saturating_add(self.stages());
        if self.situation.is_some() && self.kind != DrillKind::Situation {
            Err(DrillError::NoSituation)
        } else if self.kind == DrillKind::FirstGame && *self != Self::new(DrillKind::FirstGame) {
            Err(DrillError::FixedGame)
        } else if !self.kind.allows_any_start() && (self.from > 0 || self.ending != DrillEnding::Any) {
            Err(DrillError::FixedStart(self.kind))
        } else if self.stages() == 0 || last > MAX_STAGES {
            Err(DrillError::Length(last))
        } else if self.ending == DrillEnding::King && last < EARLIEST_DEAD_KING {
            Err(DrillError::KingTooEarly { from: self.from, last })
        } else if self.pace.is_some_and(|pace| !(2..=600).contains(&pace)) {
            Err(DrillError::Pace)
        } else {
            Ok(())
        }
    }
}

/// The first game has two plain moves for White, and two for Black that pass over a blocked piece. The coach's lessons
/// are written for exactly these moves.
fn first_game() -> Seen {
    let coordinates = Coordinates(vec![Square::A4, Square::B6, Square::G3, Square::A5]);
    Seen { number: "31".parse().expect("two digits"), swap: false, coordinates }
}

struct Dealer<'a> {
    rules: &'a Rules,
    rng: SeededRng,
    moves_tried: usize,
}

impl Dealer<'_> {
    /// Plays a game that ends after stage `from`, and no later than stage `last`.
    fn play(&mut self, swap: bool, from: usize, last: usize, ending: DrillEnding) -> Result<Seen, DrillError> {
        // Some numbers never lead to an early capture of a king, so no number is tried for long.
        let tries_per_number = if ending == DrillEnding::King && last < 40 { 8 } else { 4 * last };
        while self.moves_tried < MAX_MOVES_TRIED {
            let number = StartNumber::deal(&mut self.rng);
            let mut games = vec![self.rules.start(number, swap)];
            let mut squares = Vec::new();
            for _ in 0..tries_per_number {
                while squares.len() < last
                    && let Some(turn) = games[squares.len()].turn()
                {
                    let mut game = games[squares.len()].clone();
                    let mv = game.choose(&turn, &mut self.rng);
                    game.play(&turn, mv);
                    games.push(game);
                    squares.push(mv.to);
                    self.moves_tried += 1;
                }
                let fits = match games[squares.len()].dead_king() {
                    Some(_) => ending != DrillEnding::Survive && squares.len() > from,
                    None => ending != DrillEnding::King && squares.len() == last,
                };
                if fits {
                    return Ok(Seen { number, swap, coordinates: Coordinates(squares) });
                }
                let reach = if self.rng.chance(1, 4) { 24 } else { 6 };
                squares.truncate(squares.len().saturating_sub(2 + self.rng.below(reach)));
                games.truncate(squares.len() + 1);
            }
        }
        Err(DrillError::NotFound)
    }

    /// Returns a game that is cut off soon after the situation, and the stage from which `stages` are left.
    fn containing(
        &mut self,
        situation: Situation,
        swap: bool,
        stages: usize,
    ) -> Result<(AnnotatedGame, usize), DrillError> {
        loop {
            let (swap, last) = if situation == Situation::Swap { (true, stages) } else { (swap, stages.max(100)) };
            let mut seen = self.play(swap, 0, last, DrillEnding::Any)?;
            let annotated = self.rules.annotate(&seen).expect("a dealt game is possible");
            let occurs = annotated.numbered().filter(|(_, stage)| stage.situations.contains(&situation));
            let occurs: Vec<_> = occurs.map(|(number, _)| number).take(3).collect();
            let [white, black] = annotated.after(0).cursors();
            if occurs.is_empty() || (situation == Situation::Swap && white == black) {
                continue;
            }
            let at = *self.rng.pick(&occurs);
            // A piece that has come home must still be there when the board opens.
            let after = if situation == Situation::Home { 0 } else { self.rng.below(stages.div_ceil(2)) };
            let end =
                (at + after).max(if situation == Situation::Home { 0 } else { stages }).min(annotated.stages.len());
            if situation != Situation::DeadKing
                && annotated.after(end).dead_king().is_some()
                && stages < EARLIEST_DEAD_KING
            {
                continue;
            }
            seen.coordinates.0.truncate(end);
            return Ok((
                self.rules.annotate(&seen).expect("the start of a possible game is possible"),
                end.saturating_sub(stages),
            ));
        }
    }
}
