//! The screen on which a drill and its options are chosen.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    app::{
        round::StartDrill,
        state::Screen,
        ui::{
            UiSystems, theme,
            widgets::{self, Binder, page},
        },
    },
    text::Named,
    trainer::{DrillEnding, DrillKind, DrillOptions, MAX_STAGES, Situation, Swap},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(DrillsScreen { options: DrillOptions::new(DrillKind::WhoMoves), seed: String::new() });
    app.add_systems(EguiPrimaryContextPass, draw_drills.run_if(in_state(Screen::Drills)).in_set(UiSystems::Panels));
}

#[derive(Resource)]
struct DrillsScreen {
    options: DrillOptions,
    seed: String,
}

fn draw_drills(mut contexts: EguiContexts, form: ResMut<DrillsScreen>, mut commands: Commands) -> Result {
    let DrillsScreen { options, seed } = form.into_inner();
    widgets::binder(contexts.ctx_mut()?, "Learn", |Binder { page, buttons, .. }| {
        let width = page.available_width();
        let [mut kinds, mut right] = widgets::split(page, 0.42 * width);
        widgets::scroll(&mut kinds, "kinds", |ui| {
            DrillKind::ALL.iter().for_each(|&kind| kind_button(ui, options, kind))
        });
        widgets::scroll(&mut right, "options", |ui| {
            option_rows(ui, options, seed);
            page::heading(ui, "How it goes");
            page::steps(ui, steps(options.kind));
        });
        if widgets::back_button(buttons, "Back") {
            commands.set_state(Screen::Menu);
        }
        if let Some(((), seed)) = widgets::start_button(&mut Binder::right_end(buttons), options.check(), seed) {
            commands.trigger(StartDrill { options: *options, seed });
        }
    });
    Ok(())
}

fn steps(kind: DrillKind) -> &'static [&'static str] {
    match kind {
        DrillKind::FirstGame => &[
            "The module plays four moves of a hidden game of chess, and shows only where each ends.",
            "A coach explains one rule at each move, and you name the piece that made it.",
            "At the end you rebuild the board on the module.",
        ],
        DrillKind::RealThing => &[
            "Write down the number. Space brings each stage.",
            "Make each move on the scratchpad. Nothing tells you whether it is right.",
            "Press !!! if a king is captured, and rebuild the board at the end. The clock is your score.",
        ],
        DrillKind::Rebuild => &[
            "The scratchpad shows the position after a game.",
            "Put every piece that moved on the module's board, with the pointer or with Q, R, B, N and 1 to 8.",
            "Press a king before the time is up.",
        ],
        DrillKind::WhoMoves | DrillKind::Situation | DrillKind::WeakSpots => &[
            "Space brings a stage, which is the square on which a move ends.",
            "Read the queue of the side to move, and click or type the piece that went there.",
            "You are told at once whether that was right, and why.",
        ],
    }
}

fn kind_button(ui: &mut egui::Ui, options: &mut DrillOptions, kind: DrillKind) {
    if widgets::tile(ui, options.kind == kind, kind.title(), kind.purpose(), "").clicked() {
        *options = DrillOptions::new(kind);
    }
}

fn option_rows(ui: &mut egui::Ui, options: &mut DrillOptions, seed: &mut String) {
    ui.label(theme::title(options.kind.title(), 26.0));
    if options.kind == DrillKind::FirstGame {
        ui.label("There is nothing to set. The game takes about three minutes, and you need no manual for it.");
        return;
    }
    if options.kind == DrillKind::Situation {
        page::heading(ui, "Situation");
        let situations = Situation::ALL.iter().map(|&situation| (Some(situation), situation.title()));
        ui.horizontal_wrapped(|ui| {
            widgets::toggle_group(ui, &mut options.situation, [(None, "Any")].into_iter().chain(situations))
        });
    }
    widgets::form(ui, "options", |row| {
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
            row("Ending", &mut |ui| widgets::toggle_group(ui, &mut options.ending, endings));
        }
        if options.kind != DrillKind::Rebuild {
            if options.kind.allows_any_start() {
                row("Start after stage", &mut |ui| {
                    _ = ui.add(egui::Slider::new(&mut options.from, 0..=MAX_STAGES - 1))
                });
            }
            let swaps = [(Swap::Off, "Never"), (Swap::On, "Always"), (Swap::Random, "Sometimes")];
            row("Chess module", &mut |ui| widgets::toggle_group(ui, &mut options.swap, swaps));
            let paces = [5, 10, 20, 40].map(|seconds| (Some(seconds), format!("{seconds} s")));
            row("Next stage", &mut |ui| {
                widgets::toggle_group(
                    ui,
                    &mut options.pace,
                    [(None, "By key".to_owned())].into_iter().chain(paces.clone()),
                )
            });
        }
        row("Seed", &mut |ui| widgets::seed_field(ui, seed));
    });
}
