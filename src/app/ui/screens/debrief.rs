//! The screen after a game: how it ended, what went wrong, and Shoddy Chess stage by stage.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    app::{
        round::{ChosenPartner, ChosenSeries, LiveSession, ShownDebrief, StartDrill, StartGame, StartNextBomb},
        state::Screen,
        ui::{
            UiSystems, theme,
            trainer::stepper::Stepper,
            widgets::{self, page},
        },
    },
    debrief::Debrief,
    document::Block,
    game::GameSpec,
    import::dmg,
    session::Partner,
    trainer::{DrillKind, DrillOptions, GameAnalysis},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<DebriefView>().add_systems(OnEnter(Screen::Debrief), open_at_first_mistake);
    app.add_systems(EguiPrimaryContextPass, draw_debrief.run_if(in_state(Screen::Debrief)).in_set(UiSystems::Panels));
}

#[derive(Clone, Copy, PartialEq, Default)]
enum Tab {
    #[default]
    Stages,
    Boards,
    Team,
}

/// The part of the debrief that the player is looking at.
#[derive(Resource, Default)]
struct DebriefView {
    module: usize,
    stepper: Stepper,
    tab: Tab,
    /// What the experts wrote down, followed by the timeline.
    team: Vec<Block>,
}

fn open_at_first_mistake(
    debrief: Res<ShownDebrief>,
    partner: Res<ChosenPartner>,
    session: Option<Res<LiveSession>>,
    mut view: ResMut<DebriefView>,
) {
    let analysis = debrief.analyses.first();
    let stage = analysis.and_then(|analysis| {
        analysis.findings.iter().find_map(|finding| finding.stage).or(Some(analysis.annotated.stages.len()))
    });
    let shows_boards =
        analysis.and_then(|analysis| analysis.boards.as_ref()).is_some_and(|[truth, _]| !truth.marked.is_empty());
    let sheets = session.map_or(Vec::new(), |session| match partner.station_of(&session) {
        Some(station) => station.sheets(),
        None => session.partner().map(Partner::sheets).unwrap_or_default(),
    });
    let tab = match analysis.is_some() && sheets.iter().all(|sheet| sheet.number.is_none()) {
        true if shows_boards => Tab::Boards,
        true => Tab::Stages,
        false => Tab::Team,
    };
    *view = DebriefView { tab, team: debrief.for_team(&sheets), ..default() };
    view.stepper.stage = stage.unwrap_or(0);
}

fn draw_debrief(
    mut contexts: EguiContexts,
    debrief: Res<ShownDebrief>,
    chosen: Option<Res<ChosenSeries>>,
    mut view: ResMut<DebriefView>,
    mut commands: Commands,
) -> Result {
    const HEIGHT: f32 = 600.0;
    let context = contexts.ctx_mut()?;
    let analysis = debrief.analyses.get(view.module);
    if analysis.is_none() && view.team.is_empty() {
        widgets::dialog(context, "result", 120, |ui| {
            ui.set_width(680.0);
            summary_column(ui, &debrief, None, &mut view, &mut commands);
            ui.add_space(8.0);
            next_step_buttons(ui, &debrief, chosen.as_deref(), &mut commands);
        });
        return Ok(());
    }
    widgets::sheet(context, "debrief", |ui| {
        ui.horizontal_top(|ui| {
            widgets::column(ui, egui::vec2(440.0, HEIGHT), |ui| {
                summary_column(ui, &debrief, analysis, &mut view, &mut commands)
            });
            ui.add_space(16.0);
            widgets::column(ui, egui::vec2(ui.available_width(), HEIGHT), |ui| {
                if let Some(analysis) = analysis {
                    ui.horizontal(|ui| tabs(ui, &debrief, analysis, &mut view));
                }
                match (
                    analysis.filter(|_| view.tab != Tab::Team),
                    analysis.and_then(|analysis| analysis.boards.as_ref()),
                ) {
                    (None, _) => widgets::scroll(ui, "team", |ui| page::blocks(ui, &view.team)),
                    (_, Some(boards)) if view.tab == Tab::Boards => page::blocks(ui, &[Block::Boards(boards.to_vec())]),
                    (Some(analysis), _) if view.stepper.show(ui, &analysis.annotated) => {
                        drill_again(&debrief, analysis, view.stepper.stage, &mut commands)
                    }
                    _ => {}
                }
            });
        });
        ui.add_space(8.0);
        next_step_buttons(ui, &debrief, chosen.as_deref(), &mut commands);
    });
    Ok(())
}

