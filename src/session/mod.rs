//! One game in play. Time and [`Input`] go into a [`Session`], and [`Event`]s come out.
//!
//! The window, the terminal, the station and `simulate` only translate. The session owns the bomb, the partner, the
//! queue of commands and the autosave, so every front end plays by the same rules and none can lose a game.

mod autosave;
mod bot_defuser;
mod command_lines;
#[cfg(test)]
mod course_tests;
mod events;
mod narrator;
mod partner;
mod saving;
mod simulation;
#[cfg(any(test, voice_engine))]
mod spoken_simulation;
#[cfg(test)]
mod tests;
mod voice_chat;
#[cfg(test)]
mod voice_tests;

use std::time::Duration;

use autosave::Autosave;
pub use events::{Event, Input, Reply};
pub use narrator::Narrator;
pub use partner::{BotExpert, Partner};
pub use simulation::simulate;
#[cfg(voice_engine)]
pub use spoken_simulation::{Channel, simulate_aloud};
pub use voice_chat::VoiceChat;

use crate::{
    bomb::{Bomb, Slot},
    commands::{HeldCommands, ModuleRequest, Notes, PendingCommands, Progress},
    game::Game,
    mission::Series,
    trainer::{ExpertSheet, SheetLog, Trainer},
};

/// How a session gets through the waits in a command, such as a held button or a module that changes its stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    /// The command runs as [`Session::advance`] lets time pass, so that the player can watch it.
    RealTime,
    /// The waits are taken off the bomb's clock at once, so every input is complete when [`Session::apply`] returns.
    Skipping,
}

pub struct Session {
    game: Game,
    partner: Option<Partner>,
    /// The mission that the bomb belongs to. A drill has none.
    series: Option<Series>,
    pending: PendingCommands,
    held: HeldCommands,
    notes: Notes,
    sheet_log: SheetLog,
    autosave: Option<Autosave>,
    clock: Clock,
    /// The bomb keeps whole milliseconds, so the rest of each step of time is carried over here.
    spare_time: Duration,
    speed_percent: u16,
    is_resumed: bool,
    is_paused: bool,
    has_given_up: bool,
    awake_needy: Vec<Slot>,
    events: Vec<Event>,
}

