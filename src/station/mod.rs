//! The expert's station: web pages that the game serves from a thread of its own.
//!
//! The station is given only what an expert may know. Until [`Station::end_round`] that is the phase and, if the defuser
//! shares it, the clock, so no request can reach a secret of the bomb. The expert's own work is kept by the browser, and
//! sent along with each request that needs the rules. `service` answers those requests, and `http` serves it.

mod bot_host;
mod debrief;
mod expert;
mod http;
mod page;
mod service;
mod state;
mod tracker;

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver},
    },
    time::Duration,
};

pub use bot_host::host_bot;
pub use http::{BindScope, ServerError};
pub use service::ExpertRequest;
pub use state::Phase;
use state::{ClockView, SharedState};

use crate::{debrief::Debrief, module_api::Catalog, session::Session, trainer::Sheet};

/// The game's handle on a running station. The station serves until this is dropped.
pub struct Station {
    state: SharedState,
    requests: Mutex<Receiver<ExpertRequest>>,
    server: http::Server,
}

impl Station {
    /// Starts to serve. Without a `port` it takes the default one, or any other if that is busy.
    pub fn open(catalog: &Catalog, scope: BindScope, port: Option<u16>, phase: Phase) -> Result<Self, ServerError> {
        let (sender, requests) = mpsc::sync_channel(16);
        let state = SharedState::new(catalog.clone(), phase);
        let server = http::Server::start(scope, port, service::Service { state: state.clone(), requests: sender })?;
        Ok(Self { state, requests: Mutex::new(requests), server })
    }

    /// Returns at least one address, with the token in it. The one most likely to work comes first.
    pub fn addresses(&self) -> &[String] {
        &self.server.addresses
    }

    pub fn share_clock(&self, is_shared: bool) {
        self.state.lock().shares_clock = is_shared;
    }

    pub fn shares_clock(&self) -> bool {
        self.state.lock().shares_clock
    }

    /// Returns how many experts have the page open.
    pub fn experts(&self) -> usize {
        self.state.lock().present_experts().len()
    }

    /// Starts a round, whose manual and tracker use the tables of that session's bomb.
    pub fn begin_round(&self, session: &Session) {
        self.state.lock().begin_round(session.game().catalog.clone());
        // Two experts may both have asked for this round.
        while self.next_request(Duration::ZERO).is_some() {}
    }

    /// Shows the experts whether the game is paused, and its clock if that is shared.
    pub fn follow(&self, session: &Session) {
        let (mut state, bomb) = (self.state.lock(), session.bomb());
        state.phase = if session.is_paused() { Phase::Paused } else { Phase::Running };
        state.clock =
            state.shares_clock.then(|| ClockView { timer: bomb.timer().to_string(), strikes: bomb.strikes_in_words() });
    }

    pub fn end_round(&self, debrief: Debrief) {
        let mut state = self.state.lock();
        (state.phase, state.clock, state.debrief) = (Phase::Ended, None, Some(Arc::new(debrief)));
    }

    /// Returns what the experts have written on their trackers in this round.
    pub fn sheets(&self) -> Vec<Sheet> {
        self.state.lock().sheets.values().cloned().collect()
    }

    pub fn next_request(&self, timeout: Duration) -> Option<ExpertRequest> {
        self.requests.lock().ok()?.recv_timeout(timeout).ok()
    }
}
