//! What there is to learn from one game of Shoddy Chess.

pub mod comparison;
mod divergence;
pub(super) mod mistakes;

use super::{Desk, Kind};
use crate::{
    bomb::Bomb,
    document::{Block, Diagram},
    modules::shoddy_chess::{Placement, ShoddyChess, Situation, Story, View},
    text::count,
};
use divergence::Slip;
use mistakes::{Mistake, MistakeKind};

const MOST_MISTAKES: usize = 6;

#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// The stage to look at, and to go again from.
    pub stage: Option<usize>,
    pub text: String,
}

impl Finding {
    pub fn of_missed_alarm(story: &Story) -> Self {
        let stage = story.stages.len();
        Self { stage: Some(stage), text: format!("!!! was due at stage {stage}. {}", story.sentence(stage)) }
    }
}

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

impl Debrief {
    pub fn new(module: &ShoddyChess, desk: &Desk, is_tracked: bool, bomb: &Bomb) -> Option<Self> {
        let story = desk.pad.rules().tell(&module.played()).ok().filter(|story| !story.stages.is_empty())?;
        let truth = story.end().board();
        let wrong_board = module.submitted().iter().rfind(|&&board| board != truth).copied();
        let slip = divergence::find(desk.pad.sheet(), &story).filter(|_| is_tracked && desk.is_pad_free());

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
