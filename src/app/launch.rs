//! What the command line or a link asks the window to show first.

use crate::{
    clueless::{Match, MatchOptions},
    debrief::Debrief,
    session::Session,
    station::Station,
    voice::VoiceSettings,
};

pub enum Launch {
    Menu,
    Course,
    #[cfg(target_family = "wasm")]
    Drills,
    #[cfg(target_family = "wasm")]
    Missions,
    /// A new or resumed game. With a station, it waits in the lobby until the defuser starts it.
    /// Voice settings replace the stored ones.
    Game(Box<Session>, Option<Station>, Option<VoiceSettings>),
    Debrief(Box<Debrief>),
    /// The list of CLUELESS's levels, with these options filled in.
    ChessLevels(Box<MatchOptions>),
    Chess(Box<Match>),
}
