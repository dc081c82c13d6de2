//! The settings of DMG text, and the values that each allows.

use crate::{
    bomb::Mode,
    text::{UnknownWord, quote},
};

const FOR_A_BOMB: [&str; 5] = ["time", "strikes", "widgets", "needyactivationtime", "frontonly"];
const SWITCHES: [&str; 2] = ["edgework", "disableadvfeat"];
const FOR_THE_MISSION: &str = "nopacing mode missionseed ruleseed room factory hud edgework disableadvfeat tm_startmult \
    tm_maxmult tm_minmult tm_solvebonus tm_multstrikepenalty tm_timestrikepenalty tm_mintimelost tm_mintimegain tm_pointmult \
    zm_timepenalty zm_timepenaltyinc zm_timespeedup zm_timemaxspeed sm_fixedpenalty sm_percpenalty";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DmgSetting {
    Seconds(u64),
    Strikes(u64),
    Widgets(u64),
    FrontOnly,
    Mode(Mode),
    Seed(u32),
    /// It asks for what Zeitnot does anyway.
    AsUsual,
    Unmodelled,
}

pub fn keywords() -> impl Iterator<Item = &'static str> {
    FOR_A_BOMB.into_iter().chain(FOR_THE_MISSION.split_whitespace())
}

pub fn is_keyword(word: &str) -> bool {
    keywords().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// Whether `word` is a keyword whose value may follow `separator`.
pub fn takes(word: &str, separator: char) -> bool {
    is_keyword(word) && (separator == ':' || !SWITCHES.iter().any(|switch| switch.eq_ignore_ascii_case(word)))
}

pub fn is_for_a_bomb(keyword: &str) -> bool {
    FOR_A_BOMB.contains(&keyword)
}

pub fn read(keyword: &str, value: Option<&str>) -> Result<DmgSetting, String> {
    let value = match (keyword, value) {
        ("frontonly", None) => return Ok(DmgSetting::FrontOnly),
        ("nopacing", None) => return Ok(DmgSetting::Unmodelled),
        ("frontonly" | "nopacing", Some(_)) => return Err(format!("{keyword} takes no value")),
        (_, None | Some("")) => return Err(format!("{keyword} needs a value after a colon")),
        (_, Some(value)) => value,
    };
    let lower = value.to_lowercase();
    let bad = |wanted: &str| format!("{keyword}: {} is not {wanted}", quote(value));
    let number = |least: u64| {
        value.parse().ok().filter(|&number| number >= least).ok_or_else(|| bad(&format!("a whole number from {least}")))
    };
    let one_of = |known: &str| match known.split(' ').any(|word| word == lower) {
        true => Ok(DmgSetting::Unmodelled),
        false => Err(format!("{keyword}: {}", UnknownWord::new(value, "one of its values", known.split(' ')))),
    };
    Ok(match (keyword, lower.as_str()) {
        ("time", _) => DmgSetting::Seconds(seconds(value).ok_or_else(|| bad("a time above zero, as M:S or H:M:S"))?),
        ("strikes", _) => DmgSetting::Strikes(number(1)?),
        ("widgets", _) => DmgSetting::Widgets(number(0)?),
        ("mode", _) => DmgSetting::Mode(value.parse().map_err(|error| format!("mode: {error}"))?),
        ("needyactivationtime", "90") | ("ruleseed", "1") | ("factory", "finite") | ("missionseed", "-1") => {
            DmgSetting::AsUsual
        }
        ("missionseed", _) => {
            DmgSetting::Seed(value.parse::<i32>().map_err(|_| bad("a signed 32-bit number"))?.cast_unsigned())
        }
        ("ruleseed", "random") | ("room", _) => DmgSetting::Unmodelled,
        ("needyactivationtime" | "ruleseed", _) => number(0).map(|_| DmgSetting::Unmodelled)?,
        ("factory", _) => one_of(
            "static finite finitegtime finitegstrikes finitegtimestrikes infinite infinitegtime infinitegstrikes infinitegtimestrikes",
        )?,
        ("hud", _) => one_of("off partial on true false")?,
        ("edgework" | "disableadvfeat", _) => one_of("on yes y true t enabled off no n false f disabled")?,
        _ if value.parse::<f64>().is_ok_and(f64::is_finite) => DmgSetting::Unmodelled,
        _ => return Err(bad("a decimal number")),
    })
}

/// A part has no ceiling, so `1:75` is 135 seconds.
fn seconds(text: &str) -> Option<u64> {
    let part = |part: &str| part.parse().ok().filter(|_| part.len() <= 9 && !part.starts_with('+'));
    let parts: Vec<u64> =
        text.split(':').map(part).collect::<Option<_>>().filter(|parts: &Vec<_>| (2..=3).contains(&parts.len()))?;
    Some(parts.iter().fold(0, |total, part| 60 * total + part)).filter(|&total| total > 0)
}
