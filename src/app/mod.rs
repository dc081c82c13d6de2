//! The window: which screens there are, and the plugins that make them.

mod audio;
mod baseline;
mod bomb;
mod camera;
mod controls;
mod engine;
mod icon;
mod launch;
mod meter;
mod pace;
mod probe;
mod quality;
mod room;
mod round;
mod settings;
mod synth;
#[cfg(test)]
mod tests;
mod ui;

use std::panic::AssertUnwindSafe;

use bevy::prelude::*;

pub use engine::WindowError;
pub use launch::Launch;
use round::{ChosenBombs, ChosenPartner, NextSession};

use crate::{history::History, kit3d, module_api::Catalog, modules, store::Store, terminal::SignalGuard};

#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
enum Screen {
    #[default]
    Menu,
    Bombs,
    /// Where a partner joins.
    Lobby,
    /// What a log, a mission or a profile holds.
    Import,
    Drills,
    Progress,
    /// A full bomb or a drill.
    Bomb,
    Debrief,
    ChessLevels,
    Chess,
}

#[derive(SubStates, Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[source(Screen = Screen::Bomb)]
enum Phase {
    /// The lights come on.
    #[default]
    LeadIn,
    Ticking,
    Paused,
    /// The explosion, or the moment of relief.
    Ending,
}

#[derive(Resource, Deref)]
struct Modules(Catalog);

#[derive(Resource, Deref)]
struct PastGames(History);

/// Returns when the window is closed.
pub fn run(catalog: Catalog, launch: Launch) -> Result<(), WindowError> {
    // It outlives the app, so that a signal ends the process only after every game is saved.
    let _signals = SignalGuard::new();
    let _connection = engine::connect_to_display()?;
    engine::find_driver()?;
    // A missing system library, or a driver that gives up, comes as a panic. The hook has said which.
    let exit = std::panic::catch_unwind(AssertUnwindSafe(|| build(catalog, launch).run()));
    exit.ok().filter(AppExit::is_success).map(drop).ok_or(WindowError::Closed)
}

fn build(catalog: Catalog, launch: Launch) -> App {
    let mut app = App::new();
    let (settings, file, trouble) = settings::Settings::load(Store::of_user());
    if baseline::is_asked_for() {
        return baseline::build(settings);
    }
    app.add_plugins(engine::plugin).insert_resource(settings).insert_resource(file);
    let history = History::new(Store::of_user(), catalog.clone());
    app.insert_resource(PastGames(history.clone())).insert_resource(Modules(catalog.clone()));
    match launch {
        Launch::Menu => app.insert_state(Screen::Menu),
        Launch::Game(session, station) => {
            let (partner, screen) = match station {
                Some(station) => (ChosenPartner::Expert(station), Screen::Lobby),
                None if session.partner().is_some() => (ChosenPartner::BotExpert, Screen::Bomb),
                None => (ChosenPartner::Nobody, Screen::Bomb),
            };
            if let Some(series) = session.series() {
                app.insert_resource(ChosenBombs(series.clone()));
            }
            app.insert_resource(partner).insert_resource(NextSession(Some(*session))).insert_state(screen)
        }
        Launch::Debrief(debrief) => app.insert_resource(round::LastGame(*debrief)).insert_state(Screen::Debrief),
        Launch::ChessLevels(options) => {
            app.insert_resource(ui::ChessOptions(*options)).insert_state(Screen::ChessLevels)
        }
        Launch::Chess(played) => app.insert_resource(ui::NextMatch::new(*played)).insert_state(Screen::Chess),
    };
    app.add_sub_state::<Phase>();
    app.add_plugins((kit3d::plugin, kit3d::looks, modules::faces));
    app.add_plugins((audio::plugin, bomb::plugin, camera::plugin, quality::plugin, room::plugin));
    app.add_plugins((round::plugin, ui::plugin, probe::plugin, meter::plugin));
    app.add_plugins((controls::plugin, icon::plugin, pace::plugin, settings::plugin));
    app.world_mut().write_message_batch(trouble.map(ui::Notice::of));
    app
}
