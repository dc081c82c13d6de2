//! Splits a log into rounds.

use super::{
    Round,
    entry::{Entry, Tag, is_log},
    round_reader::{InstanceCounts, RoundReader},
};
use crate::text::{LineError, Lines};

#[derive(Debug, thiserror::Error)]
pub enum LogError {
    #[error(transparent)]
    Unreadable(#[from] LineError),
    #[error("this is a log of the game, but no round was started in it")]
    NoRound,
    #[error("this is not a log of the game, and a mission or a profile has at most 1 MiB")]
    NotALog,
}

/// Yields each round as it ends. A log with none yields an error.
pub struct Rounds {
    lines: Option<Lines>,
    round: RoundReader,
    rounds_read: usize,
    instances: InstanceCounts,
    /// Whether any line so far is one that only a log has.
    is_log: bool,
}

impl Rounds {
    pub fn new(lines: Lines) -> Self {
        Self {
            lines: Some(lines),
            round: RoundReader::default(),
            rounds_read: 0,
            instances: InstanceCounts::new(),
            is_log: false,
        }
    }

    /// Ends the current round and returns it, unless nothing has happened in it.
    fn close_round(&mut self) -> Option<Round> {
        let round = Some(std::mem::take(&mut self.round)).filter(|round| !round.is_empty())?;
        self.rounds_read += 1;
        Some(round.finish(self.rounds_read, &mut self.instances))
    }
}

impl Iterator for Rounds {
    type Item = Result<Round, LogError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = match self.lines.as_mut()?.next() {
                Some(Ok((_, line))) => line,
                // Nothing that is read from a log comes near the limit, so such a line is some mod's noise.
                Some(Err(LineError::TooLong(_))) => continue,
                end => {
                    let no_round = if self.is_log { LogError::NoRound } else { LogError::NotALog };
                    self.lines = None;
                    let error = end.and_then(Result::err).map(LogError::from);
                    return error
                        .map(Err)
                        .or_else(|| self.close_round().map(Ok))
                        .or((self.rounds_read == 0).then_some(Err(no_round)));
                }
            };
            let line = line.replace('\t', " ");
            self.is_log = self.is_log || is_log(&line);
            let Some(entry) = Entry::parse(&line).filter(|_| !self.round.is_within_notice()) else {
                self.round.read_untagged(&line);
                continue;
            };
            // A log that was cut down to its bombs may lack the line that starts a round.
            let starts_round = (entry.tag == Tag::State && entry.text == "Enter GameplayState")
                || (self.round.is_over && entry.text.starts_with("Generating bomb"));
            let ended = starts_round.then(|| self.close_round()).flatten();
            self.round.read(entry);
            if let Some(round) = ended {
                return Some(Ok(round));
            }
        }
    }
}
