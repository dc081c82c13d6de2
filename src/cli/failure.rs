//! The error that ends a command, and how it is reported.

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
    /// The message is followed by lines of details or advice.
    #[error("{0}")]
    WithAdvice(String, Vec<String>),
    #[error(transparent)]
    Usage(clap::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Shows every error, each on a line of its own.
impl From<FileDiagnostics> for CliError {
    fn from(errors: FileDiagnostics) -> Self {
        if errors.lines().len() == 1 { Self::because(errors) } else { Self::list(errors.lines().collect()) }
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

    /// Creates an error that counts `errors` and shows each on a line of its own.
    pub fn list(errors: Vec<String>) -> Self {
        Self::WithAdvice(format!("{} found", count(errors.len(), "error")), errors)
    }

    /// Writes the error to standard error, and returns the exit code.
    pub fn report(self) -> ExitCode {
        let advice = match &self {
            // The reader closed the pipe on purpose, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Usage(usage) => {
                // clap repeats the wrong argument as it was typed, control characters included.
                usage.to_string().lines().for_each(print_error);
                return ExitCode::from(2);
            }
            Self::WithAdvice(_, advice) => &advice[..],
            Self::Unusable(_) | Self::Output(_) => &[],
        };
        print_error(&format!("zeitnot: {self}"));
        advice.iter().for_each(|line| print_error(line));
        ExitCode::FAILURE
    }
}

fn print_error(line: &str) {
    writeln!(io::stderr(), "{}", printable(line)).ok();
}
