//! The first chess screen: six levels with the hardest at the top, and the offer to resume a match.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{ChessOptions, NextMatch, live::SavedMatches, show_rules};
use crate::{
    app::{
        state::{Notice, Screen},
        ui::{
            UiSystems, theme,
            widgets::{self, Binder, page},
        },
    },
    chess::{Color, Position, Variant, side_name},
    clueless::{Level, Match, MatchAutosave, MatchOptions, Results},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ChessOptions>().add_observer(start_match);
    app.add_systems(OnEnter(Screen::ChessLevels), load_results);
    app.add_systems(OnExit(Screen::ChessLevels), |mut commands: Commands| commands.remove_resource::<LevelsScreen>());
    app.add_systems(
        EguiPrimaryContextPass,
        draw_levels.run_if(in_state(Screen::ChessLevels)).in_set(UiSystems::Panels),
    );
}

#[derive(Event)]
enum StartMatch {
    Resume,
    /// Starts this match, and abandons the saved one.
    New(Box<Match>),
}

#[derive(Resource)]
struct LevelsScreen {
    ended: Vec<Match>,
    /// The results are computed again when the rules are switched.
    results: Results,
    saved: Option<(Match, MatchAutosave)>,
    fen: String,
    shows_rules: bool,
}

fn load_results(
    archive: Res<SavedMatches>,
    mut options: ResMut<ChessOptions>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let warn = &mut |warning| _ = notices.write(Notice::new(warning));
    let (ended, saved) = (archive.ended(warn), archive.resume(warn));
    let fen = options.0.start.take().map_or(String::new(), |start| start.to_string());
    commands.insert_resource(LevelsScreen {
        results: Results::of(&ended, options.0.variant),
        ended,
        saved,
        fen,
        shows_rules: false,
    });
}

fn draw_levels(
    mut contexts: EguiContexts,
    screen: ResMut<LevelsScreen>,
    mut options: ResMut<ChessOptions>,
    mut commands: Commands,
) -> Result {
    let (context, screen, options) = (contexts.ctx_mut()?, screen.into_inner(), &mut options.0);
    let start =
        (!screen.fen.trim().is_empty()).then(|| Position::from_fen(&screen.fen, options.variant.rules())).transpose();
    let takes_keys = !screen.shows_rules && context.memory(|memory| memory.focused().is_none());
    let pressed = |key| takes_keys && context.input(|input| input.key_pressed(key));
    let mut chosen = Level::all().find(|level| egui::Key::from_name(&level.to_string()).is_some_and(pressed));

    widgets::binder(context, "CLUELESS", |Binder { page, buttons, .. }| {
        let width = page.available_width();
        let [mut left, mut right] = widgets::split(page, 0.52 * width);
        widgets::scroll(&mut left, "levels", |ui| {
            ui.label(screen.results.advice());
            chosen = chosen.or(level_tiles(ui, &screen.results));
        });
        widgets::scroll(&mut right, "options", |ui| {
            let saved = screen.saved.as_ref();
            if saved.is_some_and(|(played, _)| offer_to_resume(ui, played) || pressed(egui::Key::Enter)) {
                commands.trigger(StartMatch::Resume);
            }
            option_rows(ui, screen, options);
            if let Err(error) = &start {
                widgets::error_label(ui, error);
            }
        });
        if buttons.button("Menu").clicked() || pressed(egui::Key::Escape) {
            commands.set_state(Screen::Menu);
        }
        screen.shows_rules |= buttons.button("How to play chess").clicked();
    });
    show_rules(context, &mut screen.shows_rules);

    if let (Some(level), Ok(start)) = (chosen, start) {
        commands.trigger(StartMatch::New(Box::new(Match::new(level, MatchOptions { start, ..*options }))));
    }
    Ok(())
}

fn start_match(start: On<StartMatch>, mut screen: ResMut<LevelsScreen>, mut commands: Commands) {
    let next = match (start.event(), screen.saved.take()) {
        (StartMatch::Resume, None) => return,
        (StartMatch::Resume, Some((played, autosave))) => NextMatch { played, autosave: Some(autosave) },
        (StartMatch::New(new), saved) => {
            if let Some(Err(error)) = saved.map(|(played, autosave)| autosave.abandon(&played)) {
                commands.write_message(Notice::new(error));
            }
            NextMatch::new(Match::clone(new))
        }
    };
    commands.insert_resource(next);
    commands.set_state(Screen::Chess);
}

fn level_tiles(ui: &mut egui::Ui, results: &Results) -> Option<Level> {
    let mut chosen = None;
    for level in Level::all().rev() {
        let is_suggested = level == results.suggested_level();
        let remark = results
            .score(level)
            .map_or(if is_suggested { "play this one" } else { "" }.to_owned(), |score| score.to_string());
        if widgets::tile(ui, is_suggested, &format!("{level}  {}", level.name()), level.character(), &remark).clicked()
        {
            chosen = Some(level);
        }
    }
    chosen
}

fn offer_to_resume(ui: &mut egui::Ui, played: &Match) -> bool {
    page::heading(ui, "Your saved game");
    let (side, number) = (side_name(played.human), played.game.position().move_number());
    ui.label(format!(
        "You play {side} against level {}, at move {number}. Choosing a level begins a new game instead.",
        played.level
    ));
    theme::primary(ui, "Resume").clicked()
}

fn option_rows(ui: &mut egui::Ui, screen: &mut LevelsScreen, options: &mut MatchOptions) {
    page::heading(ui, "Rules");
    let before = options.variant;
    ui.horizontal(|ui| {
        widgets::toggle_group(ui, &mut options.variant, [(Variant::Standard, "Standard"), (Variant::Shoddy, "Shoddy")])
    });
    if options.variant != before {
        screen.results = Results::of(&screen.ended, options.variant);
    }
    ui.label(theme::note(match options.variant {
        Variant::Standard => "Ordinary chess.",
        Variant::Shoddy => "As in the module: no check, no castling, no en passant. Capture the king to win.",
    }));
    page::heading(ui, "Your colour");
    let colors = Color::ALL.map(|color| (Some(color), side_name(color)));
    ui.horizontal(|ui| widgets::toggle_group(ui, &mut options.color, [(None, "Either")].into_iter().chain(colors)));
    page::heading(ui, "Start from a position");
    ui.add(widgets::text_field(&mut screen.fen, "Paste a FEN, or leave this empty"));
}
