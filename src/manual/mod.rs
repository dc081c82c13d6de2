//! The manual. Its prose is Markdown, and its tables come from the data that the modules use.

mod book;
mod chess;
mod edgework;
pub mod html;
mod markdown;
mod page;
mod port_layout;
mod seeded;
mod svg;

pub use book::{ASSETS, Asset, Book};
pub use page::{Page, draw_face};
pub use seeded::SeededManual;
pub use svg::board_with_targets;
