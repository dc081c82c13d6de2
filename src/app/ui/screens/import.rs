//! Opens a log, a mission or a profile that is dropped on the window or picked from the menu.

use std::path::PathBuf;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::bombs::UseProfile;
use crate::{
    app::{
        round::{ChooseSeries, ShownDebrief},
        state::{KeepRedrawing, ModuleCatalog, Notice, Screen},
        ui::{
            UiSystems, theme,
            widgets::{self, Binder, Inks, page},
        },
    },
    document::Block,
    import::{
        self, Document, Profile,
        report::{self, RoundReport},
    },
    mission::MissionFile,
    text::sentence,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenedFile>().add_observer(open_file).add_observer(browse);
    app.add_systems(Update, (open_dropped_files, poll_file_dialog.run_if(resource_exists::<FileDialogTask>)));
    app.add_systems(EguiPrimaryContextPass, draw_import.run_if(in_state(Screen::Import)).in_set(UiSystems::Panels));
}

const MAX_ROUNDS: usize = 100;

#[derive(Event)]
struct OpenFile(PathBuf);

/// Asks for a file in the system's own dialog.
#[derive(Event)]
struct Browse;

#[derive(Resource)]
struct FileDialogTask(Task<Option<rfd::FileHandle>>);

/// The part of the screen for one round of a log, or for the whole of any other file.
#[derive(Default)]
struct Section {
    blocks: Vec<Block>,
    mission: Option<MissionFile>,
    profile: Option<Profile>,
    report: Option<RoundReport>,
}

#[derive(Resource, Default)]
struct OpenedFile {
    path: String,
    sections: Vec<Section>,
    errors: Vec<String>,
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(OpenFile(path_buf.clone()));
        }
    }
}

/// macOS opens dialogs only from the main thread.
fn browse(_: On<Browse>, _: NonSendMarker, mut commands: Commands) {
    let dialog = rfd::AsyncFileDialog::new().set_title("Open a log, a DMG mission or a profile");
    let dialog = import::game_folders().into_iter().take(1).fold(dialog, rfd::AsyncFileDialog::set_directory);
    commands.insert_resource(FileDialogTask(IoTaskPool::get().spawn(dialog.pick_file())));
}

fn poll_file_dialog(mut task: ResMut<FileDialogTask>, mut commands: Commands) {
    commands.write_message(KeepRedrawing);
    if let Some(choice) = check_ready(&mut task.0) {
        commands.remove_resource::<FileDialogTask>();
        if let Some(file) = choice {
            commands.trigger(OpenFile(file.path().to_owned()));
        }
    }
}

fn open_file(
    file: On<OpenFile>,
    modules: Res<ModuleCatalog>,
    screen: Res<State<Screen>>,
    mut opened: ResMut<OpenedFile>,
    mut commands: Commands,
) {
    if *screen == Screen::Bomb {
        commands.write_message(Notice::new("Finish this game or give it up, and then open the file again."));
        return;
    }
    *opened = OpenedFile { path: file.0.display().to_string(), ..default() };
    let section = match import::open(&file.0, &modules, &[]) {
        Ok(Document::Log(rounds)) => {
            for round in rounds {
                match round.map(|round| RoundReport::new(round, &modules)) {
                    Ok(report) => {
                        let (blocks, mission) = (report.blocks(&modules), report.round.as_mission(&modules).ok());
                        opened.sections.insert(0, Section { blocks, mission, report: Some(report), profile: None });
                        opened.sections.truncate(MAX_ROUNDS);
                    }
                    Err(error) => opened.errors.push(error.to_string()),
                }
            }
            None
        }
        Ok(Document::Mission(file)) => {
            Some(Section { blocks: report::mission_blocks(&file), mission: Some(file), ..default() })
        }
        Ok(Document::Profile(profile)) => {
            Some(Section { blocks: report::profile_blocks(&profile, &modules), profile: Some(profile), ..default() })
        }
        Ok(Document::ActiveProfiles(names)) => {
            Some(Section { blocks: report::active_profiles_blocks(&names), ..default() })
        }
        Err(error) => {
            opened.errors.extend(error.lines());
            None
        }
    };
    opened.sections.extend(section);
    commands.set_state(Screen::Import);
}

fn draw_import(
    mut contexts: EguiContexts,
    modules: Res<ModuleCatalog>,
    opened: ResMut<OpenedFile>,
    mut commands: Commands,
) -> Result {
    let OpenedFile { path, sections, errors } = opened.into_inner();
    widgets::binder(contexts.ctx_mut()?, "Open a file", |Binder { page: ui, buttons, .. }| {
        if buttons.button("Back").clicked() || ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            commands.set_state(Screen::Menu);
        }
        ui.horizontal(|ui| {
            if ui.button("Browse…").clicked() {
                commands.trigger(Browse);
            }
            if let Some(log) = import::last_game_log().filter(|_| ui.button("The game's last log").clicked()) {
                commands.trigger(OpenFile(log));
            }
            let (field, sent) =
                widgets::line_input(ui, path, "Or drop it on the window, or type its path and press Enter");
            if sections.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            if let Some(typed) = sent {
                commands.trigger(OpenFile(typed.trim().trim_matches('"').into()));
            }
        });
        widgets::scroll(ui, "file", |ui| {
            if sections.is_empty() && errors.is_empty() {
                page::blocks(ui, &FILE_KINDS.map(|(lead, text)| Block::item("•", lead, text)));
            }
            for error in errors.iter() {
                ui.label(egui::RichText::new(error).color(Inks::of(ui).bad));
            }
            sections.iter().for_each(|section| show_section(ui, section, &modules, &mut commands));
        });
    });
    Ok(())
}

const FILE_KINDS: [(&str, &str); 3] = [
    ("A log of the real game ", "shows each round, explains its Shoddy Chess, and deals the same bomb again."),
    ("A DMG mission ", "is played with our modules in place of those that we lack."),
    ("A Mod Selector profile ", "limits the modules of free play."),
];

fn show_section(ui: &mut egui::Ui, section: &Section, modules: &ModuleCatalog, commands: &mut Commands) {
    // The buttons come right after the title, so that a long round does not push them out of view.
    let (title, details) = section.blocks.split_at(section.blocks.len().min(1));
    page::blocks(ui, title);
    ui.horizontal_wrapped(|ui| {
        for (report, index) in
            section.report.iter().flat_map(|report| (0..report.analyses.len()).map(move |index| (report, index)))
        {
            let title = format!("Debrief Shoddy Chess {}", report.analyses[index].annotated.seen.number);
            if theme::primary(ui, &title).on_hover_text(report.summary(index)).clicked() {
                commands.insert_resource(ShownDebrief(report.debrief(index, modules)));
                commands.set_state(Screen::Debrief);
            }
        }
        if let Some(file) = section.mission.as_ref().filter(|_| ui.button("Play it").clicked()) {
            commands.trigger(ChooseSeries(file.series()));
        }
        if let Some(profile) = section.profile.as_ref().filter(|_| theme::primary(ui, "Use it in free play").clicked())
        {
            commands.trigger(UseProfile(profile.clone()));
        }
    });
    page::blocks(ui, details);
    let warnings = section.mission.iter().flat_map(|file| &file.warnings);
    warnings.for_each(|warning| _ = ui.label(theme::note(sentence(warning))));
}
