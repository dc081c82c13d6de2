//! The expert's station: web pages that the game serves from a thread of its own.
//!
//! The station is given only what an expert may know. Until [`Station::end_round`] that is the phase and, if the defuser
//! shares it, the clock, so no request can reach a secret of the bomb. The expert's own work is kept by the browser, and
//! sent along with each request that needs the rules. `service` answers those requests, and `http` serves it.
//! On the static site, the page calls `service` itself.

mod bot_host;
mod debrief;
mod expert;
#[cfg_attr(target_family = "wasm", path = "no_http.rs")]
mod http;
mod page;
mod service;
mod sheets;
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
pub use page::write_for_site;
pub use service::ExpertRequest;
#[cfg(target_family = "wasm")]
pub use service::Service;
pub use state::Phase;
use state::{ClockView, SharedState};

use crate::{debrief::Debrief, module_api::Catalog, session::Session, trainer::SheetLog};

/// The game's handle on a running station. The station serves until this is dropped.
pub struct Station {
    state: SharedState,
    requests: Mutex<Receiver<ExpertRequest>>,
    server: http::Server,
}

impl Station {
    pub const IF_UNREACHABLE: &str =
        "If the page does not open, try another address, join the same network, and let Zeitnot through your firewall.";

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
        self.state.lock().count_experts()
    }

    /// Starts a round, whose manual and tracker use the tables of that session's bomb.
    pub fn begin_round(&self, session: &Session) {
        // Two experts may both have asked for this round. Requests are sent under this lock, so none that is meant for the
        // new round is discarded with theirs.
        let mut state = self.state.lock();
        while self.next_request(Duration::ZERO).is_some() {}
        state.begin_round(session.game());
    }

    /// Shows the experts whether the game is paused, and its clock if that is shared. It also keeps their sheets for the
    /// debrief, so a front end calls it after each input.
    pub fn follow(&self, session: &Session) {
        let (mut state, bomb) = (self.state.lock(), session.bomb());
        state.keep_sheets(bomb, session.is_over());
        state.phase = if session.is_paused() { Phase::Paused } else { Phase::Running };
        state.clock =
            state.shares_clock.then(|| ClockView { timer: bomb.timer().to_string(), strikes: bomb.strikes_in_words() });
    }

    pub fn end_round(&self, session: &Session) {
        let debrief = Arc::new(Debrief::new(session.game()));
        let mut state = self.state.lock();
        state.keep_sheets(session.bomb(), true);
        (state.phase, state.clock, state.debrief) = (Phase::Ended, None, Some(debrief));
    }

    /// Returns what the experts wrote on their trackers in the round that has ended.
    pub fn sheet_log(&self) -> SheetLog {
        self.state.lock().sheets.log().clone()
    }

    pub fn next_request(&self, timeout: Duration) -> Option<ExpertRequest> {
        self.requests.lock().ok()?.recv_timeout(timeout).ok()
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::{
        game::{Game, GameSpec},
        testing::plan,
    };

    #[test]
    fn a_line_that_is_accepted_as_a_round_begins_is_not_discarded() {
        let catalog = Catalog::built_in();
        let session = Session::new(Game::new(GameSpec::Bomb(plan("wires", 1)), &catalog));
        let (sender, requests) = mpsc::sync_channel(1);
        let station = Station::open(&catalog, BindScope::ThisMachine, Some(0), Phase::Waiting).unwrap();
        let station = Station { requests: Mutex::new(requests), ..station };
        let (service, line) = (
            service::Service { state: station.state.clone(), requests: sender },
            ExpertRequest::Say("look".to_owned()),
        );
        station.state.lock().chat = Some(Vec::new());
        for _ in 0..300 {
            station.state.lock().phase = Phase::Waiting;
            // The queue has room only once the round has discarded this, so the line races with the rest of the discarding.
            service.forward(ExpertRequest::Next).unwrap();
            thread::scope(|scope| {
                scope.spawn(|| station.begin_round(&session));
                while service.forward(line.clone()).is_err() {
                    thread::yield_now();
                }
            });
            assert_eq!(station.next_request(Duration::ZERO).as_ref(), Some(&line));
        }
    }
}
