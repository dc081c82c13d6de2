//! The screen of past games, grouped by mode and by the help that was used, and of the records for bombs.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{mission_list::MissionList, past_games, records};
use crate::{
    app::{
        round::{ShownDebrief, StartDrill},
        state::{GameHistory, KeepRedrawing, ModuleCatalog, Notice, Screen},
        ui::{
            UiSystems, theme,
            widgets::{self, Binder, picture::Faces},
        },
    },
    debrief::Debrief,
    history::Progress,
    store::StoreError,
    trainer::{DrillKind, DrillOptions},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Progress), start_loading).add_observer(open_game);
    app.add_systems(Update, finish_loading.run_if(resource_exists::<ProgressScreen>));
    app.add_systems(EguiPrimaryContextPass, draw_progress.run_if(in_state(Screen::Progress)).in_set(UiSystems::Panels));
}

#[derive(Clone, Copy, PartialEq, Default)]
enum Tab {
    #[default]
    Games,
    BestTimes,
    Modules,
}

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

fn draw_progress(
    mut contexts: EguiContexts,
    (mut screen, list, modules): (ResMut<ProgressScreen>, Res<MissionList>, Res<ModuleCatalog>),
    (mut tab, mut faces): (Local<Tab>, Local<Faces>),
    mut commands: Commands,
) -> Result {
    widgets::binder(contexts.ctx_mut()?, "Progress", |Binder { top, page, buttons }| {
        widgets::tabs(
            top,
            &mut *tab,
            [(Tab::Games, "Games"), (Tab::BestTimes, "Best times"), (Tab::Modules, "Modules")],
        );
        let mut clicked = None;
        match (*tab, list.records.as_ref().filter(|_| screen.loading.is_none())) {
            (_, None) => _ = page.label("Reading your games…"),
            (Tab::Games, _) => clicked = screen.games(page),
            (Tab::BestTimes, Some(all)) => {
                clicked = widgets::scroll(page, "times", |ui| records::best_times(ui, &list, all, &mut faces))
            }
            (Tab::Modules, Some(all)) => {
                widgets::scroll(page, "modules", |ui| records::modules(ui, all, &modules, &mut faces))
            }
        }
        if let Some(id) = clicked {
            commands.trigger(OpenGame(id));
        }
        if widgets::back_button(buttons, "Back") {
            commands.set_state(Screen::Menu);
        }
        if !screen.groups.is_empty()
            && theme::primary(&mut Binder::right_end(buttons), "Practise my weak spots").clicked()
        {
            commands.trigger(StartDrill::random(DrillOptions::new(DrillKind::WeakSpots)));
        }
    });
    Ok(())
}

impl ProgressScreen {
    /// Draws the groups beside the page of one, and returns the id of the game that was clicked.
    fn games(&mut self, ui: &mut egui::Ui) -> Option<String> {
        if self.groups.is_empty() {
            ui.label("Nothing here yet. Every game that you play is saved.");
            return None;
        }
        let [mut left, mut right] = widgets::split(ui, 210.0);
        widgets::scroll(&mut left, "groups", |ui| {
            for (index, Progress { kind, assists, .. }) in self.groups.iter().enumerate() {
                if widgets::tile(ui, index == self.chosen, &kind.title(), &format!("Help: {assists}"), "").clicked() {
                    self.chosen = index;
                }
            }
        });
        widgets::scroll(&mut right, "group", |ui| past_games::show(ui, &self.groups[self.chosen]))
    }
}
