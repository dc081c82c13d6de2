//! What the command line asks the window to show first.

use crate::{
    clueless::{Match, Terms},
    mission::Series,
    practice::{Keeper, Partner, Review, Sitting},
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
