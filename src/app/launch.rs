//! What the command line or a link asks the window to show first.

use crate::{
    clueless::{Match, MatchOptions},
    debrief::Debrief,
    session::Session,
    station::Station,
};

pub enum Launch {
    Menu,
    Course,
    #[cfg(target_family = "wasm")]
    Drills,
    #[cfg(target_family = "wasm")]
    Missions,
    /// A new or resumed game. With a station, it waits in the lobby until the defuser starts it.
    Game(Box<Session>, Option<Station>),
    Debrief(Box<Debrief>),
    /// The list of CLUELESS's levels, with these options filled in.
    ChessLevels(Box<MatchOptions>),
    Chess(Box<Match>),
}
