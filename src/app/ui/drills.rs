//! The screen on which a drill and its options are chosen.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{Notice, UiSystems, page, theme};
use crate::{
    app::{Modules, PastGames, Screen, round::StartGame},
    game::GameSpec,
    random::Seed,
    text::Named,
    trainer::{DrillEnding, DrillKind, DrillOptions, MAX_STAGES, Situation, Swap},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Form { options: DrillOptions::new(DrillKind::WhoMoves), seed: String::new() })
        .add_observer(practise);
    app.add_systems(EguiPrimaryContextPass, draw_drills.run_if(in_state(Screen::Drills)).in_set(UiSystems::Panels));
}

/// Deals a drill, or says why it cannot be had.
#[derive(Event)]
pub struct Practise(pub DrillOptions, pub Seed);

#[derive(Resource)]
struct Form {
    options: DrillOptions,
    seed: String,
}

fn practise(
    ask: On<Practise>,
    modules: Res<Modules>,
    history: Res<PastGames>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let weak_spots = || history.weak_spots(&mut |warning| _ = notices.write(Notice::of(warning)));
    match ask.0.deal(modules.rules(), ask.1, weak_spots) {
        Ok(drill) => commands.trigger(StartGame(GameSpec::Drill(drill))),
        Err(unmet) => _ = notices.write(Notice::of(unmet)),
    }
}

fn draw_drills(mut contexts: EguiContexts, form: ResMut<Form>, mut commands: Commands) -> Result {
    let Form { options, seed } = form.into_inner();
    theme::dialog(contexts.ctx_mut()?, "drills", 60, |ui| {
        ui.label(theme::bold("Drills", theme::TITLE));
        ui.horizontal_top(|ui| {
            theme::column(ui, egui::vec2(400.0, 470.0), |ui| {
                DrillKind::ALL.iter().for_each(|&kind| kind_button(ui, options, kind))
            });
            ui.add_space(20.0);
            theme::column(ui, egui::vec2(520.0, 470.0), |ui| option_rows(ui, options, seed));
        });
        ui.horizontal(|ui| {
            let seed = options.check().map_err(|unmet| unmet.to_string()).and(theme::read_seed(seed));
            let start = ui.add_enabled_ui(seed.is_ok(), |ui| theme::primary(ui, "Start")).inner;
            if theme::back(ui, "Back") {
                commands.set_state(Screen::Menu);
            }
            match seed {
                Ok(seed) if start.clicked() => commands.trigger(Practise(*options, seed)),
                Ok(_) => {}
                Err(complaint) => _ = ui.label(theme::complaint(complaint)),
            }
        });
    });
    Ok(())
}

fn kind_button(ui: &mut egui::Ui, options: &mut DrillOptions, kind: DrillKind) {
    if theme::tile(ui, options.kind == kind, kind.title(), kind.purpose(), "").clicked() {
        *options = DrillOptions::new(kind);
    }
}

fn option_rows(ui: &mut egui::Ui, options: &mut DrillOptions, seed: &mut String) {
    if options.kind == DrillKind::FirstGame {
        ui.label("There is nothing to set. The game takes about three minutes, and you need no manual for it.");
        return;
    }
    if options.kind == DrillKind::Situation {
        page::heading(ui, "Situation");
        let situations = Situation::ALL.iter().map(|&situation| (Some(situation), situation.title()));
        ui.horizontal_wrapped(|ui| {
            theme::choice(ui, &mut options.situation, [(None, "Any")].into_iter().chain(situations))
        });
    }
    page::heading(ui, "Options");
    theme::form(ui, "options", |row| {
        row("Stages", &mut |ui| {
            let mut stages = options.stages();
            if ui.add(egui::Slider::new(&mut stages, 1..=MAX_STAGES).logarithmic(true)).changed() {
                options.stages = Some(stages);
            }
        });
        if options.kind.allows_any_start() {
            let endings = [
                (DrillEnding::Any, "Any"),
                (DrillEnding::King, "A king falls"),
                (DrillEnding::Survive, "Both kings live"),
            ];
            row("Ending", &mut |ui| theme::choice(ui, &mut options.ending, endings));
        }
        if options.kind != DrillKind::Rebuild {
            if options.kind.allows_any_start() {
                row("Start after stage", &mut |ui| {
                    _ = ui.add(egui::Slider::new(&mut options.from, 0..=MAX_STAGES - 1))
                });
            }
            let swaps = [(Swap::Off, "Never"), (Swap::On, "Always"), (Swap::Random, "Sometimes")];
            row("Chess module", &mut |ui| theme::choice(ui, &mut options.swap, swaps));
            let paces = [5, 10, 20, 40].map(|seconds| (Some(seconds), format!("{seconds} s")));
            row("Next stage", &mut |ui| {
                theme::choice(ui, &mut options.pace, [(None, "By key".to_owned())].into_iter().chain(paces.clone()))
            });
        }
        row("Seed", &mut |ui| theme::seed_field(ui, seed));
    });
}
