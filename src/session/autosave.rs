//! Decides when a game in play is written to disk. Every front end has this one policy.

use std::time::Duration;

use crate::{
    history::{History, SavedGame, SavedSeries},
    store::{SaveError, SaveSlot},
};

/// A save waits for the disk, so input is saved once the player has stopped for this long.
const AFTER_LAST_INPUT: Duration = Duration::from_millis(200);
/// A player who never stops is saved this often.
const WHILE_BUSY: Duration = Duration::from_secs(1);
/// The clock alone is saved this often, and a save that failed is tried again this often.
const WHILE_IDLE: Duration = Duration::from_secs(5);

pub(super) struct Autosave {
    pub history: History,
    pub slot: SaveSlot,
    /// The mission does not change during a game, so its codes are worked out once.
    pub mission: Option<SavedSeries>,
    state: SaveState,
    /// The real time since the last attempt to save.
    since_save: Duration,
    /// The bomb's time in the file.
    saved_time: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum SaveState {
    /// The file has every input so far.
    Saved,
    /// The file lacks input, of which the latest came this long ago.
    Unsaved {
        since_input: Duration,
    },
    Failed,
    /// The game is among the ended ones, and will not be written again.
    Finished,
}

impl Autosave {
    pub fn new(history: History, slot: SaveSlot, mission: Option<SavedSeries>, saved_time: Duration) -> Self {
        Self { history, slot, mission, state: SaveState::Saved, since_save: Duration::ZERO, saved_time }
    }

    /// Returns the game's id in the history, once it is there.
    pub fn finished_id(&self) -> Option<&str> {
        (self.state == SaveState::Finished).then(|| self.slot.id())
    }

    pub fn has_failed(&self) -> bool {
        self.state == SaveState::Failed
    }

    pub fn note_input(&mut self) {
        if matches!(self.state, SaveState::Saved | SaveState::Unsaved { .. }) {
            self.state = SaveState::Unsaved { since_input: Duration::ZERO };
        }
    }

    /// Counts `elapsed` real time, and returns whether a save is due.
    pub fn tick(&mut self, elapsed: Duration, is_over: bool) -> bool {
        self.since_save += elapsed;
        match &mut self.state {
            SaveState::Saved | SaveState::Unsaved { .. } if is_over => true,
            SaveState::Unsaved { since_input } => {
                *since_input += elapsed;
                *since_input >= AFTER_LAST_INPUT || self.since_save >= WHILE_BUSY
            }
            SaveState::Saved | SaveState::Failed => self.since_save >= WHILE_IDLE,
            SaveState::Finished => false,
        }
    }

    /// Whether the file differs from a game whose bomb is at `time`.
    pub fn is_stale(&self, time: Duration) -> bool {
        match self.state {
            SaveState::Saved => time != self.saved_time,
            SaveState::Unsaved { .. } | SaveState::Failed => true,
            SaveState::Finished => false,
        }
    }

    pub fn write(&mut self, game: &SavedGame, time: Duration, is_over: bool, warn: impl FnOnce(SaveError)) {
        self.state = match self.slot.save(game, is_over, warn) {
            true if is_over => SaveState::Finished,
            true => SaveState::Saved,
            false => SaveState::Failed,
        };
        (self.since_save, self.saved_time) = (Duration::ZERO, time);
    }
}
