//! The analysis of one game of Shoddy Chess: what the player got wrong, and at which stage.

pub(super) mod divergence;
pub(super) mod mistakes;

use super::{DrillKind, Trainer};
use crate::{
    bomb::{Bomb, Outcome, TimerReading},
    document::{Block, Diagram},
    modules::shoddy_chess::{AnnotatedGame, Placement, ShoddyChess, Situation, View},
    text::count,
};
use divergence::Divergence;
use mistakes::{Mistake, MistakeKind};

const MAX_MISTAKES: usize = 6;

#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// The stage at which it happened, from which the game can be drilled again.
    pub stage: Option<usize>,
    pub text: String,
}

impl Finding {
    pub fn of_missed_alarm(annotated: &AnnotatedGame) -> Self {
        let stage = annotated.stages.len();
        Self { stage: Some(stage), text: format!("!!! was due at stage {stage}. {}", annotated.sentence(stage)) }
    }
}

#[derive(Clone)]
pub struct GameAnalysis {
    /// The game, as far as the module played it.
    pub annotated: AnnotatedGame,
    pub findings: Vec<Finding>,
    /// The true board and the player's, if the board was reached.
    pub boards: Option<[Diagram; 2]>,
    /// Each stage on which the player was tested, and whether it went well.
    pub marks: Vec<(usize, bool)>,
    /// How many stages the player was shown, without those that a drill gave at the start.
    pub played: usize,
}

impl Trainer {
    /// Analyses each Shoddy Chess module on the bomb that has reached a stage.
    pub fn analyse(&self, bomb: &Bomb) -> Vec<GameAnalysis> {
        let modules: Vec<_> = bomb.modules().filter_map(|(_, instance)| instance.downcast::<ShoddyChess>()).collect();
        let tracked =
            modules.iter().position(|module| Some(module.played().number) == self.pad.sheet().number).unwrap_or(0);
        let analyse = |(index, module)| GameAnalysis::new(module, self, index == tracked, bomb);
        modules.into_iter().enumerate().filter_map(analyse).collect()
    }

    /// Sums up a drill in one line. Returns `None` on a full bomb.
    pub fn drill_summary(&self, bomb: &Bomb, analyses: &[GameAnalysis]) -> Option<String> {
        let drill = self.drill.as_ref()?;
        let answers = self.answers.iter().filter(|answer| answer.stage > 0);
        let what = match drill.options.kind {
            DrillKind::Rebuild if bomb.outcome() == Some(Outcome::OutOfTime) => "out of time".to_owned(),
            DrillKind::Rebuild => format!("the board after {}", count(drill.from, "stage")),
            DrillKind::RealThing | DrillKind::FirstGame => {
                count(analyses.first().map_or(0, |only| only.played), "stage")
            }
            _ => format!("{} of {} right", answers.clone().filter(|answer| answer.right).count(), answers.count()),
        };
        let seconds = bomb.now().as_secs();
        let time = if seconds < 60 { count(seconds as usize, "second") } else { TimerReading(bomb.now()).to_string() };
        Some(format!("{} · {what} in {time}, {}.", self.title()?, count(bomb.strikes().len(), "strike")))
    }
}

impl GameAnalysis {
    fn new(module: &ShoddyChess, trainer: &Trainer, is_tracked: bool, bomb: &Bomb) -> Option<Self> {
        let annotated =
            trainer.pad.rules().annotate(&module.played()).ok().filter(|annotated| !annotated.stages.is_empty())?;
        let truth = annotated.end().board();
        let wrong_board = module.submitted().iter().rfind(|&&board| board != truth).copied();
        let divergence =
            divergence::find(trainer.pad.sheet(), &annotated).filter(|_| is_tracked && trainer.is_pad_editable());

        let mut findings = Vec::new();
        for answer in trainer.answers.iter().filter(|answer| !answer.right && answer.stage <= annotated.stages.len()) {
            let said = match (answer.stage, answer.named) {
                (0, _) => "You did not get the number".to_owned(),
                (stage, Some(piece)) => format!("At stage {stage} you named {piece}"),
                (stage, None) => format!("At stage {stage} you gave no answer"),
            };
            let text = format!("{said}. {}", annotated.sentence(answer.stage));
            findings.push(Finding { stage: Some(answer.stage), text });
        }
        findings.extend(
            divergence.iter().map(|found| Finding { stage: Some(found.stage), text: found.explain(&annotated) }),
        );
        findings.extend(module.alarm_was_missed().then(|| Finding::of_missed_alarm(&annotated)));
        findings.extend(board_findings(&annotated, wrong_board.as_ref()));

        let yours = match (wrong_board, module.view(bomb.now())) {
            (Some(board), _) => Some(("Your last wrong board", board)),
            (None, View::Board { pieces, fixed, .. }) if *pieces != truth.only(fixed) => Some(("Your board", *pieces)),
            (None, _) => None,
        };
        let boards = yours.map(|(caption, board)| side_by_side(&annotated, caption, board));
        let given = trainer.pad.given();
        let marks = mark_stages(module, trainer, &annotated, divergence.as_ref(), is_tracked);
        Some(Self { played: annotated.stages.len().saturating_sub(given), annotated, findings, boards, marks })
    }

