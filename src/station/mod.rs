//! The expert's station: web pages that the game serves from a thread of its own.
//!
//! The game hands the station only what an expert may know. Until [`Station::end_round`] that is the phase and, if the
//! defuser shares it, the clock, so no request can reach a secret of the bomb. The expert's own work is kept by the
//! browser, and sent along with each request that needs the rules.

mod bot_table;
mod debrief;
mod http;
mod page;
mod tracker;

use std::{
    collections::{BTreeMap, HashMap},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, SyncSender},
    },
    time::{Duration, Instant},
};

pub use bot_table::host_bot;
pub use http::BindScope;
use http::{routes, server};
use serde::Serialize;
pub use server::ServerError;

use crate::{bomb::Bomb, debrief::Debrief, module_api::Catalog, trainer::Sheet};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// No game is behind it.
    #[default]
    Alone,
    Waiting,
    Running,
    Paused,
    Ended,
}

/// What an expert asks of the game.
#[derive(Debug, Clone, PartialEq)]
pub enum ExpertRequest {
    Again,
    Next,
    /// To the bot defuser.
    Say(String),
}

#[derive(Clone, Serialize)]
struct Clock {
    timer: String,
    strikes: String,
}

#[derive(Clone, Serialize)]
struct Utterance {
    by_bot: bool,
    text: String,
}

/// What the game and the server both touch. Neither holds the lock while it computes.
#[derive(Default)]
struct SharedState {
    phase: Phase,
    /// Drawn at random for each round, so that it says nothing of the bomb.
    round: u32,
    shares_clock: bool,
    clock: Option<Clock>,
    debrief: Option<Arc<Debrief>>,
    /// Only with the bot defuser.
    talk: Option<Vec<Utterance>>,
    /// By expert and tracker.
    sheets: BTreeMap<(u32, u32), Sheet>,
    last_heard: HashMap<u32, Instant>,
}

#[derive(Clone)]
struct Link {
    board: Arc<Mutex<SharedState>>,
    requests: SyncSender<ExpertRequest>,
}

impl Link {
    fn board(&self) -> MutexGuard<'_, SharedState> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It serves until it is dropped.
pub struct Station {
    link: Link,
    requests: Mutex<Receiver<ExpertRequest>>,
    server: server::Server,
}

impl Station {
    /// Without a `port` it takes the usual one, or any if that is busy.
    pub fn open(catalog: &Catalog, scope: BindScope, port: Option<u16>, phase: Phase) -> Result<Self, ServerError> {
        let (sender, requests) = mpsc::sync_channel(16);
        let link = Link { board: Arc::new(Mutex::new(SharedState { phase, ..Default::default() })), requests: sender };
        let server = server::Server::start(scope, port, routes::router(catalog, link.clone()))?;
        Ok(Self { link, requests: Mutex::new(requests), server })
    }

    /// With the token, and the likeliest first. Never empty.
    pub fn addresses(&self) -> &[String] {
        &self.server.addresses
    }

    pub fn share_clock(&self, is_shared: bool) {
        self.link.board().shares_clock = is_shared;
    }

    pub fn shares_clock(&self) -> bool {
        self.link.board().shares_clock
    }

    /// How many have the page open.
    pub fn experts(&self) -> usize {
        let mut board = self.link.board();
        board.forget_the_absent();
        board.last_heard.len()
    }

    pub fn begin_round(&self) {
        let mut board = self.link.board();
        (board.phase, board.round, board.clock, board.debrief) =
            (Phase::Running, rand::random_range(1..u32::MAX), None, None);
        board.sheets.clear();
        if let Some(talk) = &mut board.talk {
            talk.clear();
        }
        drop(board);
        // Two experts may both have asked for this round.
        while self.request(Duration::ZERO).is_some() {}
    }

    pub fn show(&self, phase: Phase, bomb: &Bomb) {
        let mut board = self.link.board();
        board.phase = phase;
        board.clock =
            board.shares_clock.then(|| Clock { timer: bomb.timer().to_string(), strikes: bomb.strikes_in_words() });
    }

    pub fn end_round(&self, debrief: Debrief) {
        let mut board = self.link.board();
        (board.phase, board.clock, board.debrief) = (Phase::Ended, None, Some(Arc::new(debrief)));
    }

    /// What the experts have written on their trackers in this round.
    pub fn sheets(&self) -> Vec<Sheet> {
        self.link.board().sheets.values().cloned().collect()
    }

    pub fn request(&self, patience: Duration) -> Option<ExpertRequest> {
        self.requests.lock().ok()?.recv_timeout(patience).ok()
    }
}

impl SharedState {
    fn forget_the_absent(&mut self) {
        self.last_heard.retain(|_, heard| heard.elapsed() < Duration::from_secs(5));
    }
}
