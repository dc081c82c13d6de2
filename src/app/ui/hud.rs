//! What stays in view during a round: the clock, the strikes and a line on what the hands can do.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{
    UiSystems, coach,
    side_panel::SidePanel,
    theme::{self, AMBER, BAD, LINE},
};
use crate::{
    app::{Phase, bomb::Grip, camera::FreeArea, round::LiveDesk},
    bomb::{Bomb, Slot},
    parts::{LiveBomb, ModuleFace, Typeface, palette},
    practice::{Drill, Kind},
};

pub fn plugin(app: &mut App) {
    let playing = in_state(Phase::LeadIn).or_else(in_state(Phase::Ticking));
    app.add_systems(EguiPrimaryContextPass, draw_hud.run_if(playing).in_set(UiSystems::Overlays));
    app.add_systems(OnEnter(Phase::Ending), |mut free: ResMut<FreeArea>| free.0 = Rect::new(0.0, 0.05, 1.0, 0.95));
}

const TOP: f32 = 56.0;
const BOTTOM: f32 = 54.0;

fn draw_hud(
    mut contexts: EguiContexts,
    (bomb, desk): (Res<LiveBomb>, Res<LiveDesk>),
    (grip, faces): (Single<&Grip>, Query<&ModuleFace>),
    mut panel: ResMut<SidePanel>,
    mut free: ResMut<FreeArea>,
    mut phase: ResMut<NextState<Phase>>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let window = context.content_rect();
    let width = window.width() - panel.width();
    let drill = desk.setup.drill();
    let bottom = if drill.is_some() { coach::HEIGHT } else { BOTTOM };
    free.set_if_neq(FreeArea(Rect::new(
        0.0,
        TOP / window.height(),
        width / window.width(),
        1.0 - bottom / window.height(),
    )));
    let area = |name: &'static str, pivot, x, y| egui::Area::new(name.into()).pivot(pivot).fixed_pos([x, y]);

    area("pause button", egui::Align2::LEFT_TOP, 12.0, 12.0).show(context, |ui| {
        if ui.button("Pause").clicked() {
            phase.set(Phase::Paused);
        }
    });
    let plate = area("clock", egui::Align2::CENTER_TOP, width / 2.0, 8.0).interactable(false);
    plate.show(context, |ui| {
        theme::card()
            .fill(theme::NIGHT)
            .inner_margin(egui::vec2(14.0, 7.0))
            .show(ui, |ui| ui.horizontal(|ui| status(ui, &bomb, drill)));
    });
    if drill.is_some() {
        return Ok(());
    }
    area("manual button", egui::Align2::RIGHT_TOP, width - 12.0, 12.0).show(context, |ui| {
        let text = if panel.open { "Hide" } else { panel.title() };
        panel.open ^=
            ui.add(egui::Button::new(text).shortcut_text("M").wrap_mode(egui::TextWrapMode::Extend)).clicked();
    });

    let focus = grip.focus.and_then(|face| faces.get(face).ok()).map(|face| face.0);
    let (advice, controls) = hints(&bomb, focus, desk.help.partner.is_none());
    area("hints", egui::Align2::CENTER_BOTTOM, width / 2.0, window.height() - 6.0).interactable(false).show(
        context,
        |ui| {
            theme::card().inner_margin(egui::vec2(12.0, 5.0)).show(ui, |ui| {
                ui.set_width((width - 48.0).min(760.0));
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.vertical_centered(|ui| {
                    advice.map(|advice| ui.label(theme::note(advice).color(AMBER)));
                    ui.label(theme::note(controls));
                });
            });
        },
    );
    Ok(())
}

fn status(ui: &mut egui::Ui, bomb: &Bomb, drill: Option<&Drill>) {
    let counter = |ui: &mut egui::Ui, sign, color, count: usize, of: Option<usize>| {
        ui.add_space(8.0);
        ui.label(theme::bold(sign, theme::BODY).color(if count > 0 { color } else { LINE }));
        ui.label(of.map_or(count.to_string(), |of| format!("{count} of {of}")));
    };
    ui.set_min_height(24.0);
    if let Some(drill) = drill {
        ui.label(theme::bold(drill.title(), theme::BODY));
    }
    if drill.is_none_or(Drill::is_timed) {
        ui.label(
            egui::RichText::new(bomb.timer().to_string())
                .font(theme::font(Typeface::Segments, 24.0))
                .color(theme::color(palette::clock(bomb.limits().mode))),
        );
    }
    if drill.is_none_or(|drill| drill.request.kind != Kind::FirstGame) || !bomb.strikes().is_empty() {
        counter(ui, "✖", BAD, bomb.strikes().len(), bomb.strike_limit().map(usize::from));
    }
    if drill.is_none() {
        if bomb.solvable() > 0 {
            counter(ui, "●", theme::GOOD, bomb.solved(), Some(bomb.solvable()));
        }
        let countdowns = bomb.modules().filter_map(|(_, mounted)| mounted.module.countdown(&bomb.facts()));
        countdowns
            .min()
            .into_iter()
            .for_each(|left| _ = ui.label(theme::bold(format!("  ⚠ {}", left.as_secs()), theme::BODY).color(AMBER)));
    }
}

/// Advice for the moment, and the controls. What the manual says is left to the expert, if there is one.
fn hints(bomb: &Bomb, focus: Option<Slot>, is_alone: bool) -> (Option<&str>, &'static str) {
    let first_of_all = |slot| bomb.module(slot).info.first_of_all.as_deref().filter(|_| is_alone && bomb.solved() == 0);
    match focus {
        Some(slot) => (
            first_of_all(slot).or(Some(&bomb.module(slot).info.handling)),
            "Right click or Esc: move out   ·   N: next module   ·   C: to the boss and back",
        ),
        None => (
            bomb.modules().find_map(|(slot, _)| first_of_all(slot)),
            "Click a module: move in   ·   Drag: turn   ·   F: flip   ·   N: next module   ·   S: scratchpad   ·   Esc: pause",
        ),
    }
}
