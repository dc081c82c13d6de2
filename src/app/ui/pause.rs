//! The pause. It hides the bomb, so that it buys no thinking time.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, input::egui_wants_any_keyboard_input};

use super::{UiSystems, theme};
use crate::app::{
    Phase, Screen,
    bomb::Grip,
    round::{Deal, Round},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, step_out.run_if(in_state(Screen::Bomb)).run_if(not(egui_wants_any_keyboard_input)));
    app.add_systems(EguiPrimaryContextPass, draw_pause.run_if(in_state(Phase::Paused)).in_set(UiSystems::Overlays));
}

/// Esc leaves the module, then the bomb, and comes back from the pause.
fn step_out(
    keys: Res<ButtonInput<KeyCode>>,
    phase: Res<State<Phase>>,
    mut grip: Single<&mut Grip>,
    mut next: ResMut<NextState<Phase>>,
) {
    if keys.just_pressed(KeyCode::Escape) {
        match phase.get() {
            Phase::Ticking if grip.focus.is_some() => grip.focus = None,
            Phase::LeadIn | Phase::Ticking => next.set(Phase::Paused),
            Phase::Paused => next.set(Phase::Ticking),
            Phase::Ending | Phase::Result => {}
        }
    }
}

fn draw_pause(mut contexts: EguiContexts, round: Res<Round>, mut commands: Commands) -> Result {
    theme::dialog("pause", 255).show(contexts.ctx_mut()?, |ui| {
        ui.set_width(300.0);
        ui.vertical_centered_justified(|ui| {
            ui.label(theme::bold("Paused", 30.0));
            ui.add_space(8.0);
            if theme::primary(ui, "Resume").clicked() {
                commands.set_state(Phase::Ticking);
            }
            if ui.button("Start this bomb again").clicked() {
                commands.trigger(Deal(round.0.clone()));
            }
            if ui.button("Give up").clicked() {
                commands.set_state(Phase::Result);
            }
            ui.add_space(4.0);
            ui.label(theme::note(round.0.code()));
        });
    });
    Ok(())
}
