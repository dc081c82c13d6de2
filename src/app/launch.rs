//! What the command line asks the window to show first.

use crate::{
    clueless::{Match, Terms},
    debrief::Review,
    game::{Partner, Sitting},
    history::Keeper,
    mission::Series,
    station::Station,
};

pub enum Opening {
    Menu,
    Game(Box<(Sitting, Keeper)>),
    /// With an expert at a station, the bombs wait until the defuser starts them.
    Bombs {
        series: Series,
        partner: Option<Partner>,
        station: Option<Station>,
    },
    Review(Box<Review>),
    /// The list of CLUELESS's levels, with these terms filled in.
    ChessLevels(Box<Terms>),
    Chess(Box<Match>),
}
