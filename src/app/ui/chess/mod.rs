//! CLUELESS in the window: the match in play, and the work that is done for it off the frame loop.

mod board;
mod levels;
mod panel;

use std::sync::LazyLock;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{
    UiSystems, theme,
    widgets::{self, page},
};
use crate::{
    app::state::{KeepRedrawing, Notice, Screen},
    chess::{Move, Square},
    clueless::{Match, MatchArchive, MatchAutosave, MatchOptions, Results, TurningPoint, turning_points},
    kit3d::Sound,
    manual::Page,
    store::Store,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ChessOptions>()
        .init_resource::<NextMatch>()
        .insert_resource(SavedMatches(MatchArchive::new(Store::of_user())));
    app.add_plugins(levels::plugin);
    app.add_systems(OnEnter(Screen::Chess), begin_match).add_systems(OnExit(Screen::Chess), end_match);
    app.add_systems(Update, (poll_task, save_and_respond).chain().run_if(in_state(Screen::Chess)));
    app.add_systems(EguiPrimaryContextPass, draw_match.run_if(in_state(Screen::Chess)).in_set(UiSystems::Panels));
}

/// An instant reply would hide the player's own move.
const PAUSE_BEFORE_REPLY: f32 = 0.55;

#[derive(Resource, Deref)]
struct SavedMatches(MatchArchive);

/// For the next new match.
#[derive(Resource, Default)]
pub struct ChessOptions(pub MatchOptions);

/// Taken when [`Screen::Chess`] is entered. A match that was saved before comes with its seat.
#[derive(Resource, Default)]
pub struct NextMatch(Option<(Match, Option<MatchAutosave>)>);

impl NextMatch {
    pub fn new(played: Match) -> Self {
        Self(Some((played, None)))
    }
}

enum TaskResult {
    Reply(Option<Move>),
    Hint(Option<Move>),
    Verdict(Vec<TurningPoint>, String),
}

#[derive(Resource)]
struct LiveMatch {
    played: Match,
    autosave: MatchAutosave,
    /// The match as it was last saved.
    saved: Option<Match>,
    task: Option<Task<TaskResult>>,
    view: MatchView,
    /// The square that the keyboard is on.
    cursor: Option<Square>,
    shows_rules: bool,
}

/// Everything that a move makes stale.
#[derive(Default)]
struct MatchView {
    /// Seconds since the last move.
    age: f32,
    first_click: Option<Square>,
    /// Where the pointer went down.
    pressed: Option<Square>,
    dragged: Option<Square>,
    /// The last move was dragged, so it need not slide.
    was_dropped: bool,
    /// Waits for the choice of a piece.
    promotion: Option<Move>,
    refusal: Option<String>,
    hint: Option<Move>,
    is_resigning: bool,
    verdict: Option<(Vec<TurningPoint>, String)>,
    /// The turning point on the board, in place of the final position.
    reviewed: Option<usize>,
}

impl LiveMatch {
    /// Drops the view, and any thought about the position that was.
    fn change(&mut self, change: impl FnOnce(&mut Match)) {
        change(&mut self.played);
        (self.view, self.task) = (MatchView::default(), None);
    }

    fn spawn_task(&mut self, work: impl FnOnce(&Match) -> TaskResult + Send + 'static) {
        let played = self.played.clone();
        self.task = Some(AsyncComputeTaskPool::get().spawn(async move { work(&played) }));
    }

    fn ask_for_hint(&mut self) {
        (self.played.is_aided, self.view.refusal, self.view.first_click) = (true, None, None);
        self.spawn_task(|played| TaskResult::Hint(played.best_move()));
    }
}

fn begin_match(mut next: ResMut<NextMatch>, archive: Res<SavedMatches>, mut commands: Commands) {
    let (played, autosave) = next.0.take().expect("a match is chosen before its screen is entered");
    let autosave = autosave.unwrap_or_else(|| archive.autosave());
    commands.insert_resource(LiveMatch {
        played,
        autosave,
        saved: None,
        task: None,
        view: default(),
        cursor: None,
        shows_rules: false,
    });
}

fn end_match(mut commands: Commands) {
    commands.remove_resource::<LiveMatch>();
}

