//! What there is to learn from a game, once it is over.

use super::{
    Desk, Drill, Kind, Setup, comparison,
    mistakes::{self, Mistake, MistakeKind},
    sheet::Sheet,
    slip::{self, Slip},
    timeline,
};
use crate::{
    bomb::{Bomb, Outcome, Reading},
    manual::Page,
    modules::shoddy_chess::{Placement, ShoddyChess, Situation, Story, View},
    page::{Block, Diagram},
    text::count,
};

const MOST_MISTAKES: usize = 6;

#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// The stage to look at, and to go again from.
    pub stage: Option<usize>,
    pub text: String,
}

impl Finding {
    pub(super) fn of_missed_alarm(story: &Story) -> Self {
        let stage = story.stages.len();
        Self { stage: Some(stage), text: format!("!!! was due at stage {stage}. {}", story.sentence(stage)) }
    }
}

/// Of one Shoddy Chess module.
#[derive(Clone)]
pub struct Debrief {
    /// As far as the module played it.
    pub story: Story,
    pub findings: Vec<Finding>,
    /// The true board and the player's, if the board was reached.
    pub boards: Option<[Diagram; 2]>,
    /// The last board that was submitted in vain.
    pub wrong_board: Option<Placement>,
    /// Each stage on which the player was tested, and whether it went well.
    pub marks: Vec<(usize, bool)>,
    /// The stages that the player was shown, without those that were given.
    pub played: usize,
}

/// Of a whole game.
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
            page.blocks.insert(
                1,
                Block::text(format!("Help used: {}.", crate::text::list(level.into_iter().chain(hints), "and"))),
            );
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

impl Debrief {
    fn new(module: &ShoddyChess, desk: &Desk, is_tracked: bool, bomb: &Bomb) -> Option<Self> {
        let story = desk.pad.rules().tell(&module.played()).ok().filter(|story| !story.stages.is_empty())?;
        let truth = story.end().board();
        let wrong_board = module.submitted().iter().rfind(|&&board| board != truth).copied();
        let slip = slip::find(desk.pad.sheet(), &story).filter(|_| is_tracked && desk.is_pad_free());

        let mut findings = Vec::new();
        for reply in desk.replies.iter().filter(|reply| !reply.right && reply.stage <= story.stages.len()) {
            let said = match (reply.stage, reply.named) {
                (0, _) => "You did not get the number".to_owned(),
                (stage, Some(piece)) => format!("At stage {stage} you named {piece}"),
                (stage, None) => format!("At stage {stage} you gave no answer"),
            };
            let text = format!("{said}. {}", story.sentence(reply.stage));
            findings.push(Finding { stage: Some(reply.stage), text });
        }
        findings.extend(slip.iter().map(|Slip { stage, cause }| {
            let place = if *stage == 0 { "from the start".to_owned() } else { format!("at stage {stage}") };
            Finding { stage: Some(*stage), text: format!("Your scratchpad left the truth {place}. {cause}") }
        }));
        findings.extend(module.alarm_was_missed().then(|| Finding::of_missed_alarm(&story)));
        findings.extend(board_findings(&story, wrong_board.as_ref()));

        let yours = match (wrong_board, module.view(bomb.now())) {
            (Some(board), _) => Some(("Your last wrong board", board)),
            (None, View::Board { pieces, fixed, .. }) if *pieces != truth.only(fixed) => Some(("Your board", *pieces)),
            (None, _) => None,
        };
        let boards = yours.map(|(caption, board)| side_by_side(&story, caption, board));
        let given = desk.pad.given();
        let marks = mark_stages(module, desk, &story, slip.as_ref(), is_tracked);
        Some(Self { played: story.stages.len().saturating_sub(given), story, findings, boards, wrong_board, marks })
    }

    /// Of a game that was played elsewhere.
    pub fn of_story(story: Story, submitted: &[Placement]) -> Self {
        let wrong_board = submitted.iter().rfind(|&&board| board != story.end().board()).copied();
        let findings = board_findings(&story, wrong_board.as_ref());
        let boards = wrong_board.map(|board| side_by_side(&story, "The last wrong board", board));
        Self { played: story.stages.len(), story, findings, boards, wrong_board, marks: Vec::new() }
    }

