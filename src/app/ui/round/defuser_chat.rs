//! The conversation with the bot defuser. It takes the place of the bomb, which an expert never sees.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::insets::{Insets, is_playing};
use crate::{
    app::{
        round::{DefuserChat, LiveBomb, PlayerInput, bot_has_bomb},
        state::{Device, Intent, Phase},
        ui::{UiSystems, widgets},
    },
    bomb::Bomb,
    session::Input,
};

pub fn plugin(app: &mut App) {
    let drawing = draw_chat.run_if(is_playing.and_then(bot_has_bomb));
    app.add_systems(EguiPrimaryContextPass, drawing.in_set(UiSystems::Overlays));
}

fn draw_chat(
    mut contexts: EguiContexts,
    (chat, bomb, phase, device): (Res<DefuserChat>, LiveBomb, Res<State<Phase>>, Res<Device>),
    (mut insets, mut intents): (ResMut<Insets>, MessageReader<Intent>),
    (mut line, mut wants_keyboard): (Local<String>, Local<bool>),
    mut inputs: MessageWriter<PlayerInput>,
) -> Result {
    let context = contexts.ctx_mut()?;
    *wants_keyboard |= phase.is_changed() || intents.read().any(|&intent| intent == Intent::Command);
    let height = context.content_rect().height() - insets.top - 30.0;
    insets.bottom_card(context, "defuser chat", |ui| {
        widgets::column(ui, egui::vec2(ui.available_width(), height), |ui| {
            let ui = &mut widgets::footer(ui, "talk", |ui| {
                let asked = questions(ui, &bomb);
                let (field, typed) = widgets::line_input(ui, &mut line, "Say what to do, as in: cut the second wire");
                if *wants_keyboard && *device != Device::Gamepad {
                    widgets::focus_at_end(&field, &line);
                }
                // A card that has just appeared takes no focus in its first frame.
                *wants_keyboard &= !ui.is_enabled();
                let said = asked.or(typed).filter(|said| !said.trim().is_empty());
                inputs.write_batch(said.map(|said| PlayerInput(Input::Line(said))));
            });
            let area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true);
            area.show(ui, |ui| chat.lines.iter().for_each(|line| widgets::bubble(ui, &line.text, line.is_from_bot)));
        });
    });
    Ok(())
}

/// Draws buttons that ask about the edgework and the next unsolved modules, and returns the question that was picked.
fn questions(ui: &mut egui::Ui, bomb: &Bomb) -> Option<String> {
    let most = if widgets::is_compact(ui.ctx()) { 4 } else { 11 };
    let open = bomb.modules().filter(|(_, instance)| instance.info.role.is_solvable() && !instance.module.is_solved());
    let modules = open.take(most).map(|(slot, instance)| (format!("{slot} {}", instance.info.name), slot.to_string()));
    let buttons = ui.horizontal_wrapped(|ui| {
        widgets::use_small_buttons(ui);
        let all = [("Edgework".to_owned(), "edgework".to_owned())].into_iter().chain(modules);
        all.filter(|(title, _)| ui.add(egui::Button::new(title).wrap_mode(egui::TextWrapMode::Extend)).clicked()).last()
    });
    buttons.inner.map(|(_, question)| question)
}
