//! What the command line asks the window to show first.

use crate::{
    clueless::{Match, MatchOptions},
    debrief::Debrief,
    game::{Game, PartnerRole},
    history::Autosave,
    mission::Series,
    station::Station,
};

pub enum Launch {
    Menu,
    Game(Box<(Game, Autosave)>),
    /// With an expert at a station, the bombs wait until the defuser starts them.
    Bombs {
        series: Series,
        partner: Option<PartnerRole>,
        station: Option<Station>,
    },
    Debrief(Box<Debrief>),
    /// The list of CLUELESS's levels, with these terms filled in.
    ChessLevels(Box<MatchOptions>),
    Chess(Box<Match>),
}
