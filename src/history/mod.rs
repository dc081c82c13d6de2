//! The bombs and drills that have been played, finished or not.

mod progress;
mod records;
mod saved_game;
mod saved_summary;
#[cfg(test)]
mod tests;

use std::{num::NonZeroUsize, path::Path, thread};

#[cfg(test)]
pub use progress::GameResult;
pub use progress::{GameKind, Progress, Summary};
pub use records::{BestTime, MissionRecord, Records};
pub use saved_game::{SavedGame, SavedSeries};
use saved_summary::ListedGame;

use crate::{
    game::Game,
    module_api::Catalog,
    store::{Archive, LoadError, Store, StoreError, Stored},
    text::{count, quote},
    trainer::{Course, ScratchpadLevel, WeakSpots},
};

const MIN_GAMES_PER_THREAD: usize = 100;

#[derive(Clone)]
pub struct History {
    pub archive: Archive,
    /// The user's modules, from which saved games are built again.
    pub catalog: Catalog,
}

#[derive(Debug, thiserror::Error)]
pub enum FindGameError {
    #[error("no game is on record yet")]
    Empty,
    #[error("{} is not a game on record; zeitnot history lists them", quote(.0))]
    Unknown(String),
    #[error("{} matches {}; give more of its name", quote(.0), count(*.1, "game"))]
    Ambiguous(String, usize),
    #[error(transparent)]
    Unreadable(#[from] StoreError),
}

impl History {
    pub fn new(store: Store, catalog: Catalog) -> Self {
        Self { archive: Archive { store, ended_folder: "history", unfinished_folder: "unfinished" }, catalog }
    }

    fn replay(&self) -> impl Fn(SavedGame) -> Result<Game, LoadError> {
        |saved| saved.replay(&self.catalog)
    }

    /// Sums up the newest `limit` games that have ended, oldest first. A game that cannot be read is left out.
    pub fn summaries(&self, limit: usize, warn: &mut impl FnMut(StoreError)) -> Vec<Summary> {
        let ids = self.archive.ended_ids().map_err(&mut *warn).unwrap_or_default();
        let newest = &ids[ids.len().saturating_sub(limit)..];
        let share = newest.len().div_ceil(thread::available_parallelism().map_or(1, NonZeroUsize::get));
        let read = |ids: &[String]| ids.iter().map(|id| self.summary(id)).collect::<Vec<_>>();
        let summaries: Vec<_> = thread::scope(|scope| {
            // This thread reads the first share itself, because a browser has no other.
            let mut shares = newest.chunks(share.max(MIN_GAMES_PER_THREAD));
            let first = shares.next().unwrap_or_default();
            let threads: Vec<_> = shares.map(|ids| scope.spawn(|| read(ids))).collect();
            let others = threads.into_iter().map(|thread| thread.join().expect("reading a game does not panic"));
            [read(first)].into_iter().chain(others).collect()
        });
        summaries.into_iter().flatten().filter_map(|summary| summary.map_err(&mut *warn).ok()).collect()
    }

    /// Takes the figures that are stored with a game, or replays the game if it has none.
    fn summary(&self, id: &str) -> Result<Summary, StoreError> {
        let listed = self.archive.store.peek::<ListedGame>(self.archive.ended_folder, id);
        match listed.and_then(|listed| listed.into_summary(id, SavedGame::VERSION)) {
            Some(summary) => Ok(summary),
            None => Ok(Summary::new(id, &self.archive.open(id, self.replay())?)),
        }
    }

    /// Finds a game by its id, by a part of the id that no other game has, by the word `last`, or by its file's path.
    pub fn find(&self, game: &str) -> Result<Game, FindGameError> {
        if game.ends_with(".json") || game.contains(std::path::is_separator) {
            return Ok(self.archive.store.read_path(Path::new(game), self.replay())?);
        }
        let wanted = game.trim().to_lowercase();
        let mut ids = self.archive.ended_ids()?;
        let newest = ids.last().cloned().ok_or(FindGameError::Empty)?;
        ids.retain(|id| if wanted == "last" { *id == newest } else { id.contains(&wanted) });
        match &ids[..] {
            [] => Err(FindGameError::Unknown(game.to_owned())),
            [id] => Ok(self.archive.open(id, self.replay())?),
            _ => Err(FindGameError::Ambiguous(game.to_owned(), ids.len())),
        }
    }

    /// Works out where the player stands in the course.
    pub fn course(&self, warn: &mut impl FnMut(StoreError)) -> Course {
        let mut course = Course::default();
        self.summaries(usize::MAX, warn).iter().filter_map(Summary::attempt).for_each(|attempt| course.record(attempt));
        course
    }

    /// Weighs the player's mistakes in recent games only, because an old weakness may be gone.
    pub fn weak_spots(&self, warn: &mut impl FnMut(StoreError)) -> WeakSpots {
        const RECENT_GAMES: usize = 200;
        let mut games = self.summaries(RECENT_GAMES, warn);
        // At the assist level the scratchpad makes the moves, so those games say nothing about the player.
        games.retain(|game| game.assists.scratchpad != Some(ScratchpadLevel::Assist));
        let tallies = progress::total_tallies(&games);
        WeakSpots::new(|situation| tallies.get(&Some(situation)).copied().unwrap_or_default())
    }
}
