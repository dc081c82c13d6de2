//! The manual. Its prose is Markdown, and its tables come from the data that the referee uses.

mod chess;
mod debrief;
mod markdown;

use crate::{modules::Kind, page::Block};

#[derive(Debug, Clone, PartialEq)]
pub struct Page {
    pub title: String,
    pub blocks: Vec<Block>,
}

impl Page {
    /// The clock, strikes and edgework.
    pub fn of_bomb() -> Self {
        let blocks = markdown::blocks(include_str!("../../assets/manual/bomb.md"), |_| None);
        Self { title: "The bomb".to_owned(), blocks }
    }

    pub fn of_module(kind: &Kind) -> Self {
        Self { title: kind.info.name.clone(), blocks: markdown::blocks(&kind.manual, |name| kind.figure(name)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modules::Catalog;

    #[test]
    fn every_page_has_its_tables_filled_in() {
        for kind in Catalog::built_in().kinds() {
            let page = Page::of_module(kind);
            assert!(
                page.blocks.iter().any(|block| matches!(block, Block::Table(_) | Block::Mazes(_))),
                "{}",
                page.title
            );
            assert!(!format!("{page:?}").contains("{{"), "{} names a figure that it lacks", page.title);
        }
    }
}
