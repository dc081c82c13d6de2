//! `zeitnot generate` prints bombs without playing them.

use std::io::Write;

use serde_json::Value;

use super::{CliError, bomb_args::RunArgs};
use crate::{
    import::dmg,
    mission::{
        Plan,
        description::{Description, Entry, Solution, describe},
    },
    module_api::Catalog,
    text::{count, join},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    runs: RunArgs,
    /// One line of JSON for each bomb
    #[arg(long)]
    json: bool,
    /// Add what each module shows, and its answer
    #[arg(long)]
    solutions: bool,
    /// As a mission for the Dynamic Mission Generator, to play in the real game
    #[arg(long, conflicts_with_all = ["json", "solutions"])]
    dmg: bool,
}

pub fn run(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let series = args.runs.bomb.resolve(catalog)?;
    if args.dmg {
        return Ok(dmg::write(series.plans(args.runs.count), out)?);
    }
    for (offset, plan) in series.plans(args.runs.count).enumerate() {
        let bomb = plan.build();
        let description = describe(&plan, &bomb, args.solutions, !args.json);
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&description).map_err(CliError::because)?)?;
        } else {
            writeln!(out, "{}{}", if offset == 0 { "" } else { "\n" }, format_bomb(&plan, &description))?;
        }
    }
    Ok(())
}

fn format_bomb(plan: &Plan, Description { code, seed, strikes, edgework, modules, .. }: &Description) -> String {
    let entries = (1..).zip(modules).map(|(number, Entry { module, solution }): (usize, _)| match solution {
        Some(Solution { seen, answer, commands }) => {
            let typed = join(commands.iter().map(|line| format!("!{number} {line}")), " | ");
            format!(
                "{number:3} {module}\n      seen    {}\n      answer  {}\n      type    {typed}",
                without_punctuation(seen),
                without_punctuation(answer)
            )
        }
        None => format!("{number:3} {module}"),
    });
    let limits = format!("{}, {}, {} mode", plan.limits.time, count((*strikes).into(), "strike"), plan.limits.mode);
    format!("{code}\nSeed {}, {limits}\n{edgework}\n{}", seed.0, join(entries, "\n"))
}

/// Formats a JSON value without its brackets and quotes.
fn without_punctuation(value: &Value) -> String {
    match value {
        Value::Null => "none".to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) => join(items.iter().map(without_punctuation), " "),
        Value::Object(fields) => {
            let separator = if fields.values().any(Value::is_object) { "; " } else { ", " };
            join(fields.iter().map(|(name, value)| format!("{name} {}", without_punctuation(value))), separator)
        }
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}
