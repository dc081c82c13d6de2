//! The window: which screens there are, and the plugins that make them.

mod audio;
mod bomb;
mod camera;
mod engine;
mod probe;
mod quality;
mod room;
mod round;
mod synth;
mod ui;

use bevy::prelude::*;

pub use engine::Obstacle;

use crate::{
    mission::Plan,
    modules::{self, Catalog},
    parts,
};

#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
enum Screen {
    #[default]
    Menu,
    Bomb,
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
    Result,
}

#[derive(Resource, Deref)]
struct Modules(Catalog);

/// Opens on the bomb of `plan`, or on the menu, and returns when the window is closed.
pub fn run(catalog: Catalog, plan: Option<Plan>) -> Result<(), Obstacle> {
    engine::check_display()?;
    let mut app = App::new();
    app.add_plugins(engine::plugin).insert_resource(Modules(catalog));
    app.insert_state(if plan.is_some() { Screen::Bomb } else { Screen::Menu }).add_sub_state::<Phase>();
    if let Some(plan) = plan {
        app.insert_resource(round::Round(plan));
    }
    app.add_plugins((parts::plugin, parts::looks, modules::faces));
    app.add_plugins((
        audio::plugin,
        bomb::plugin,
        camera::plugin,
        room::plugin,
        round::plugin,
        ui::plugin,
        probe::plugin,
        quality::plugin,
    ));
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Obstacle::Graphics),
    }
}
