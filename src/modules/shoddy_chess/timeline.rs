//! What the module shows when. It stores only moments, so the frame rate cannot change a game.

use std::time::Duration;

/// The shortest time for which a stage is on the display, in play and in the replay.
pub const STAGE_TIME: Duration = Duration::from_millis(1500);
const CLOSING: Duration = Duration::from_millis(1000);
const OPENING: Duration = Duration::from_millis(500);
pub const DOORS_TIME: Duration = CLOSING.saturating_add(OPENING);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DisplayState {
    /// Stage 0 is the number.
    Stage(usize),
    Replay(usize),
    Board,
}

pub struct Timeline {
    /// The stage that it was first seen at, which is where a replay starts.
    first: usize,
    /// When each stage that has been reached comes on the display, from the number on.
    stages: Vec<Duration>,
    /// When the doors last closed on a wrong board.
    to_replay: Option<Duration>,
    /// When the doors close to bring the board, which may be still to come.
    to_board: Option<Duration>,
}

impl Timeline {
    pub fn starting_at(first: usize) -> Self {
        Self { first, stages: vec![Duration::ZERO; first + 1], to_replay: None, to_board: None }
    }

    /// Counts those that still wait for the display.
    pub fn stages_reached(&self) -> usize {
        self.stages.len() - 1
    }

    pub fn is_board_called(&self) -> bool {
        self.to_board.is_some()
    }

    fn last_stage_at(&self) -> Duration {
        self.stages[self.stages_reached()]
    }

    /// The first moment from `now` at which the newest stage has had its time.
    fn display_free_at(&self, now: Duration) -> Duration {
        now.max(self.last_stage_at() + STAGE_TIME)
    }

    pub fn add_stage(&mut self, now: Duration) {
        self.stages.push(self.display_free_at(now));
    }

    pub fn call_board_after_stages(&mut self, now: Duration) {
        self.to_board = Some(self.display_free_at(now));
    }

    /// For a defuser who asks for the board. Stages that are still unseen come first.
    pub fn call_board(&mut self, now: Duration) {
        self.to_board = Some(if self.last_stage_at() > now { self.display_free_at(now) } else { now });
    }

    pub fn start_replay(&mut self, now: Duration) {
        self.to_replay = Some(now);
        self.to_board = Some(now + DOORS_TIME + STAGE_TIME * (self.stages.len() - self.first) as u32);
    }

    pub fn showing(&self, now: Duration) -> DisplayState {
        match (self.to_replay, self.to_board) {
            (_, Some(to_board)) if now >= to_board + CLOSING => DisplayState::Board,
            (Some(to_replay), _) if now < to_replay + CLOSING => DisplayState::Board,
            (Some(to_replay), to_board) => {
                let running = now.min(to_board.unwrap_or(now)).saturating_sub(to_replay + DOORS_TIME);
                DisplayState::Replay(
                    self.stages_reached().min(self.first + (running.as_millis() / STAGE_TIME.as_millis()) as usize),
                )
            }
            (None, _) => DisplayState::Stage(self.stages.partition_point(|&at| at <= now) - 1),
        }
    }

    /// When the doors set off, if they are moving.
    pub fn doors_moving_since(&self, now: Duration) -> Option<Duration> {
        [self.to_replay, self.to_board].into_iter().flatten().find(|&start| (start..start + DOORS_TIME).contains(&now))
    }

    /// From 0, open, to 1.
    pub fn doors_shut(&self, now: Duration) -> f32 {
        self.doors_moving_since(now).map_or(0.0, |start| match now - start {
            time if time < CLOSING => time.div_duration_f32(CLOSING),
            time => (DOORS_TIME - time).div_duration_f32(OPENING),
        })
    }

    /// When waiting stages and the doors will be done. A running replay is not waited for.
    pub fn busy_until(&self, now: Duration) -> Option<Duration> {
        let doors = if self.to_replay.is_some() { self.doors_moving_since(now) } else { self.to_board };
        Some(doors.map_or(self.last_stage_at(), |start| start + DOORS_TIME)).filter(|&done| done > now)
    }
}
