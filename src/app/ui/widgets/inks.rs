//! The colours that mean the same on a dark panel and on paper.

use bevy_egui::egui::{Color32, Ui};

use crate::app::ui::theme::*;

#[derive(Clone, Copy)]
pub struct Inks {
    pub text: Color32,
    pub muted: Color32,
    /// The colour of headings, and of whatever should be seen first.
    pub accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    /// The background of a table's stripe, or of a box.
    pub fill: Color32,
    pub line: Color32,
}

impl Inks {
    const ON_PANEL: Self =
        Self { text: TEXT, muted: MUTED, accent: AMBER, good: GOOD, bad: BAD, fill: RAISED, line: LINE };
    const ON_PAPER: Self = Self {
        text: INK,
        muted: FADED_INK,
        accent: rgb(0x1c3f8f),
        good: STAMP_GREEN,
        bad: STAMP_RED,
        fill: PAPER_SHADE,
        line: PAPER_LINE,
    };

    pub fn of(ui: &Ui) -> Self {
        if ui.visuals().text_color() == INK { Self::ON_PAPER } else { Self::ON_PANEL }
    }
}