fn drill_again(debrief: &Debrief, analysis: &GameAnalysis, stage: usize, commands: &mut Commands) {
    if let Some(drill) = debrief.again_from(analysis, stage) {
        commands.trigger(StartGame(GameSpec::Drill(drill)));
    }
}

fn summary_column(
    ui: &mut egui::Ui,
    debrief: &Debrief,
    analysis: Option<&GameAnalysis>,
    view: &mut DebriefView,
    commands: &mut Commands,
) {
    let color = debrief.won.map_or(theme::MUTED, |won| if won { theme::GOOD } else { theme::BAD });
    ui.label(theme::bold(&debrief.page.title, theme::TITLE).color(color));
    egui::ScrollArea::vertical().id_salt("account").max_height(550.0).show(ui, |ui| {
        let blocks = &debrief.page.blocks;
        let paragraphs = blocks.iter().take_while(|block| matches!(block, Block::Paragraph(_))).count();
        let (summary, rest) = blocks.split_at(paragraphs);
        page::blocks(ui, summary);
        if let Some(analysis) = analysis.filter(|analysis| !analysis.findings.is_empty()) {
            page::heading(ui, "What went wrong");
            for finding in &analysis.findings {
                page::blocks(ui, &[Block::text(&finding.text)]);
                let Some(stage) = finding.stage else { continue };
                let button =
                    |ui: &mut egui::Ui, title: &str| ui.button(theme::note(title).color(theme::TEXT)).clicked();
                ui.horizontal(|ui| {
                    ui.spacing_mut().button_padding.y = 3.0;
                    if button(ui, "Show") {
                        (view.stepper.stage, view.tab) = (stage, Tab::Stages);
                    }
                    if !analysis.annotated.uses_logged_movers
                        && button(ui, &format!("Again from stage {}", stage.max(1)))
                    {
                        drill_again(debrief, analysis, stage, commands);
                    }
                });
            }
        }
        page::blocks(ui, rest);
    });
}

fn tabs(ui: &mut egui::Ui, debrief: &Debrief, analysis: &GameAnalysis, view: &mut DebriefView) {
    let boards = analysis.boards.is_some().then_some((Tab::Boards, "Final boards"));
    let team = (!view.team.is_empty()).then_some((Tab::Team, "The round"));
    widgets::toggle_group(ui, &mut view.tab, [(Tab::Stages, "Stage by stage")].into_iter().chain(boards).chain(team));
    if debrief.analyses.len() > 1 {
        ui.label("Number");
        let numbers = debrief.analyses.iter().map(|analysis| analysis.annotated.seen.number.to_string());
        widgets::toggle_group(ui, &mut view.module, numbers.enumerate());
    }
}

fn next_step_buttons(ui: &mut egui::Ui, debrief: &Debrief, chosen: Option<&ChosenSeries>, commands: &mut Commands) {
    ui.horizontal(|ui| {
        let (next, same) = match &debrief.spec {
            GameSpec::Bomb(plan) => (ChosenSeries::containing(chosen, plan).next_in_words(), "Same bomb again"),
            GameSpec::Drill(drill) if drill.options.kind == DrillKind::FirstGame => {
                ("Go on to “Who moves?”".to_owned(), "Same game again")
            }
            GameSpec::Drill(_) => ("Another drill".to_owned(), "Same game again"),
        };
        if theme::primary(ui, &next).clicked() || widgets::is_pressed(ui, egui::Key::Enter) {
            match &debrief.spec {
                GameSpec::Bomb(plan) => commands.trigger(StartNextBomb(plan.clone())),
                GameSpec::Drill(drill) if drill.options.kind == DrillKind::FirstGame => {
                    commands.trigger(StartDrill::random(DrillOptions::new(DrillKind::WhoMoves)))
                }
                GameSpec::Drill(drill) => commands.trigger(StartDrill::random(drill.options)),
            }
        }
        if ui.button(same).clicked() {
            commands.trigger(StartGame(debrief.spec.clone()));
        }
        let screens = [("Drills", Screen::Drills), ("Progress", Screen::Progress), ("Menu", Screen::Menu)];
        for (title, screen) in screens.into_iter().skip(2 * usize::from(debrief.analyses.is_empty())) {
            if ui.button(title).clicked() || (screen == Screen::Menu && widgets::is_pressed(ui, egui::Key::Escape)) {
                commands.set_state(screen);
            }
        }
        if let GameSpec::Bomb(plan) = &debrief.spec {
            let mut text = Vec::new();
            dmg::write([plan.clone()].into_iter(), &mut text).expect("a Vec takes any bytes");
            widgets::copy_button(ui, "Copy as DMG", &String::from_utf8_lossy(&text));
            widgets::copy_button(ui, &plan.code(), &plan.code());
        }
    });
}
