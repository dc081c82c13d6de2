//! Keeps every game in a file of its own, so that two running copies of Zeitnot never write the same file.

use jiff::{Timestamp, ToSpan, civil::DateTime, tz::Offset};

use super::{
    error::{LoadError, SaveError, StoreError},
    files::{Store, Stored},
    storage::FileLock,
};

/// An id starts with a time in UTC, to the millisecond.
const ID_TIME_FORMAT: &str = "%Y%m%d-%H%M%S-%3f";

fn time_in_id(id: &str) -> Option<Timestamp> {
    let time = DateTime::strptime(ID_TIME_FORMAT, id.get(.."20250101-120000-000".len())?).ok()?;
    Offset::UTC.to_timestamp(time).ok()
}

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
        // Ids sort by time. A new one comes after all others even if the system's clock has been put back.
        let ids = [self.ended_folder, self.unfinished_folder].map(|folder| self.ids_in(folder).unwrap_or_default());
        let latest = ids.iter().filter_map(|ids| time_in_id(ids.last()?)).max();
        let time = latest
            .and_then(|latest| latest.checked_add(1.millisecond()).ok())
            .map_or(started, |next| next.max(started));
        // The random part keeps two running copies apart.
        let id = format!("{}{:05x}", time.strftime(ID_TIME_FORMAT), rand::random::<u32>() >> 12);
        SaveSlot { archive: self.clone(), id, lock: None, has_failed: false }
    }

    /// Returns the ids of the games that have ended, oldest first.
    pub fn ended_ids(&self) -> Result<Vec<String>, StoreError> {
        self.ids_in(self.ended_folder)
    }

    /// Returns the ids in `folder`, oldest first. A file that the user has named counts as older than all others.
    fn ids_in(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let mut ids = self.store.names(folder)?;
        ids.sort_by_cached_key(|id| time_in_id(id).is_some());
        Ok(ids)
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
        let ids = self.ids_in(self.unfinished_folder).map_err(&mut *warn).ok()?;
        ids.iter().rev().find_map(|id| self.store.read(self.unfinished_folder, id, &open).map_err(&mut *warn).ok())
    }

    /// Locks and reads the newest unfinished game that no running copy is playing. `only_id` rules out all others.
    pub fn resume<T: Stored, U>(
        &self,
        only_id: Option<&str>,
        open: impl Fn(T) -> Result<U, LoadError>,
        warn: &mut impl FnMut(StoreError),
    ) -> Option<(U, SaveSlot)> {
        let Self { store, ended_folder, unfinished_folder } = self;
        let ids = self.ids_in(unfinished_folder).map_err(&mut *warn).ok()?;
        ids.into_iter().rev().filter(|id| only_id.is_none_or(|wanted| wanted == id)).find_map(|id| {
            let lock = match store.lock(unfinished_folder, &id) {
                Ok(None) => return None,
                // A game in a read-only folder can still be played. The next save reports the error.
                locked => locked.ok().flatten(),
            };
            if store.exists(ended_folder, &id) {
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
