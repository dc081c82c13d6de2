//! The settings of DMG text, and the values that each allows.

use std::sync::LazyLock;

use crate::{
    bomb::Mode,
    random::RuleSeed,
    text::{UnknownWord, quote},
};

const FACTORY_MODES: &str = "static finite finitegtime finitegstrikes finitegtimestrikes \
    infinite infinitegtime infinitegstrikes infinitegtimestrikes";
const TUNING_KEYWORDS: &str = "tm_startmult tm_maxmult tm_minmult tm_solvebonus tm_multstrikepenalty \
    tm_timestrikepenalty tm_mintimelost tm_mintimegain tm_pointmult zm_timepenalty zm_timepenaltyinc zm_timespeedup \
    zm_timemaxspeed sm_fixedpenalty sm_percpenalty";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Keyword {
    Time,
    Strikes,
    Widgets,
    NeedyActivationTime,
    FrontOnly,
    NoPacing,
    Mode,
    MissionSeed,
    RuleSeed,
    Room,
    Factory,
    Hud,
    Edgework,
    DisableAdvFeat,
    /// One of the numbers that tune the time, zen and steady modes.
    #[strum(to_string = "{0}")]
    Tuning(&'static str),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Setting {
    Seconds(u64),
    Strikes(u64),
    Widgets(u64),
    FrontOnly,
    Mode(Mode),
    Seed(u32),
    RuleSeed(RuleSeed),
    /// The setting asks for what Zeitnot does anyway.
    Default,
    Unsupported,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SettingError {
    #[error("{0} needs a value after a colon")]
    MissingValue(Keyword),
    #[error("{keyword}: {} is not {wanted}", quote(.value))]
    BadNumber { keyword: Keyword, value: String, wanted: &'static str },
    #[error("{0}: {1}")]
    UnknownValue(Keyword, UnknownWord),
}

impl Keyword {
    pub fn all() -> impl Iterator<Item = Self> {
        let named = <Self as strum::IntoEnumIterator>::iter().filter(|keyword| !matches!(keyword, Self::Tuning(_)));
        named.chain(TUNING_KEYWORDS.split(' ').map(Self::Tuning))
    }

    pub fn find(word: &str) -> Option<Self> {
        static ALL: LazyLock<Vec<(String, Keyword)>> =
            LazyLock::new(|| Keyword::all().map(|keyword| (keyword.to_string(), keyword)).collect());
        ALL.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, keyword)| keyword)
    }

    /// Returns whether a `!` may take the place of the colon before the value.
    pub fn allows_exclamation_mark(self) -> bool {
        !matches!(self, Self::Edgework | Self::DisableAdvFeat)
    }

    /// Returns whether each bomb of a mission may have its own value.
    pub fn is_per_bomb(self) -> bool {
        matches!(self, Self::Time | Self::Strikes | Self::Widgets | Self::NeedyActivationTime | Self::FrontOnly)
    }

    pub fn read(self, value: Option<&str>) -> Result<Setting, SettingError> {
        match (self, value) {
            // The real mod ignores the value of a flag, even if it is `false`.
            (Self::FrontOnly, _) => Ok(Setting::FrontOnly),
            (Self::NoPacing, _) => Ok(Setting::Unsupported),
            (_, None | Some("")) => Err(SettingError::MissingValue(self)),
            (_, Some(value)) => self.read_value(value),
        }
    }

    fn read_value(self, value: &str) -> Result<Setting, SettingError> {
        let lower = value.to_lowercase();
        let bad = |wanted| SettingError::BadNumber { keyword: self, value: value.to_owned(), wanted };
        let unknown = |error| SettingError::UnknownValue(self, error);
        let number = || value.parse::<u64>().map_err(|_| bad("a whole number from 0"));
        let one_of = |known: &str| match known.split(' ').any(|word| word == lower) {
            true => Ok(Setting::Unsupported),
            false => Err(unknown(UnknownWord::new(value, "one of its values", known.split(' ')))),
        };
        match (self, lower.as_str()) {
            (Self::Time, _) => seconds(value).map(Setting::Seconds).ok_or(bad("a time above zero, as M:S or H:M:S")),
            (Self::Strikes, _) => {
                number().ok().filter(|&n| n > 0).map(Setting::Strikes).ok_or(bad("a whole number from 1"))
            }
            (Self::Widgets, _) => number().map(Setting::Widgets),
            (Self::Mode, _) => value.parse().map(Setting::Mode).map_err(unknown),
            (Self::NeedyActivationTime, "90") => Ok(Setting::Default),
            (Self::Factory, "finite") | (Self::MissionSeed, "-1") => Ok(Setting::Default),
            (Self::MissionSeed, _) => {
                value.parse().map(i32::cast_unsigned).map(Setting::Seed).map_err(|_| bad("a signed 32-bit number"))
            }
            (Self::RuleSeed, "random") => Ok(Setting::RuleSeed(RuleSeed::fresh())),
            (Self::RuleSeed, _) => Ok(number()?.try_into().map_or(Setting::Unsupported, Setting::RuleSeed)),
            (Self::Room, _) => Ok(Setting::Unsupported),
            (Self::NeedyActivationTime, _) => number().map(|_| Setting::Unsupported),
            (Self::Factory, _) => one_of(FACTORY_MODES),
            (Self::Hud, _) => one_of("off partial on true false"),
            (Self::Edgework | Self::DisableAdvFeat, _) => one_of("on yes y true t enabled off no n false f disabled"),
            _ if value.parse::<f64>().is_ok_and(f64::is_finite) => Ok(Setting::Unsupported),
            _ => Err(bad("a decimal number")),
        }
    }
}

/// Parses `M:S` or `H:M:S`. A part may exceed 59, so `1:75` is 135 seconds.
fn seconds(text: &str) -> Option<u64> {
    let part = |part: &str| part.parse().ok().filter(|_| part.len() <= 9 && !part.starts_with('+'));
    let parts: Vec<u64> =
        text.split(':').map(part).collect::<Option<_>>().filter(|parts: &Vec<_>| (2..=3).contains(&parts.len()))?;
    Some(parts.iter().fold(0, |total, part| 60 * total + part)).filter(|&total| total > 0)
}
