//! The card under a drill's module: what to do now, and the button for the next stage.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui, input::EguiWantsInput};

use super::side_panel::SidePanel;
use crate::{
    app::{
        round::{LiveSession, PlayerInput, in_drill},
        state::{Intent, Phase},
        ui::{UiSystems, theme, widgets},
    },
    session::Input,
    trainer::{FrontEnd, TrainerInput},
};

pub fn plugin(app: &mut App) {
    let drilling = || in_state(Phase::Ticking).and_then(in_drill);
    app.add_systems(Update, bring_next_stage.run_if(drilling()));
    app.add_systems(EguiPrimaryContextPass, draw_coach.run_if(drilling()).in_set(UiSystems::Overlays));
}

/// The height of the window that the card takes.
pub const HEIGHT: f32 = 104.0;

/// Brings the next stage on Space. While the scratchpad's field has the focus, that field does the same.
fn bring_next_stage(
    (keys, egui, mut intents): (Res<ButtonInput<KeyCode>>, Res<EguiWantsInput>, MessageReader<Intent>),
    mut inputs: MessageWriter<PlayerInput>,
) {
    if intents.read().any(|&intent| intent == Intent::Next)
        || (keys.just_pressed(KeyCode::Space) && !egui.wants_any_keyboard_input())
    {
        inputs.write(PlayerInput(Input::Trainer(TrainerInput::NextStage)));
    }
}

fn draw_coach(
    mut contexts: EguiContexts,
    panel: Res<SidePanel>,
    session: Res<LiveSession>,
    mut inputs: MessageWriter<PlayerInput>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let (Some(trainer), bomb) = (&session.game().trainer, session.bomb()) else { return Ok(()) };
    let Some(instruction) = trainer.instruction(bomb, FrontEnd::Window) else { return Ok(()) };
    let card = widgets::card().inner_margin(egui::vec2(16.0, 8.0)).stroke((1.0, theme::AMBER));
    let size =
        egui::vec2(context.content_rect().width() - panel.width() - 20.0, HEIGHT - 14.0) - card.total_margin().sum();
    egui::Area::new("coach".into()).anchor(egui::Align2::LEFT_BOTTOM, [10.0, -10.0]).show(context, |ui| {
        card.show(ui, |ui| {
            widgets::column(ui, size, |ui| {
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if trainer.has_next_stage(bomb)
                        && trainer.open_question(bomb).is_none()
                        && theme::primary(ui, "Next").clicked()
                    {
                        inputs.write(PlayerInput(Input::Trainer(TrainerInput::NextStage)));
                    }
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        ui.add(egui::Label::new(instruction).wrap())
                    });
                });
            });
        });
    });
    Ok(())
}
