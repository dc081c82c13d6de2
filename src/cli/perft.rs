//! `zeitnot perft` counts move sequences, to check the move generator.

use std::io::Write;

use super::CliError;
use crate::chess::{Position, Variant, perft};

#[derive(clap::Args)]
pub struct Args {
    /// The length of the games, in half-moves
    #[arg(value_parser = clap::value_parser!(u8).range(..=20))]
    depth: u8,
    /// The position to start from [default: the standard one]
    #[arg(long)]
    fen: Option<String>,
    /// standard, or shoddy, which has no check, castling or en passant, and promotes only to a queen
    #[arg(long, default_value = "standard")]
    rules: Variant,
}

/// Prints the count after each first move, which shows where two engines differ, and then the total.
pub fn run(Args { depth, fen, rules }: Args, out: &mut impl Write) -> Result<(), CliError> {
    let rules = rules.rules();
    let position = fen.map_or(Ok(Position::start(rules)), |fen| Position::from_fen(&fen, rules));
    let position = position.map_err(|error| CliError::at("--fen", error))?;
    let Some(rest) = depth.checked_sub(1) else { return Ok(writeln!(out, "{}", perft(&position, 0))?) };
    let mut total = 0;
    for mv in position.moves() {
        let count = perft(&position.after(mv), rest);
        writeln!(out, "{mv}: {count}")?;
        total += count;
    }
    Ok(writeln!(out, "{total}")?)
}
