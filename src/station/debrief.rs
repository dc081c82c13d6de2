//! The debrief at the station: of the round that has just ended, or of a bomb that is known only by its code.

use maud::{Markup, html};

use crate::{
    debrief::Debrief,
    document::{Block, Table},
    manual::html::blocks,
    mission::{CodeError, Plan},
    module_api::{Catalog, KnownEdgework},
    trainer::{GameAnalysis, Sheet, comparison},
};

pub fn of_round(debrief: &Debrief, sheets: &[Sheet]) -> Markup {
    let code = debrief.spec.plan().map(Plan::code).unwrap_or_default();
    html! {
        h2.won[debrief.won == Some(true)].lost[debrief.won == Some(false)] { (debrief.page.title) }
        (blocks(&debrief.account()))
        (blocks(&debrief.for_team(sheets)))
        p.note { "Bomb " (code) }
    }
}

/// Renders what a bomb held. Its code does not tell what the defuser did.
pub fn of_code(code: &str, sheets: &[Sheet], catalog: &Catalog) -> Result<Markup, CodeError> {
    let plan = Plan::from_code(code, catalog)?;
    let bomb = plan.build();
    let modules = || plan.modules.iter().zip(bomb.modules());
    let analyses: Vec<_> =
        modules().filter_map(|(def, (_, instance))| GameAnalysis::of_unplayed(def, instance)).collect();
    let answers = modules().filter(|(def, _)| def.info.role.counts()).map(|(def, (slot, instance))| {
        let script = def.solution_commands(instance, KnownEdgework::of(bomb.edgework())).unwrap_or_default();
        [format!("{slot} {}", def.info.name), def.speaker().tell(instance, &bomb.state()), script.join("; ")]
    });
    let answers = Table::new(["Module", "Showed at first", "Answer, with no strike"], answers);
    Ok(html! {
        h2 { "What the bomb held" }
        p { code { (bomb.edgework()) } }
        (blocks(&comparison::blocks(&analyses, sheets)))
        (blocks(&[Block::heading("Answers"), Block::Table(answers)]))
        @for analysis in &analyses { (blocks(&analysis.stages())) }
    })
}
