//! Keeps every game in a file of its own, so that running copies never write the same one.

use std::path::Path;

use jiff::Timestamp;

use super::{Desk, Sitting, Summary, record::Record};
use crate::{
    bomb::Bomb,
    modules::Catalog,
    store::{self, Claim, Store, StoreError},
    text::{count, quote},
};

const ENDED: &str = "history";
const UNFINISHED: &str = "unfinished";

#[derive(Clone)]
pub struct History {
    store: Store,
    catalog: Catalog,
}

/// Saves one game while it is played. No other copy will resume that game meanwhile.
pub struct Keeper {
    store: Store,
    id: String,
    started: Timestamp,
    claim: Option<Claim>,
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
        Self { store, catalog }
    }

    pub fn keep(&self, sitting: &Sitting) -> Keeper {
        let started = sitting.started;
        // Names sort by time, and the random part keeps two copies apart.
        let millisecond = started.subsec_millisecond();
        let id = format!("{}-{millisecond:03}{:05x}", started.strftime("%Y%m%d-%H%M%S"), rand::random::<u32>() >> 12);
        Keeper { store: self.store.clone(), id, started, claim: None }
    }

    fn open(&self, folder: &str, id: &str) -> Result<Sitting, StoreError> {
        self.store.read(folder, id, |record: Record| record.replay(&self.catalog))
    }

    /// The newest `limit` games that have ended, oldest first. One that cannot be read costs only a warning.
    pub fn summaries(&self, limit: usize, warn: &mut impl FnMut(StoreError)) -> Vec<Summary> {
        let ids = self.store.names(ENDED).map_err(&mut *warn).unwrap_or_default();
        let newest = &ids[ids.len().saturating_sub(limit)..];
        newest.iter().filter_map(|id| Some(Summary::new(id, &self.open(ENDED, id).map_err(&mut *warn).ok()?))).collect()
    }

    /// By its name or any telling part of it, by `last`, or by the path of its file.
    pub fn find(&self, game: &str) -> Result<Sitting, NoSuchGame> {
        if game.ends_with(".json") || game.contains(std::path::is_separator) {
            return Ok(store::read_file(Path::new(game), |record: Record| record.replay(&self.catalog))?);
        }
        let wanted = game.trim().to_lowercase();
        let mut ids = self.store.names(ENDED)?;
        let newest = ids.last().cloned().ok_or(NoSuchGame::Empty)?;
        ids.retain(|id| if wanted == "last" { *id == newest } else { id.contains(&wanted) });
        match &ids[..] {
            [] => Err(NoSuchGame::Unknown(game.to_owned())),
            [id] => Ok(self.open(ENDED, id)?),
            _ => Err(NoSuchGame::Ambiguous(game.to_owned(), ids.len())),
        }
    }

    /// The newest unfinished game that `suits` and that no running copy is playing.
    pub fn resume(
        &self,
        suits: impl Fn(&Sitting) -> bool,
        warn: &mut impl FnMut(StoreError),
    ) -> Option<(Sitting, Keeper)> {
        let ids = self.store.names(UNFINISHED).map_err(&mut *warn).ok()?;
        ids.into_iter().rev().find_map(|id| {
            let claim = self.store.claim(UNFINISHED, &id).map_err(&mut *warn).ok()??;
            if self.store.path(ENDED, &id).is_ok_and(|path| path.exists()) {
                // The copy that ended it was stopped before it could tidy up.
                self.store.remove(UNFINISHED, &id).map_err(&mut *warn).ok();
                return None;
            }
            let sitting = self.open(UNFINISHED, &id).map_err(&mut *warn).ok().filter(&suits)?;
            let keeper = Keeper { store: self.store.clone(), id, started: sitting.started, claim: Some(claim) };
            Some((sitting, keeper))
        })
    }
}

impl Keeper {
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn save(&mut self, desk: &Desk, bomb: &Bomb) -> Result<(), StoreError> {
        if self.claim.is_none() {
            self.claim = self.store.claim(UNFINISHED, &self.id)?;
        }
        self.store.write(UNFINISHED, &self.id, &Record::of(self.started, desk, bomb))
    }

    /// For a game that has ended or is abandoned.
    pub fn finish(self, desk: &Desk, bomb: &Bomb) -> Result<(), StoreError> {
        self.store.write(ENDED, &self.id, &Record::of(self.started, desk, bomb))?;
        self.store.remove(UNFINISHED, &self.id)
    }
}
