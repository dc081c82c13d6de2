//! What is drawn over the bomb during a round.

mod captions;
mod coach;
mod command_bar;
mod expert;
mod expert_form;
mod hud;
mod module_list;
mod pause;
mod side_panel;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((captions::plugin, coach::plugin, command_bar::plugin));
    app.add_plugins((hud::plugin, pause::plugin, side_panel::plugin));
}
