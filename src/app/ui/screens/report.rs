//! The front of a debrief: the stamp, the figures, what went wrong, and the time that each module took.

use bevy_egui::egui::*;

use super::timeline;
use crate::{
    app::ui::{
        theme::{self, BODY, SMALL},
        widgets::{self, Inks, page, picture::Faces, stamp::Stamp},
    },
    debrief::{Debrief, Figures, ModuleFigures, minutes},
    document::Block,
    kit3d::Typeface,
    mission::Plan,
    text::count,
    trainer::GameAnalysis,
};

/// What the player wants to do with the stage at which something went wrong.
pub enum StageRequest {
    Show(usize),
    Drill(usize),
}

/// Draws the stamp and the figures. `landed` is how far the stamp has come down.
pub fn verdict(ui: &mut Ui, debrief: &Debrief, landed: f32) {
    let inks = Inks::of(ui);
    let color = debrief.won.map_or(inks.muted, |won| if won { inks.good } else { inks.bad });
    let size = if widgets::is_compact(ui.ctx()) { 30.0 } else { 42.0 };
    let stamp = |ui: &mut Ui| Stamp { word: &debrief.page.title, color, size }.show(ui, landed);
    match &debrief.figures {
        Some(figures) if ui.available_width() > 600.0 => ui.columns_const(|[left, right]| {
            stamp(left);
            figure_row(right, figures);
        }),
        figures => {
            stamp(ui);
            figures.iter().for_each(|figures| figure_row(ui, figures));
        }
    }
}

fn figure_row(ui: &mut Ui, figures: &Figures) {
    ui.horizontal(|ui| {
        page::figure(ui, &minutes(figures.time), "time taken");
        page::figure(ui, &format!("{}/{}", figures.solved(), figures.solvable()), "modules solved");
        page::figure(ui, &figures.strikes().to_string(), if figures.strikes() == 1 { "strike" } else { "strikes" });
    });
}

pub fn account(ui: &mut Ui, debrief: &Debrief, analysis: Option<&GameAnalysis>) -> Option<StageRequest> {
    let blocks = &debrief.page.blocks;
    let (summary, rest) =
        blocks.split_at(blocks.iter().take_while(|block| matches!(block, Block::Paragraph(_))).count());
    page::blocks(ui, summary);
    let mut request = None;
    if let Some(analysis) = analysis.filter(|analysis| !analysis.findings.is_empty()) {
        page::heading(ui, "What went wrong");
        for finding in &analysis.findings {
            page::blocks(ui, &[Block::text(&finding.text)]);
            let Some(stage) = finding.stage else { continue };
            ui.horizontal(|ui| {
                widgets::use_small_buttons(ui);
                if ui.button("Show").clicked() {
                    request = Some(StageRequest::Show(stage));
                }
                if !analysis.annotated.uses_logged_movers
                    && ui.button(format!("Again from stage {}", stage.max(1))).clicked()
                {
                    request = Some(StageRequest::Drill(stage));
                }
            });
        }
    }
    page::blocks(ui, rest);
    request
}

/// Draws a card for each module, with a bar for its share of the time.
pub fn modules(ui: &mut Ui, figures: &Figures, plan: &Plan, faces: &mut Faces) {
    page::heading(ui, "Solves and strikes");
    timeline::show(ui, figures);
    page::heading(ui, "Time per module");
    let inks = Inks::of(ui);
    let longest = figures.modules.iter().map(|module| module.time).max().unwrap_or_default();
    let height = if figures.modules.len() > 6 { 62.0 } else { 104.0 };
    widgets::grid(ui, height + 170.0, &figures.modules, |ui, module, width| {
        let ModuleFigures { slot, info, time, strikes, is_solved } = module;
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        let title = format!("{slot}  {}", info.name);
        let state = match (is_solved, info.role.is_solvable()) {
            (true, _) => format!("solved in {}", minutes(*time)),
            (false, true) if time.is_zero() => "not touched".to_owned(),
            (false, true) => format!("unsolved after {}", minutes(*time)),
            (false, false) => "needy".to_owned(),
        };
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{title}: {state}")));
        let painter = ui.painter().with_clip_rect(rect);
        painter.rect_filled(rect, 4, inks.fill);
        let face = Rect::from_min_size(rect.min, Vec2::splat(height)).shrink(5.0);
        faces.paint(&painter, face, &plan.modules[slot.0]);
        let text =
            Rect::from_x_y_ranges(face.right() + 9.0..=rect.right() - 9.0, Rangef::point(rect.center().y).expand(26.0));
        painter.text(text.min, Align2::LEFT_TOP, title, theme::font(Typeface::Bold, BODY), inks.text);
        let small = theme::font(Typeface::Sans, SMALL);
        painter.text(text.left_center() + vec2(0.0, 4.0), Align2::LEFT_CENTER, state, small, inks.text);
        if *strikes > 0 {
            let (at, font) = (text.right_center() + vec2(0.0, 4.0), theme::font(Typeface::Bold, SMALL));
            painter.text(at, Align2::RIGHT_CENTER, count(*strikes, "strike"), font, inks.bad);
        }
        let share = time.as_secs_f32() / longest.as_secs_f32().max(1.0);
        page::bar(ui, text.with_min_y(text.bottom() - 7.0), share, if *is_solved { inks.good } else { inks.bad });
    });
}
