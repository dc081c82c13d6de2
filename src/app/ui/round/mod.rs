//! What is drawn over the bomb during a round.

mod captions;
mod coach;
mod command_bar;
mod defuser_chat;
mod ending;
mod expert;
mod expert_form;
mod hints;
mod insets;
mod manual;
mod module_list;
mod pause;
mod side_panel;
mod status_bar;
mod talk_row;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((captions::plugin, coach::plugin, command_bar::plugin, defuser_chat::plugin, ending::plugin));
    app.add_plugins((hints::plugin, insets::plugin, pause::plugin, side_panel::plugin, status_bar::plugin));
}
