//! The screen after a game: the stamped report, and beside it Shoddy Chess stage by stage or the modules' times.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::report::{self, StageRequest};
use crate::{
    app::{
        round::{
            ChosenPartner, ChosenSeries, CourseProgress, LiveSession, ShownDebrief, StartDrill, StartExercise,
            StartGame, StartNextBomb,
        },
        state::{ModuleCatalog, Screen, Settings, Site},
        ui::{
            UiSystems, theme,
            trainer::stepper::Stepper,
            widgets::{self, Binder, board, page, picture::Faces},
        },
    },
    debrief::Debrief,
    document::Block,
    game::{GameSpec, Link, PartnerRole},
    import::dmg,
    mission::day_of,
    station::Station,
    trainer::{Course, DrillKind, DrillOptions, GameAnalysis},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<DebriefView>().add_systems(OnEnter(Screen::Debrief), open_at_first_mistake);
    app.add_systems(EguiPrimaryContextPass, draw_debrief.run_if(in_state(Screen::Debrief)).in_set(UiSystems::Panels));
}

/// For this many seconds Enter does not go on, because it may be meant for the game that has just ended.
const MIN_SECONDS_SHOWN: f32 = 1.0;

#[derive(Clone, Copy, PartialEq, Default)]
enum Tab {
    /// The report has a tab of its own only when there is no room for it beside the others.
    #[default]
    Report,
    Stages,
    Boards,
    Modules,
    Team,
}

/// The part of the debrief that the player is looking at.
#[derive(Resource, Default)]
struct DebriefView {
    /// The index of the analysis in view.
    module: usize,
    stepper: Stepper,
    tab: Tab,
    /// The tab that is opened beside the report.
    first_tab: Tab,
    /// What the experts wrote down, followed by the timeline.
    team: Vec<Block>,
    /// The result to share, if the bomb is that of a day.
    daily_result: Option<String>,
    /// The titles and addresses of the links to copy. Only the site has any.
    links: Vec<(&'static str, String)>,
    faces: Faces,
    seconds_shown: f32,
}

fn open_at_first_mistake(
    (debrief, modules): (Res<ShownDebrief>, Res<ModuleCatalog>),
    (partner, site): (Res<ChosenPartner>, Option<Res<Site>>),
    session: Option<Res<LiveSession>>,
    mut view: ResMut<DebriefView>,
) {
    let analysis = debrief.analyses.first();
    let stage = analysis.and_then(|analysis| {
        analysis.findings.iter().find_map(|finding| finding.stage).or(Some(analysis.annotated.stages.len()))
    });
    let log =
        session.map(|session| partner.station_of(&session).map_or_else(|| session.sheet_log(), Station::sheet_log));
    let log = log.unwrap_or_default();
    let first_tab = match analysis {
        _ if !debrief.team_games.is_empty() && log.last.iter().any(|last| !last.sheet.is_blank()) => Tab::Team,
        Some(GameAnalysis { boards: Some([truth, _]), .. }) if !truth.marked.is_empty() => Tab::Boards,
        Some(analysis) if !analysis.findings.is_empty() || debrief.figures.is_none() => Tab::Stages,
        _ if debrief.figures.is_some() => Tab::Modules,
        _ => Tab::Report,
    };
    let link = site.as_ref().map(|site| site.game_link(&Link::to_game(&debrief.spec, &modules)));
    let daily_result = debrief.spec.plan().zip(debrief.figures.as_ref()).and_then(|(plan, figures)| {
        let title = format!("Zeitnot, the bomb of {}", day_of(plan, &modules)?.strftime("%-d %B %Y"));
        Some(format!("{}\n{}", figures.to_share(&title), link.clone().unwrap_or_else(|| plan.code())))
    });
    let shared_plan = debrief.spec.plan().filter(|_| debrief.partner == Some(PartnerRole::Expert));
    let for_expert =
        site.zip(shared_plan).map(|(site, plan)| ("Link for your expert", site.expert_debrief(&plan.code())));
    let links = for_expert.into_iter().chain(link.map(|link| ("Copy link", link))).collect();
    *view = DebriefView { first_tab, team: debrief.for_team(&log), daily_result, links, ..default() };
    view.stepper.stage = stage.unwrap_or(0);
}

fn draw_debrief(
    mut contexts: EguiContexts,
    (debrief, chosen, course): (Res<ShownDebrief>, Option<Res<ChosenSeries>>, Res<CourseProgress>),
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut view: ResMut<DebriefView>,
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    view.seconds_shown += time.delta_secs().min(0.1);
    let landed = if settings.reduced_motion { 1.0 } else { ((view.seconds_shown - 0.25) / 0.2).clamp(0.0, 1.0) };
    let is_side_by_side = !widgets::is_compact(context) && view.first_tab != Tab::Report;
    if is_side_by_side && view.tab == Tab::Report {
        view.tab = view.first_tab;
    }
    widgets::binder(context, "Debrief", |Binder { top, page, buttons }| {
        let (course, takes_enter) = (debrief.exercise.map(|_| &**course), view.seconds_shown >= MIN_SECONDS_SHOWN);
        match course {
            Some(course) => course_buttons(buttons, course, takes_enter, &mut commands),
            None => next_step_buttons(buttons, &debrief, chosen.as_deref(), takes_enter, &mut commands),
        }
        view.tabs(top, &debrief, !is_side_by_side);
        let request = if is_side_by_side {
            let [mut left, mut right] = widgets::split(page, 370.0);
            view.report(&mut left, &debrief, course, landed).or(view.details(&mut right, &debrief))
        } else if view.tab == Tab::Report {
            view.report(page, &debrief, course, landed)
        } else {
            view.details(page, &debrief)
        };
        match (request, debrief.analyses.get(view.module)) {
            (Some(StageRequest::Show(stage)), _) => (view.stepper.stage, view.tab) = (stage, Tab::Stages),
            (Some(StageRequest::Drill(stage)), Some(analysis)) => {
                if let Some(drill) = debrief.again_from(analysis, stage) {
                    commands.trigger(StartGame(GameSpec::Drill(drill)));
                }
            }
            _ => {}
        }
    });
    Ok(())
}

impl DebriefView {
    fn tabs(&mut self, ui: &mut egui::Ui, debrief: &Debrief, has_report_tab: bool) {
        let analysis = debrief.analyses.get(self.module);
        let tabs = [
            (Tab::Report, "Report", has_report_tab),
            (Tab::Modules, "Modules", debrief.figures.is_some()),
            (Tab::Stages, "Stage by stage", analysis.is_some()),
            (Tab::Boards, "Final boards", analysis.is_some_and(|analysis| analysis.boards.is_some())),
            (Tab::Team, "The round", !self.team.is_empty()),
        ];
        let offered = tabs.into_iter().filter(|&(.., is_offered)| is_offered);
        widgets::tabs(ui, &mut self.tab, offered.map(|(tab, title, _)| (tab, title)));
    }

