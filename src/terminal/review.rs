//! A debrief as text.

use super::render;
use crate::{
    page::{Block, Span},
    practice::{Debrief, Review},
};

/// How the game ended and what went wrong, and with `every_stage` the whole game.
pub fn retell(review: &Review, every_stage: bool) -> String {
    let mut blocks = review.page.blocks.clone();
    for debrief in &review.debriefs {
        if every_stage {
            blocks.push(Block::Heading("Stages".to_owned()));
            blocks.extend(
                (0..=debrief.story.stages.len()).map(|stage| item(format!("{stage:3}"), debrief.story.sentence(stage))),
            );
        }
        blocks.extend(findings(debrief));
    }
    format!("{}. {}", review.page.title, render(&blocks))
}

fn item(marker: String, text: String) -> Block {
    Block::Item { marker, spans: vec![Span::plain(text)] }
}

fn findings(debrief: &Debrief) -> Vec<Block> {
    let heading = (!debrief.findings.is_empty()).then(|| Block::Heading("What went wrong".to_owned()));
    let findings = debrief.findings.iter().map(|finding| item("•".to_owned(), finding.text.clone()));
    let boards = debrief
        .boards
        .iter()
        .filter(|[truth, _]| !truth.marked.is_empty())
        .map(|boards| Block::Boards(boards.to_vec()));
    heading.into_iter().chain(findings).chain(boards).collect()
}
