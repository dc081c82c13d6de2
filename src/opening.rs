//! What the command line asks the window to show first.

use crate::{
    clueless::{Match, Terms},
    practice::{Keeper, Review, Sitting},
};

pub enum Opening {
    Menu,
    Game(Box<(Sitting, Keeper)>),
    Review(Box<Review>),
    /// The list of CLUELESS's levels, with these terms filled in.
    ChessLevels(Box<Terms>),
    Chess(Box<Match>),
}
