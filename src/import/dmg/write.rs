//! Writes bombs as DMG text. The real game deals its own puzzles and edgework for them.

use std::io::{self, Write};

use crate::{bomb::Mode, mission::Plan, text::join};

/// Writes one mission, with each bomb in brackets if there are several.
pub fn write(plans: impl Iterator<Item = Plan>, out: &mut impl Write) -> io::Result<()> {
    let mut plans = plans.peekable();
    let Some(first) = plans.next() else { return Ok(()) };
    writeln!(out, "//// Zeitnot bomb {}", first.seed.0)?;
    // The real mod refuses any mode, even the normal one, for a player who lacks the Tweaks mod.
    if first.limits.mode != Mode::Normal {
        writeln!(out, "mode:{}", first.limits.mode)?;
    }
    if !first.rule_seed.is_ordinary() {
        writeln!(out, "ruleseed:{}", first.rule_seed)?;
    }
    if plans.peek().is_none() {
        return writeln!(out, "{}", bomb(&first));
    }
    writeln!(out, "factory:finite")?;
    [first].into_iter().chain(plans).try_for_each(|plan| writeln!(out, "(\n{}\n)", bomb(&plan)))
}

fn bomb(plan: &Plan) -> String {
    let widgets = plan.edgework.as_ref().map_or(plan.widgets.into(), |edgework| edgework.widgets().count() - 1);
    let front_only = if plan.front_only { " frontonly" } else { "" };
    let mut lines = vec![format!("{} {}X widgets:{widgets}{front_only}", plan.limits.time, plan.limits.strikes)];
    lines.extend(plan.modules.chunk_by(|a, b| a.info.id == b.info.id).map(|run| match &run[0].info.game_id {
        Some(id) if id.chars().all(char::is_alphanumeric) => format!("{}*{id}", run.len()),
        Some(id) => format!("{}*\"{id}\"", run.len()),
        None => format!("{}*ALL_VANILLA // In place of {}, which only Zeitnot has.", run.len(), run[0].info.id),
    }));
    if !plan.modules.iter().any(|def| def.info.role.is_solvable()) {
        lines.push("1*ALL_VANILLA // The real game needs a solvable module.".to_owned());
    }
    join(lines, "\n")
}