fn poll_task(time: Res<Time<Real>>, mut table: ResMut<LiveMatch>, mut awake: MessageWriter<KeepRedrawing>) {
    awake.write_batch(table.task.is_some().then_some(KeepRedrawing));
    table.view.age += time.delta_secs();
    if table.view.age < PAUSE_BEFORE_REPLY {
        return;
    }
    let Some(work) = table.task.as_mut().and_then(check_ready) else { return };
    table.task = None;
    match work {
        TaskResult::Reply(Some(mv)) => table.change(|played| played.game.play(mv)),
        TaskResult::Reply(None) => {}
        TaskResult::Hint(mv) => table.view.hint = mv,
        TaskResult::Verdict(points, advice) => table.view.verdict = Some((points, advice)),
    }
}

/// After any change: saves, sounds the move, and sets the next thought going.
fn save_and_respond(
    table: ResMut<LiveMatch>,
    archive: Res<SavedMatches>,
    mut sounds: MessageWriter<Sound>,
    mut notices: MessageWriter<Notice>,
) {
    let table = table.into_inner();
    if table.saved.as_ref() == Some(&table.played) {
        return;
    }
    let before = table.saved.replace(table.played.clone());
    table.autosave.save(&table.played, |error| _ = notices.write(Notice::new(error)));
    if before.is_some_and(|saved| saved.game.moves().len() < table.played.game.moves().len()) {
        sounds.write_batch(sounds_of_last_move(&table.played));
    }

    if table.played.ending().is_some() {
        let archive = archive.clone();
        let advice =
            move |played: &Match| Results::of(&archive.ended(&mut crate::terminal::warn), played.variant).advice();
        table.spawn_task(move |played| TaskResult::Verdict(turning_points(played), advice(played)));
    } else if !table.played.is_humans_turn() {
        table.spawn_task(|played| TaskResult::Reply(played.reply()));
    }
}

fn sounds_of_last_move(played: &Match) -> impl Iterator<Item = Sound> {
    let last = played
        .game
        .moves()
        .next_back()
        .map(|(before, mv)| if before.victim(mv).is_some() { Sound::Capture } else { Sound::Move });
    let status = match played.ending().map(|ending| ending.winner()) {
        Some(Some(winner)) if winner == played.human => Some(Sound::Defused),
        Some(Some(_)) => Some(Sound::Strike),
        Some(None) => Some(Sound::Chirp),
        None => played.game.position().is_check().then_some(Sound::Check),
    };
    last.into_iter().chain(status)
}

fn draw_match(mut contexts: EguiContexts, mut table: ResMut<LiveMatch>, mut commands: Commands) -> Result {
    const BOARD: f32 = 650.0;
    let context = contexts.ctx_mut()?;
    let has_dialog = table.shows_rules || table.view.promotion.is_some();
    if !has_dialog && context.input(|input| input.key_pressed(egui::Key::Escape)) {
        commands.set_state(Screen::ChessLevels);
    }
    widgets::sheet(context, "chess", |ui| {
        ui.horizontal_top(|ui| {
            board::show(ui, &mut table, BOARD, !has_dialog);
            ui.add_space(20.0);
            widgets::column(ui, egui::vec2(ui.available_width(), BOARD), |ui| {
                panel::show(ui, &mut table, !has_dialog, &mut commands)
            });
        });
    });
    if has_dialog {
        board::choose_promotion(context, &mut table);
        show_rules(context, &mut table.shows_rules);
    }
    Ok(())
}

fn show_rules(context: &egui::Context, is_open: &mut bool) {
    if !*is_open {
        return;
    }
    static RULES: LazyLock<Page> = LazyLock::new(Page::of_chess);
    let Page { title, blocks } = &*RULES;
    let dialog = widgets::dialog(context, "chess rules", 150, |ui| {
        ui.set_width(600.0);
        ui.label(theme::bold(title, 26.0));
        widgets::column(ui, egui::vec2(600.0, 540.0), |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| {
                let keys =
                    |less, more| ui.input(|input| input.num_presses(less) as f32 - input.num_presses(more) as f32);
                let scroll = 60.0 * keys(egui::Key::ArrowUp, egui::Key::ArrowDown)
                    + 480.0 * keys(egui::Key::PageUp, egui::Key::PageDown);
                ui.scroll_with_delta(egui::vec2(0.0, scroll));
                page::blocks(ui, blocks);
            });
        });
        theme::primary(ui, "Close").clicked()
    });
    *is_open = !(dialog.inner || dialog.should_close());
}
