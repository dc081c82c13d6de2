//! A game that is being played.

pub mod console;

pub use console::Console;
