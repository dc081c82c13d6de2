//! Works out the mode of a round, which no line of a log states, from how its clock and its strikes behaved.

use itertools::Itertools;

use super::{
    bomb::LoggedLimits,
    evidence::StrikeLine,
    tweaks::{Notice, NoticeKind},
};
use crate::bomb::Mode;

/// How far two readings of the same clock may be apart, in seconds.
const TOLERANCE: f64 = 2.0;
/// The seconds that a strike costs in steady mode, unless the player has changed that.
const STEADY_PENALTY: f64 = 120.0;

/// `limits` belong to one bomb of the round, and `events` are its solves and strikes as Tweaks logged them.
pub fn infer(limits: Option<LoggedLimits>, events: &[&Notice], strikes: &[StrikeLine]) -> Mode {
    // In time mode, both Tweaks and Twitch Plays put the count back to 0 at each strike.
    if events.iter().any(|event| event.time_mode.is_some()) || strikes.iter().any(|line| line.count == 0) {
        Mode::Time
    } else if limits.is_some_and(|limits| counts_up(events, limits) || raises_limit(strikes, limits)) {
        Mode::Zen
    } else if events.iter().tuple_windows().any(|(strike, next)| costs_steady_penalty(strike, next)) {
        Mode::Steady
    } else {
        Mode::Normal
    }
}

fn counts_up(events: &[&Notice], limits: LoggedLimits) -> bool {
    let (Some(first), Some(last)) = (events.first(), events.last()) else { return false };
    let limit = limits.seconds as f64;
    let never_falls = events.iter().is_sorted_by(|a, b| a.bomb_time <= b.bomb_time);
    let starts_at_zero = first.bomb_time <= first.real_time + TOLERANCE;
    // Until the first event, a countdown loses no more than the real time.
    let is_no_countdown = first.bomb_time + first.real_time < limit - TOLERANCE || last.bomb_time > first.bomb_time;
    never_falls && first.real_time > 0.0 && ((starts_at_zero && is_no_countdown) || first.bomb_time > limit + TOLERANCE)
}

/// Zen mode adds one to the strike limit for each strike, so that the bomb never explodes.
fn raises_limit(strikes: &[StrikeLine], limits: LoggedLimits) -> bool {
    !strikes.iter().map(|line| line.count).all_equal()
        && strikes.iter().all(|line| line.limit.checked_sub(line.count) == Some(limits.strikes))
}

fn costs_steady_penalty(strike: &Notice, next: &Notice) -> bool {
    let elapsed = next.real_time - strike.real_time;
    let has_lost = |seconds: f64| (strike.bomb_time - next.bomb_time - elapsed - seconds).abs() < TOLERANCE;
    // In normal mode, strikes speed the clock up by one to four quarters.
    strike.kind == NoticeKind::Strike
        && has_lost(STEADY_PENALTY)
        && !(1..=4).any(|quarters| has_lost(elapsed * f64::from(quarters) / 4.0))
}
