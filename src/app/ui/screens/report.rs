//! The front of a debrief: the stamp, the figures, what went wrong, and the time that each module took.

use bevy_egui::egui::*;

use super::timeline;
use crate::{
    app::ui::widgets::{self, Inks, module_card::ModuleCard, page, picture::Faces, stamp::Stamp},
    debrief::{Debrief, Figures, ModuleFigures, minutes},
    document::Block,
    mission::Plan,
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

/// Draws the timeline, and a card for each module.
pub fn modules(ui: &mut Ui, figures: &Figures, plan: &Plan, faces: &mut Faces) {
    page::heading(ui, "Solves and strikes");
    timeline::show(ui, figures);
    page::heading(ui, "Time per module");
    let inks = Inks::of(ui);
    let longest = figures.modules.iter().map(|module| module.time).max().unwrap_or_default();
    let height = if figures.modules.len() > 6 { 62.0 } else { 104.0 };
    widgets::grid(ui, height + 210.0, &figures.modules, |ui, module, width| {
        let ModuleFigures { slot, info, time, strikes, is_solved } = module;
        let state = match (is_solved, info.role.is_solvable()) {
            (true, _) => format!("solved in {}", minutes(*time)),
            (false, true) if time.is_zero() => "not touched".to_owned(),
            (false, true) => format!("unsolved after {}", minutes(*time)),
            (false, false) => "needy".to_owned(),
        };
        let (def, color) = (&plan.modules[slot.0], if *is_solved { inks.good } else { inks.bad });
        let card =
            ModuleCard { def, title: format!("{slot}  {}", info.name), state, strikes: *strikes, time: *time, color };
        card.show(ui, vec2(width, height), longest, faces);
    });
}
