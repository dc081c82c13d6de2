//! The words with which Twitch Plays points its cameras and shares modules out among its players.

use itertools::iproduct;

use crate::bomb::Words;

/// Whether `word` claims, releases, views or pins a module, as `claim`, `unview`, `claimviewpin` and `cv` do.
pub(super) fn is_claim_word(word: &str) -> bool {
    const SHORT_FORMS: [&str; 8] = ["cv", "vc", "cvp", "vpc", "uc", "unc", "uncv", "unvc"];
    let word = word.to_lowercase();
    let mut rest = word.as_str();
    while let Some(shorter) =
        ["unclaim", "unview", "claim", "view", "pin"].iter().find_map(|part| rest.strip_prefix(part))
    {
        rest = shorter;
    }
    SHORT_FORMS.contains(&&*word) || (rest.len() < word.len() && ["", "s", "all", "any", "van", "mod"].contains(&rest))
}

/// Takes `zoom`, `superzoom` and `tilt` from the start of a command, with their arguments.
///
/// Returns the direction of the tilt if there is one, in degrees clockwise from the top.
pub(super) fn take_camera_words(words: &mut Words) -> Option<i32> {
    let mut tilt = None;
    while let Some(word) = words.peek().map(str::to_lowercase) {
        let word = word.strip_prefix("super").filter(|rest| rest.starts_with("zoom")).unwrap_or(&word);
        if word.strip_prefix("zoom").is_some_and(is_decimal) {
            words.next();
            while words.peek().is_some_and(is_decimal) {
                words.next();
            }
        } else if word == "tilt" {
            words.next();
            tilt = Some(take_tilt(words));
        } else if let Some(degrees) = word.strip_prefix("tilt").and_then(parse_direction) {
            words.next();
            tilt = Some(degrees);
        } else {
            break;
        }
    }
    tilt
}

/// Takes the direction of a tilt. Twitch Plays tilts towards the bottom if none is given.
pub(super) fn take_tilt(words: &mut Words) -> i32 {
    take_direction(words).unwrap_or(180)
}

/// Takes a direction such as `left`, `top left`, `tl` or `45`, and returns it in degrees clockwise from the top.
pub(super) fn take_direction(words: &mut Words) -> Option<i32> {
    let first = words.peek()?;
    let degrees = parse_direction(first)?;
    words.next();
    let second = words.peek().filter(|second| second.chars().all(char::is_alphabetic));
    let diagonal = second.and_then(|second| parse_direction(&format!("{first}{second}")));
    diagonal.inspect(|_| _ = words.next()).or(Some(degrees))
}

fn parse_direction(word: &str) -> Option<i32> {
    const VERTICAL: [(&str, i8); 9] =
        [("", 0), ("up", 1), ("u", 1), ("top", 1), ("t", 1), ("down", -1), ("d", -1), ("bottom", -1), ("b", -1)];
    const HORIZONTAL: [(&str, i8); 5] = [("", 0), ("right", 1), ("r", 1), ("left", -1), ("l", -1)];
    let letters = word.to_lowercase().replace('-', "");
    let named = iproduct!(HORIZONTAL, VERTICAL)
        .find(|((across, _), (up, _))| letters == format!("{up}{across}") || letters == format!("{across}{up}"))
        .filter(|_| !letters.is_empty())
        .map(|((_, x), (_, y))| f32::from(x).atan2(y.into()).to_degrees().round() as i32);
    named.or(word.parse().ok()).map(|degrees| degrees.rem_euclid(360))
}

fn is_decimal(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_digit() || c == '.')
}
