//! The errors that DMG text can have.

use super::settings::{Keyword, SettingError};
use crate::{
    mission::roster::MAX_MODULES,
    text::{UnknownWord, quote},
};

pub const MAX_BOMBS: u64 = 1000;
pub const MAX_PROFILES: usize = 20;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum DmgError {
    #[error(transparent)]
    UnknownWord(#[from] UnknownWord),
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error("{0} is for the whole mission, so it goes outside the brackets")]
    MissionSettingInBomb(Keyword),
    #[error("{0} is given twice")]
    RepeatedSetting(Keyword),
    #[error("a quote is never closed")]
    UnclosedQuote,
    #[error("a module is missing here; a comma or plus has one directly before it, and one after")]
    MissingModule,
    #[error("{} is not a module's id", quote(.0))]
    BadId(String),
    #[error("{0} must be alone, not in a list")]
    GroupInList(String),
    #[error("{} is not a pool; its count comes first, as in 3*Wires", quote(.0))]
    MisplacedCount(String),
    #[error("{} is not a time as DMG writes it; use minutes and seconds, as in 10:00", quote(.0))]
    Duration(String),
    #[error("a pool needs a count of 1 or more")]
    ZeroCount,
    #[error("there is no profile {}; put its .json file beside the mission", quote(.0))]
    NoSuchProfile(String),
    #[error("a mission names at most {MAX_PROFILES} profiles")]
    TooManyProfiles,
    #[error("a bomb holds at most {MAX_MODULES} modules")]
    TooManyModules,
    #[error("a mission has from 1 to {MAX_BOMBS} bombs")]
    BombCount,
    #[error("this ) closes no bomb")]
    UnmatchedBracket,
    #[error("a bomb cannot start inside another; close that one with )")]
    NestedBomb,
    #[error("with bombs in brackets, no module may be outside them")]
    ModuleOutsideBombs,
    #[error("this bomb has no module that is sure to be solvable")]
    NothingSolvable,
}
