//! The pause menu. It hides the bomb, so that pausing gains no thinking time.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::{
    app::{
        round::{LiveSession, PlayerInput, StartGame},
        scene::bomb::BombPose,
        state::{Intent, Overlay, Phase, Screen},
        ui::{UiSystems, theme, widgets},
    },
    game::GameSpec,
    session::Input,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, handle_back_and_pause.run_if(in_state(Screen::Bomb)));
    app.add_systems(EguiPrimaryContextPass, draw_pause.run_if(in_state(Phase::Paused)).in_set(UiSystems::Overlays));
}

/// Back zooms out if a module is in focus. Otherwise Back and Pause both pause or resume the round.
fn handle_back_and_pause(
    mut intents: MessageReader<Intent>,
    overlay: Res<Overlay>,
    phase: Res<State<Phase>>,
    session: Res<LiveSession>,
    mut pose: Single<&mut BombPose>,
    mut next: ResMut<NextState<Phase>>,
) {
    if *overlay != Overlay::None && matches!(phase.get(), Phase::LeadIn | Phase::Ticking) {
        next.set(Phase::Paused);
    }
    for &intent in intents.read().filter(|intent| matches!(intent, Intent::Back | Intent::Pause)) {
        match phase.get() {
            Phase::Ticking if intent == Intent::Back && pose.focus.is_some() && !session.game().is_drill() => {
                pose.focus = None
            }
            Phase::LeadIn | Phase::Ticking => next.set(Phase::Paused),
            Phase::Paused => next.set(Phase::Ticking),
            Phase::Ending => {}
        }
    }
}

fn draw_pause(mut contexts: EguiContexts, session: Res<LiveSession>, mut commands: Commands) -> Result {
    widgets::dialog(contexts.ctx_mut()?, "pause", 255, |ui| {
        ui.set_width(300.0);
        ui.vertical_centered_justified(|ui| {
            ui.label(theme::bold("Paused", theme::TITLE));
            ui.add_space(8.0);
            if theme::primary(ui, "Resume").clicked() {
                commands.set_state(Phase::Ticking);
            }
            if ui.button("Start again").clicked() {
                commands.trigger(StartGame(session.game().spec.clone()));
            }
            if ui.button("Give up").clicked() {
                commands.write_message(PlayerInput(Input::GiveUp));
            }
            for (title, overlay) in [("Settings", Overlay::Settings), ("Keys", Overlay::Keys)] {
                if ui.button(title).clicked() {
                    commands.insert_resource(overlay);
                }
            }
            if let GameSpec::Bomb(plan) = &session.game().spec {
                widgets::copy_button(ui, &plan.code(), &plan.code());
            }
            ui.label(theme::note("If you close the window, the game is saved."));
        });
    });
    Ok(())
}
