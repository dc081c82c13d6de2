//! The debrief at the station: of the round that has just ended, or of a bomb that is known only by its code.

use maud::{Markup, html};

use crate::{
    debrief::Review,
    document::{Block, Table},
    manual::html::blocks,
    mission::Plan,
    module_api::{Briefing, Catalog},
    modules::shoddy_chess::ShoddyChess,
    trainer::{Debrief, Sheet, comparison},
};

pub fn of_round(review: &Review, sheets: &[Sheet]) -> Markup {
    let code = review.setup.plan().map(Plan::code).unwrap_or_default();
    html! {
        h2.won[review.won == Some(true)].lost[review.won == Some(false)] { (review.page.title) }
        (blocks(&review.account()))
        (blocks(&review.for_team(sheets)))
        p.note { "Bomb " (code) }
    }
}

/// A code tells what the bomb held, but not what the defuser did.
pub fn of_code(code: &str, sheets: &[Sheet], catalog: &Catalog) -> Result<Markup, String> {
    let plan = Plan::from_code(code, catalog).map_err(|error| error.to_string())?;
    let bomb = plan.build();
    let modules = || plan.modules.iter().zip(bomb.modules());
    let debriefs = modules().filter_map(|(kind, (_, mounted))| {
        let story = mounted.downcast::<ShoddyChess>()?.whole_story(kind.rules()?);
        Some(Debrief::of_story(story, &[]))
    });
    let debriefs: Vec<_> = debriefs.collect();
    let answers = modules().filter(|(kind, _)| kind.info.role.counts()).map(|(kind, (slot, mounted))| {
        let script = kind.script(mounted, Briefing::of(bomb.edgework())).unwrap_or_default();
        [format!("{slot} {}", kind.info.name), kind.speaker().tell(mounted, &bomb.facts()), script.join("; ")]
    });
    let answers = Table::new(["Module", "Showed at first", "Answer, with no strike"], answers);
    Ok(html! {
        h2 { "What the bomb held" }
        p { code { (bomb.edgework()) } }
        (blocks(&comparison::blocks(&debriefs, sheets)))
        (blocks(&[Block::heading("Answers"), Block::Table(answers)]))
        @for debrief in &debriefs { (blocks(&debrief.stages())) }
    })
}