    fn report(
        &mut self,
        ui: &mut egui::Ui,
        debrief: &Debrief,
        course: Option<&Course>,
        landed: f32,
    ) -> Option<StageRequest> {
        let ui =
            &mut widgets::footer(ui, "copies", |ui| _ = ui.horizontal_wrapped(|ui| self.copy_buttons(ui, debrief)));
        widgets::scroll(ui, "report", |ui| {
            report::verdict(ui, debrief, landed);
            course.iter().for_each(|course| page::blocks(ui, &course.standing()));
            if debrief.analyses.len() > 1 {
                let numbers =
                    debrief.analyses.iter().map(|analysis| format!("Number {}", analysis.annotated.seen.number));
                ui.horizontal_wrapped(|ui| widgets::toggle_group(ui, &mut self.module, numbers.enumerate()));
            }
            report::account(ui, debrief, debrief.analyses.get(self.module))
        })
    }

    fn copy_buttons(&self, ui: &mut egui::Ui, debrief: &Debrief) {
        widgets::use_small_buttons(ui);
        self.links.iter().for_each(|(title, link)| widgets::copy_button(ui, title, link));
        let GameSpec::Bomb(plan) = &debrief.spec else { return };
        if let Some(result) = &self.daily_result {
            widgets::copy_button(ui, "Share the result", result);
        }
        widgets::copy_button(ui, "Bomb code", &plan.code());
        let mut text = Vec::new();
        dmg::write([plan.clone()].into_iter(), &mut text).expect("a Vec takes any bytes");
        widgets::copy_button(ui, "As DMG", &String::from_utf8_lossy(&text));
    }

    fn details(&mut self, ui: &mut egui::Ui, debrief: &Debrief) -> Option<StageRequest> {
        match (self.tab, debrief.analyses.get(self.module), debrief.figures.as_ref().zip(debrief.spec.plan())) {
            (Tab::Boards, Some(GameAnalysis { boards: Some(boards), .. }), _) => {
                let side = (ui.available_width() / 2.0 - 8.0).min(ui.available_height() - 30.0);
                ui.horizontal_top(|ui| boards.iter().for_each(|diagram| board::diagram(ui, diagram, side)));
            }
            (Tab::Stages | Tab::Boards, Some(analysis), _) => {
                return self.stepper.show(ui, &analysis.annotated).then_some(StageRequest::Drill(self.stepper.stage));
            }
            (Tab::Modules, _, Some((figures, plan))) => {
                widgets::scroll(ui, "modules", |ui| report::modules(ui, figures, plan, &mut self.faces))
            }
            _ => widgets::scroll(ui, "team", |ui| page::blocks(ui, &self.team)),
        }
        None
    }
}

fn course_buttons(ui: &mut egui::Ui, course: &Course, takes_enter: bool, commands: &mut Commands) {
    if theme::primary(ui, "Go on").clicked() || (takes_enter && widgets::is_pressed(ui, egui::Key::Enter)) {
        // A new step starts with its lesson.
        match course.next_exercise().filter(|_| !course.is_at_start_of_step()) {
            Some(exercise) => commands.trigger(StartExercise(exercise)),
            None => commands.set_state(Screen::Course),
        }
    }
    if ui.button("Course").clicked() {
        commands.set_state(Screen::Course);
    }
    if widgets::back_button(ui, "Menu") {
        commands.set_state(Screen::Menu);
    }
}

fn next_step_buttons(
    ui: &mut egui::Ui,
    debrief: &Debrief,
    chosen: Option<&ChosenSeries>,
    takes_enter: bool,
    commands: &mut Commands,
) {
    let (next, same) = match &debrief.spec {
        GameSpec::Bomb(plan) => (ChosenSeries::containing(chosen, plan).next_in_words(), "Same bomb again"),
        GameSpec::Drill(drill) if drill.options.kind == DrillKind::FirstGame => {
            ("Go on to “Who moves?”".to_owned(), "Same game again")
        }
        GameSpec::Drill(_) => ("Another drill".to_owned(), "Same game again"),
    };
    if theme::primary(ui, &next).clicked() || (takes_enter && widgets::is_pressed(ui, egui::Key::Enter)) {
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
    let list = if debrief.spec.drill().is_some() { ("Drills", Screen::Drills) } else { ("Missions", Screen::Bombs) };
    for (title, screen) in [list, ("Progress", Screen::Progress)] {
        if ui.button(title).clicked() {
            commands.set_state(screen);
        }
    }
    if widgets::back_button(ui, "Menu") {
        commands.set_state(Screen::Menu);
    }
}
