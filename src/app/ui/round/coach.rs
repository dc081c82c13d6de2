//! The card under a drill's module: what to do now, and the button for the next stage.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::insets::Insets;
use crate::{
    app::{
        round::{LiveSession, PlayerInput, in_drill},
        state::{Intent, KeyboardOwner, Phase},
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

const NEXT_STAGE: PlayerInput = PlayerInput(Input::Trainer(TrainerInput::NextStage));

/// Brings the next stage on Space. While the scratchpad's field has the focus, that field does the same.
fn bring_next_stage(
    (keys, owner, mut intents): (Res<ButtonInput<KeyCode>>, Res<KeyboardOwner>, MessageReader<Intent>),
    mut inputs: MessageWriter<PlayerInput>,
) {
    if intents.read().any(|&intent| intent == Intent::Next)
        || (keys.just_pressed(KeyCode::Space) && *owner == KeyboardOwner::Bomb)
    {
        inputs.write(NEXT_STAGE);
    }
}

fn draw_coach(
    mut contexts: EguiContexts,
    session: Res<LiveSession>,
    mut insets: ResMut<Insets>,
    mut inputs: MessageWriter<PlayerInput>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let (Some(trainer), bomb) = (&session.game().trainer, session.bomb()) else { return Ok(()) };
    let Some(instruction) = trainer.instruction(bomb, FrontEnd::Window) else { return Ok(()) };
    let shows_chess_module = session.game().spec.drill().is_some_and(|drill| drill.game.swap && drill.from == 0);
    insets.bottom_card(context, "coach", |ui| {
        let size = if widgets::is_compact(context) { theme::SMALL } else { theme::BODY };
        ui.label(egui::RichText::new(instruction).size(size));
        if shows_chess_module && bomb.log().is_empty() {
            ui.label(theme::note("The Chess module is already solved. It only swaps the two digits."));
        }
        if session.is_tracking_drill() {
            let is_ready = trainer.has_next_stage(bomb) && trainer.open_question(bomb).is_none();
            let next = |ui: &mut egui::Ui| {
                ui.vertical_centered_justified(
                    |ui| if is_ready { theme::primary(ui, "Next") } else { ui.button("Next") },
                )
                .inner
            };
            inputs.write_batch(ui.add_enabled_ui(is_ready, next).inner.clicked().then_some(NEXT_STAGE));
        }
    });
    Ok(())
}
