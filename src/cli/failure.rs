//! Why a command stopped, and how that is told.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::{
    terminal::TerminalError,
    text::{FileDiagnostics, count, printable},
};

#[derive(Debug, thiserror::Error)]
pub enum CliError {
    /// The message names the place and the cause.
    #[error("{0}")]
    Unusable(String),
    /// With lines of our own that say what to try.
    #[error("{0}")]
    WithAdvice(String, Vec<String>),
    #[error(transparent)]
    Usage(clap::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Every fault, each on a line of its own.
impl From<FileDiagnostics> for CliError {
    fn from(faults: FileDiagnostics) -> Self {
        match faults.1.len() {
            1 => Self::because(faults),
            number => Self::WithAdvice(format!("{} found", count(number, "fault")), faults.lines().collect()),
        }
    }
}

impl From<TerminalError> for CliError {
    fn from(error: TerminalError) -> Self {
        match error {
            TerminalError::Output(error) => error.into(),
            TerminalError::Input(_) => Self::because(error),
        }
    }
}

impl CliError {
    pub fn at(place: impl std::fmt::Display, cause: impl std::fmt::Display) -> Self {
        Self::Unusable(format!("{place}: {cause}"))
    }

    pub fn because(cause: impl ToString) -> Self {
        Self::Unusable(cause.to_string())
    }

    /// Writes it to standard error.
    pub fn report(self) -> ExitCode {
        let advice = match &self {
            // The reader has had enough, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Usage(usage) => {
                // clap repeats the wrong argument as it was typed, control characters included.
                usage.to_string().lines().for_each(complain);
                return ExitCode::from(2);
            }
            Self::WithAdvice(_, advice) => &advice[..],
            Self::Unusable(_) | Self::Output(_) => &[],
        };
        complain(&format!("zeitnot: {self}"));
        advice.iter().for_each(|line| complain(line));
        ExitCode::FAILURE
    }
}

fn complain(line: &str) {
    writeln!(io::stderr(), "{}", printable(line)).ok();
}
