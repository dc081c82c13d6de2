//! Keeps every game in a file of its own, so that two running copies of Zeitnot never write the same file.

use jiff::Timestamp;

use super::{
    error::{LoadError, SaveError, StoreError},
    files::{FileLock, Store, Stored},
};

/// The two folders of the store that hold one kind of game.
#[derive(Clone)]
pub struct Archive {
    pub store: Store,
    pub ended_folder: &'static str,
    pub unfinished_folder: &'static str,
}

/// The file of one game in play. While the slot exists, no other copy of Zeitnot resumes that game.
pub struct SaveSlot {
    archive: Archive,
    id: String,
    lock: Option<FileLock>,
    has_failed: bool,
}

impl Archive {
    pub fn new_slot(&self, started: Timestamp) -> SaveSlot {
        // Ids sort by time, and the random part keeps two running copies apart.
        let millisecond = started.subsec_millisecond();
        let id = format!("{}-{millisecond:03}{:05x}", started.strftime("%Y%m%d-%H%M%S"), rand::random::<u32>() >> 12);
        SaveSlot { archive: self.clone(), id, lock: None, has_failed: false }
    }

    /// Returns the ids of the games that have ended, oldest first.
    pub fn ended_ids(&self) -> Result<Vec<String>, StoreError> {
        self.store.names(self.ended_folder)
    }

    /// Reads a game that has ended.
    pub fn open<T: Stored, U>(&self, id: &str, open: impl FnOnce(T) -> Result<U, LoadError>) -> Result<U, StoreError> {
        self.store.read(self.ended_folder, id, open)
    }

    /// Reads the newest unfinished game without locking it, even if another copy is playing it.
    pub fn newest_unfinished<T: Stored, U>(
        &self,
        open: impl Fn(T) -> Result<U, LoadError>,
        warn: &mut impl FnMut(StoreError),
    ) -> Option<U> {
        let ids = self.store.names(self.unfinished_folder).map_err(&mut *warn).ok()?;
        ids.iter().rev().find_map(|id| self.store.read(self.unfinished_folder, id, &open).map_err(&mut *warn).ok())
    }

    /// Locks and reads the newest unfinished game that no running copy is playing.
    pub fn resume<T: Stored, U>(
        &self,
        open: impl Fn(T) -> Result<U, LoadError>,
        warn: &mut impl FnMut(StoreError),
    ) -> Option<(U, SaveSlot)> {
        let Self { store, ended_folder, unfinished_folder } = self;
        let ids = store.names(unfinished_folder).map_err(&mut *warn).ok()?;
        ids.into_iter().rev().find_map(|id| {
            let lock = match store.lock(unfinished_folder, &id) {
                Ok(None) => return None,
                // A game in a read-only folder can still be played. The next save reports the error.
                locked => locked.ok().flatten(),
            };
            if store.path(ended_folder, &id).is_ok_and(|path| path.exists()) {
                // The copy that ended this game was stopped before it removed the unfinished file.
                store.remove(unfinished_folder, &id).map_err(&mut *warn).ok();
                return None;
            }
            let game = store.read(unfinished_folder, &id, &open).map_err(&mut *warn).ok()?;
            Some((game, SaveSlot { archive: self.clone(), id, lock, has_failed: false }))
        })
    }
}

impl SaveSlot {
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Writes `game` among the ended games if it `has_ended`, and otherwise among the unfinished ones.
    ///
    /// Returns whether that worked. Of several failures in a row, only the first is passed to `warn`.
    pub fn save(&mut self, game: &impl Stored, has_ended: bool, warn: impl FnOnce(SaveError)) -> bool {
        let error = self.write(game, has_ended).err();
        let had_failed = std::mem::replace(&mut self.has_failed, error.is_some());
        if let Some(error) = error.filter(|_| !had_failed) {
            warn(error.into());
        }
        !self.has_failed
    }

    fn write(&mut self, game: &impl Stored, has_ended: bool) -> Result<(), StoreError> {
        let Archive { store, ended_folder, unfinished_folder } = &self.archive;
        if has_ended {
            store.write(ended_folder, &self.id, game)?;
            // If this fails, the next search for a game to resume removes the file.
            store.remove(unfinished_folder, &self.id).ok();
            self.lock = None;
            return Ok(());
        }
        if self.lock.is_none() {
            self.lock = store.lock(unfinished_folder, &self.id)?;
        }
        store.write(unfinished_folder, &self.id, game)
    }
}
