//! `zeitnot import` describes a file of the real game.

use std::{io::Write, path::PathBuf};

use serde_json::{Value, json};

use super::{CliError, history};
use crate::{
    document::Block,
    import::{
        self, Document,
        log::Rounds,
        report::{self, RoundReport},
    },
    module_api::Catalog,
    terminal::{self, render},
    text::{count, printable},
    trainer::ScratchpadLevel,
};

#[derive(clap::Args)]
pub struct Args {
    /// A log of the real game, a DMG mission or a Mod Selector profile
    file: PathBuf,
    /// Lines of JSON. A Shoddy Chess game is a case for solve --batch
    #[arg(long)]
    json: bool,
    /// Open this Shoddy Chess game of a log in the debrief
    #[arg(long, value_name = "N", conflicts_with = "json")]
    game: Option<usize>,
    /// Play that game again as a drill, from this stage
    #[arg(long, value_name = "STAGE", requires = "game")]
    again: Option<usize>,
    /// Show the debrief or the drill in the terminal
    #[arg(long)]
    text: bool,
}

pub fn run(args: Args, catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let (blocks, line): (Vec<Block>, Value) = match import::open(&args.file, &catalog, &[])? {
        Document::Log(rounds) => return list_rounds(&args, *rounds, catalog, out),
        _ if args.game.is_some() => return Err(CliError::at("--game", "only a log has games")),
        Document::Mission(file) => {
            file.warnings.iter().for_each(terminal::warn);
            (report::mission_blocks(&file), report::mission_json(&file))
        }
        Document::Profile(profile) => {
            (report::profile_blocks(&profile, &catalog), report::profile_json(&profile, &catalog))
        }
        Document::ActiveProfiles(names) => {
            (report::active_profiles_blocks(&names), json!({"kind": "active-profiles", "names": names}))
        }
        Document::Backup(backup) => {
            let text = format!("This is a backup of {backup}. zeitnot restore adds it to what you have here.");
            (vec![Block::text(text)], json!({"kind": "backup", "holds": backup.to_string()}))
        }
    };
    Ok(writeln!(out, "{}", if args.json { line.to_string() } else { render(&blocks) })?)
}

/// Quotes a path so that it can be pasted into the user's shell.
fn shell_quoted(path: &str) -> String {
    match shlex::try_quote(path) {
        Ok(quoted) if !cfg!(windows) || quoted == path => quoted.into_owned(),
        // cmd.exe knows only double quotes.
        _ => format!("\"{path}\""),
    }
}

fn list_rounds(args: &Args, rounds: Rounds, catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let path = printable(&args.file.display().to_string());
    let quoted_path = shell_quoted(&path);
    let mut games = 0;
    for round in rounds {
        let report = RoundReport::new(round.map_err(|error| CliError::at(&path, error))?, &catalog);
        let first = games + 1;
        games += report.analyses.len();
        match args.game {
            Some(game) if (first..=games).contains(&game) => {
                return history::open(
                    report.debrief(game - first, &catalog),
                    (args.again, ScratchpadLevel::Board),
                    args.text,
                    catalog,
                    out,
                );
            }
            Some(_) => {}
            None if args.json => report.json().iter().try_for_each(|line| writeln!(out, "{line}"))?,
            None => {
                writeln!(out, "{}\n", render(&report.blocks(&catalog)))?;
                for (index, analysis) in report.analyses.iter().enumerate() {
                    let header = [
                        Block::heading(format!("Shoddy Chess, game {}", first + index)),
                        Block::text(report.summary(index)),
                    ];
                    writeln!(
                        out,
                        "{}\n",
                        render(&[header.into(), analysis.account(), report.earlier_boards(index)].concat())
                    )?;
                }
            }
        }
    }
    match args.game {
        Some(_) => {
            return Err(CliError::at("--game", format!("this log has {} of Shoddy Chess", count(games, "game"))));
        }
        None if args.json => return Ok(()),
        None => writeln!(out, "Play the last round's bomb: zeitnot play {quoted_path}   (another with --round N)")?,
    }
    if games > 0 {
        writeln!(
            out,
            "Step through a game: zeitnot import {quoted_path} --game {games}   (drill it with --again STAGE)"
        )?;
    }
    Ok(())
}
