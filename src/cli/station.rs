//! `zeitnot manual` and `zeitnot station`.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use super::CliError;
use crate::{
    manual::Book,
    module_api::Catalog,
    station::{self, BindScope, Phase, Station},
    terminal::invitation,
    text::{is_plain, printable},
};

#[derive(clap::Args)]
pub struct ManualArgs {
    /// The folder to write it into
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

#[derive(clap::Args, Default)]
pub struct StationArgs {
    /// Let other devices on your network open the station
    #[arg(long)]
    pub host: bool,
    /// The station's port [default: 7474, or any if that is busy]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
}

pub fn manual(args: ManualArgs, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let index = Book::new(catalog).write(&args.out).map_err(|error| CliError::at(args.out.display(), error))?;
    Ok(writeln!(out, "{}", printable(&index.display().to_string()))?)
}

/// Uses only the built-in modules, because the page is for everyone.
pub fn expert_page(args: ManualArgs) -> Result<(), CliError> {
    station::write_for_site(&Catalog::built_in(), &args.out).map_err(|error| CliError::at(args.out.display(), error))
}

impl StationArgs {
    /// Opens the station, and prints its address on the first line.
    pub fn open(&self, catalog: &Catalog, phase: Phase, out: &mut impl Write) -> Result<Station, CliError> {
        let station =
            Station::open(catalog, BindScope::hosted_if(self.host), self.port, phase).map_err(CliError::because)?;
        // The classic Windows console prints the picture's colour codes as text unless it is told to obey them.
        let has_colors = || anstyle_query::windows::enable_ansi_colors().unwrap_or(true);
        let with_picture = self.host && io::stdout().is_terminal() && !is_plain() && has_colors();
        writeln!(out, "{}", invitation(station.addresses(), with_picture))?;
        out.flush()?;
        if self.host && io::stderr().is_terminal() {
            writeln!(io::stderr(), "{}", Station::IF_UNREACHABLE).ok();
        }
        Ok(station)
    }
}

pub fn say_how_to_stop() {
    writeln!(io::stderr(), "Open that address in a browser. Ctrl-C stops the station.").ok();
}

pub fn run(args: StationArgs, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let _station = args.open(catalog, Phase::Alone, out)?;
    say_how_to_stop();
    loop {
        std::thread::park();
    }
}
