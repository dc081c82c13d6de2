//! The window. Each folder imports only from those below it in this list.
//!
//! - `dev`: the probe, the meter and the baseline, for tests and benchmarks.
//! - `ui`: the egui screens and panels. They draw and send inputs, and never change a game.
//! - `audio`: the sounds.
//! - `platform`: a desktop's window or a browser's page, with its clipboard and files, and when to redraw.
//! - `scene`: the 3D bomb, the room and the camera.
//! - `input`: the keyboard, touch and gamepads.
//! - `round`: the live session, its phases, and the events that start a game.
//! - `state`: the states, settings and messages that all the others share.
//!
//! `launch` says what to show first. It also serves `disabled`, which replaces this file in a build without the window.

mod audio;
mod dev;
mod input;
mod launch;
mod platform;
mod round;
mod scene;
mod state;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod ui;

use bevy::prelude::*;

pub use launch::Launch;
#[cfg(not(target_family = "wasm"))]
pub use platform::WindowError;
use round::{ChosenPartner, ChosenSeries, NextSession};
use state::{GameHistory, ModuleCatalog, Notice, Screen, Settings};

use crate::{history::History, kit3d, module_api::Catalog, modules, store::Store};

/// Returns when the window is closed.
#[cfg(not(target_family = "wasm"))]
pub fn run(catalog: Catalog, launch: Launch) -> Result<(), WindowError> {
    // It outlives the app, so that a signal ends the process only after every game is saved.
    let _signals = crate::terminal::SignalGuard::new();
    let _connection = platform::connect_to_display()?;
    platform::find_driver()?;
    let run = || build(History::new(Store::of_user(), catalog), launch, Vec::new()).run();
    // A missing system library, or a driver that gives up, comes as a panic. The hook has said which.
    let exit = std::panic::catch_unwind(std::panic::AssertUnwindSafe(run));
    exit.ok().filter(AppExit::is_success).map(drop).ok_or(WindowError::Closed)
}

/// Starts the game in the page's canvas. The browser then calls it for each frame.
#[cfg(target_family = "wasm")]
pub fn run_in_page() {
    let (store, mut catalog, mut notices) = (Store::of_user(), Catalog::built_in(), Vec::new());
    catalog.add_stored(&store, &mut |errors| notices.push(Notice::new(format!("a module was skipped: {errors}"))));
    let history = History::new(store, catalog);
    let launch = platform::launch_from_address(&history, &mut notices);
    build(history, launch, notices).run();
}

fn build(history: History, launch: Launch, notices: Vec<Notice>) -> App {
    let mut app = App::new();
    let (mut settings, mut file, load_error) = Settings::load(history.archive.store.clone());
    if let Launch::Game(_, _, Some(voice)) = &launch {
        file.override_voice(&mut settings, voice.clone());
    }
    if dev::baseline::is_enabled() {
        return dev::baseline::build(settings);
    }
    app.add_plugins(platform::plugin).insert_resource(settings).insert_resource(file);
    add_game(&mut app, history, launch);
    app.add_plugins((scene::quality::plugin, audio::plugin, dev::plugin));
    app.world_mut().write_message_batch(notices.into_iter().chain(load_error.map(Notice::new)));
    app
}

/// Adds everything that needs neither a display, a graphics driver nor a sound card.
fn add_game(app: &mut App, history: History, launch: Launch) {
    app.insert_resource(ModuleCatalog(history.catalog.clone())).insert_resource(GameHistory(history));
    match launch {
        Launch::Menu => app.insert_state(Screen::Menu),
        Launch::Course => app.insert_state(Screen::Course),
        #[cfg(target_family = "wasm")]
        Launch::Drills => app.insert_state(Screen::Drills),
        #[cfg(target_family = "wasm")]
        Launch::Missions => app.insert_state(Screen::Bombs),
        Launch::Game(session, station, _) => {
            let (partner, screen) = match station {
                Some(station) => (ChosenPartner::Expert(station), Screen::Lobby),
                None => (ChosenPartner::without_station(session.game().partner), Screen::Bomb),
            };
            if let Some(series) = session.series() {
                app.insert_resource(ChosenSeries(series.clone()));
            }
            app.insert_resource(partner).insert_resource(NextSession(Some(*session))).insert_state(screen)
        }
        Launch::Debrief(debrief) => app.insert_resource(round::ShownDebrief(*debrief)).insert_state(Screen::Debrief),
        Launch::ChessLevels(options) => {
            app.insert_resource(ui::ChessOptions(*options)).insert_state(Screen::ChessLevels)
        }
        Launch::Chess(chess_match) => app.insert_resource(ui::NextMatch::new(*chess_match)).insert_state(Screen::Chess),
    };
    app.add_plugins((kit3d::plugin, kit3d::looks, modules::faces));
    app.add_plugins((state::plugin, round::plugin, input::plugin, scene::plugin, ui::plugin));
}
