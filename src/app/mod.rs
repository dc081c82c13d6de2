//! The window: which screens there are, and the plugins that make them.

mod audio;
mod baseline;
mod bomb;
mod camera;
mod company;
mod controls;
mod engine;
mod errands;
mod icon;
mod launch;
mod meter;
mod pace;
mod probe;
mod quality;
mod room;
mod round;
mod saving;
mod settings;
mod synth;
#[cfg(test)]
mod tests;
mod ui;

use std::panic::AssertUnwindSafe;

use bevy::prelude::*;

use company::Company;
pub use engine::Obstacle;
pub use launch::Opening;

use crate::{
    bots::Expert,
    game::{Setup, Sitting},
    history::History,
    kit3d,
    module_api::Catalog,
    modules,
    store::Store,
    trainer::Level,
};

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
pub fn run(catalog: Catalog, opening: Opening) -> Result<(), Obstacle> {
    let _connection = engine::connect_to_display()?;
    engine::find_driver()?;
    // A missing system library, or a driver that gives up, comes as a panic. The hook has said which.
    let exit = std::panic::catch_unwind(AssertUnwindSafe(|| build(catalog, opening).run()));
    exit.ok().filter(AppExit::is_success).map(drop).ok_or(Obstacle::Closed)
}

fn build(catalog: Catalog, opening: Opening) -> App {
    let mut app = App::new();
    let (settings, file, trouble) = settings::Settings::load(Store::of_user());
    if baseline::is_asked_for() {
        return baseline::build(settings);
    }
    app.add_plugins(engine::plugin).insert_resource(settings).insert_resource(file);
    let history = History::new(Store::of_user(), catalog.clone());
    app.insert_resource(PastGames(history.clone())).insert_resource(Modules(catalog.clone()));
    match opening {
        Opening::Menu => app.insert_state(Screen::Menu),
        Opening::Game(game) => app.insert_resource(round::NextGame(Some(*game))).insert_state(Screen::Bomb),
        Opening::Bombs { series, station: Some(station), .. } => app
            .insert_resource(Company::Expert(station))
            .insert_resource(round::ChosenBombs(series))
            .insert_state(Screen::Lobby),
        Opening::Bombs { series, partner, station: None } => {
            let sitting = Sitting::begin(Setup::Bomb(series.plan()), Level::Board, &catalog).with(partner);
            let keeper = history.keep(&sitting);
            app.insert_resource(
                partner.map_or(Company::Nobody, |_| Company::BotExpert(Box::new(Expert::new(catalog.clone())))),
            );
            app.insert_resource(round::NextGame(Some((sitting, keeper)))).insert_resource(round::ChosenBombs(series));
            app.insert_state(Screen::Bomb)
        }
        Opening::Review(review) => app.insert_resource(round::LastGame(*review)).insert_state(Screen::Debrief),
        Opening::ChessLevels(terms) => app.insert_resource(ui::ChessTerms(*terms)).insert_state(Screen::ChessLevels),
        Opening::Chess(played) => app.insert_resource(ui::NextMatch::new(*played)).insert_state(Screen::Chess),
    };
    app.add_sub_state::<Phase>();
    app.add_plugins((kit3d::plugin, kit3d::looks, modules::faces));
    app.add_plugins((audio::plugin, bomb::plugin, camera::plugin, quality::plugin, room::plugin));
    app.add_plugins((round::plugin, company::plugin, saving::plugin, ui::plugin, probe::plugin, meter::plugin));
    app.add_plugins((controls::plugin, errands::plugin, icon::plugin, pace::plugin, settings::plugin));
    app.world_mut().write_message_batch(trouble.map(ui::Notice::of));
    app
}
