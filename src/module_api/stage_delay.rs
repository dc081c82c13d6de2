//! The pause in which a module goes from one stage to the next, and takes no press.

use std::time::Duration;

use crate::bomb::BombState;

/// With the moment at which it ends.
#[derive(Default)]
pub struct StageDelay(Duration);

impl StageDelay {
    pub fn lasting(length: Duration, state: &BombState) -> Self {
        Self(state.now + length)
    }

    pub fn is_on(&self, state: &BombState) -> bool {
        state.now < self.0
    }

    /// For [`Module::busy_until`](crate::bomb::Module::busy_until).
    pub fn end(&self, state: &BombState) -> Option<Duration> {
        self.is_on(state).then_some(self.0)
    }
}
