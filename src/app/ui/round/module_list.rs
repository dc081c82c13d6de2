//! A list of the unsolved modules, for finding one on a large bomb.

use bevy_egui::egui::*;

use crate::{
    app::ui::{
        theme::{self, AMBER, TEXT},
        widgets,
    },
    bomb::{Bomb, Slot},
};

/// Draws the list, and returns the module that was clicked.
pub fn show(ui: &mut Ui, bomb: &Bomb) -> Option<Slot> {
    ui.label(theme::note(format!("{} left to solve. Click one to go there.", bomb.solvable() - bomb.solved())));
    let open = bomb.modules().filter(|(_, instance)| !instance.module.is_solved());
    let list = |uis: &mut [Ui]| {
        let mut clicked = None;
        for (index, (slot, instance)) in open.enumerate() {
            let left = instance.module.countdown(&bomb.state()).map(|left| format!("  {} s", left.as_secs()));
            let text = theme::note(format!("{slot}  {}{}", instance.info.name, left.as_deref().unwrap_or_default()));
            if uis[index % 2].button(text.color(if left.is_some() { AMBER } else { TEXT })).clicked() {
                clicked = Some(slot);
                // The keyboard goes back to controlling the bomb.
                uis[0].memory_mut(Memory::stop_text_input);
            }
        }
        clicked
    };
    ui.spacing_mut().button_padding.y = 4.0;
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::scroll(ui, "modules", |ui| ui.columns(2, list))
}