impl Session {
    /// Starts or continues `game` in real time. Nothing is stored unless [`Self::saved_in`] follows.
    pub fn new(game: Game) -> Self {
        Self {
            partner: Partner::of(&game),
            series: game.spec.plan().map(|plan| plan.clone().into()),
            sheet_log: SheetLog::starting_at(&game.bomb),
            game,
            pending: PendingCommands::default(),
            held: HeldCommands::default(),
            notes: Notes::default(),
            autosave: None,
            clock: Clock::RealTime,
            spare_time: Duration::ZERO,
            speed_percent: 100,
            is_resumed: false,
            is_paused: false,
            has_given_up: false,
            awake_needy: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn with_clock(mut self, clock: Clock) -> Self {
        self.clock = clock;
        self.skip_busy_time();
        self
    }

    /// Makes the whole bomb run at this share of real time.
    pub fn set_speed(&mut self, percent: u16) {
        self.speed_percent = percent;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn bomb(&self) -> &Bomb {
        &self.game.bomb
    }

    /// Returns the trainer, adding one if the bomb has none. Text mode offers the scratchpad on any bomb.
    pub fn trainer(&mut self) -> &Trainer {
        self.game.trainer_and_bomb().0
    }

    pub fn partner(&self) -> Option<&Partner> {
        self.partner.as_ref()
    }

    pub fn series(&self) -> Option<&Series> {
        self.series.as_ref()
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Returns what the expert had written at each submission and has now. The sheets of experts at the station are there.
    pub fn sheet_log(&self) -> SheetLog {
        self.sheet_log.clone().ending_with(expert_sheets(&self.game, self.partner()))
    }

    /// Whether the game came from a saved file.
    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the game has been played to its end or given up. It then ignores all input and time.
    pub fn is_over(&self) -> bool {
        self.has_given_up || self.game.is_over()
    }

    /// Returns what has happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Lets real time pass. A front end calls this several times a second, in a pause too, as it drives the autosave.
    pub fn advance(&mut self, elapsed: Duration) {
        if !self.is_paused && !self.is_over() {
            self.game.was_slowed |= self.speed_percent < 100;
            let target = self.bomb().now() + self.spare_time + elapsed * self.speed_percent.into() / 100;
            self.spare_time = Duration::from_nanos((target.subsec_nanos() % 1_000_000).into());
            self.let_defuser_act_until(target);
            self.run_pending_until(target);
            self.advance_to(target);
        }
        self.save_if_due(elapsed);
    }

    /// Carries out an input. One that is refused changes nothing, and gets an error as its reply.
    pub fn apply(&mut self, input: Input) {
        if self.is_over() {
            return;
        }
        match input {
            Input::Control { slot, action } if self.pending.has_shortcut_for(slot) => {
                self.pending.push(slot, ModuleRequest::Control(action))
            }
            Input::Control { slot, action } => self.game.bomb.act(slot, action),
            Input::Shortcut { slot, key } => self.request(slot, ModuleRequest::Shortcut(key)),
            Input::Line(text) => self.run_lines(&text),
            Input::Trainer(input) => {
                self.skip_busy_time();
                let (trainer, bomb) = self.game.trainer_and_bomb();
                let change = trainer.apply(input, bomb);
                self.skip_busy_time();
                self.emit(Event::Reply(Ok(Reply::Trainer(change))));
            }
            Input::TellExpert(line) => {
                if let Some(Partner::BotExpert(expert)) = &mut self.partner {
                    let reply = expert.tell(line).map(Reply::Expert);
                    self.emit(Event::Reply(reply));
                }
            }
            Input::WriteNotes(text) => self.notes.0[0] = text,
            Input::SetPaused(is_paused) => self.is_paused = is_paused,
            Input::GiveUp => self.has_given_up = true,
        }
        self.collect_bomb_events();
        self.autosave.iter_mut().for_each(Autosave::note_input);
        self.save_if_due(Duration::ZERO);
    }

    fn request(&mut self, slot: Slot, request: ModuleRequest) {
        self.request_all(slot, [request]);
    }

    fn request_all(&mut self, slot: Slot, requests: impl IntoIterator<Item = ModuleRequest>) {
        self.emit(Event::CommandQueued(slot));
        requests.into_iter().for_each(|request| self.pending.push(slot, request));
        self.run_pending_until(if self.clock == Clock::Skipping { Duration::MAX } else { self.bomb().now() });
    }

    /// Works through the queue of commands, letting the bomb's time pass up to `limit` where they have to wait.
    fn run_pending_until(&mut self, limit: Duration) {
        loop {
            match self.pending.poll(&mut self.game.bomb) {
                Progress::WaitUntil(then) if then <= limit => self.advance_to(then),
                Progress::WaitUntil(_) | Progress::Idle => return,
                Progress::Started => self.emit(Event::CommandStarted),
                Progress::Finished(report) => {
                    // The bot defuser does not go on with an order of which one part was refused.
                    if report.is_err() && matches!(self.partner, Some(Partner::BotDefuser(_))) {
                        self.pending.stop();
                    }
                    self.skip_busy_time();
                    self.emit(Event::Reply(report.map(Reply::Module)));
                }
            }
        }
    }

    /// With the skipping clock, moves time on until no module is busy.
    fn skip_busy_time(&mut self) {
        if self.clock == Clock::Skipping && !self.is_paused {
            self.advance_to(self.bomb().settles_at());
        }
    }

    /// Moves the bomb's time on, while the bot defuser tends needy modules or a paced drill brings its stages.
    fn advance_to(&mut self, at: Duration) {
        let Game { bomb, trainer, .. } = &mut self.game;
        match (&mut self.partner, trainer) {
            (Some(Partner::BotDefuser(defuser)), _) => defuser.advance_to(at, bomb),
            (_, Some(trainer)) => {
                let change = trainer.advance_to(at, bomb);
                if change.has_new_stage {
                    if self.clock == Clock::Skipping {
                        bomb.settle();
                    }
                    self.emit(Event::PacedStage(change));
                }
            }
            (_, None) => bomb.advance_to(at),
        }
        self.collect_bomb_events();
    }

    /// Adds an event, after whatever the bomb has to report from before it.
    fn emit(&mut self, event: Event) {
        self.collect_bomb_events();
        self.events.push(event);
    }

    fn collect_bomb_events(&mut self) {
        if let Some(partner) = &self.partner {
            self.sheet_log.record(&self.game.bomb, || expert_sheets(&self.game, Some(partner)));
        }
        let bomb = &mut self.game.bomb;
        self.events.extend(bomb.take_events().into_iter().map(Event::Bomb));
        // The bot defuser looks after the needy modules without a word.
        if let Some(Partner::BotDefuser(defuser)) = &mut self.partner {
            defuser.glance_at_bosses(bomb);
            if self.game.misreadings != defuser.misreadings() {
                self.game.misreadings = defuser.misreadings().to_vec();
            }
        } else {
            let state = bomb.state();
            let awake = bomb.modules().filter(|(_, instance)| instance.module.countdown(&state).is_some());
            let before = std::mem::replace(&mut self.awake_needy, awake.map(|(slot, _)| slot).collect());
            self.events
                .extend(self.awake_needy.iter().copied().filter(|slot| !before.contains(slot)).map(Event::NeedyWoke));
        }
    }
}

fn expert_sheets(game: &Game, partner: Option<&Partner>) -> Vec<ExpertSheet> {
    ExpertSheet::all_of_one(match partner {
        Some(Partner::BotExpert(expert)) => expert.bot.sheets(),
        Some(Partner::BotDefuser(_)) => game.trainer.iter().map(|trainer| trainer.pad.sheet().clone()).collect(),
        Some(Partner::HumanExpert) | None => Vec::new(),
    })
}
