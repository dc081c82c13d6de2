//! The screens before and after a round, and the settings.

mod bombs;
mod debrief;
mod drills;
mod free_play;
mod import;
mod lobby;
mod menu;
mod progress;
mod settings;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((bombs::plugin, debrief::plugin, drills::plugin, import::plugin));
    app.add_plugins((lobby::plugin, menu::plugin, progress::plugin, settings::plugin));
}
