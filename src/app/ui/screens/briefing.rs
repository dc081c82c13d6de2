//! A mission on paper: its card in the binder, and the briefing that is read before the clock starts.

use bevy_egui::egui::*;

use super::mission_list::{ListedMission, Source};
use crate::{
    app::ui::{
        theme::{self, HEADING, SMALL, STAMP_GREEN},
        widgets::{self, Inks, page, picture::Faces, stamp::Stamp},
    },
    bomb::Mode,
    debrief::minutes,
    history::{BestTime, MissionRecord},
    kit3d::Typeface,
    mission::{Mission, Plan, Series},
    random::Seed,
    text::{Named, capitalised, count, join},
};

pub const CARD_WIDTH: f32 = 330.0;

/// Draws a mission's card: its picture, its limits, and a stamp with the best time once it has been defused.
pub fn card(
    ui: &mut Ui,
    (mission, record): (&ListedMission, Option<&MissionRecord>),
    width: f32,
    is_selected: bool,
    faces: &mut Faces,
) -> Response {
    let response = ui.add_sized([width, 82.0], Button::selectable(is_selected, "").frame_when_inactive(true));
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_selected, &mission.file.name));
    let (inside, inks) = (response.rect.shrink(7.0), Inks::of(ui));
    let painter = ui.painter().with_clip_rect(response.rect.shrink(2.0));
    let picture = inside.with_max_x(inside.left() + 100.0);
    faces.paint_bomb(&painter, picture, &mission.sample.modules);
    let write = |y: f32, text: &str, typeface, size, color| {
        painter.text(
            pos2(picture.right() + 10.0, inside.top() + y),
            Align2::LEFT_TOP,
            text,
            theme::font(typeface, size),
            color,
        )
    };
    write(0.0, &mission.file.name, Typeface::Bold, HEADING, inks.text);
    write(26.0, &limits(mission), Typeface::Sans, SMALL, inks.text);
    match record.and_then(|record| record.best_times.iter().find(|best| !best.assists.slowed)) {
        Some(best) => {
            write(47.0, &format!("Best {}", minutes(best.time)), Typeface::Bold, SMALL, inks.good);
            let stamp =
                Stamp { word: if best.strikes == 0 { "Clean" } else { "Defused" }, color: STAMP_GREEN, size: 15.0 };
            stamp.paint(&painter, inside.right_bottom() - vec2(44.0, 11.0), 1.0);
        }
        None => {
            let state = match record.map_or(0, |record| record.played) {
                0 if mission.source == Source::Daily => "The bomb of the day".to_owned(),
                0 => String::new(),
                played => format!("Tried {}", count(played, "time")),
            };
            write(47.0, &state, Typeface::Sans, SMALL, inks.muted);
        }
    }
    response
}

/// Writes the time limit. One that depends on the modules that will be drawn is given in whole minutes.
fn time_limit(mission: &ListedMission, plan: &Plan) -> String {
    let is_fixed = mission.file.missions[0].time.is_some() || mission.file.seed.is_some();
    match is_fixed || mission.source == Source::OneModule || plan.limits.mode == Mode::Time {
        true => plan.limits.time.to_string(),
        false => format!("~{} min", (plan.limits.time.seconds() + 30) / 60),
    }
}

fn limits(mission: &ListedMission) -> String {
    let plan = &mission.sample;
    let time = (plan.limits.mode != Mode::Zen).then(|| time_limit(mission, plan));
    let strikes = plan.limits.mode.limits_strikes().then(|| count(plan.limits.strikes.into(), "strike"));
    join([count(plan.modules.len(), "module")].into_iter().chain(time).chain(strikes), " · ")
}

/// Returns the bombs of `mission`, in `mode` if the player has chosen one.
pub fn series(mission: &ListedMission, mode: Option<Mode>, seed: Seed) -> Series {
    let mode = mode.filter(|_| mission.source != Source::Daily);
    let in_mode = |bomb: &Mission| Mission { mode: mode.unwrap_or(bomb.mode), ..bomb.clone() };
    Series::new(mission.file.missions.iter().map(in_mode).collect(), seed)
}

pub fn show(
    ui: &mut Ui,
    (mission, record): (&ListedMission, Option<&MissionRecord>),
    chosen_mode: &mut Option<Mode>,
    faces: &mut Faces,
) {
    let (file, sample) = (&mission.file, series(mission, *chosen_mode, mission.sample.seed).plan());
    let mode = sample.limits.mode;
    ui.label(theme::title(&file.name, 26.0));
    ui.label(&file.about);
    if !widgets::is_compact(ui.ctx()) {
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 200.0), Sense::hover());
        faces.paint_bomb(ui.painter(), room, &sample.modules);
    }
    ui.horizontal(|ui| {
        page::figure(ui, &sample.modules.len().to_string(), "modules");
        if mode != Mode::Zen {
            page::figure(ui, &time_limit(mission, &sample), "time");
        }
        if mode.limits_strikes() {
            page::figure(ui, &sample.limits.strikes.to_string(), "strikes");
        }
        if file.missions.len() > 1 {
            page::figure(ui, &file.missions.len().to_string(), "bombs");
        }
    });
    if mission.source != Source::Daily {
        ui.horizontal_wrapped(|ui| {
            widgets::use_small_buttons(ui);
            let mut picked = mode;
            widgets::toggle_group(ui, &mut picked, Mode::ALL.iter().map(|&mode| (mode, capitalised(mode.name()))));
            *chosen_mode = (picked != mode).then_some(picked).or(*chosen_mode);
        });
    }
    ui.label(theme::note(mode.purpose()));
    file.warnings.iter().for_each(|warning| widgets::error_label(ui, warning));
    for best in record.iter().flat_map(|record| &record.best_times) {
        ui.label(theme::bold(format!("Best: {}", describe_best(best)), SMALL).color(Inks::of(ui).good));
    }
}

/// Describes a best time, as in `3:07 in zen mode, 1 strike (help: board)`.
pub fn describe_best(best: &BestTime) -> String {
    let BestTime { time, mode, strikes, assists, .. } = best;
    format!("{} in {mode} mode, {} (help: {assists})", minutes(*time), count(*strikes, "strike"))
}
