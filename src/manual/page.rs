//! One page of the manual.

use super::{markdown, seeded::module_note};
use crate::{
    bomb::Role,
    document::{Block, drawing::Drawing, theme},
    module_api::ModuleDef,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Page {
    pub title: String,
    pub blocks: Vec<Block>,
}

impl Page {
    /// Returns the page on the timer, strikes and modes.
    pub fn of_bomb() -> Self {
        let blocks = markdown::blocks(include_str!("../../assets/manual/bomb.md"), |_| None);
        Self { title: "The bomb".to_owned(), blocks }
    }

    pub fn of_module(def: &ModuleDef) -> Self {
        let mut page = Self::without_seed_note(def);
        page.blocks.splice(1..1, module_note(def).map(Block::text));
        page
    }

    pub(super) fn without_seed_note(def: &ModuleDef) -> Self {
        let prose = markdown::blocks(&def.manual, |name| def.manual_figure(name));
        Self { title: def.info.name.clone(), blocks: [vec![Block::Drawings(vec![draw_face(def)])], prose].concat() }
    }
}

/// Draws a module's face with the status lamp or countdown that the case adds in its corner.
pub fn draw_face(def: &ModuleDef) -> Drawing {
    match def.info.role {
        Role::Needy => def.drawing().screen([0.35, 0.39], [0.24, 0.16], "18", theme::LAMP_RED),
        Role::Regular | Role::Boss => def.drawing().lamp([0.415; 2], 0.045, theme::LAMP_OFF),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::module_api::Catalog;

    #[test]
    fn every_page_has_its_tables_filled_in() {
        for def in Catalog::built_in().defs() {
            let page = Page::of_module(def);
            assert!(
                page.blocks.iter().any(|block| matches!(block, Block::Table(_) | Block::Mazes(_))),
                "{}",
                page.title
            );
            assert!(!format!("{page:?}").contains("{{"), "{} names a figure that it lacks", page.title);
        }
    }
}
