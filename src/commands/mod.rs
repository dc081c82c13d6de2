//! Typed commands: parsing them, queueing them, and running their steps on the bomb.

pub mod parse;
mod runner;

pub use runner::StepRunner;
