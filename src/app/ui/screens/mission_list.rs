//! Every mission that the binder holds, with its records. It is read again whenever a screen that shows it opens.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use crate::{
    app::state::{GameHistory, KeepRedrawing, Screen, Site},
    bomb::Role,
    history::{MissionRecord, Records},
    import::{self, Document},
    mission::{Mission, MissionFile, Plan, Roster, daily_mission, shipped},
    module_api::{Catalog, ModuleDef},
    random::Seed,
    store::Store,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<MissionList>().add_systems(Update, receive_records);
    app.add_systems(OnEnter(Screen::Bombs), read_missions).add_systems(OnEnter(Screen::Progress), read_missions);
}

const FOLDER: &str = "missions";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Source {
    Daily,
    Shipped,
    /// A file in the user's folder of missions.
    Own,
    OneModule,
}

pub struct ListedMission {
    pub source: Source,
    pub file: MissionFile,
    /// The mission's first bomb if its seed is fixed, and otherwise one like it. It gives the picture and the limits.
    pub sample: Plan,
}

#[derive(Resource, Default)]
pub struct MissionList {
    pub missions: Vec<ListedMission>,
    /// This is `None` in a browser, where the player cannot reach the folder.
    pub own_folder: Option<PathBuf>,
    /// Why files in the user's folder could not be listed.
    pub errors: Vec<String>,
    /// This is `None` while the history is being read.
    pub records: Option<Records>,
    loading: Option<Task<Records>>,
}

impl MissionList {
    pub fn record(&self, index: usize) -> Option<&MissionRecord> {
        self.records.as_ref()?.missions.get(index)
    }
}

fn read_missions(history: Res<GameHistory>, site: Option<Res<Site>>, mut list: ResMut<MissionList>) {
    let (catalog, store) = (&history.catalog, &history.archive.store);
    let own_folder = store.folder(FOLDER).filter(|_| site.is_none());
    let mut errors = Vec::new();
    let own = own_missions(store, catalog, &mut errors);
    // A boss module cannot be played alone. The drills cover it.
    let alone = catalog.defs().filter(|def| def.info.role != Role::Boss).map(one_module);
    let files = (shipped(catalog).map(|(_, file)| (Source::Shipped, file)))
        .chain([(Source::Daily, daily_mission(catalog))])
        .chain(own.into_iter().map(|file| (Source::Own, file)))
        .chain(alone.map(|file| (Source::OneModule, file)));
    let missions: Vec<_> = files
        .map(|(source, file)| ListedMission {
            source,
            sample: file.missions[0].plan(file.seed.unwrap_or(Seed(0))),
            file,
        })
        .collect();

    let (history, files): (_, Vec<_>) =
        (history.clone(), missions.iter().map(|mission| mission.file.clone()).collect());
    // The list of past games reports those that cannot be read.
    let loading = AsyncComputeTaskPool::get().spawn(async move { history.records(&files, &mut drop) });
    *list = MissionList { missions, own_folder, errors, records: None, loading: Some(loading) };
}

fn own_missions(store: &Store, catalog: &Catalog, errors: &mut Vec<String>) -> Vec<MissionFile> {
    let names = store.entries(FOLDER).unwrap_or_default();
    let paths = names.into_iter().filter_map(|name| Some(store.folder(FOLDER)?.join(name)));
    let mut missions = Vec::new();
    for path in paths.filter(|path| !path.is_dir()) {
        let Ok(bytes) = store.read_bytes(&path).map_err(|error| errors.push(error.to_string())) else { continue };
        match import::open_bytes(&path, bytes, catalog) {
            Ok(Document::Mission(file)) => missions.push(file),
            // A profile that a DMG mission refers to may lie beside it.
            Ok(_) => {}
            Err(error) => errors.extend(error.lines()),
        }
    }
    missions
}

fn one_module(def: &ModuleDef) -> MissionFile {
    let task = if def.info.role.is_solvable() { "" } else { "Survive for two minutes. " };
    MissionFile {
        name: def.info.name.clone(),
        about: format!("{task}{}", def.info.handling),
        missions: vec![Mission::of(Roster::listed([def.clone()]))],
        seed: None,
        warnings: Vec::new(),
    }
}

fn receive_records(mut list: ResMut<MissionList>, mut redraws: MessageWriter<KeepRedrawing>) {
    redraws.write_batch(list.loading.is_some().then_some(KeepRedrawing));
    if let Some(records) = list.loading.as_mut().and_then(check_ready) {
        (list.records, list.loading) = (Some(records), None);
    }
}