    pub fn account(&self) -> Vec<Block> {
        let heading = (!self.findings.is_empty()).then(|| Block::heading("What went wrong"));
        let findings = self.findings.iter().map(|finding| Block::item("•", "", &finding.text));
        let boards = self.boards.iter().filter(|[truth, _]| !truth.marked.is_empty());
        heading.into_iter().chain(findings).chain(boards.map(|boards| Block::Boards(boards.to_vec()))).collect()
    }

    /// Each stage in a sentence.
    pub fn stages(&self) -> Vec<Block> {
        let stages = (0..=self.story.stages.len())
            .map(|stage| Block::item(format!("{stage:3}"), "", self.story.sentence(stage)));
        [Block::heading("Stages")].into_iter().chain(stages).collect()
    }

    /// Each situation that the player met, and whether it went well. `None` is a stage with nothing special.
    pub fn situations(&self) -> impl Iterator<Item = (Option<Situation>, bool)> {
        self.marks.iter().flat_map(|&(stage, right)| {
            let situations = &self.story.stages[stage - 1].situations;
            let plain = situations.is_empty().then_some(None);
            situations.iter().copied().map(Some).chain(plain).map(move |situation| (situation, right))
        })
    }
}

fn board_findings(story: &Story, wrong_board: Option<&Placement>) -> Vec<Finding> {
    let mistakes = wrong_board.map(|board| mistakes::diagnose(story, board)).unwrap_or_default();
    let more = mistakes.len().saturating_sub(MOST_MISTAKES);
    let more =
        (more > 0).then(|| Finding { stage: None, text: format!("The board had {} besides.", count(more, "mistake")) });
    mistakes
        .into_iter()
        .take(MOST_MISTAKES)
        .map(|Mistake { stage, text, .. }| Finding { stage, text })
        .chain(more)
        .collect()
}

fn side_by_side(story: &Story, caption: &str, board: Placement) -> [Diagram; 2] {
    let truth = story.end().board();
    let wrong = board.differences(&truth);
    [truth.diagram("The true board", wrong), board.diagram(caption, wrong)]
}

/// Answers are marked as they were given. Silent tracking is marked up to the first slip on the scratchpad,
/// or else by the first board, if that is near enough to the truth to say which stages went wrong.
fn mark_stages(
    module: &ShoddyChess,
    desk: &Desk,
    story: &Story,
    slip: Option<&Slip>,
    is_tracked: bool,
) -> Vec<(usize, bool)> {
    let last = story.stages.len();
    let mistakes = module.submitted().first().map(|board| mistakes::diagnose(story, board));
    let is_telling = |mistakes: &Vec<Mistake>| {
        mistakes.len() <= MOST_MISTAKES && mistakes.iter().all(|mistake| mistake.kind != MistakeKind::Untouched)
    };
    let mistakes = mistakes.filter(is_telling);
    let tested = match (desk.kind(), slip, &mistakes) {
        (Some(Kind::FirstGame | Kind::Rebuild), ..) => 0,
        (Some(kind), ..) if kind.asks() => desk.pad.sheet().moves.len(),
        (_, Some(slip), _) => slip.stage.max(1),
        (_, None, Some(_)) => last,
        (_, None, None) => {
            if is_tracked {
                desk.pad.sheet().moves.len()
            } else {
                0
            }
        }
    };
    let went_wrong = |stage: usize| {
        desk.replies.iter().any(|reply| !reply.right && reply.stage.max(1) == stage)
            || slip.is_some_and(|slip| slip.stage.max(1) == stage)
            || (slip.is_none() && mistakes.iter().flatten().any(|mistake| mistake.stage == Some(stage)))
            || (stage == last && module.alarm_was_missed())
    };
    let is_tested = |&stage: &usize| stage <= tested || (stage == last && module.alarm_was_missed());
    (desk.pad.given() + 1..=last).filter(is_tested).map(|stage| (stage, !went_wrong(stage))).collect()
}
