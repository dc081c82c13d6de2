//! Steps through a game of Shoddy Chess: the board, the list of stages and the queues.

use bevy_egui::egui::*;

use super::{board_layout::BoardLayout, queues::QueueView};
use crate::{
    app::ui::{
        theme::{self, Icon},
        widgets::{
            self, Inks,
            board::{BoardView, LAST_MOVE},
        },
    },
    chess::{Color, Square},
    trainer::{AnnotatedGame, Explanation},
};

#[derive(Default)]
pub struct Stepper {
    pub stage: usize,
    /// The stage that the list was last scrolled to.
    scrolled_to: Option<usize>,
}

impl Stepper {
    /// Draws the stepper. Returns whether the player wants to replay from the stage in view.
    pub fn show(&mut self, ui: &mut Ui, annotated: &AnnotatedGame) -> bool {
        let [back, on] = [Key::ArrowLeft, Key::ArrowRight].map(|key| usize::from(widgets::is_pressed(ui, key)));
        self.stage = (self.stage + on).saturating_sub(back).min(annotated.stages.len());
        let tools_height = |width: f32| 2.0 * QueueView::height(width) + if width < 400.0 { 110.0 } else { 70.0 };
        let layout = BoardLayout::new(ui.available_rect_before_wrap(), tools_height);
        self.board(&mut widgets::child(ui, "board", layout.board), annotated);
        self.explanation(&mut widgets::child(ui, "tools", layout.tools), annotated);

        let ui = &mut widgets::child(ui, "list", layout.list);
        widgets::use_small_buttons(ui);
        let again = ui.horizontal_wrapped(|ui| {
            let [back, on] = [(Icon::Back, "Previous stage"), (Icon::Forward, "Next stage")]
                .map(|(icon, name)| usize::from(widgets::icon_button(ui, icon, name).clicked()));
            self.stage = (self.stage + on).saturating_sub(back).min(annotated.stages.len());
            !annotated.uses_logged_movers && ui.button("Again from here").clicked()
        });
        widgets::scroll(ui, "stages", |ui| self.list(ui, annotated));
        again.inner
    }

    fn board(&self, ui: &mut Ui, annotated: &AnnotatedGame) {
        let (view, _) = BoardView::new(ui, ui.available_width(), Sense::hover());
        let (game, stage) =
            (annotated.after(self.stage), self.stage.checked_sub(1).map(|index| &annotated.stages[index]));
        stage.iter().flat_map(|stage| [stage.choice.from, stage.to]).for_each(|square| view.fill(square, LAST_MOVE));
        game.board().pieces().for_each(|(square, piece)| view.token(square, piece.token()));
        Square::ALL
            .into_iter()
            .filter(|&square| game.holds_promoted_pawn(square))
            .for_each(|square| view.crown(square));
        if let Some(explanation) = Explanation::of(annotated, self.stage) {
            super::arrows::paint(&view, &explanation);
        }
    }

    /// Draws the queues as they were read for this stage, and says why its piece moved.
    fn explanation(&self, ui: &mut Ui, annotated: &AnnotatedGame) {
        ui.spacing_mut().item_spacing.y = 5.0;
        let choice = self.stage.checked_sub(1).map(|index| &annotated.stages[index].choice);
        let game = annotated.after(self.stage.saturating_sub(1));
        for color in Color::ALL.into_iter().filter(|_| !annotated.uses_logged_movers) {
            let (reading, cursor) =
                (choice.filter(|choice| choice.piece.color == color), game.cursors()[color as usize]);
            let is_to_move = reading.is_some();
            let view = QueueView { queues: game.queues(), color, cursor, board: game.board(), is_to_move, reading };
            view.show(ui, Sense::hover());
        }
        widgets::scroll(ui, "sentence", |ui| ui.label(annotated.sentence(self.stage)));
    }

    fn list(&mut self, ui: &mut Ui, annotated: &AnnotatedGame) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let stages = annotated.numbered().map(|(number, stage)| {
            let capture = stage.captured.map_or(String::new(), |piece| format!("×{piece}"));
            (format!("{number}.  {} to {}", stage.choice.piece, stage.to), capture)
        });
        let opening = (format!("Number {}", annotated.seen.number), String::new());
        for (number, (title, capture)) in [opening].into_iter().chain(stages).enumerate() {
            let capture = theme::bold(capture, theme::SMALL).color(Inks::of(ui).bad);
            let row = Button::selectable(number == self.stage, title).right_text(capture);
            let response = ui.add(row.min_size(vec2(ui.available_width(), 0.0)));
            if response.clicked() {
                self.stage = number;
            }
            if number == self.stage && self.scrolled_to.replace(number) != Some(number) {
                response.scroll_to_me(None);
            }
        }
    }
}
