//! Opens what the page's address names, and keeps the address on what is shown, so that a reload comes back to it.

use bevy::prelude::*;

use super::page;
use crate::{
    app::{
        launch::Launch,
        round::{LiveSession, SessionReplaced},
        state::{ModuleCatalog, Notice, Screen},
    },
    debrief::Debrief,
    game::{Game, Link, LinkedScreen},
    history::History,
    session::Session,
    text::Named,
};

pub fn plugin(app: &mut App) {
    app.add_observer(show_game_in_address);
    app.add_systems(Last, show_screen_in_address.run_if(state_changed::<Screen>));
}

/// Returns the game that this tab showed before it was reloaded, or else what its link names.
pub fn launch_from_address(history: &History, notices: &mut Vec<Notice>) -> Launch {
    let mut warn = |warning| notices.push(Notice::new(warning));
    if let Some(id) = page::shown_game() {
        if let Some(session) = Session::resume_by_id(history, Some(&id), &mut warn) {
            return Launch::Game(Box::new(session), None, None);
        } else if let Ok(game) = history.find(&id) {
            return Launch::Debrief(Box::new(Debrief::new(&game)));
        }
    }
    match Link::read(&page::fragment(), &history.catalog, || history.weak_spots(&mut warn)) {
        Ok(Link::Menu) => Launch::Menu,
        Ok(Link::Screen(LinkedScreen::Course)) => Launch::Course,
        Ok(Link::Screen(LinkedScreen::Drills)) => Launch::Drills,
        Ok(Link::Screen(LinkedScreen::Missions)) => Launch::Missions,
        Ok(Link::Screen(LinkedScreen::Chess)) => Launch::ChessLevels(Box::default()),
        Ok(Link::Game(spec)) => {
            Launch::Game(Box::new(Session::new(Game::new(*spec, &history.catalog)).saved_in(history)), None, None)
        }
        Err(error) => {
            notices.push(Notice::new(format!("This link cannot be opened: {error}")));
            Launch::Menu
        }
    }
}

fn show_game_in_address(_: On<SessionReplaced>, session: Res<LiveSession>, modules: Res<ModuleCatalog>) {
    // A bomb behind the menus is not stored.
    let Some(id) = session.id() else { return };
    match session.game().exercise() {
        Some(_) => page::set_address(LinkedScreen::Course.name(), Some(id)),
        None => page::set_address(&Link::to_game(&session.game().spec, &modules), Some(id)),
    }
}

fn show_screen_in_address(screen: Res<State<Screen>>) {
    let linked = match screen.get() {
        Screen::Bomb | Screen::Debrief => return,
        Screen::Course => Some(LinkedScreen::Course),
        Screen::Drills => Some(LinkedScreen::Drills),
        Screen::Bombs => Some(LinkedScreen::Missions),
        Screen::ChessLevels | Screen::Chess => Some(LinkedScreen::Chess),
        Screen::Menu | Screen::Lobby | Screen::Import | Screen::Progress => None,
    };
    page::set_address(linked.map_or("", Named::name), None);
}
