//! The records for bombs: the best times of each mission, and the time and strikes for each kind of module.

use bevy_egui::egui::*;
use itertools::Itertools;

use super::{
    briefing::describe_best,
    mission_list::{MissionList, Source},
};
use crate::{
    app::ui::{
        theme,
        widgets::{self, Inks, module_card::ModuleCard, page, picture::Faces},
    },
    debrief::minutes,
    history::Records,
    module_api::Catalog,
    text::count,
};

/// Lists the shipped missions and all others that have been played. Returns the id of the game that was clicked.
pub fn best_times(ui: &mut Ui, list: &MissionList, records: &Records, faces: &mut Faces) -> Option<String> {
    const PICTURE: Vec2 = vec2(130.0, 86.0);
    let all = list.missions.iter().zip(&records.missions);
    let listed: Vec<_> =
        all.filter(|(mission, record)| record.played > 0 || mission.source == Source::Shipped).collect();
    let mut clicked = None;
    widgets::grid(ui, 500.0, &listed, |ui, (mission, record), width| {
        let (picture, _) = ui.allocate_exact_size(PICTURE, Sense::hover());
        faces.paint_bomb(ui.painter(), picture, &mission.sample.modules);
        ui.vertical(|ui| {
            ui.set_width(width - PICTURE.x - ui.spacing().item_spacing.x);
            widgets::use_small_buttons(ui);
            page::heading(ui, &mission.file.name);
            ui.label(theme::note(match record.played {
                0 => "Not played yet".to_owned(),
                played if record.best_times.is_empty() => {
                    format!("Played {}, and not yet defused", count(played, "time"))
                }
                played => format!("Played {}", count(played, "time")),
            }));
            for best in record.best_times.iter().filter(|best| ui.button(describe_best(best)).clicked()) {
                clicked = Some(best.game_id.clone());
            }
        });
    });
    clicked
}

/// Draws a card for each kind of module, the slowest first.
pub fn modules(ui: &mut Ui, records: &Records, catalog: &Catalog, faces: &mut Faces) {
    ui.label(theme::note(
        "The time up to each press counts for the module that was pressed. Slowed games are not timed.",
    ));
    let kinds = catalog.defs().map(|def| (def, records.modules.get(&def.info.id)));
    let kinds: Vec<_> =
        kinds.sorted_by_key(|(_, record)| std::cmp::Reverse(record.map(|record| record.mean_time()))).collect();
    let slowest = records.modules.values().filter_map(|record| record.mean_time()).max().unwrap_or_default();
    widgets::grid(ui, 350.0, &kinds, |ui, &(def, record), width| {
        let times = record.and_then(|record| record.mean_time().zip(record.best_time()));
        let state = match (record, times) {
            (Some(record), Some((mean, best))) => {
                format!("mean {}, best {}, met {}×", minutes(mean), minutes(best), record.met)
            }
            (Some(record), None) => format!("met {}×", record.met),
            (None, _) => "not met yet".to_owned(),
        };
        let (time, strikes) =
            (times.map(|(mean, _)| mean).unwrap_or_default(), record.map_or(0, |record| record.strikes));
        let card = ModuleCard { def, title: def.info.name.clone(), state, strikes, time, color: Inks::of(ui).accent };
        card.show(ui, vec2(width, 76.0), slowest, faces);
    });
}
