//! The screen on which a drill and its options are chosen.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    app::{
        round::{ChooseSeries, StartDrill},
        state::{ModuleCatalog, Screen},
        ui::{
            UiSystems, theme,
            widgets::{self, Binder, page},
        },
    },
    mission::Series,
    text::Named,
    trainer::{DrillEnding, DrillKind, DrillOptions, MAX_STAGES, Situation, Swap, forget_me_not},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(DrillsScreen {
        options: DrillOptions::new(DrillKind::WhoMoves),
        digit_stages: None,
        seed: String::new(),
    });
    app.add_systems(EguiPrimaryContextPass, draw_drills.run_if(in_state(Screen::Drills)).in_set(UiSystems::Panels));
}

#[derive(Resource)]
struct DrillsScreen {
    options: DrillOptions,
    /// The number of stages of the Forget Me Not drill, while that is chosen in place of `options`.
    digit_stages: Option<usize>,
    seed: String,
}

fn draw_drills(
    mut contexts: EguiContexts,
    modules: Res<ModuleCatalog>,
    form: ResMut<DrillsScreen>,
    mut commands: Commands,
) -> Result {
    let DrillsScreen { options, digit_stages, seed } = form.into_inner();
    widgets::binder(contexts.ctx_mut()?, "Learn", |Binder { page, buttons, .. }| {
        let width = page.available_width();
        let [mut kinds, mut right] = widgets::split(page, 0.42 * width);
        widgets::scroll(&mut kinds, "kinds", |ui| {
            for &kind in DrillKind::ALL {
                if widgets::tile(ui, digit_stages.is_none() && options.kind == kind, kind.title(), kind.purpose(), "")
                    .clicked()
                {
                    (*options, *digit_stages) = (DrillOptions::new(kind), None);
                }
            }
            if widgets::tile(ui, digit_stages.is_some(), "Forget Me Not", "The other boss, alone.", "").clicked() {
                *digit_stages = Some(forget_me_not::DEFAULT_STAGES);
            }
        });
        widgets::scroll(&mut right, "options", |ui| {
            match digit_stages {
                Some(stages) => digit_option_rows(ui, stages, seed),
                None => option_rows(ui, options, seed),
            }
            page::heading(ui, "How it goes");
            page::steps(ui, if digit_stages.is_some() { &DIGIT_STEPS } else { steps(options.kind) });
        });
        if widgets::back_button(buttons, "Back") {
            commands.set_state(Screen::Menu);
        }
        let check = if digit_stages.is_some() { Ok(()) } else { options.check() };
        match (widgets::start_button(&mut Binder::right_end(buttons), check, seed), *digit_stages) {
            (Some(((), seed)), Some(stages)) => {
                commands.trigger(ChooseSeries(Series::of(forget_me_not::drill(&modules, stages), seed)))
            }
            (Some(((), seed)), None) => commands.trigger(StartDrill { options: *options, seed }),
            (None, _) => {}
        }
    });
    Ok(())
}

const DIGIT_STEPS: [&str; 3] = [
    "Read the edgework, and write down the digit on the display.",
    "The NEXT key brings each stage. Work out its answer with the manual.",
    "When the display shows dashes, enter all the answers. The clock is your score.",
];

fn digit_option_rows(ui: &mut egui::Ui, stages: &mut usize, seed: &mut String) {
    ui.label(theme::title("Forget Me Not", 26.0));
    widgets::form(ui, "digit options", |row| {
        row("Stages", &mut |ui| _ = ui.add(egui::Slider::new(stages, 1..=MAX_STAGES).logarithmic(true)));
        row("Seed", &mut |ui| widgets::seed_field(ui, seed));
    });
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
