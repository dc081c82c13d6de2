//! `zeitnot solve --batch` reads one case per line and prints one answer per line.

use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
};

use serde_json::json;

use super::CliError;
use crate::{
    module_api::{CaseError, Catalog},
    text::{LineError, Lines, count, printable},
};

/// Answers every case. A bad line gets its error in place of an answer, and the lines after it are still answered.
pub fn run(file: Option<PathBuf>, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let source = file.as_ref().map_or("standard input".to_owned(), |path| path.display().to_string());
    let lines = match file {
        Some(path) => Lines::decoding(File::open(path).map_err(|error| CliError::at(&source, error))?),
        None => Lines::decoding(io::stdin()),
    };
    let mut first_error = None;
    let (mut cases, mut errors) = (0, 0);
    for line in lines {
        let (number, answer) = match line {
            Ok((_, line)) if line.is_empty() || line.starts_with("```") => continue,
            Ok((number, line)) => (number, catalog.answer_case(&line)),
            Err(LineError::TooLong(number)) => (number, Err(CaseError::TooLong)),
            Err(error) => return Err(CliError::at(&source, error)),
        };
        cases += 1;
        let reply = answer.unwrap_or_else(|error| {
            let message = printable(&format!("line {number}: {error}"));
            errors += 1;
            first_error.get_or_insert_with(|| message.clone());
            json!({ "error": message })
        });
        writeln!(out, "{reply}")?;
    }
    match first_error {
        None if cases == 0 => Err(CliError::at(source, "there is no case in it")),
        None => Ok(()),
        Some(message) if errors == 1 => Err(CliError::at(source, message)),
        Some(message) => Err(CliError::at(source, format!("{message} (and {})", count(errors - 1, "more bad line")))),
    }
}
