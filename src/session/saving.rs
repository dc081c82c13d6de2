//! How a session is stored, resumed and followed by the next one.

use std::time::Duration;

use super::{Event, Partner, Session, autosave::Autosave};
use crate::{
    game::{Game, GameSpec, PartnerRole},
    history::{History, SavedGame, SavedSeries},
    mission::Series,
    store::StoreError,
};

impl Session {
    /// Starts the current bomb of `series`, and stores it in `history` as it is played.
    pub fn of_series(series: Series, partner: Option<PartnerRole>, history: &History) -> Self {
        let game = Game::new(GameSpec::Bomb(series.plan()), &history.catalog).with_partner(partner);
        Self::new(game).in_series(series).saved_in(history)
    }

    /// Makes the bomb a part of `series`, whose current bomb it must be. Call this before [`Self::saved_in`].
    pub fn in_series(mut self, series: Series) -> Self {
        self.series = Some(series);
        self
    }

    /// Stores the game in `history` from now on.
    pub fn saved_in(mut self, history: &History) -> Self {
        let (slot, mission) = (history.archive.new_slot(self.game.started), self.series().and_then(SavedSeries::of));
        self.autosave = Some(Autosave::new(history.clone(), slot, mission, Duration::ZERO));
        self
    }

    /// Continues the newest unfinished game that no running copy of Zeitnot is playing.
    pub fn resume(history: &History, warn: &mut impl FnMut(StoreError)) -> Option<Self> {
        Self::resume_by_id(history, None, warn)
    }

    /// Continues the unfinished game with this id, or without an id the newest one.
    pub fn resume_by_id(history: &History, id: Option<&str>, warn: &mut impl FnMut(StoreError)) -> Option<Self> {
        let restore = |saved: SavedGame| {
            let mut session = Self::new(saved.replay(&history.catalog)?);
            if let Some(mission) = &saved.mission {
                session.series = Some(mission.load(&history.catalog)?);
            }
            if let Some(Partner::BotExpert(expert)) = &mut session.partner {
                for line in saved.told_expert {
                    expert.tell(line)?;
                }
            }
            (session.notes, session.held, session.is_resumed) = (saved.notes, saved.queue, true);
            Ok((session, saved.mission))
        };
        let ((mut session, mission), slot) = history.archive.resume(id, restore, warn)?;
        session.autosave = Some(Autosave::new(history.clone(), slot, mission, session.bomb().now()));
        Some(session)
    }

    /// Starts the same bomb again, or with `advance` the next of its mission, with the same partner and clock.
    ///
    /// Returns `None` for a drill, and for a game that is not stored.
    pub fn follow_up(&self, advance: bool) -> Option<Self> {
        let (mut series, history) = (self.series.clone()?, &self.autosave.as_ref()?.history);
        if advance {
            series.advance();
        }
        Some(
            Self::of_series(series, self.game.partner, history)
                .with_defuser_style(self.game.defuser_style)
                .with_clock(self.clock),
        )
    }

    /// Returns the history in which the game is stored.
    pub fn history(&self) -> Option<&History> {
        self.autosave.as_ref().map(|autosave| &autosave.history)
    }

    /// Writes the game now, unless its file is up to date. Returns whether it is safely stored.
    pub fn save(&mut self) -> bool {
        let (time, is_over) = (self.bomb().now(), self.is_over());
        let Some(autosave) = &mut self.autosave else { return false };
        if autosave.is_stale(time) || (is_over && autosave.finished_id().is_none()) {
            let mut saved = if is_over { SavedGame::of_ended(&self.game) } else { SavedGame::of(&self.game) };
            // Only a game that can be resumed needs these.
            if !is_over {
                let conversation =
                    self.partner.iter().filter_map(Partner::as_bot_expert).flat_map(|bot| &bot.conversation);
                saved.told_expert = conversation.map(|exchange| exchange.said.clone()).collect();
                (saved.notes, saved.queue) = (self.notes.clone(), self.held.clone());
                saved.mission = autosave.mission.clone();
            }
            autosave.write(&saved, time, is_over, |error| self.events.push(Event::SaveFailed(error)));
        }
        !autosave.has_failed()
    }

    pub(super) fn save_if_due(&mut self, elapsed: Duration) {
        let is_over = self.is_over();
        if self.autosave.as_mut().is_some_and(|autosave| autosave.tick(elapsed, is_over)) {
            self.save();
        }
    }

    pub fn is_stored(&self) -> bool {
        self.autosave.is_some()
    }

    /// Returns the id under which the game is stored, whether it is over or not.
    #[cfg(target_family = "wasm")]
    pub fn id(&self) -> Option<&str> {
        self.autosave.as_ref().map(|autosave| autosave.slot.id())
    }

    /// Returns the game's id in the history, once it is over and has been stored.
    pub fn history_id(&self) -> Option<&str> {
        self.autosave.as_ref()?.finished_id()
    }
}

/// A front end that stops early, on an error or a panic, still leaves the game saved.
impl Drop for Session {
    fn drop(&mut self) {
        self.save();
    }
}
