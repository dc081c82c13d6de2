//! The pause menu. Whatever in it would end the game asks first.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    app::{
        round::{LiveSession, PlayerInput, StartExercise, StartGame},
        scene::bomb::BombPose,
        state::{Intent, Overlay, Phase, Screen},
        ui::{UiSystems, theme, widgets},
    },
    game::GameSpec,
    session::Input,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenQuestion>()
        .add_systems(OnEnter(Phase::Paused), |mut open: ResMut<OpenQuestion>| open.0 = None);
    app.add_systems(Update, handle_back_and_pause.run_if(in_state(Screen::Bomb)));
    app.add_systems(EguiPrimaryContextPass, draw_pause.run_if(in_state(Phase::Paused)).in_set(UiSystems::Overlays));
}

#[derive(Debug, Clone, Copy, Hash)]
enum Question {
    StartAgain,
    GiveUp,
}

#[derive(Resource, Default)]
struct OpenQuestion(Option<Question>);

/// Back zooms out if a module is in focus. Otherwise Back and Pause both pause or resume the round.
fn handle_back_and_pause(
    mut intents: MessageReader<Intent>,
    overlay: Res<Overlay>,
    phase: Res<State<Phase>>,
    session: Res<LiveSession>,
    (mut pose, mut question): (Single<&mut BombPose>, ResMut<OpenQuestion>),
    mut next: ResMut<NextState<Phase>>,
) {
    if *overlay != Overlay::None && matches!(phase.get(), Phase::LeadIn | Phase::Ticking) {
        next.set(Phase::Paused);
    }
    for &intent in intents.read().filter(|intent| matches!(intent, Intent::Back | Intent::Pause)) {
        match phase.get() {
            Phase::Ticking if intent == Intent::Back && pose.focus.is_some() && !session.game().is_drill() => {
                pose.focus = None
            }
            Phase::LeadIn | Phase::Ticking => next.set(Phase::Paused),
            Phase::Paused if question.0.is_some() => question.0 = None,
            Phase::Paused => next.set(Phase::Ticking),
            Phase::Ending => {}
        }
    }
}

fn draw_pause(
    mut contexts: EguiContexts,
    session: Res<LiveSession>,
    mut question: ResMut<OpenQuestion>,
    mut commands: Commands,
) -> Result {
    widgets::dialog(contexts.ctx_mut()?, "pause", 110, |ui| {
        ui.set_width(300.0);
        // With ids of its own, the answer to a question cannot inherit the focus from the button that asked it.
        ui.push_id(question.0, |ui| {
            ui.vertical_centered_justified(|ui| match question.0 {
                None => question.0 = menu(ui, &session, &mut commands),
                Some(open) => ask(ui, open, &session, &mut commands),
            })
        });
    });
    Ok(())
}

/// Draws the menu, and returns the question that one of its buttons raises.
fn menu(ui: &mut egui::Ui, session: &LiveSession, commands: &mut Commands) -> Option<Question> {
    ui.label(theme::title("Paused", theme::TITLE).color(theme::AMBER));
    resume_or_leave(ui, "Resume", commands);
    let [mut again, mut give_up] = [false; 2];
    let button = |ui: &mut egui::Ui, title| ui.vertical_centered_justified(|ui| ui.button(title)).inner.clicked();
    ui.columns_const(|[left, right]| [again, give_up] = [button(left, "Start again"), button(right, "Give up")]);
    ui.columns_const(|[left, right]| {
        for (ui, title, overlay) in [(left, "Settings", Overlay::Settings), (right, "Keys", Overlay::Keys)] {
            if button(ui, title) {
                commands.insert_resource(overlay);
            }
        }
    });
    if let GameSpec::Bomb(plan) = &session.game().spec {
        widgets::copy_button(ui, &plan.code(), &plan.code());
    }
    again.then_some(Question::StartAgain).or(give_up.then_some(Question::GiveUp))
}

fn ask(ui: &mut egui::Ui, question: Question, session: &LiveSession, commands: &mut Commands) {
    let (title, yes) = match question {
        Question::StartAgain => ("Start again?", "Yes, start again"),
        Question::GiveUp => ("Give up?", "Yes, give up"),
    };
    ui.label(theme::title(title, theme::TITLE).color(theme::AMBER));
    ui.vertical_centered(|ui| ui.label("It would go on record as abandoned."));
    resume_or_leave(ui, "No, keep playing", commands);
    if ui.button(egui::RichText::new(yes).color(theme::BAD)).clicked() {
        match question {
            Question::StartAgain => match session.game().exercise() {
                Some(exercise) => commands.trigger(StartExercise(exercise)),
                None => commands.trigger(StartGame(session.game().spec.clone())),
            },
            Question::GiveUp => _ = commands.write_message(PlayerInput(Input::GiveUp)),
        }
    }
}

fn resume_or_leave(ui: &mut egui::Ui, resume: &str, commands: &mut Commands) {
    if theme::primary(ui, resume).clicked() {
        commands.set_state(Phase::Ticking);
    }
    if ui.button("Save and go to the menu").clicked() {
        commands.set_state(Screen::Menu);
    }
}
