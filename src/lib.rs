//! Zeitnot, a bomb-defusal simulator and trainer.
//!
//! The command line is the interface that programs can rely on, and [`run`] offers it without a second process.
//! `docs/command-line.md` lists the commands, and `docs/architecture.md` shows how the code is laid out.
//!
//! ```
//! let mut out = Vec::new();
//! zeitnot::run(["solve", "shoddy-chess", "43", "h4", "a6", "--json"], &mut out);
//!
//! let answer: serde_json::Value = serde_json::from_slice(&out)?;
//! assert_eq!(answer["movers"], serde_json::json!(["WP8", "BP1"]));
//! # Ok::<(), serde_json::Error>(())
//! ```

// Without the window, what only the window asks of the rules goes unused.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod app;
mod bomb;
mod chess;
mod cli;
mod clueless;
mod dice;
mod fault;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod look;
mod manual;
mod mission;
mod modules;
mod opening;
mod page;
#[cfg(feature = "gui")]
mod parts;
mod practice;
mod sketch;
mod station;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod yaml;

pub use cli::run;
