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
    game::Sitting,
    module_api::Catalog,
    store::{self, Folders, Shelf, Spot, Store, StoreError, Unopened, Unsaved},
    text::{count, quote},
    trainer::Desk,
};
use saved_game::Record;

#[derive(Clone)]
pub struct History {
    shelf: Shelf,
    catalog: Catalog,
}

/// Saves one game while it is played.
pub struct Keeper {
    spot: Spot,
    started: Timestamp,
}

#[derive(Debug, thiserror::Error)]
pub enum NoSuchGame {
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
        Self { shelf: Shelf::new(store, Folders { ended: "history", unfinished: "unfinished" }), catalog }
    }

    pub fn keep(&self, sitting: &Sitting) -> Keeper {
        Keeper { spot: self.shelf.new_spot(sitting.started), started: sitting.started }
    }

    fn replay(&self) -> impl Fn(Record) -> Result<Sitting, Unopened> {
        |record| record.replay(&self.catalog)
    }

    /// The newest `limit` games that have ended, oldest first. One that cannot be read costs only a warning.
    pub fn summaries(&self, limit: usize, warn: &mut impl FnMut(StoreError)) -> Vec<Summary> {
        let ids = self.shelf.ended().map_err(&mut *warn).unwrap_or_default();
        let newest = &ids[ids.len().saturating_sub(limit)..];
        newest
            .iter()
            .filter_map(|id| Some(Summary::new(id, &self.shelf.open(id, self.replay()).map_err(&mut *warn).ok()?)))
            .collect()
    }

    /// By its name or any telling part of it, by `last`, or by the path of its file.
    pub fn find(&self, game: &str) -> Result<Sitting, NoSuchGame> {
        if game.ends_with(".json") || game.contains(std::path::is_separator) {
            return Ok(store::read_file(Path::new(game), self.replay())?);
        }
        let wanted = game.trim().to_lowercase();
        let mut ids = self.shelf.ended()?;
        let newest = ids.last().cloned().ok_or(NoSuchGame::Empty)?;
        ids.retain(|id| if wanted == "last" { *id == newest } else { id.contains(&wanted) });
        match &ids[..] {
            [] => Err(NoSuchGame::Unknown(game.to_owned())),
            [id] => Ok(self.shelf.open(id, self.replay())?),
            _ => Err(NoSuchGame::Ambiguous(game.to_owned(), ids.len())),
        }
    }

    /// The newest unfinished game that no running copy is playing.
    pub fn resume(&self, warn: &mut impl FnMut(StoreError)) -> Option<(Sitting, Keeper)> {
        let (sitting, spot) = self.shelf.resume(self.replay(), warn)?;
        let started = sitting.started;
        // Its partner is gone, so the player gets the manual back.
        Some((sitting.with(None), Keeper { spot, started }))
    }
}

impl Keeper {
    pub fn id(&self) -> &str {
        self.spot.id()
    }

    /// Of several failures in a row, `warn` hears only the first.
    pub fn save(&mut self, desk: &Desk, bomb: &Bomb, warn: impl FnOnce(Unsaved)) {
        self.spot.save(&Record::of(self.started, desk, bomb), warn);
    }

    /// For a game that has ended or is abandoned.
    pub fn finish(self, desk: &Desk, bomb: &Bomb) -> Result<(), Unsaved> {
        self.spot.finish(&Record::of(self.started, desk, bomb))
    }
}
