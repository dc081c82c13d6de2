//! What the module shows when. It stores only moments, so the frame rate cannot change a game.

use std::time::Duration;

/// The shortest time for which a stage is on the display, in play and in the replay.
pub const STAGE_TIME: Duration = Duration::from_millis(1500);
const CLOSING_TIME: Duration = Duration::from_millis(1000);
const OPENING_TIME: Duration = Duration::from_millis(500);
pub const DOORS_TIME: Duration = CLOSING_TIME.saturating_add(OPENING_TIME);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DisplayState {
    /// A stage is on the display. Stage 0 is the number.
    Stage(usize),
    Replay(usize),
    Board,
}

pub struct Timeline {
    /// The stage at which the module started, which is where a replay starts.
    first: usize,
    /// When each stage that has been reached comes on the display, from the number on.
    stages: Vec<Duration>,
    /// When the doors last closed on a wrong board.
    replay_called_at: Option<Duration>,
    /// When the doors close to bring the board, which may be still to come.
    board_called_at: Option<Duration>,
}

impl Timeline {
    pub fn starting_at(first: usize) -> Self {
        Self { first, stages: vec![Duration::ZERO; first + 1], replay_called_at: None, board_called_at: None }
    }

    /// Returns the number of stages reached, including those that are still waiting for the display.
    pub fn stages_reached(&self) -> usize {
        self.stages.len() - 1
    }

    pub fn is_board_called(&self) -> bool {
        self.board_called_at.is_some()
    }

    fn last_stage_at(&self) -> Duration {
        self.stages[self.stages_reached()]
    }

    /// Returns the first moment from `now` at which the newest stage has had its time.
    fn display_free_at(&self, now: Duration) -> Duration {
        now.max(self.last_stage_at() + STAGE_TIME)
    }

    pub fn add_stage(&mut self, now: Duration) {
        self.stages.push(self.display_free_at(now));
    }

    pub fn call_board_after_stages(&mut self, now: Duration) {
        self.board_called_at = Some(self.display_free_at(now));
    }

    /// Opens the board at the defuser's request. Stages that are still unseen come first.
    pub fn call_board(&mut self, now: Duration) {
        self.board_called_at = Some(if self.last_stage_at() > now { self.display_free_at(now) } else { now });
    }

    pub fn start_replay(&mut self, now: Duration) {
        self.replay_called_at = Some(now);
        self.board_called_at = Some(now + DOORS_TIME + STAGE_TIME * (self.stages.len() - self.first) as u32);
    }

    pub fn showing(&self, now: Duration) -> DisplayState {
        match (self.replay_called_at, self.board_called_at) {
            (_, Some(board_called_at)) if now >= board_called_at + CLOSING_TIME => DisplayState::Board,
            (Some(replay_called_at), _) if now < replay_called_at + CLOSING_TIME => DisplayState::Board,
            (Some(replay_called_at), board_called_at) => {
                let running = now.min(board_called_at.unwrap_or(now)).saturating_sub(replay_called_at + DOORS_TIME);
                DisplayState::Replay(
                    self.stages_reached().min(self.first + (running.as_millis() / STAGE_TIME.as_millis()) as usize),
                )
            }
            (None, _) => DisplayState::Stage(self.stages.partition_point(|&at| at <= now) - 1),
        }
    }

    /// Returns when the doors started to move, if they are moving.
    pub fn doors_moving_since(&self, now: Duration) -> Option<Duration> {
        [self.replay_called_at, self.board_called_at]
            .into_iter()
            .flatten()
            .find(|&start| (start..start + DOORS_TIME).contains(&now))
    }

    /// Returns how far the doors are shut, from 0 to 1.
    pub fn doors_shut(&self, now: Duration) -> f32 {
        self.doors_moving_since(now).map_or(0.0, |start| match now - start {
            time if time < CLOSING_TIME => time.div_duration_f32(CLOSING_TIME),
            time => (DOORS_TIME - time).div_duration_f32(OPENING_TIME),
        })
    }

    /// Returns when the waiting stages and the doors will be done. A running replay is not waited for.
    pub fn busy_until(&self, now: Duration) -> Option<Duration> {
        let doors = if self.replay_called_at.is_some() { self.doors_moving_since(now) } else { self.board_called_at };
        Some(doors.map_or(self.last_stage_at(), |start| start + DOORS_TIME)).filter(|&done| done > now)
    }
}
