//! Typed commands in the style of Twitch Plays: parsing them, queueing them, and running their steps on the bomb.

mod completion;
mod held;
mod notes;
mod parse;
mod pending;
mod question;
mod runner;
mod split;
#[cfg(test)]
mod tests;
mod viewing;

pub use completion::{complete, completions};
pub use held::{HeldCommands, QueueCommand};
pub use notes::{MAX_NOTE_CHARS, Notes};
pub use parse::{Command, HELP, ManualPage, parse};
pub use pending::{CommandReport, ModuleRequest, PendingCommands, Progress};
pub use question::{Question, all_examples, describe_subject, module_label, status};
pub use runner::StepRunner;
pub use split::split;
