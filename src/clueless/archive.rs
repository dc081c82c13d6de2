//! Saved matches, and the record of results that they add up to. `docs/formats.md` gives the layout.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Level, Match};
use crate::{
    chess::{Color, Game, Position, Variant},
    random::Seed,
    store::{Archive, Folders, LoadError, SaveError, SaveSlot, Store, StoreError, Stored},
    text::{as_text, join, quote},
};

/// The whole game is kept, so that repetitions and the fifty-move count survive.
#[derive(Serialize, Deserialize)]
struct Saved {
    started: Timestamp,
    rules: Variant,
    level: Level,
    seed: Seed,
    #[serde(with = "as_text")]
    human: Color,
    start: String,
    moves: String,
    resigned: bool,
    aided: bool,
    counts: bool,
}

impl Stored for Saved {
    const VERSION: u32 = 1;
}

impl Saved {
    fn of(played: &Match) -> Self {
        let &Match {
            started, variant: rules, level, seed, human, has_resigned: resigned, is_aided: aided, counts, ..
        } = played;
        let (start, moves) = (played.game.positions()[0].to_string(), join(played.game.moves().map(|(_, mv)| mv), " "));
        Self { started, rules, level, seed, human, start, moves, resigned, aided, counts }
    }

    fn replay(self) -> Result<Match, LoadError> {
        let Self {
            started,
            rules: variant,
            level,
            seed,
            human,
            start,
            moves,
            resigned: has_resigned,
            aided: is_aided,
            counts,
        } = self;
        let mut game =
            Game::new(Position::from_fen(&start, variant.rules()).map_err(|error| format!("start: {error}"))?);
        for (number, word) in (1..).zip(moves.split_whitespace()) {
            game.play(
                game.position()
                    .find_move(word)
                    .ok_or_else(|| format!("half-move {number}, {}, is not legal", quote(word)))?,
            );
        }
        Ok(Match { started, variant, level, seed, human, game, has_resigned, is_aided, counts })
    }
}

#[derive(Clone)]
pub struct MatchArchive(Archive);

/// Saves one match while it is played.
pub struct MatchAutosave {
    archive: MatchArchive,
    /// `None` before the first save, and once the match is filed as ended.
    slot: Option<SaveSlot>,
}

impl MatchArchive {
    pub fn new(store: Store) -> Self {
        Self(Archive::new(store, Folders { ended: "chess", unfinished: "chess-unfinished" }))
    }

    pub fn autosave(&self) -> MatchAutosave {
        MatchAutosave { archive: self.clone(), slot: None }
    }

    pub fn resume(&self, warn: &mut impl FnMut(StoreError)) -> Option<(Match, MatchAutosave)> {
        let (played, slot) = self.0.resume(Saved::replay, warn)?;
        Some((played, MatchAutosave { archive: self.clone(), slot: Some(slot) }))
    }

    /// Oldest first.
    pub fn ended(&self, warn: &mut impl FnMut(StoreError)) -> Vec<Match> {
        let ids = self.0.ended().map_err(&mut *warn).unwrap_or_default();
        ids.iter().filter_map(|id| self.0.open(id, Saved::replay).map_err(&mut *warn).ok()).collect()
    }
}

impl MatchAutosave {
    /// Call it after every change. A match that has ended goes into the record. Gives whether it worked.
    pub fn save(&mut self, played: &Match, warn: impl FnOnce(SaveError)) -> bool {
        let slot = self.slot.take().unwrap_or_else(|| self.archive.0.new_slot(Timestamp::now()));
        if played.ending().is_some() {
            return slot.finish(&Saved::of(played)).map_err(warn).is_ok();
        }
        self.slot.insert(slot).save(&Saved::of(played), warn)
    }

    /// The match is kept, but is no longer offered and has no result.
    pub fn abandon(self, played: &Match) -> Result<(), SaveError> {
        self.slot.map_or(Ok(()), |slot| slot.finish(&Saved::of(played)))
    }
}

/// The player's results under one kind of rules.
#[derive(Debug, Default)]
pub struct Results(Vec<Outcome>);

#[derive(Debug)]
struct Outcome {
    level: Level,
    /// `None` for a draw.
    won: Option<bool>,
    is_aided: bool,
}

#[derive(Debug, PartialEq)]
pub struct Score {
    won: usize,
    drawn: usize,
    lost: usize,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "won {}, drawn {}, lost {}", self.won, self.drawn, self.lost)
    }
}

impl Results {
    pub fn of(matches: &[Match], variant: Variant) -> Self {
        let outcome = |played: &Match| {
            let won = played.ending()?.winner().map(|winner| winner == played.human);
            Some(Outcome { level: played.level, won, is_aided: played.is_aided })
        };
        Self(matches.iter().filter(|played| played.counts && played.variant == variant).filter_map(outcome).collect())
    }

    fn at(&self, level: Level) -> impl DoubleEndedIterator<Item = &Outcome> {
        self.0.iter().filter(move |outcome| outcome.level == level)
    }

    /// `None` if the level has not been played.
    pub fn score(&self, level: Level) -> Option<Score> {
        let count = |won| self.at(level).filter(|outcome| outcome.won == won).count();
        self.at(level).next().map(|_| Score { won: count(Some(true)), drawn: count(None), lost: count(Some(false)) })
    }

    /// Two of the last three games there were won without help.
    fn has_beaten(&self, level: Level) -> bool {
        self.at(level).rev().take(3).filter(|outcome| outcome.won == Some(true) && !outcome.is_aided).count() >= 2
    }

    pub fn suggested_level(&self) -> Level {
        Level::all()
            .rfind(|&level| self.has_beaten(level))
            .map_or(Level::LOWEST, |level| level.above().unwrap_or(level))
    }

    pub fn advice(&self) -> String {
        let level = self.suggested_level();
        if self.has_beaten(level) {
            "You have beaten the top level. Well played!".to_owned()
        } else if level == Level::LOWEST {
            "Start at the bottom. Win two games out of three without help, and it is time to move up.".to_owned()
        } else {
            format!("You have the measure of the level below it, so play level {level}.")
        }
    }
}
