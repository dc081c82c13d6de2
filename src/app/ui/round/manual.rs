//! The manual's tab: one page at a time with its tables first, a list of contents, and the player's notes.

use std::collections::HashMap;

use bevy_egui::egui::*;

use crate::{
    app::ui::{
        theme::{self, Icon},
        widgets::{self, page},
    },
    bomb::Slot,
    commands::{MAX_NOTE_CHARS, ManualPage},
    document::Block,
    game::Game,
    manual::Page,
};

#[derive(Default)]
pub struct ManualView {
    pages: Vec<Page>,
    /// The index in `pages` of each module's page.
    page_of_slot: HashMap<Slot, usize>,
    page: usize,
    shows_contents: bool,
    /// The text field's copy of the notes.
    notes: String,
}

impl ManualView {
    pub fn new(game: &Game) -> Self {
        let (defs, mut pages) = (game.spec.defs(&game.catalog), vec![Page::of_bomb(), Page::of_edgework()]);
        let page_of_slot = game.bomb.modules().filter_map(|(slot, instance)| {
            Some((slot, pages.len() + defs.iter().position(|def| def.info.id == instance.info.id)?))
        });
        let page_of_slot = page_of_slot.collect();
        pages.extend(
            defs.into_iter().map(Page::of_module).map(|page| Page { blocks: tables_first(page.blocks), ..page }),
        );
        Self { pages, page_of_slot, ..Self::default() }
    }

    pub fn open_page_of(&mut self, slot: Slot) {
        (self.page, self.shows_contents) = (self.page_of_slot.get(&slot).copied().unwrap_or(self.page), false);
    }

    /// Opens the page that a command asks for, or the contents if this bomb's manual has no such page.
    pub fn open(&mut self, page: &ManualPage, game: &Game) {
        let slot = match page {
            ManualPage::Overview => None,
            ManualPage::OfSlot(slot) => Some(*slot),
            ManualPage::Named(name) => game.catalog.find(name).ok().and_then(|def| {
                game.bomb.modules().find(|(_, instance)| instance.info.id == def.info.id).map(|(slot, _)| slot)
            }),
        };
        match slot {
            Some(slot) => self.open_page_of(slot),
            None => self.shows_contents = true,
        }
    }

    /// Draws the manual, and returns the new text of the notes if the player has changed them.
    pub fn show(&mut self, ui: &mut Ui, saved_notes: &str) -> Option<String> {
        let ui = &mut widgets::paper(ui);
        ui.horizontal(|ui| self.header(ui));
        let mut edited = None;
        let ui = &mut widgets::footer(ui, "notes", |ui| edited = self.notes(ui, saved_notes));
        if self.shows_contents {
            widgets::scroll(ui, "contents", |ui| self.contents(ui));
        } else {
            let Page { title, blocks } = &self.pages[self.page];
            widgets::scroll(ui, title, |ui| page::blocks(ui, blocks));
        }
        edited
    }

    fn header(&mut self, ui: &mut Ui) {
        widgets::use_small_buttons(ui);
        let count = self.pages.len();
        for (icon, name, step) in [(Icon::Back, "Previous page", count - 1), (Icon::Forward, "Next page", 1)] {
            if widgets::icon_button(ui, icon, name).clicked() {
                (self.page, self.shows_contents) = ((self.page + step) % count, false);
            }
        }
        self.shows_contents ^=
            ui.add(Button::selectable(self.shows_contents, "Contents").frame_when_inactive(true)).clicked();
        ui.add_space(6.0);
        ui.add(Label::new(theme::bold(&self.pages[self.page].title, 21.0)).truncate());
    }

    fn contents(&mut self, ui: &mut Ui) {
        let pages: Vec<_> = self.pages.iter().enumerate().collect();
        widgets::grid(ui, 170.0, &pages, |ui, &(index, page), width| {
            let button = Button::selectable(index == self.page, &page.title).frame_when_inactive(true).truncate();
            if ui.add_sized([width, 30.0], button).clicked() {
                (self.page, self.shows_contents) = (index, false);
            }
        });
    }

    fn notes(&mut self, ui: &mut Ui, saved_notes: &str) -> Option<String> {
        let height = if widgets::is_compact(ui.ctx()) || self.notes.lines().count() < 2 { 30.0 } else { 68.0 };
        let field = TextEdit::multiline(&mut self.notes).hint_text("Your notes").char_limit(MAX_NOTE_CHARS);
        let area = ScrollArea::vertical().id_salt("notes").min_scrolled_height(height).max_height(height);
        let response = area.show(ui, |ui| ui.add(field.desired_rows(1).margin(5).desired_width(f32::INFINITY))).inner;
        if !response.has_focus() && !response.changed() {
            saved_notes.clone_into(&mut self.notes);
        }
        response.changed().then(|| self.notes.clone())
    }
}

/// Moves the tables to the top, each under the heading of its section, because a player in a hurry needs only those.
fn tables_first(blocks: Vec<Block>) -> Vec<Block> {
    let is_table = |block: &Block| matches!(block, Block::Table(_) | Block::Mazes(_));
    let is_heading = |block: &Block| matches!(block, Block::Heading(_));
    let (mut tables, mut prose) = (Vec::new(), vec![Block::heading("How it works")]);
    for section in blocks.chunk_by(|_, next| !is_heading(next)) {
        let (heading, body) = section.split_at(section.iter().take_while(|block| is_heading(block)).count());
        let (figures, text): (Vec<_>, Vec<_>) = body.iter().cloned().partition(is_table);
        for (part, blocks) in [(&mut tables, figures), (&mut prose, text)] {
            if !blocks.is_empty() {
                part.extend(heading.iter().cloned().chain(blocks));
            }
        }
    }
    [tables, prose].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::module_api::Catalog;

    #[test]
    fn every_page_opens_with_a_table_and_loses_no_block() {
        for def in Catalog::built_in().defs() {
            let blocks = Page::of_module(def).blocks;
            let sorted = tables_first(blocks.clone());
            let first = sorted.iter().find(|block| !matches!(block, Block::Heading(_)));
            assert!(matches!(first, Some(Block::Table(_) | Block::Mazes(_))), "{}", def.info.id);
            let is_kept = |block: &Block| matches!(block, Block::Heading(_)) || sorted.contains(block);
            assert!(blocks.iter().all(is_kept), "{}", def.info.id);
        }
    }
}