    /// Analyses a game of which only the moves and the submitted boards are known.
    pub fn of_annotated(annotated: AnnotatedGame, submitted: &[Placement]) -> Self {
        let wrong_board = submitted.iter().rfind(|&&board| board != annotated.end().board()).copied();
        let findings = board_findings(&annotated, wrong_board.as_ref());
        let boards = wrong_board.map(|board| side_by_side(&annotated, "The last wrong board", board));
        Self { played: annotated.stages.len(), annotated, findings, boards, marks: Vec::new() }
    }

    pub fn account(&self) -> Vec<Block> {
        let heading = (!self.findings.is_empty()).then(|| Block::heading("What went wrong"));
        let findings = self.findings.iter().map(|finding| Block::item("•", "", &finding.text));
        let boards = self.boards.iter().filter(|[truth, _]| !truth.marked.is_empty());
        heading.into_iter().chain(findings).chain(boards.map(|boards| Block::Boards(boards.to_vec()))).collect()
    }

    /// Explains each stage in a sentence.
    pub fn stages(&self) -> Vec<Block> {
        let stages = (0..=self.annotated.stages.len())
            .map(|stage| Block::item(format!("{stage:3}"), "", self.annotated.sentence(stage)));
        [Block::heading("Stages")].into_iter().chain(stages).collect()
    }

    /// Lists each situation that the player met, and whether it went well. `None` is a stage with nothing special.
    pub fn situations(&self) -> impl Iterator<Item = (Option<Situation>, bool)> {
        self.marks.iter().flat_map(|&(stage, right)| {
            let situations = &self.annotated.stages[stage - 1].situations;
            let plain = situations.is_empty().then_some(None);
            situations.iter().copied().map(Some).chain(plain).map(move |situation| (situation, right))
        })
    }
}

fn board_findings(annotated: &AnnotatedGame, wrong_board: Option<&Placement>) -> Vec<Finding> {
    let mistakes = wrong_board.map(|board| mistakes::diagnose(annotated, board)).unwrap_or_default();
    let more = mistakes.len().saturating_sub(MAX_MISTAKES);
    let more =
        (more > 0).then(|| Finding { stage: None, text: format!("The board had {}.", count(more, "more mistake")) });
    mistakes
        .into_iter()
        .take(MAX_MISTAKES)
        .map(|Mistake { stage, text, .. }| Finding { stage, text })
        .chain(more)
        .collect()
}

fn side_by_side(annotated: &AnnotatedGame, caption: &str, board: Placement) -> [Diagram; 2] {
    let truth = annotated.end().board();
    let wrong = board.differences(&truth);
    [truth.diagram("The true board", wrong), board.diagram(caption, wrong)]
}

/// Decides which stages count as right or wrong. A drill's answers are marked as they were given. A game without
/// questions is marked up to the first error on the scratchpad, or else by the first submitted board, if that is near
/// enough to the truth to tell which stages went wrong.
fn mark_stages(
    module: &ShoddyChess,
    trainer: &Trainer,
    annotated: &AnnotatedGame,
    divergence: Option<&Divergence>,
    is_tracked: bool,
) -> Vec<(usize, bool)> {
    let last = annotated.stages.len();
    let mistakes = module.submitted().first().map(|board| mistakes::diagnose(annotated, board));
    let is_informative = |mistakes: &Vec<Mistake>| {
        mistakes.len() <= MAX_MISTAKES && mistakes.iter().all(|mistake| mistake.kind != MistakeKind::Untouched)
    };
    let mistakes = mistakes.filter(is_informative);
    let tested = match (trainer.drill_kind(), divergence, &mistakes) {
        (Some(DrillKind::FirstGame | DrillKind::Rebuild), ..) => 0,
        _ if trainer.is_example() => return Vec::new(),
        (Some(kind), ..) if kind.asks_for_movers() => trainer.pad.sheet().moves.len(),
        (_, Some(divergence), _) => divergence.stage.max(1),
        (_, None, Some(_)) => last,
        (_, None, None) => {
            if is_tracked {
                trainer.pad.sheet().moves.len()
            } else {
                0
            }
        }
    };
    let went_wrong = |stage: usize| {
        trainer.answers.iter().any(|answer| !answer.right && answer.stage.max(1) == stage)
            || divergence.is_some_and(|divergence| divergence.stage.max(1) == stage)
            || (divergence.is_none() && mistakes.iter().flatten().any(|mistake| mistake.stage == Some(stage)))
            || (stage == last && module.alarm_was_missed())
    };
    let is_tested = |&stage: &usize| stage <= tested || (stage == last && module.alarm_was_missed());
    (trainer.pad.given() + 1..=last).filter(is_tested).map(|stage| (stage, !went_wrong(stage))).collect()
}
