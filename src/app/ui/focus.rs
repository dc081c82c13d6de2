//! Supports a keyboard or a gamepad on every screen: focuses a first widget, rings the focused one and sounds clicks.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{UiSystems, theme};
use crate::{
    app::state::{Device, Overlay, Phase, Screen},
    kit3d::Sound,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (focus_first_widget.in_set(UiSystems::Theme), draw_focus_ring.in_set(UiSystems::Focus)),
    );
}

/// Focuses the first widget when an arrow is pressed, because egui's arrows only move a focus that already exists.
fn focus_first_widget(
    mut contexts: EguiContexts,
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Phase>>>,
    overlay: Res<Overlay>,
) -> Result {
    use egui::Key::*;
    let context = contexts.ctx_mut()?;
    let keys: &[_] = match screen.get() {
        _ if *overlay != Overlay::None => &[ArrowUp, ArrowDown, ArrowLeft, ArrowRight],
        Screen::Bomb if phase.is_some_and(|phase| *phase != Phase::Paused) => &[],
        Screen::Chess => &[],
        // Left and right step through the game.
        Screen::Debrief => &[ArrowUp, ArrowDown],
        _ => &[ArrowUp, ArrowDown, ArrowLeft, ArrowRight],
    };
    if context.input(|input| keys.iter().any(|&key| input.key_pressed(key)))
        && context.memory(|memory| memory.focused().is_none())
    {
        context.memory_mut(|memory| memory.move_focus(egui::FocusDirection::Next));
    }
    Ok(())
}

fn draw_focus_ring(mut contexts: EguiContexts, device: Res<Device>, mut sounds: MessageWriter<Sound>) -> Result {
    let context = contexts.ctx_mut()?;
    let focused = context.memory(egui::Memory::focused).and_then(|id| context.read_response(id));
    // A text field shows that it has the keyboard even while the pointer is in use.
    let is_shown = !device.points() || context.text_edit_focused();
    if let Some(widget) = focused.filter(|widget| is_shown && widget.interact_rect.is_positive()) {
        let painter = context.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "focus".into()));
        // The dark edge makes the ring visible on paper too.
        for (width, color) in [(4.0, theme::NIGHT), (2.0, theme::AMBER)] {
            painter.rect_stroke(widget.interact_rect.expand(2.0), 6, (width, color), egui::StrokeKind::Middle);
        }
    }
    let is_click = |event: &egui::output::OutputEvent| matches!(event, egui::output::OutputEvent::Clicked(_));
    sounds.write_batch(context.output(|output| output.events.iter().any(is_click)).then_some(Sound::Click));
    Ok(())
}
