//! Figures and plots of past games, grouped by mode and by the help that was used.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use egui_plot::{Line, Plot, Points};

use crate::{
    app::{
        round::{ShownDebrief, StartDrill},
        state::{GameHistory, KeepRedrawing, Notice, Screen},
        ui::{
            UiSystems, theme,
            widgets::{self, page},
        },
    },
    debrief::Debrief,
    history::Progress,
    kit3d::Typeface,
    store::StoreError,
    text::{Named, count},
    trainer::{DrillKind, DrillOptions, Situation},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Progress), start_loading).add_observer(open_game);
    app.add_systems(Update, finish_loading.run_if(resource_exists::<ProgressScreen>));
    app.add_systems(EguiPrimaryContextPass, draw_progress.run_if(in_state(Screen::Progress)).in_set(UiSystems::Panels));
}

const LISTED_GAMES: usize = 50;
const PLOTTED_GAMES: usize = 200;

#[derive(Resource)]
struct ProgressScreen {
    loading: Option<Task<(Vec<Progress>, Vec<StoreError>)>>,
    groups: Vec<Progress>,
    chosen: usize,
}

/// Opens the debrief of the game with this id.
#[derive(Event)]
struct OpenGame(String);

fn start_loading(history: Res<GameHistory>, mut commands: Commands) {
    let history = history.clone();
    let loading = AsyncComputeTaskPool::get().spawn(async move {
        let mut warnings = Vec::new();
        (Progress::of(history.summaries(usize::MAX, &mut |warning| warnings.push(warning))), warnings)
    });
    commands.insert_resource(ProgressScreen { loading: Some(loading), groups: Vec::new(), chosen: 0 });
}

fn finish_loading(
    mut records: ResMut<ProgressScreen>,
    mut notices: MessageWriter<Notice>,
    mut awake: MessageWriter<KeepRedrawing>,
) {
    awake.write_batch(records.loading.is_some().then_some(KeepRedrawing));
    if let Some((groups, warnings)) = records.loading.as_mut().and_then(check_ready) {
        *records = ProgressScreen { loading: None, groups, chosen: 0 };
        notices.write_batch(warnings.into_iter().map(Notice::new));
    }
}

fn open_game(game: On<OpenGame>, history: Res<GameHistory>, mut commands: Commands) {
    match history.find(&game.0) {
        Ok(game) => {
            commands.insert_resource(ShownDebrief(Debrief::new(&game)));
            commands.set_state(Screen::Debrief);
        }
        Err(error) => _ = commands.write_message(Notice::new(error)),
    }
}

fn draw_progress(mut contexts: EguiContexts, records: ResMut<ProgressScreen>, mut commands: Commands) -> Result {
    const HEIGHT: f32 = 556.0;
    let ProgressScreen { loading, groups, chosen } = records.into_inner();
    widgets::sheet(contexts.ctx_mut()?, "progress", |ui| {
        ui.label(theme::bold("Progress", theme::TITLE));
        ui.horizontal_top(|ui| match groups.get(*chosen) {
            Some(group) => {
                widgets::column(ui, egui::vec2(240.0, HEIGHT), |ui| group_list(ui, groups, chosen));
                ui.add_space(12.0);
                widgets::column(ui, egui::vec2(460.0, HEIGHT), |ui| plots(ui, group));
                ui.add_space(12.0);
                widgets::column(ui, egui::vec2(ui.available_width(), HEIGHT), |ui| {
                    accuracy(ui, group);
                    game_list(ui, group, &mut commands);
                });
            }
            None => widgets::column(ui, egui::vec2(ui.available_width(), HEIGHT), |ui| {
                let text = if loading.is_some() {
                    "Reading your games…"
                } else {
                    "Nothing here yet. Every game that you play is saved."
                };
                ui.centered_and_justified(|ui| ui.label(text));
            }),
        });
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            if !groups.is_empty() && theme::primary(ui, "Practise my weak spots").clicked() {
                commands.trigger(StartDrill::random(DrillOptions::new(DrillKind::WeakSpots)));
            }
            if widgets::back_button(ui, "Back") {
                commands.set_state(Screen::Menu);
            }
        });
    });
    Ok(())
}

fn group_list(ui: &mut egui::Ui, groups: &[Progress], chosen: &mut usize) {
    egui::ScrollArea::vertical().id_salt("groups").show(ui, |ui| {
        ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
            let title = |group: &Progress| format!("{}\nHelp: {}", group.kind.title(), group.assists);
            widgets::toggle_group(ui, chosen, groups.iter().map(title).enumerate());
        });
    });
}

