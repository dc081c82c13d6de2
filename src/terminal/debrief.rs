//! A debrief as text.

use super::render;
use crate::{
    debrief::Debrief,
    document::Block,
    trainer::{GameAnalysis, SheetLog},
};

/// Tells how the game ended and what went wrong, and then `more`.
pub fn retell(debrief: &Debrief, more: Vec<Block>) -> String {
    format!("{}. {}", debrief.page.title, render(&[debrief.account(), more].concat()))
}

/// Tells the whole debrief, with every stage and the timeline.
pub fn retell_in_full(debrief: &Debrief) -> String {
    retell(
        debrief,
        debrief
            .analyses
            .iter()
            .flat_map(GameAnalysis::stages)
            .chain(debrief.misread_squares(&SheetLog::default()))
            .chain(debrief.timeline.clone())
            .collect(),
    )
}
