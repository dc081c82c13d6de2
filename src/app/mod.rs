//! The window. Each folder imports only from those below it in this list.
//!
//! - `dev`: the probe, the meter and the baseline, for tests and benchmarks.
//! - `ui`: the egui screens and panels. They draw and send inputs, and never change a game.
//! - `audio`: the sounds.
//! - `platform`: the operating system's window, the clipboard, and when to redraw.
//! - `scene`: the 3D bomb, the room and the camera.
//! - `input`: the keyboard and gamepads.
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

use std::panic::AssertUnwindSafe;

use bevy::prelude::*;

pub use launch::Launch;
pub use platform::WindowError;
use round::{ChosenPartner, ChosenSeries, NextSession};
use state::{GameHistory, ModuleCatalog, Notice, Screen, Settings};

use crate::{
    game::PartnerRole, history::History, kit3d, module_api::Catalog, modules, store::Store, terminal::SignalGuard,
};

/// Returns when the window is closed.
pub fn run(catalog: Catalog, launch: Launch) -> Result<(), WindowError> {
    // It outlives the app, so that a signal ends the process only after every game is saved.
    let _signals = SignalGuard::new();
    let _connection = platform::connect_to_display()?;
    platform::find_driver()?;
    // A missing system library, or a driver that gives up, comes as a panic. The hook has said which.
    let exit = std::panic::catch_unwind(AssertUnwindSafe(|| build(catalog, launch).run()));
    exit.ok().filter(AppExit::is_success).map(drop).ok_or(WindowError::Closed)
}

fn build(catalog: Catalog, launch: Launch) -> App {
    let mut app = App::new();
    let (settings, file, load_error) = Settings::load(Store::of_user());
    if dev::baseline::is_enabled() {
        return dev::baseline::build(settings);
    }
    app.add_plugins(platform::plugin).insert_resource(settings).insert_resource(file);
    add_game(&mut app, History::new(Store::of_user(), catalog), launch);
    app.add_plugins((scene::quality::plugin, audio::plugin, dev::plugin));
    app.world_mut().write_message_batch(load_error.map(Notice::new));
    app
}

/// Adds everything that needs neither a display, a graphics driver nor a sound card.
fn add_game(app: &mut App, history: History, launch: Launch) {
    app.insert_resource(ModuleCatalog(history.catalog.clone())).insert_resource(GameHistory(history));
    match launch {
        Launch::Menu => app.insert_state(Screen::Menu),
        Launch::Course => app.insert_state(Screen::Course),
        Launch::Game(session, station) => {
            let (partner, screen) = match station {
                Some(station) => (ChosenPartner::Expert(station), Screen::Lobby),
                None if session.game().partner == Some(PartnerRole::BotDefuser) => {
                    (ChosenPartner::BotDefuser, Screen::Bomb)
                }
                None if session.partner().is_some() => (ChosenPartner::BotExpert, Screen::Bomb),
                None => (ChosenPartner::Nobody, Screen::Bomb),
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
