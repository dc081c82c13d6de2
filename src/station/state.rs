//! What the game's thread and the server's thread share. Neither holds the lock while it computes.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use serde::Serialize;
use web_time::Instant;

use super::{expert::Conversation, sheets::RoundSheets};
use crate::{bomb::Bomb, debrief::Debrief, game::Game, module_api::Catalog};

const MAX_EXPERTS: usize = 200;
const MAX_CHAT_LINES: usize = 20_000;
/// An expert whose page has not polled for this long counts as gone.
const POLL_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The station runs by itself, with no game behind it.
    Alone,
    Waiting,
    Running,
    Paused,
    Ended,
}

#[derive(Clone, Serialize)]
pub struct ClockView {
    pub timer: String,
    pub strikes: String,
}

#[derive(Clone, Serialize)]
pub struct ChatLine {
    by_bot: bool,
    text: String,
}

pub struct State {
    /// The tables from which the manual and the trackers work.
    pub catalog: Catalog,
    pub phase: Phase,
    /// A number drawn at random for each round, so that it says nothing about the bomb.
    pub round: u32,
    pub shares_clock: bool,
    pub clock: Option<ClockView>,
    pub debrief: Option<Arc<Debrief>>,
    /// The conversation with the bot defuser, or `None` if a person has the bomb.
    pub chat: Option<Vec<ChatLine>>,
    pub sheets: RoundSheets,
    /// The conversation that the Expert tab used last.
    pub conversation: Option<Conversation>,
    last_polls: HashMap<u32, Instant>,
}

#[derive(Clone)]
pub struct SharedState(Arc<Mutex<State>>);

impl SharedState {
    pub fn new(catalog: Catalog, phase: Phase) -> Self {
        Self(Arc::new(Mutex::new(State {
            catalog,
            phase,
            round: 0,
            shares_clock: false,
            clock: None,
            debrief: None,
            chat: None,
            sheets: RoundSheets::default(),
            conversation: None,
            last_polls: HashMap::new(),
        })))
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    pub fn begin_round(&mut self, game: &Game) {
        (self.catalog, self.phase, self.round) =
            (game.catalog.clone(), Phase::Running, rand::random_range(1..u32::MAX));
        (self.clock, self.debrief, self.conversation) = (None, None, None);
        self.sheets = RoundSheets::starting_at(&game.bomb);
        self.chat.iter_mut().for_each(Vec::clear);
    }

    pub fn keep_sheets(&mut self, bomb: &Bomb, is_over: bool) {
        let is_present = |expert| self.last_polls.get(&expert).is_some_and(|polled| polled.elapsed() < POLL_TIMEOUT);
        self.sheets.follow(bomb, is_over, is_present);
    }

    pub fn count_experts(&mut self) -> usize {
        self.last_polls.retain(|_, polled| polled.elapsed() < POLL_TIMEOUT);
        self.last_polls.len()
    }

    /// Notes that an expert's page is connected.
    pub fn hear_from(&mut self, expert: u32) {
        if self.count_experts() < MAX_EXPERTS || self.last_polls.contains_key(&expert) {
            self.last_polls.insert(expert, Instant::now());
        }
    }

    pub fn add_to_chat(&mut self, by_bot: bool, text: String) {
        if let Some(chat) = self.chat.as_mut().filter(|chat| !text.is_empty() && chat.len() < MAX_CHAT_LINES) {
            chat.push(ChatLine { by_bot, text });
        }
    }
}
