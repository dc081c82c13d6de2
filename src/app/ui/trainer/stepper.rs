//! Steps through a game of Shoddy Chess: the board, the list of stages and the queues.

use bevy_egui::egui;

use super::queues::QueueView;
use crate::{
    app::ui::widgets::{
        self,
        board::{BoardView, LAST_MOVE},
        page,
    },
    chess::{Color, Square},
    document::Block,
    trainer::AnnotatedGame,
};

#[derive(Default)]
pub struct Stepper {
    pub stage: usize,
    /// The stage that the list was last scrolled to.
    scrolled_to: Option<usize>,
}

impl Stepper {
    /// Draws the stepper. Returns whether the player wants to replay from the stage in view.
    pub fn show(&mut self, ui: &mut egui::Ui, annotated: &AnnotatedGame) -> bool {
        const BOARD: f32 = 385.0;
        let [back, on] =
            [egui::Key::ArrowLeft, egui::Key::ArrowRight].map(|key| usize::from(widgets::is_pressed(ui, key)));
        self.stage = (self.stage + on).saturating_sub(back).min(annotated.stages.len());
        let number = self.stage;
        let stage = number.checked_sub(1).map(|index| &annotated.stages[index]);

        let mut again = false;
        ui.horizontal_top(|ui| {
            let (view, _) = BoardView::new(ui, BOARD, egui::Sense::hover());
            if let Some(stage) = stage {
                [stage.choice.from, stage.to].into_iter().for_each(|square| view.fill(square, LAST_MOVE));
            }
            annotated.after(number).board().pieces().for_each(|(square, piece)| view.token(square, piece.token()));
            Square::ALL
                .into_iter()
                .filter(|&square| annotated.after(number).holds_promoted_pawn(square))
                .for_each(|square| view.crown(square));
            if let Some(stage) = stage {
                view.arrow(stage.choice.from, stage.to, egui::Color32::from_rgb(0xf0, 0x7d, 0x10));
            }
            ui.add_space(8.0);
            widgets::column(ui, egui::vec2(ui.available_width(), BOARD - 17.0), |ui| {
                ui.horizontal(|ui| {
                    self.stage = self.stage.saturating_sub(ui.button("◀").clicked().into());
                    self.stage = (self.stage + usize::from(ui.button("▶").clicked())).min(annotated.stages.len());
                    again = !annotated.uses_logged_movers && ui.button("Again from here").clicked();
                });
                widgets::scroll(ui, "stages", |ui| self.list(ui, annotated));
            });
        });
        for color in Color::ALL.into_iter().filter(|_| !annotated.uses_logged_movers) {
            let reading = stage.map(|stage| &stage.choice).filter(|choice| choice.piece.color == color);
            let game = annotated.after(number.saturating_sub(1));
            let view = QueueView {
                queues: game.queues(),
                color,
                cursor: game.cursors()[color as usize],
                is_to_move: reading.is_some(),
                reading,
            };
            view.show(ui, egui::Sense::hover());
        }
        page::blocks(ui, &[Block::text(annotated.sentence(number))]);
        again
    }

    fn list(&mut self, ui: &mut egui::Ui, annotated: &AnnotatedGame) {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.y = 3.0;
        let stages = annotated.numbered().map(|(number, stage)| {
            let capture = stage.captured.map_or(String::new(), |piece| format!(", takes {piece}"));
            format!("{number}.  {} to {}{capture}", stage.choice.piece, stage.to)
        });
        ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
            for (number, title) in [format!("Number {}", annotated.seen.number)].into_iter().chain(stages).enumerate() {
                let response = ui.selectable_value(&mut self.stage, number, title);
                if number == self.stage && self.scrolled_to.replace(number) != Some(number) {
                    response.scroll_to_me(None);
                }
            }
        });
    }
}
