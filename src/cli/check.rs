//! `zeitnot check` reports the errors in missions, profiles, logs and module folders.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use super::CliError;
use crate::{
    import::{self, Document},
    module_api::Catalog,
    terminal,
    text::{Diagnostic, FileDiagnostics, count, printable},
};

#[derive(clap::Args)]
pub struct Args {
    /// Missions in YAML or DMG text, profiles and module folders
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Count it as an error if a DMG mission asks for what Zeitnot lacks
    #[arg(long)]
    strict: bool,
}

fn check_file(path: &Path, is_strict: bool, catalog: &Catalog) -> Result<String, FileDiagnostics> {
    Ok(match import::open(path, catalog, &[])? {
        Document::Mission(file) if is_strict && !file.warnings.is_empty() => {
            return Err(FileDiagnostics::new(
                path,
                file.warnings.iter().map(|warning| Diagnostic::on_line(None, warning)).collect(),
            ));
        }
        Document::Mission(file) => {
            file.warnings.iter().for_each(|warning| terminal::warn(format!("{}: {warning}", path.display())));
            format!("the mission {}", file.name)
        }
        Document::Log(mut rounds) => {
            let counted = rounds.try_fold(0, |counted, round| round.map(|_| counted + 1));
            format!("the log of {}", count(counted.map_err(|error| FileDiagnostics::of(path, error))?, "round"))
        }
        Document::Profile(profile) => format!("the profile {}", profile.name),
        Document::ActiveProfiles(_) => "the list of active profiles".to_owned(),
        Document::Backup(backup) => format!("the backup of {backup}"),
    })
}

pub fn run(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let mut errors = Vec::new();
    for path in &args.paths {
        let is_part_of_module = path.ends_with("module.yaml") || path.ends_with("manual.md");
        let found = if path.is_dir() || is_part_of_module {
            let folder = if is_part_of_module { path.with_file_name(".") } else { path.clone() };
            catalog.read_folder(&folder).map(|def| format!("the module {}", def.info.name))
        } else {
            check_file(path, args.strict, catalog)
        };
        match found {
            Ok(description) => writeln!(out, "{}", printable(&format!("{}: {description} is valid", path.display())))?,
            Err(file) => errors.extend(file.lines()),
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(CliError::list(errors)) }
}
