//! Everything that the expert's page can ask for, as plain functions that know nothing of HTTP.

use std::sync::mpsc::SyncSender;

use serde::{Deserialize, Serialize};

use super::{
    debrief,
    expert::{Conversation, LineForExpert, MAX_LINES, ReplyOfExpert},
    page,
    sheets::MAX_SHEETS,
    state::{ChatLine, ClockView, Phase, SharedState},
    tracker::{StoredPad, TooLong, Tracker, TrackerAction, Typo},
};
use crate::{
    language::MAX_LINE_CHARS,
    manual::{SeededManual, html::blocks},
    mission::CodeError,
    module_api::Catalog,
    random::{NotARuleSeed, RuleSeed},
    trainer::forget_me_not::DigitNotes,
};

/// What an expert asks of the game.
#[derive(Debug, Clone, PartialEq)]
pub enum ExpertRequest {
    Again,
    Next,
    /// A line for the bot defuser.
    Say(String),
}

#[derive(Debug, thiserror::Error)]
pub enum ServiceError {
    #[error("that cannot be done right now")]
    NotNow,
    #[error("the round has not ended")]
    NotEnded,
    #[error("a line has at most {MAX_LINE_CHARS} characters")]
    LineTooLong,
    #[error("a conversation has at most {MAX_LINES} lines; clear it for a new bomb")]
    ConversationTooLong,
    #[error(transparent)]
    TrackerTooLong(#[from] TooLong),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    RuleSeed(#[from] NotARuleSeed),
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Poll {
    expert: u32,
    round: u32,
    /// How many lines of that round's chat the page already has.
    heard: usize,
}

#[derive(Serialize)]
pub struct PollReply {
    clock: Option<ClockView>,
    phase: Phase,
    round: u32,
    rule_seed: RuleSeed,
    #[serde(rename = "talk")]
    chat: Option<Vec<ChatLine>>,
    /// The number by which the debrief calls this expert, if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    you: Option<usize>,
}

#[derive(Deserialize)]
pub struct TrackerRequest {
    expert: u32,
    id: u32,
    round: u32,
    pad: StoredPad,
    #[serde(rename = "deed")]
    action: Option<TrackerAction>,
    /// The ids of all the trackers that this expert has now.
    ids: Option<Vec<u32>>,
}

impl TrackerRequest {
    pub fn tracker(&self) -> (u32, u32) {
        (self.expert, self.id)
    }
}

#[derive(Serialize)]
pub struct TrackerReply {
    html: String,
    pad: StoredPad,
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    typo: Option<Typo>,
}

#[derive(Deserialize)]
pub struct CodeDebriefRequest {
    code: String,
    pads: Vec<StoredPad>,
    digits: Option<DigitNotes>,
}

#[derive(Deserialize)]
pub struct DigitsRequest {
    expert: u32,
    round: u32,
    notes: DigitNotes,
}

pub struct Service {
    pub state: SharedState,
    pub requests: SyncSender<ExpertRequest>,
}

impl Service {
    /// Makes a service with no game behind it.
    #[cfg(target_family = "wasm")]
    pub fn alone(catalog: Catalog) -> Self {
        Self { state: SharedState::new(catalog, Phase::Alone), requests: std::sync::mpsc::sync_channel(0).0 }
    }

    fn catalog(&self) -> Catalog {
        self.state.lock().catalog.clone()
    }

    pub fn page(&self) -> String {
        page::page(&self.catalog())
    }

    /// Returns what the manual shows under a rule seed, which is given as it was typed.
    pub fn manual(&self, rule_seed: &str) -> Result<SeededManual, ServiceError> {
        Ok(SeededManual::new(&self.catalog().with_rule_seed(rule_seed.parse()?)))
    }

    /// Renders the tracker of Forget Me Not, and keeps the notes for the debrief.
    pub fn track_digits(&self, DigitsRequest { expert, round, notes }: DigitsRequest) -> Result<String, ServiceError> {
        if [&notes.digits, &notes.serial].into_iter().chain(&notes.ports).map(String::len).sum::<usize>()
            > MAX_LINE_CHARS
        {
            return Err(ServiceError::LineTooLong);
        }
        let html = blocks(&notes.tracker(self.catalog().rules())).into_string();
        let mut state = self.state.lock();
        if round == state.round {
            state.sheets.store_digits(expert, notes);
        }
        Ok(html)
    }

    pub fn poll(&self, poll: Poll) -> PollReply {
        let mut state = self.state.lock();
        state.hear_from(poll.expert);
        let heard = if poll.round == state.round { poll.heard } else { 0 };
        let chat = state.chat.as_ref().map(|chat| chat.get(heard..).unwrap_or_default().to_vec());
        let you = state.sheets.number_among_several(poll.expert);
        let rule_seed = state.catalog.rule_seed();
        PollReply { you, rule_seed, phase: state.phase, round: state.round, clock: state.clock.clone(), chat }
    }

    /// Passes a request on to the game, if the game can act on it in its current phase.
    pub fn forward(&self, request: ExpertRequest) -> Result<(), ServiceError> {
        let state = self.state.lock();
        let has_bot = state.chat.is_some();
        let is_possible = match &request {
            ExpertRequest::Say(line) if line.chars().count() > MAX_LINE_CHARS => return Err(ServiceError::LineTooLong),
            ExpertRequest::Say(_) => has_bot && matches!(state.phase, Phase::Running | Phase::Paused),
            ExpertRequest::Again | ExpertRequest::Next => {
                state.phase == Phase::Ended || (has_bot && state.phase == Phase::Waiting)
            }
        };
        if is_possible && self.requests.try_send(request).is_ok() { Ok(()) } else { Err(ServiceError::NotNow) }
    }

    pub fn track(&self, request: TrackerRequest) -> Result<TrackerReply, ServiceError> {
        let key = request.tracker();
        let mut tracker = Tracker::restore(request.pad, self.catalog().rules())?;
        let typo = tracker.apply(request.action);
        let reply =
            TrackerReply { html: tracker.markup().into_string(), title: tracker.title(), pad: tracker.pad(), typo };
        let mut state = self.state.lock();
        state.hear_from(request.expert);
        if request.round == state.round {
            state.sheets.store(key, tracker.sheet(), request.ids.as_deref());
        }
        Ok(reply)
    }

    pub fn ask_expert(&self, request: LineForExpert) -> Result<ReplyOfExpert, ServiceError> {
        if request.earlier.len() >= MAX_LINES {
            return Err(ServiceError::ConversationTooLong);
        }
        let latest = self.state.lock().conversation.take();
        let (conversation, reply) = Conversation::answer(latest, request, &self.catalog());
        self.state.lock().conversation = Some(conversation);
        Ok(reply)
    }

    /// Renders the debrief of the round that has just ended.
    pub fn round_debrief(&self) -> Result<String, ServiceError> {
        let state = self.state.lock();
        let (ended, log) = (state.debrief.clone(), state.sheets.log().clone());
        drop(state);
        Ok(debrief::of_round(&*ended.ok_or(ServiceError::NotEnded)?, &log).into_string())
    }

    /// Renders the debrief of a bomb that is known only by its code.
    pub fn code_debrief(&self, request: CodeDebriefRequest) -> Result<String, ServiceError> {
        let catalog = self.catalog();
        let sheet = |pad| Tracker::restore(pad, catalog.rules()).map(|tracker| tracker.sheet().clone());
        let sheets = request.pads.into_iter().take(MAX_SHEETS).map(sheet).collect::<Result<Vec<_>, _>>()?;
        Ok(debrief::of_code(&request.code, sheets, request.digits.as_slice(), &catalog)?.into_string())
    }
}
