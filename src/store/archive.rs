//! Keeps every game in a file of its own, so that running copies never write the same one.

use jiff::Timestamp;

use super::{FileLock, LoadError, Store, StoreError, Stored};

#[derive(Clone, Copy)]
pub struct Folders {
    pub ended: &'static str,
    pub unfinished: &'static str,
}

#[derive(Clone)]
pub struct Archive {
    store: Store,
    folders: Folders,
}

/// Where one game is saved while it is played. No other copy will resume that game meanwhile.
pub struct SaveSlot {
    archive: Archive,
    id: String,
    lock: Option<FileLock>,
    has_failed: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("the game was not saved: {0}")]
pub struct SaveError(#[from] StoreError);

impl Archive {
    pub fn new(store: Store, folders: Folders) -> Self {
        Self { store, folders }
    }

    pub fn new_slot(&self, started: Timestamp) -> SaveSlot {
        // Names sort by time, and the random part keeps two copies apart.
        let millisecond = started.subsec_millisecond();
        let id = format!("{}-{millisecond:03}{:05x}", started.strftime("%Y%m%d-%H%M%S"), rand::random::<u32>() >> 12);
        SaveSlot { archive: self.clone(), id, lock: None, has_failed: false }
    }

    /// The ids of the games that have ended, oldest first.
    pub fn ended(&self) -> Result<Vec<String>, StoreError> {
        self.store.names(self.folders.ended)
    }

    pub fn open<T: Stored, U>(&self, id: &str, open: impl FnOnce(T) -> Result<U, LoadError>) -> Result<U, StoreError> {
        self.store.read(self.folders.ended, id, open)
    }

    /// The newest unfinished game that no running copy is playing.
    pub fn resume<T: Stored, U>(
        &self,
        open: impl Fn(T) -> Result<U, LoadError>,
        warn: &mut impl FnMut(StoreError),
    ) -> Option<(U, SaveSlot)> {
        let Self { store, folders } = self;
        let ids = store.names(folders.unfinished).map_err(&mut *warn).ok()?;
        ids.into_iter().rev().find_map(|id| {
            let lock = match store.lock(folders.unfinished, &id) {
                Ok(None) => return None,
                // A folder that cannot be written to is no reason not to play on. The next save tells of it.
                locked => locked.ok().flatten(),
            };
            if store.path(folders.ended, &id).is_ok_and(|path| path.exists()) {
                // The copy that ended it was stopped before it could tidy up.
                store.remove(folders.unfinished, &id).map_err(&mut *warn).ok();
                return None;
            }
            let game = store.read(folders.unfinished, &id, &open).map_err(&mut *warn).ok()?;
            Some((game, SaveSlot { archive: self.clone(), id, lock, has_failed: false }))
        })
    }
}

impl SaveSlot {
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Whether it worked. Of several failures in a row, `warn` hears only the first.
    pub fn save(&mut self, game: &impl Stored, warn: impl FnOnce(SaveError)) -> bool {
        let failure = self.write(game).err();
        let had_failed = std::mem::replace(&mut self.has_failed, failure.is_some());
        if let Some(error) = failure.filter(|_| !had_failed) {
            warn(error.into());
        }
        !self.has_failed
    }

    fn write(&mut self, game: &impl Stored) -> Result<(), StoreError> {
        let Archive { store, folders } = &self.archive;
        if self.lock.is_none() {
            self.lock = store.lock(folders.unfinished, &self.id)?;
        }
        store.write(folders.unfinished, &self.id, game)
    }

    /// For a game that has ended or is abandoned.
    pub fn finish(self, game: &impl Stored) -> Result<(), SaveError> {
        let Archive { store, folders } = &self.archive;
        store.write(folders.ended, &self.id, game)?;
        // If this fails, the next look for a game to resume tries again.
        store.remove(folders.unfinished, &self.id).ok();
        Ok(())
    }
}
