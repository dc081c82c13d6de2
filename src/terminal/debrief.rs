//! A debrief as text.

use super::render;
use crate::{debrief::Review, document::Block, trainer::Debrief};

/// How the game ended and what went wrong, and then `more`.
pub fn retell(review: &Review, more: Vec<Block>) -> String {
    format!("{}. {}", review.page.title, render(&[review.account(), more].concat()))
}

/// With every stage and the timeline.
pub fn retell_in_full(review: &Review) -> String {
    retell(review, review.debriefs.iter().flat_map(Debrief::stages).chain(review.timeline.clone()).collect())
}
