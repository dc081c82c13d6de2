//! The real game's log, read a line at a time. Only the round at hand is kept, and none of the noise.

mod bomb;
mod chess;
mod round;
#[cfg(test)]
mod tests;
mod tweaks;

pub use bomb::LoggedBomb;
pub use round::Round;

use crate::{
    mission::roster::MAX_MODULES,
    text::{LineError, Lines, printable},
};

/// Of each list in a round, so that no log can fill the memory.
const MAX_ENTRIES: usize = 2 * MAX_MODULES;

fn push<T>(list: &mut Vec<T>, entry: Option<T>) {
    list.extend(entry.filter(|_| list.len() < MAX_ENTRIES));
}

fn short(text: &str) -> String {
    printable(&text.trim().chars().take(100).collect::<String>())
}

/// Splits `[Tag] text`, with or without the level and time that one kind of log puts first.
fn entry(line: &str) -> Option<(&str, &str)> {
    let has_stamp = ["DEBUG", "INFO", "WARN", "ERROR"].iter().any(|level| line.starts_with(level));
    let line = if has_stamp { &line[line.find('[')?..] } else { line };
    let (tag, text) = line.strip_prefix('[')?.split_once(']')?;
    Some((tag.rsplit('.').next()?, text.trim()))
}

pub(super) fn is_log(text: &str) -> bool {
    let is_telling = |(tag, _): (&str, &str)| tag == "BombGenerator" || tag.starts_with("Shoddy");
    text.trim_start().starts_with("Initialize engine version")
        || text.lines().filter_map(|line| entry(line.trim())).any(is_telling)
}

#[derive(Debug, thiserror::Error)]
pub enum LogError {
    #[error(transparent)]
    Unreadable(#[from] LineError),
    #[error("no bomb is in it. If it is a log, no round was started; a mission or a profile has at most 1 MiB")]
    NoRound,
}

/// Yields each round as it ends. A log with none yields an error.
pub struct Rounds {
    lines: Option<Lines>,
    round: Round,
    given: usize,
}

impl Rounds {
    pub fn new(lines: Lines) -> Self {
        Self { lines: Some(lines), round: Round::default(), given: 0 }
    }

    /// The round so far, unless nothing has happened in it.
    fn close_round(&mut self) -> Option<Round> {
        let round = Some(std::mem::take(&mut self.round)).filter(|round| !round.is_empty())?;
        self.given += 1;
        Some(round.closed(self.given))
    }
}

impl Iterator for Rounds {
    type Item = Result<Round, LogError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = match self.lines.as_mut()?.next() {
                Some(Ok((_, line))) => line,
                end => {
                    self.lines = None;
                    let error = end.and_then(Result::err).map(LogError::from);
                    return error
                        .map(Err)
                        .or_else(|| self.close_round().map(Ok))
                        .or((self.given == 0).then_some(Err(LogError::NoRound)));
                }
            };
            let line = line.replace('\t', " ");
            let Some((tag, text)) = entry(&line).filter(|_| !self.round.is_within_entry()) else {
                self.round.read_untagged(&line);
                continue;
            };
            // A log that was cut down to its bombs may lack the line that starts a round.
            let starts_round = (tag, text) == ("State", "Enter GameplayState")
                || (self.round.is_over && text.starts_with("Generating bomb"));
            let ended = starts_round.then(|| self.close_round()).flatten();
            self.round.read(tag, text);
            if let Some(round) = ended {
                return Some(Ok(round));
            }
        }
    }
}
