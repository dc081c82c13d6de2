//! A partner for whoever is alone. Neither bot knows more than a person in its seat would.

mod defuser;
mod expert;
mod listening;
mod names;
#[cfg(test)]
mod tests;

pub use defuser::{Defuser, DefuserStyle, Meaning as DefuserMeaning, Misreading, Pace};
#[cfg(feature = "gui")]
pub use expert::Topic;
pub use expert::{Expert, ExpertReply};
