//! The game in a canvas on the site. `site/play/` is the page around it.

mod address;
mod events;
mod page;
mod text_input;

pub use address::launch_from_address;
use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task},
};
pub use page::{dev_option, print_line};

use super::engine;
use crate::{
    app::state::{OpenAddress, PickFile, SaveFile, Site},
    clueless::{Match, Query, ThinkRequest, Thought},
};

pub fn plugin(app: &mut App) {
    engine::add(app, DefaultPlugins.build(), main_window());
    app.insert_resource(Site(page::site_address()));
    app.add_observer(|_: On<PickFile>| page::pick_file());
    app.add_observer(|file: On<SaveFile>| page::save_file(&file.name, &file.text));
    app.add_observer(|address: On<OpenAddress>| page::open_address(&address.0));
    app.add_systems(Last, reveal_after_first_frames);
    app.add_plugins((address::plugin, events::plugin, text_input::plugin));
}

pub fn main_window() -> Window {
    Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // The page decides which keys the browser still gets, so that reloading and pasting work.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// Lets CLUELESS think in a worker, or in the page itself if no worker answers.
pub fn think(played: &Match, query: Query) -> Task<Thought> {
    let played = played.clone();
    AsyncComputeTaskPool::get().spawn(async move {
        let request = serde_json::to_string(&ThinkRequest::new(&played, query)).expect("a match is JSON");
        let reply = page::think(&request).await.ok().and_then(|reply| reply.as_string());
        reply.and_then(|reply| serde_json::from_str(&reply).ok()).unwrap_or_else(|| played.think(query))
    })
}

/// The page shows its progress bar until the fonts are loaded and the shaders compiled.
fn reveal_after_first_frames(mut frames: Local<u8>) {
    const FIRST_WHOLE_FRAME: u8 = 5;
    *frames = frames.saturating_add(1);
    if *frames == FIRST_WHOLE_FRAME {
        page::reveal();
    }
}
