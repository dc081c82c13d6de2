//! The records for bombs: the best times of each mission, and the time and strikes for each kind of module.

use bevy_egui::egui::*;
use itertools::Itertools;

use super::{briefing::describe_best, mission_list::MissionList};
use crate::{
    app::ui::{
        theme,
        widgets::{self, page},
    },
    debrief::minutes,
    document::{Block, Table},
    history::Records,
    text::count,
};

/// Lists the best times, and returns the id of the game that was clicked.
pub fn best_times(ui: &mut Ui, list: &MissionList, records: &Records) -> Option<String> {
    let played: Vec<_> = list.missions.iter().zip(&records.missions).filter(|(_, record)| record.played > 0).collect();
    if played.is_empty() {
        ui.label("Play a mission, and its best time in each mode is kept here.");
    }
    let mut clicked = None;
    widgets::grid(ui, 360.0, &played, |ui, (mission, record), width| {
        ui.vertical(|ui| {
            ui.set_width(width);
            page::heading(ui, &mission.file.name);
            let outcome = if record.best_times.is_empty() { ", and not yet defused" } else { "" };
            ui.label(theme::note(format!("Played {}{outcome}", count(record.played, "time"))));
            widgets::use_small_buttons(ui);
            for best in record.best_times.iter().filter(|best| ui.button(describe_best(best)).clicked()) {
                clicked = Some(best.game_id.clone());
            }
        });
    });
    clicked
}

pub fn modules(ui: &mut Ui, records: &Records) {
    if records.modules.is_empty() {
        ui.label("Play a bomb, and your time and strikes for each kind of module are kept here.");
        return;
    }
    let slowest_first = records.modules.values().sorted_by_key(|module| std::cmp::Reverse(module.mean_time()));
    let rows = slowest_first.map(|module| {
        let [mean, best] = [module.mean_time(), module.best_time()].map(|time| time.map_or("–".to_owned(), minutes));
        let [met, solved, strikes] = [module.met, module.solves.len(), module.strikes].map(|count| count.to_string());
        [module.name.clone(), mean, best, strikes, solved, met]
    });
    let table = Table::new(["Module", "Mean time", "Best time", "Strikes", "Timed solves", "Met"], rows);
    page::blocks(ui, &[Block::Table(table)]);
    ui.label(theme::note(
        "The time up to each press counts for the module that was pressed. Slowed games are not timed.",
    ));
}
