//! The moment between a round and its debrief. An explosion cuts to black, and a defused bomb gets a stamped tag.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    app::{
        round::LiveSession,
        state::{Phase, Settings},
        ui::{
            UiSystems, theme,
            widgets::{self, stamp::Stamp},
        },
    },
    bomb::Outcome,
    debrief::minutes,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_ending.run_if(in_state(Phase::Ending)).in_set(UiSystems::Overlays));
}

/// How many seconds of the blast are seen before the cut.
const BLAST: f32 = 0.55;

fn draw_ending(
    mut contexts: EguiContexts,
    (time, session, settings): (Res<Time<Real>>, Res<LiveSession>, Res<Settings>),
    phase: Res<State<Phase>>,
    mut began: Local<f32>,
) -> Result {
    if phase.is_changed() {
        *began = time.elapsed_secs();
    }
    let age = if settings.reduced_motion { f32::MAX } else { time.elapsed_secs() - *began };
    let (context, bomb) = (contexts.ctx_mut()?, session.bomb());
    match bomb.outcome() {
        Some(Outcome::Defused) => {
            let word = if bomb.solvable() == 0 { "Survived" } else { "Defused" };
            let line = match session.game().is_timed() {
                true => bomb.time_in_words(),
                false => format!("in {}", minutes(bomb.now())),
            };
            tag(context, word, &line, ((age - 0.3) / 0.2).clamp(0.0, 1.0));
        }
        Some(loss) if age >= BLAST => black_screen(context, &loss.to_string(), ((age - BLAST - 0.4) / 0.4).min(1.0)),
        Some(_) | None => {}
    }
    Ok(())
}

fn tag(context: &egui::Context, word: &str, line: &str, landed: f32) {
    egui::Area::new("tag".into()).anchor(egui::Align2::CENTER_BOTTOM, [0.0, -14.0]).show(context, |ui| {
        widgets::card().fill(theme::PAPER).inner_margin(8).show(ui, |ui| {
            ui.set_width(300.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            Stamp { word, color: theme::STAMP_GREEN, size: 34.0 }.show(ui, landed);
            ui.vertical_centered(|ui| ui.label(theme::bold(line, theme::BODY).color(theme::INK)));
        });
    });
}

fn black_screen(context: &egui::Context, cause: &str, opacity: f32) {
    context.layer_painter(egui::LayerId::background()).rect_filled(context.content_rect(), 0, egui::Color32::BLACK);
    egui::Area::new("cause".into()).anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0]).show(context, |ui| {
        ui.set_opacity(opacity.max(0.0));
        ui.add(egui::Label::new(theme::title(cause, theme::TITLE).color(theme::MUTED)).extend());
    });
}
