//! `zeitnot solve --batch`: a case a line in, an answer a line out.

use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
};

use serde::Deserialize;
use serde_json::{Value, json};

use super::CliError;
use crate::{
    bomb::Edgework,
    module_api::{Catalog, KnownEdgework},
    text::{Lines, count, printable, straighten_quotes},
};

#[derive(Deserialize)]
#[serde(expecting = "an object with module and seen")]
struct Case {
    module: String,
    edgework: Option<Edgework>,
    #[serde(default)]
    strikes: usize,
    seen: Value,
}

/// A bad line gets its error in place of an answer, and the lines after it are still answered.
pub fn run(file: Option<PathBuf>, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let source = file.as_ref().map_or("standard input".to_owned(), |path| path.display().to_string());
    let lines = match file {
        Some(path) => Lines::decoding(File::open(path).map_err(|error| CliError::at(&source, error))?),
        None => Lines::decoding(io::stdin()),
    };
    let mut first_fault = None;
    let (mut cases, mut faults) = (0, 0);
    for line in lines {
        let (number, line) = line.map_err(|error| CliError::at(&source, error))?;
        if line.is_empty() {
            continue;
        }
        cases += 1;
        let reply = answer(&line, catalog).unwrap_or_else(|cause| {
            let fault = printable(&format!("line {number}: {cause}"));
            faults += 1;
            first_fault.get_or_insert_with(|| fault.clone());
            json!({ "error": fault })
        });
        writeln!(out, "{reply}")?;
    }
    match first_fault {
        None if cases == 0 => Err(CliError::at(source, "there is no case in it")),
        None => Ok(()),
        Some(fault) if faults == 1 => Err(CliError::at(source, fault)),
        Some(fault) => Err(CliError::at(source, format!("{fault} (and {})", count(faults - 1, "more bad line")))),
    }
}

fn answer(line: &str, catalog: &Catalog) -> Result<Value, String> {
    let value: Value = serde_json::from_str(&straighten_quotes(line)).map_err(|error| {
        // Each line is parsed alone, so the parser's own line number would mislead.
        format!("not JSON: {}", error.to_string().replace(" at line 1 column ", " at column "))
    })?;
    let case: Case = serde_path_to_error::deserialize(value).map_err(|error| match error.path().iter().len() {
        0 => error.inner().to_string(),
        _ => error.to_string(),
    })?;
    let def = catalog.find(&case.module).map_err(|error| error.to_string())?;
    def.answer(&case.seen, case.edgework.as_ref().map(KnownEdgework::of).unwrap_or_default().with_strikes(case.strikes))
        .map_err(|error| error.to_string())
}
