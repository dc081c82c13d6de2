//! The manual. Its prose is Markdown, and its tables come from the data that the referee uses.

mod appendix;
mod book;
mod chess;
pub mod html;
mod markdown;
mod port_layout;
mod svg;

pub use book::{ASSETS, Asset, Book};
pub use svg::board_with_targets;

use crate::{
    bomb::Role,
    document::{Block, drawing::Sketch, theme},
    module_api::Kind,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Page {
    pub title: String,
    pub blocks: Vec<Block>,
}

impl Page {
    /// The clock, strikes and modes.
    pub fn of_bomb() -> Self {
        let blocks = markdown::blocks(include_str!("../../assets/manual/bomb.md"), |_| None);
        Self { title: "The bomb".to_owned(), blocks }
    }

    pub fn of_module(kind: &Kind) -> Self {
        let prose = markdown::blocks(&kind.manual, |name| kind.figure(name));
        Self { title: kind.info.name.clone(), blocks: [vec![Block::Sketches(vec![face(kind)])], prose].concat() }
    }
}

/// With what the case adds in the corner.
fn face(kind: &Kind) -> Sketch {
    match kind.info.role {
        Role::Needy => kind.sketch().screen([0.35, 0.39], [0.24, 0.16], 32, theme::LAMP_RED),
        Role::Regular | Role::Boss => kind.sketch().lamp([0.415; 2], 0.045, theme::LAMP_OFF),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::module_api::Catalog;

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
