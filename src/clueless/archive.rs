//! Saved matches, and the record of results that they add up to. `docs/formats.md` gives the layout.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::{Level, Match};
use crate::{
    chess::{Color, FenError, Game, Position, Variant},
    random::Seed,
    store::{Archive, LoadError, SaveError, SaveSlot, Store, StoreError, Stored},
    text::{join, quote},
};

/// A match as it is stored. All its moves are kept, so that repetitions and the fifty-move count survive.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedMatch {
    started: Timestamp,
    rules: Variant,
    level: Level,
    seed: Seed,
    #[serde(with = "As::<DisplayFromStr>")]
    human: Color,
    start: String,
    moves: String,
    resigned: bool,
    aided: bool,
    counts: bool,
}

#[derive(Debug, thiserror::Error)]
enum SavedMatchError {
    #[error("start: {0}")]
    Start(FenError),
    #[error("half-move {number}, {}, is not legal", quote(.word))]
    IllegalMove { number: usize, word: String },
}

impl Stored for SavedMatch {
    const VERSION: u32 = 1;
}

impl SavedMatch {
    pub(super) fn of(played: &Match) -> Self {
        let &Match {
            started, variant: rules, level, seed, human, has_resigned: resigned, is_aided: aided, counts, ..
        } = played;
        let (start, moves) = (played.game.positions()[0].to_string(), join(played.game.moves().map(|(_, mv)| mv), " "));
        Self { started, rules, level, seed, human, start, moves, resigned, aided, counts }
    }

    pub(super) fn replay(self) -> Result<Match, LoadError> {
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
        let mut game = Game::new(Position::from_fen(&start, variant.rules()).map_err(SavedMatchError::Start)?);
        for (number, word) in (1..).zip(moves.split_whitespace()) {
            game.play(
                game.position()
                    .find_move(word)
                    .ok_or_else(|| SavedMatchError::IllegalMove { number, word: word.to_owned() })?,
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
    /// This is `None` before the first save, and again once the match is stored as ended.
    slot: Option<SaveSlot>,
}

impl MatchArchive {
    pub fn new(store: Store) -> Self {
        Self(Archive { store, ended_folder: "chess", unfinished_folder: "chess-unfinished" })
    }

    pub fn autosave(&self) -> MatchAutosave {
        MatchAutosave { archive: self.clone(), slot: None }
    }

    pub fn resume(&self, warn: &mut impl FnMut(StoreError)) -> Option<(Match, MatchAutosave)> {
        let (played, slot) = self.0.resume(None, SavedMatch::replay, warn)?;
        Some((played, MatchAutosave { archive: self.clone(), slot: Some(slot) }))
    }

    /// Returns the match that was started last, whether it has ended, is saved, or is open in another running copy.
    pub fn latest(&self, warn: &mut impl FnMut(StoreError)) -> Option<Match> {
        let unfinished = self.0.newest_unfinished(SavedMatch::replay, warn);
        self.ended(warn).into_iter().chain(unfinished).max_by_key(|played| played.started)
    }

    /// Returns the matches that have ended, oldest first.
    pub fn ended(&self, warn: &mut impl FnMut(StoreError)) -> Vec<Match> {
        let ids = self.0.ended_ids().map_err(&mut *warn).unwrap_or_default();
        ids.iter().filter_map(|id| self.0.open(id, SavedMatch::replay).map_err(&mut *warn).ok()).collect()
    }
}

impl MatchAutosave {
    /// Saves the match, among the ended ones if it is over. Returns whether that worked.
    pub fn save(&mut self, played: &Match, warn: impl FnOnce(SaveError)) -> bool {
        let has_ended = played.ending().is_some();
        let slot = self.slot.get_or_insert_with(|| self.archive.0.new_slot(Timestamp::now()));
        let is_saved = slot.save(&SavedMatch::of(played), has_ended, warn);
        self.slot.take_if(|_| has_ended && is_saved);
        is_saved
    }

    /// Stores the match as ended with no result, so that it is no longer offered.
    pub fn abandon(self, played: &Match) -> Result<(), SaveError> {
        let mut result = Ok(());
        self.slot.map(|mut slot| slot.save(&SavedMatch::of(played), true, |error| result = Err(error)));
        result
    }
}

/// The player's results under one kind of rules.
#[derive(Debug, Default)]
pub struct Results(Vec<Outcome>);

#[derive(Debug)]
struct Outcome {
    level: Level,
    /// Whether the player won, or `None` for a draw.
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

    /// Returns `None` if the level has not been played.
    pub fn score(&self, level: Level) -> Option<Score> {
        let count = |won| self.at(level).filter(|outcome| outcome.won == won).count();
        self.at(level).next().map(|_| Score { won: count(Some(true)), drawn: count(None), lost: count(Some(false)) })
    }

    /// Whether the player won two of the last three games at `level` without help.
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
