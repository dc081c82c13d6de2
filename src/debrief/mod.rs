//! The account of a whole game, once it is over.

mod outcome;
mod timeline;

use crate::{
    bomb::{Bomb, Outcome, TimerReading},
    document::Block,
    game::GameSpec,
    manual::Page,
    modules::shoddy_chess::{AnnotatedGame, ShoddyChess},
    text::{count, list},
    trainer::{Drill, DrillKind, GameAnalysis, Sheet, Trainer, comparison},
};

pub struct Debrief {
    pub spec: GameSpec,
    pub page: Page,
    /// `None` if it was abandoned.
    pub won: Option<bool>,
    /// Won with no strike and no wrong answer.
    pub is_clean: bool,
    pub analyses: Vec<GameAnalysis>,
    /// Empty for a drill.
    pub timeline: Vec<Block>,
}

impl Debrief {
    pub fn new(trainer: &Trainer, bomb: &Bomb) -> Self {
        let modules: Vec<_> = bomb.modules().filter_map(|(_, instance)| instance.downcast::<ShoddyChess>()).collect();
        let tracked =
            modules.iter().position(|module| Some(module.played().number) == trainer.pad.sheet().number).unwrap_or(0);
        let analyses = modules
            .iter()
            .enumerate()
            .filter_map(|(index, module)| GameAnalysis::new(module, trainer, index == tracked, bomb));
        let analyses: Vec<_> = analyses.collect();
        let won = trainer.is_over(bomb).then(|| bomb.outcome().is_none_or(|outcome| outcome == Outcome::Defused));
        let is_clean =
            won == Some(true) && bomb.strikes().is_empty() && trainer.replies.iter().all(|reply| reply.right);
        let mut page = Page::of_game(bomb, trainer.spec.drill().is_none());
        if let Some(drill) = trainer.spec.drill() {
            let played = analyses.first().map_or(0, |analysis| analysis.played);
            page.title = match won {
                Some(true) if is_clean => "Clean".to_owned(),
                Some(true) => "Finished".to_owned(),
                Some(false) | None => page.title,
            };
            page.blocks[0] = Block::text(drill_summary(drill, trainer, bomb, played));
            if drill.request.kind == DrillKind::FirstGame && won == Some(true) {
                page.blocks.extend(WHAT_COMES_NEXT.map(Block::text));
            }
        }
        if trainer.help.scratchpad.is_some() || trainer.help.hints > 0 {
            let level = trainer.help.scratchpad.map(|level| format!("the scratchpad at {level} level"));
            let hints = (trainer.help.hints > 0).then(|| count(trainer.help.hints as usize, "hint"));
            page.blocks.insert(1, Block::text(format!("Help used: {}.", list(level.into_iter().chain(hints), "and"))));
        }
        let timeline = trainer.spec.plan().map(|_| timeline::blocks(bomb)).unwrap_or_default();
        Self { spec: trainer.spec.clone(), page, won, is_clean, analyses, timeline }
    }

    /// What a defuser and the experts who wrote `sheets` look at together, after the result and its causes.
    pub fn for_team(&self, sheets: &[Sheet]) -> Vec<Block> {
        [comparison::blocks(&self.analyses, sheets), self.timeline.clone()].concat()
    }

    /// How it ended and what went wrong.
    pub fn account(&self) -> Vec<Block> {
        self.page.blocks.iter().cloned().chain(self.analyses.iter().flat_map(GameAnalysis::account)).collect()
    }

    /// `None` for a game that today's rules cannot play.
    pub fn again_from(&self, analysis: &GameAnalysis, stage: usize) -> Option<Drill> {
        let AnnotatedGame { seen, uses_logged_movers, .. } = &analysis.annotated;
        let queues = Some(analysis.annotated.end().queues().fingerprint());
        (!uses_logged_movers && !seen.coordinates.0.is_empty())
            .then(|| Drill::again_from(seen.clone(), queues, stage, self.spec.drill()))
    }
}

const WHAT_COMES_NEXT: [&str; 2] = [
    "That is the whole module. Long games add three rules: a pawn on the far rank moves as a queen but keeps its name, \
     a chess module on the bomb swaps the two digits, and when a king is captured you press !!! at once.",
    "Play “Who moves?” next, and then “The real thing”. “One situation” has a short game for each of those rules.",
];

fn drill_summary(drill: &Drill, trainer: &Trainer, bomb: &Bomb, played: usize) -> String {
    let answers = trainer.replies.iter().filter(|reply| reply.stage > 0);
    let what = match drill.request.kind {
        DrillKind::Rebuild if bomb.outcome() == Some(Outcome::OutOfTime) => "out of time".to_owned(),
        DrillKind::Rebuild => format!("the board after {}", count(drill.from, "stage")),
        DrillKind::RealThing | DrillKind::FirstGame => count(played, "stage"),
        _ => format!("{} of {} right", answers.clone().filter(|reply| reply.right).count(), answers.count()),
    };
    let seconds = bomb.now().as_secs();
    let time = if seconds < 60 { count(seconds as usize, "second") } else { TimerReading(bomb.now()).to_string() };
    format!("{} · {what} in {time}, {}.", drill.title(), count(bomb.strikes().len(), "strike"))
}
