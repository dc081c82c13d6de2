//! The debrief at the station: of the round that has just ended, or of a bomb that is known only by its code.

use maud::{Markup, html};

use crate::{
    debrief::Debrief,
    document::{Block, Table},
    manual::html::blocks,
    mission::Plan,
    module_api::{Catalog, KnownEdgework},
    modules::shoddy_chess::ShoddyChess,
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

/// A code tells what the bomb held, but not what the defuser did.
pub fn of_code(code: &str, sheets: &[Sheet], catalog: &Catalog) -> Result<Markup, String> {
    let plan = Plan::from_code(code, catalog).map_err(|error| error.to_string())?;
    let bomb = plan.build();
    let modules = || plan.modules.iter().zip(bomb.modules());
    let analyses = modules().filter_map(|(def, (_, instance))| {
        let annotated = instance.downcast::<ShoddyChess>()?.annotate_whole_game(def.rules()?);
        Some(GameAnalysis::of_annotated(annotated, &[]))
    });
    let analyses: Vec<_> = analyses.collect();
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
