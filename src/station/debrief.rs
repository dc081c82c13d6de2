//! The debrief at the station: of the round that has just ended, or of a bomb that is known only by its code.

use maud::{Markup, html};

use crate::{
    chess::BitBoard,
    debrief::Debrief,
    document::{Block, Table},
    manual::html::blocks,
    mission::{CodeError, Plan},
    module_api::{Catalog, KnownEdgework},
    trainer::{
        ExpertSheet, GameAnalysis, PlayedGame, Sheet, SheetLog,
        forget_me_not::{DigitGame, DigitNotes},
        team_report,
    },
};

pub fn of_round(debrief: &Debrief, log: &SheetLog) -> Markup {
    let code = debrief.spec.plan().map(Plan::code).unwrap_or_default();
    html! {
        h2.won[debrief.won == Some(true)].lost[debrief.won == Some(false)] { (debrief.page.title) }
        (blocks(&debrief.account()))
        (blocks(&debrief.for_team(log)))
        p.note { "Bomb " (code) }
    }
}

/// Renders what a bomb held. Its code does not tell what the defuser did.
pub fn of_code(code: &str, sheets: Vec<Sheet>, digits: &[DigitNotes], catalog: &Catalog) -> Result<Markup, CodeError> {
    let plan = Plan::from_code(code, catalog)?;
    let bomb = plan.build();
    let modules = || plan.modules.iter().zip(bomb.modules());
    let games: Vec<_> =
        modules().filter_map(|(def, (slot, instance))| PlayedGame::unplayed(slot, def, instance)).collect();
    let log = SheetLog::default().ending_with(ExpertSheet::all_of_one(sheets));
    let answers = modules().filter(|(def, _)| def.info.role.counts()).map(|(def, (slot, instance))| {
        let script = def.solution_commands(instance, KnownEdgework::of(bomb.edgework())).unwrap_or_default();
        [format!("{slot} {}", def.info.name), def.speaker().tell(instance, &bomb.state()), script.join("; ")]
    });
    let answers = Table::new(["Module", "Showed at first", "Answer, with no strike"], answers);
    Ok(html! {
        h2 { "What the bomb held" }
        p { code { (bomb.edgework()) } }
        @if !plan.rule_seed.is_ordinary() { p { "Its rule seed was " (plan.rule_seed) "." } }
        (blocks(&team_report(&games, &log, None)))
        @for game in DigitGame::all_unplayed(&bomb) { (blocks(&game.compared_with(digits))) }
        (blocks(&[Block::heading("Answers"), Block::Table(answers)]))
        @for PlayedGame { annotated, .. } in games {
            @let caption = format!("The final board of game {}", annotated.seen.number);
            (blocks(&[Block::Boards(vec![annotated.end().board().diagram(caption, BitBoard::EMPTY)])]))
            (blocks(&GameAnalysis::of_annotated(annotated, &[]).stages()))
        }
    })
}
