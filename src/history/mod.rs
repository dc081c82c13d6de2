//! The bombs and drills that have been played.

pub mod progress;
mod saved_game;
#[cfg(test)]
mod tests;

pub use progress::{Progress, Summary};

use std::path::Path;

use jiff::Timestamp;

use crate::{
    bomb::Bomb,
    game::Game,
    module_api::Catalog,
    store::{self, Archive, Folders, LoadError, SaveError, SaveSlot, Store, StoreError},
    text::{count, quote},
    trainer::Trainer,
};
use saved_game::SavedGame;

#[derive(Clone)]
pub struct History {
    archive: Archive,
    catalog: Catalog,
}

/// Saves one game while it is played.
pub struct Autosave {
    slot: SaveSlot,
    started: Timestamp,
}

#[derive(Debug, thiserror::Error)]
pub enum FindGameError {
    #[error("no game is on record yet")]
    Empty,
    #[error("{} is not a game on record; zeitnot history lists them", quote(.0))]
    Unknown(String),
    #[error("{} fits {}; give more of its name", quote(.0), count(*.1, "game"))]
    Ambiguous(String, usize),
    #[error(transparent)]
    Unreadable(#[from] StoreError),
}

impl History {
    pub fn new(store: Store, catalog: Catalog) -> Self {
        Self { archive: Archive::new(store, Folders { ended: "history", unfinished: "unfinished" }), catalog }
    }

    pub fn keep(&self, game: &Game) -> Autosave {
        Autosave { slot: self.archive.new_slot(game.started), started: game.started }
    }

    fn replay(&self) -> impl Fn(SavedGame) -> Result<Game, LoadError> {
        |record| record.replay(&self.catalog)
    }

    /// The newest `limit` games that have ended, oldest first. One that cannot be read costs only a warning.
    pub fn summaries(&self, limit: usize, warn: &mut impl FnMut(StoreError)) -> Vec<Summary> {
        let ids = self.archive.ended().map_err(&mut *warn).unwrap_or_default();
        let newest = &ids[ids.len().saturating_sub(limit)..];
        newest
            .iter()
            .filter_map(|id| Some(Summary::new(id, &self.archive.open(id, self.replay()).map_err(&mut *warn).ok()?)))
            .collect()
    }

    /// By its name or any telling part of it, by `last`, or by the path of its file.
    pub fn find(&self, game: &str) -> Result<Game, FindGameError> {
        if game.ends_with(".json") || game.contains(std::path::is_separator) {
            return Ok(store::read_file(Path::new(game), self.replay())?);
        }
        let wanted = game.trim().to_lowercase();
        let mut ids = self.archive.ended()?;
        let newest = ids.last().cloned().ok_or(FindGameError::Empty)?;
        ids.retain(|id| if wanted == "last" { *id == newest } else { id.contains(&wanted) });
        match &ids[..] {
            [] => Err(FindGameError::Unknown(game.to_owned())),
            [id] => Ok(self.archive.open(id, self.replay())?),
            _ => Err(FindGameError::Ambiguous(game.to_owned(), ids.len())),
        }
    }

    /// The newest unfinished game that no running copy is playing.
    pub fn resume(&self, warn: &mut impl FnMut(StoreError)) -> Option<(Game, Autosave)> {
        let (game, slot) = self.archive.resume(self.replay(), warn)?;
        let started = game.started;
        // Its partner is gone, so the player gets the manual back.
        Some((game.with(None), Autosave { slot, started }))
    }
}

impl Autosave {
    pub fn id(&self) -> &str {
        self.slot.id()
    }

    /// Of several failures in a row, `warn` hears only the first.
    pub fn save(&mut self, trainer: &Trainer, bomb: &Bomb, warn: impl FnOnce(SaveError)) {
        self.slot.save(&SavedGame::of(self.started, trainer, bomb), warn);
    }

    /// For a game that has ended or is abandoned.
    pub fn finish(self, trainer: &Trainer, bomb: &Bomb) -> Result<(), SaveError> {
        self.slot.finish(&SavedGame::of(self.started, trainer, bomb))
    }
}
