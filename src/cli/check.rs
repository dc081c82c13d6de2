//! `zeitnot check`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use super::Failure;
use crate::{
    mission::MissionFile,
    modules::{Catalog, FileFaults},
    text::{count, printable, read_small_file},
};

#[derive(clap::Args)]
pub struct Args {
    /// Mission files and module folders
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

pub fn read_mission(path: &Path, catalog: &Catalog) -> Result<MissionFile, FileFaults> {
    let text = read_small_file(path).map_err(|error| FileFaults::of(path, error))?;
    MissionFile::read(&text, catalog).map_err(|faults| FileFaults(path.to_owned(), faults))
}

pub fn run(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let mut faults = Vec::new();
    for path in &args.paths {
        let is_part_of_module = path.ends_with("module.yaml") || path.ends_with("manual.md");
        let found = if path.is_dir() || is_part_of_module {
            let folder = if is_part_of_module { path.with_file_name(".") } else { path.clone() };
            catalog.read_folder(&folder).map(|kind| format!("the module {}", kind.info.name))
        } else {
            read_mission(path, catalog).map(|file| format!("the mission {}", file.name))
        };
        match found {
            Ok(what) => writeln!(out, "{}", printable(&format!("{}: {what} is sound", path.display())))?,
            Err(file) => faults.extend(file.lines().map(|line| printable(&line))),
        }
    }
    if faults.is_empty() {
        Ok(())
    } else {
        Err(Failure::Mendable(format!("{} found", count(faults.len(), "fault")), faults))
    }
}
