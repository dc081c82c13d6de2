//! The bomb: edgework, clock, strikes and modules, driven by timed actions.
//!
//! It has no clock or random source of its own, so the same bomb and the same actions always give
//! the same game. The window and the terminal only feed it time and presses.

mod casing;
mod clock;
mod command;
mod edgework;
mod edgework_line;
mod game;
mod mode;
mod module;
mod serial;
#[cfg(test)]
mod tests;
mod wakeups;

pub use casing::{Bay, Casing, Edge, Side, WidgetPlace};
pub use clock::{Seconds, TimeLimit, TimerReading};
pub use command::{CommandError, Control, Step, Words};
pub use edgework::{Edgework, EdgeworkError, Holder, Indicator, IndicatorLabel, Port, Widget};
pub use game::{Bomb, Event, Limits, ModuleInstance, Outcome, Slot, TimedAction, TimedEvent};
pub use mode::Mode;
pub use module::{Action, BombState, DealContext, Module, ModuleEvent, ModuleInfo, Role, Verdict};
pub use serial::{NotASerialNumber, SerialNumber};
