//! The course: its steps, where the player stands, and the lesson of one step.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    app::{
        round::{CourseProgress, StartExercise},
        state::Screen,
        ui::{
            UiSystems, theme,
            widgets::{self, Binder, Inks, board, page},
        },
    },
    chess::BitBoard,
    text::Named,
    trainer::{Course, CourseStep, Exercise, Placement, Purpose, StepState},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ChosenStep>()
        .add_systems(OnEnter(Screen::Course), |mut chosen: ResMut<ChosenStep>| chosen.0 = None);
    app.add_systems(EguiPrimaryContextPass, draw_course.run_if(in_state(Screen::Course)).in_set(UiSystems::Panels));
}

/// The step whose lesson is shown. Until the player picks one, it is the next step.
#[derive(Resource, Default)]
struct ChosenStep(Option<CourseStep>);

fn draw_course(
    mut contexts: EguiContexts,
    course: Res<CourseProgress>,
    mut chosen: ResMut<ChosenStep>,
    mut commands: Commands,
) -> Result {
    let step = chosen.0.or(course.next_step()).unwrap_or(CourseStep::Stages100);
    widgets::binder(contexts.ctx_mut()?, "Course", |Binder { page, buttons, .. }| {
        let width = page.available_width();
        let [mut left, mut right] = widgets::split(page, 0.36 * width);
        widgets::scroll(&mut left, "steps", |ui| chosen.0 = step_list(ui, &course, step).or(chosen.0));
        widgets::scroll(&mut right, "lesson", |ui| lesson(ui, &course, step));
        if widgets::back_button(buttons, "Back") {
            commands.set_state(Screen::Menu);
        }
        if let Some(exercise) = exercise_buttons(buttons, &course, step) {
            commands.trigger(StartExercise(exercise));
        }
    });
    Ok(())
}

/// Lists the steps, and returns the one that was clicked.
fn step_list(ui: &mut egui::Ui, course: &Course, shown: CourseStep) -> Option<CourseStep> {
    let (inks, mut clicked) = (Inks::of(ui), None);
    ui.spacing_mut().item_spacing.y = 3.0;
    for &step in CourseStep::ALL {
        let state = match course.state(step) {
            StepState::Passed => theme::bold("Passed", theme::SMALL).color(inks.good),
            StepState::Next => theme::bold("Next", theme::SMALL).color(inks.accent),
            StepState::Later => theme::note(""),
        };
        let row = egui::Button::selectable(step == shown, format!("{}.  {}", step.number(), step.title()));
        let row =
            row.right_text(state).frame_when_inactive(true).truncate().min_size(egui::vec2(ui.available_width(), 0.0));
        clicked = ui.add(row).clicked().then_some(step).or(clicked);
    }
    clicked
}

fn lesson(ui: &mut egui::Ui, course: &Course, step: CourseStep) {
    ui.label(theme::title(step.title(), 26.0));
    ui.label(theme::bold(step.rule(), theme::HEADING));
    let text = |ui: &mut egui::Ui| {
        ui.label(step.lesson());
        page::heading(ui, "To pass");
        ui.label(step.pass_mark());
        page::heading(ui, "Where you stand");
        page::blocks(ui, &course.standing());
    };
    if widgets::is_compact(ui.ctx()) {
        return text(ui);
    }
    let side = 0.5 * ui.available_width();
    let [mut left, mut right] = widgets::split(ui, side - 30.0);
    text(&mut left);
    board::diagram(&mut right, &Placement::start().diagram("The pieces, and their numbers", BitBoard::EMPTY), side);
    ui.expand_to_include_rect(left.min_rect().union(right.min_rect()));
}

/// Draws the ways to play `step`, and returns the one that was chosen.
fn exercise_buttons(ui: &mut egui::Ui, course: &Course, step: CourseStep) -> Option<Exercise> {
    let (state, is_short) = (course.state(step), step.whole_game().is_none());
    let exercise = |purpose| Exercise { step, purpose };
    let example = (is_short && ui.button("Worked example").clicked()).then(|| exercise(Purpose::Example));
    let test = (is_short && state == StepState::Next && ui.button("I know this: test me").clicked())
        .then(|| exercise(Purpose::Test));
    let (title, main) = match state {
        StepState::Next => ("Start", course.next_exercise()?),
        StepState::Later => ("Test me", exercise(Purpose::Test)),
        StepState::Passed => ("Play again", exercise(Purpose::Try)),
    };
    theme::primary(&mut Binder::right_end(ui), title).clicked().then_some(main).or(example).or(test)
}
