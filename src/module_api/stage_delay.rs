//! The pause in which a module goes from one stage to the next, and takes no press.

use std::time::Duration;

use crate::bomb::Facts;

/// With the moment at which it ends.
#[derive(Default)]
pub struct Changeover(Duration);

impl Changeover {
    pub fn lasting(length: Duration, facts: &Facts) -> Self {
        Self(facts.now + length)
    }

    pub fn is_on(&self, facts: &Facts) -> bool {
        facts.now < self.0
    }

    /// For [`Module::busy_until`](crate::bomb::Module::busy_until).
    pub fn end(&self, facts: &Facts) -> Option<Duration> {
        self.is_on(facts).then_some(self.0)
    }
}
