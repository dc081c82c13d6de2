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

// What only the window or only the command line asks of the rules goes unused in a build without it.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[cfg_attr(not(feature = "gui"), path = "app/disabled.rs")]
mod app;
mod bomb;
mod bots;
mod chess;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod clueless;
mod commands;
mod debrief;
mod document;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod game;
mod history;
mod import;
#[cfg(feature = "gui")]
mod kit3d;
mod language;
mod manual;
mod mission;
mod module_api;
mod modules;
mod random;
mod session;
mod station;
mod store;
#[cfg(not(target_family = "wasm"))]
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod trainer;
mod voice;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
