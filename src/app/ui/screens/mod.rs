//! The screens before and after a round, and the settings.

mod bombs;
mod briefing;
mod course;
mod debrief;
mod drills;
mod free_play;
mod import;
mod lobby;
mod menu;
mod mission_list;
mod past_games;
mod progress;
mod records;
mod report;
mod settings;
mod timeline;
mod voice_settings;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((bombs::plugin, course::plugin, debrief::plugin, drills::plugin, import::plugin, lobby::plugin));
    app.add_plugins((menu::plugin, mission_list::plugin, progress::plugin, settings::plugin, voice_settings::plugin));
}