fn plots(ui: &mut egui::Ui, group: &Progress) {
    let clean = group.games.iter().filter(|game| game.clean).count();
    let figures = [
        (group.games.len().to_string(), "played"),
        (clean.to_string(), "clean"),
        (group.longest_clean.to_string(), "stages, longest clean game"),
    ];
    ui.horizontal(|ui| {
        for (figure, meaning) in figures {
            ui.label(theme::bold(figure, 26.0).color(theme::AMBER));
            ui.label(theme::note(meaning));
            ui.add_space(8.0);
        }
    });
    let games = || (1u32..).map(f64::from).zip(&group.games);
    let paces =
        games().filter(|(_, game)| game.stages > 0).map(|(number, game)| [number, game.seconds / game.stages as f64]);
    plot(ui, "Seconds per stage", paces.collect(), theme::AMBER);
    let records = games().scan(0, |longest, (number, game)| {
        *longest = (*longest).max(if game.clean { game.stages } else { 0 });
        Some([number, *longest as f64])
    });
    plot(ui, "Longest clean game so far", records.collect(), theme::GOOD);
}

fn plot(ui: &mut egui::Ui, title: &str, mut points: Vec<[f64; 2]>, color: egui::Color32) {
    points.drain(..points.len().saturating_sub(PLOTTED_GAMES));
    let first = points.first().map_or(1.0, |point| point[0]);
    page::heading(ui, title);
    let whole = |mark: egui_plot::GridMark, _: &_| {
        if mark.value.fract() == 0.0 && mark.value >= 0.0 { mark.value.to_string() } else { String::new() }
    };
    let frame = Plot::new(title)
        .height(222.0)
        .include_y(0.0)
        .include_y(4.0)
        .include_x(first)
        .include_x(first + 9.0)
        .x_axis_label(theme::note("game"))
        .y_axis_min_width(28.0);
    let frame = frame.x_axis_formatter(whole).y_axis_formatter(whole).grid_color(theme::LINE);
    frame
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show(ui, |plot| {
            plot.line(Line::new(title, points.clone()).color(color).width(2.0));
            plot.points(Points::new(title, points).color(color).radius(3.0));
        });
}

fn accuracy(ui: &mut egui::Ui, group: &Progress) {
    const BAR: egui::Rangef = egui::Rangef { min: 175.0, max: 345.0 };
    page::heading(ui, "Accuracy by situation");
    let situations = Situation::ALL.iter().map(|&situation| (Some(situation), situation.title()));
    for (situation, title) in [(None, "Plain move")].into_iter().chain(situations) {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 17.0), egui::Sense::hover());
        let write = |at, align, text: &str, color| {
            ui.painter().text(at, align, text, theme::font(Typeface::Sans, theme::SMALL), color)
        };
        let bar = |share: f32| {
            egui::Rect::from_x_y_ranges(
                rect.left() + BAR.min..=rect.left() + BAR.min + share * BAR.span(),
                rect.y_range().shrink(2.0),
            )
        };
        write(rect.left_center(), egui::Align2::LEFT_CENTER, title, theme::TEXT);
        ui.painter().rect_filled(bar(1.0), 3, theme::RAISED);
        let Some(tally) = group.situations.get(&situation) else {
            write(rect.right_center(), egui::Align2::RIGHT_CENTER, "not seen", theme::MUTED);
            continue;
        };
        let share = tally.right as f32 / tally.met as f32;
        let color = match share {
            0.9.. => theme::GOOD,
            0.7.. => theme::AMBER,
            _ => theme::BAD,
        };
        ui.painter().rect_filled(bar(share), 3, color);
        let score = format!("{} of {}", tally.right, tally.met);
        write(rect.right_center(), egui::Align2::RIGHT_CENTER, &score, theme::TEXT);
    }
}

fn game_list(ui: &mut egui::Ui, group: &Progress, commands: &mut Commands) {
    page::heading(ui, "Latest games");
    egui::ScrollArea::vertical().id_salt("games").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().button_padding.y = 4.0;
        for game in group.games.iter().rev().take(LISTED_GAMES) {
            let result = theme::note(format!("{}, {}", count(game.stages, "stage"), game.verdict()));
            let button = egui::Button::new(theme::note(game.local_time()).color(theme::TEXT)).right_text(result);
            if ui.add(button.min_size(egui::vec2(ui.available_width(), 0.0))).clicked() {
                commands.trigger(OpenGame(game.id.clone()));
            }
        }
    });
}
