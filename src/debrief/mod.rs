//! The account of a whole game, once it is over.

mod outcome;
mod timeline;

use crate::{
    bomb::{Bomb, Outcome, Reading},
    document::Block,
    game::Setup,
    manual::Page,
    modules::shoddy_chess::{ShoddyChess, Story},
    text::{count, list},
    trainer::{Debrief, Desk, Drill, Kind, Sheet, comparison},
};

pub struct Review {
    pub setup: Setup,
    pub page: Page,
    /// `None` if it was abandoned.
    pub won: Option<bool>,
    /// Won with no strike and no wrong answer.
    pub is_clean: bool,
    pub debriefs: Vec<Debrief>,
    /// Empty for a drill.
    pub timeline: Vec<Block>,
}

impl Review {
    pub fn new(desk: &Desk, bomb: &Bomb) -> Self {
        let modules: Vec<_> = bomb.modules().filter_map(|(_, mounted)| mounted.downcast::<ShoddyChess>()).collect();
        let tracked =
            modules.iter().position(|module| Some(module.played().number) == desk.pad.sheet().number).unwrap_or(0);
        let debriefs =
            modules.iter().enumerate().filter_map(|(index, module)| Debrief::new(module, desk, index == tracked, bomb));
        let debriefs: Vec<_> = debriefs.collect();
        let won = desk.is_over(bomb).then(|| bomb.outcome().is_none_or(|outcome| outcome == Outcome::Defused));
        let is_clean = won == Some(true) && bomb.strikes().is_empty() && desk.replies.iter().all(|reply| reply.right);
        let mut page = Page::of_game(bomb, desk.setup.drill().is_none());
        if let Some(drill) = desk.setup.drill() {
            let played = debriefs.first().map_or(0, |debrief| debrief.played);
            page.title = match won {
                Some(true) if is_clean => "Clean".to_owned(),
                Some(true) => "Finished".to_owned(),
                Some(false) | None => page.title,
            };
            page.blocks[0] = Block::text(drill_summary(drill, desk, bomb, played));
            if drill.request.kind == Kind::FirstGame && won == Some(true) {
                page.blocks.extend(WHAT_COMES_NEXT.map(Block::text));
            }
        }
        if desk.help.scratchpad.is_some() || desk.help.hints > 0 {
            let level = desk.help.scratchpad.map(|level| format!("the scratchpad at {level} level"));
            let hints = (desk.help.hints > 0).then(|| count(desk.help.hints as usize, "hint"));
            page.blocks.insert(1, Block::text(format!("Help used: {}.", list(level.into_iter().chain(hints), "and"))));
        }
        let timeline = desk.setup.plan().map(|_| timeline::blocks(bomb)).unwrap_or_default();
        Self { setup: desk.setup.clone(), page, won, is_clean, debriefs, timeline }
    }

    /// What a defuser and the experts who wrote `sheets` look at together, after the result and its causes.
    pub fn for_team(&self, sheets: &[Sheet]) -> Vec<Block> {
        [comparison::blocks(&self.debriefs, sheets), self.timeline.clone()].concat()
    }

    /// How it ended and what went wrong.
    pub fn account(&self) -> Vec<Block> {
        self.page.blocks.iter().cloned().chain(self.debriefs.iter().flat_map(Debrief::account)).collect()
    }

    /// `None` for a game that today's rules cannot play.
    pub fn again_from(&self, debrief: &Debrief, stage: usize) -> Option<Drill> {
        let Story { seen, is_foreign, .. } = &debrief.story;
        let queues = Some(debrief.story.end().queues().fingerprint());
        (!is_foreign && !seen.coordinates.0.is_empty())
            .then(|| Drill::again_from(seen.clone(), queues, stage, self.setup.drill()))
    }
}

const WHAT_COMES_NEXT: [&str; 2] = [
    "That is the whole module. Long games add three rules: a pawn on the far rank moves as a queen but keeps its name, \
     a chess module on the bomb swaps the two digits, and when a king is captured you press !!! at once.",
    "Play “Who moves?” next, and then “The real thing”. “One situation” has a short game for each of those rules.",
];

fn drill_summary(drill: &Drill, desk: &Desk, bomb: &Bomb, played: usize) -> String {
    let answers = desk.replies.iter().filter(|reply| reply.stage > 0);
    let what = match drill.request.kind {
        Kind::Rebuild if bomb.outcome() == Some(Outcome::OutOfTime) => "out of time".to_owned(),
        Kind::Rebuild => format!("the board after {}", count(drill.from, "stage")),
        Kind::RealThing | Kind::FirstGame => count(played, "stage"),
        _ => format!("{} of {} right", answers.clone().filter(|reply| reply.right).count(), answers.count()),
    };
    let seconds = bomb.now().as_secs();
    let time = if seconds < 60 { count(seconds as usize, "second") } else { Reading(bomb.now()).to_string() };
    format!("{} · {what} in {time}, {}.", drill.title(), count(bomb.strikes().len(), "strike"))
}
