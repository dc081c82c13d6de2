//! The course: thirteen steps from the first rule of Shoddy Chess to a clean game of 100 stages.
//!
//! The course has no file of its own. Each game that belongs to it is stored with its [`Exercise`], and a player's
//! [`Course`] is worked out from those games.

mod deal;
mod progress;
mod steps;

pub use progress::{Attempt, Course, StepState};
use serde::{Deserialize, Serialize};
pub use steps::CourseStep;

use crate::text::named_enum;

named_enum! {
    pub enum Purpose as "the purpose of an exercise" {
        /// The coach gives each answer before it asks for it.
        Example = "example",
        Try = "try",
        /// One longer game passes the step without its example and its tries.
        Test = "test",
        /// A rule that was missed comes back after its own step.
        Review = "review",
    }
}

/// One game of the course.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub step: CourseStep,
    pub purpose: Purpose,
}

impl Exercise {
    pub fn title(self) -> String {
        let purpose = match self.purpose {
            Purpose::Example => "Example",
            Purpose::Try => return format!("Step {}: {}", self.step.number(), self.step.title()),
            Purpose::Test => "Test",
            Purpose::Review => "Review",
        };
        format!("{purpose}: {}", self.step.title())
    }
}
