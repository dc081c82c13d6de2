//! `zeitnot backup` and `zeitnot restore`.

use std::{io::Write, path::PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::CliError;
use crate::{
    import::{self, Document},
    module_api::Catalog,
    store::{Backup, Store},
    text::{printable, warn},
};

#[derive(clap::Args)]
pub struct Args {
    /// The backup, such as zeitnot-backup.json
    file: PathBuf,
}

pub fn write(Args { file }: Args, out: &mut impl Write) -> Result<(), CliError> {
    if file.exists() && !(file.is_file() && std::fs::File::open(&file).is_ok_and(Backup::is_in)) {
        return Err(CliError::at(file.display(), "it exists and is not a backup, so it was left alone"));
    }
    let backup = Backup::of(&Store::of_user(), &mut warn);
    let text = backup.to_text().map_err(CliError::because)?;
    let written =
        AtomicWriteFile::open(&file).and_then(|mut new| new.write_all(text.as_bytes()).and_then(|()| new.commit()));
    written.map_err(|error| CliError::at(file.display(), error))?;
    Ok(writeln!(out, "{} holds {backup}.", printable(&file.display().to_string()))?)
}

pub fn restore(Args { file }: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let Document::Backup(backup) = import::open(&file, catalog, &[])? else {
        return Err(CliError::at(file.display(), "this is not a backup; zeitnot import says what it is"));
    };
    Ok(writeln!(out, "{}", backup.restore(&Store::of_user()).map_err(CliError::because)?)?)
}
