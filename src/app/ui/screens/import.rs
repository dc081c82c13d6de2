//! Opens a log, a mission, a profile or a backup that is dropped on the window or picked from the menu.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::bombs::UseProfile;
use crate::{
    app::{
        round::{ChooseSeries, ShownDebrief},
        state::{GameHistory, ModuleCatalog, Notice, OpenFile, PickFile, SaveFile, Screen, Settings, Site},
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
    store::Backup,
    text::sentence,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenedFile>().add_observer(open_file).add_observer(export).add_observer(restore);
    app.add_systems(EguiPrimaryContextPass, draw_import.run_if(in_state(Screen::Import)).in_set(UiSystems::Panels));
}

const MAX_ROUNDS: usize = 100;

/// Offers everything that is stored as one file.
#[derive(Event)]
struct Export;

/// Adds the files of the backup that is open.
#[derive(Event)]
struct Restore;

/// The part of the screen for one round of a log, or for the whole of any other file.
#[derive(Default)]
struct Section {
    blocks: Vec<Block>,
    mission: Option<MissionFile>,
    profile: Option<Profile>,
    report: Option<RoundReport>,
    backup: Option<Backup>,
}

#[derive(Resource, Default)]
struct OpenedFile {
    path: String,
    sections: Vec<Section>,
    errors: Vec<String>,
}

fn export(_: On<Export>, history: Res<GameHistory>, mut commands: Commands) {
    let backup = Backup::of(&history.archive.store, &mut |warning| _ = commands.write_message(Notice::new(warning)));
    let name = format!("zeitnot-backup-{}.json", jiff::Timestamp::now().strftime("%Y-%m-%d"));
    match backup.to_text() {
        Ok(text) => commands.trigger(SaveFile { name, text }),
        Err(error) => _ = commands.write_message(Notice::new(error)),
    }
}

fn restore(_: On<Restore>, history: Res<GameHistory>, opened: ResMut<OpenedFile>, mut commands: Commands) {
    let (store, OpenedFile { sections, errors, .. }) = (&history.archive.store, opened.into_inner());
    for section in sections {
        match section.backup.take().map(|backup| backup.restore(store)) {
            Some(Ok(restored)) => section.blocks = vec![Block::heading("Imported"), Block::text(restored.to_string())],
            Some(Err(error)) => errors.push(error.to_string()),
            None => {}
        }
    }
    let (settings, file, error) = Settings::load(store.clone());
    errors.extend(error.map(|error| error.to_string()));
    commands.insert_resource(settings);
    commands.insert_resource(file);
}

fn open_file(
    mut file: On<OpenFile>,
    modules: Res<ModuleCatalog>,
    screen: Res<State<Screen>>,
    mut opened: ResMut<OpenedFile>,
    mut commands: Commands,
) {
    if *screen == Screen::Bomb {
        commands.write_message(Notice::new("Finish this game or give it up, and then open the file again."));
        return;
    }
    *opened = OpenedFile { path: file.path.display().to_string(), ..default() };
    let document = match file.content.take() {
        Some(content) => import::open_bytes(&file.path, content, &modules),
        None => import::open(&file.path, &modules, &[]),
    };
    let section = match document {
        Ok(Document::Log(rounds)) => {
            for round in rounds {
                match round.map(|round| RoundReport::new(round, &modules)) {
                    Ok(report) => {
                        let (blocks, mission) = (report.blocks(&modules), report.round.as_mission(&modules).ok());
                        opened.sections.insert(0, Section { blocks, mission, report: Some(report), ..default() });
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
        Ok(Document::Backup(backup)) => {
            let about = format!("It holds {backup}. Importing it deletes none of your games, and takes its settings.");
            Some(Section {
                blocks: vec![Block::heading("A backup"), Block::text(about)],
                backup: Some(backup),
                ..default()
            })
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
    (modules, site): (Res<ModuleCatalog>, Option<Res<Site>>),
    opened: ResMut<OpenedFile>,
    mut commands: Commands,
) -> Result {
    let OpenedFile { path, sections, errors } = opened.into_inner();
    widgets::binder(contexts.ctx_mut()?, "Open a file", |Binder { page: ui, buttons, .. }| {
        if buttons.button("Back").clicked() || ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            commands.set_state(Screen::Menu);
        }
        if buttons.button("Export everything").clicked() {
            commands.trigger(Export);
        }
        ui.horizontal(|ui| {
            if ui.button("Browse…").clicked() {
                commands.trigger(PickFile);
            }
            if site.is_some() {
                ui.label(theme::note(if path.is_empty() {
                    "Or drop it on this page. It stays on your device."
                } else {
                    path
                }));
                return;
            }
            if let Some(log) = import::last_game_log().filter(|_| ui.button("The game's last log").clicked()) {
                commands.trigger(OpenFile::at(log));
            }
            let (field, sent) =
                widgets::line_input(ui, path, "Or drop it on the window, or type its path and press Enter");
            if sections.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            if let Some(typed) = sent {
                commands.trigger(OpenFile::at(typed.trim().trim_matches('"')));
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

const FILE_KINDS: [(&str, &str); 4] = [
    ("A log of the real game ", "shows each round, explains its Shoddy Chess, and deals the same bomb again."),
    ("A DMG mission ", "is played with our modules in place of those that we lack."),
    ("A Mod Selector profile ", "limits the modules of free play."),
    ("A backup ", "brings your games and settings from another computer or browser. “Export everything” makes one."),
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
        if section.backup.is_some() && theme::primary(ui, "Import it").clicked() {
            commands.trigger(Restore);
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
