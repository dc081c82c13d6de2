//! Everything beside the bomb in one game: the scratchpad, a drill's questions, and the help that was used.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{DrillKind, Edit, Scratchpad, ScratchpadLevel, Tone, scratchpad::hints};
use crate::{
    bomb::{Action, Bomb, Module, Slot},
    chess::Square,
    game::{Assists, GameSpec},
    module_api::Catalog,
    modules::shoddy_chess::{AnnotatedGame, Coordinates, NEXT_STAGE, PieceId, Rules, Seen, ShoddyChess, StartNumber},
};

/// The answer to one of a drill's questions. Stage 0 asks for the number.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DrillAnswer {
    pub stage: usize,
    pub right: bool,
    pub named: Option<PieceId>,
}

pub struct Trainer {
    pub spec: GameSpec,
    pub pad: Scratchpad,
    pub replies: Vec<DrillAnswer>,
    pub help: Assists,
    /// A drill's whole game. Only the marking of answers reads it.
    pub(super) annotated: Option<AnnotatedGame>,
    /// The stage that the last hint was for, and its step.
    hinted: (usize, usize),
}

/// The action that brings the next stage of a drill.
pub const CUE: Action = Action::Press(NEXT_STAGE);

/// Where a drill has its module.
pub const MODULE: Slot = Slot(0);

impl Trainer {
    pub fn new(spec: GameSpec, catalog: &Catalog, level: ScratchpadLevel, edits: Vec<Edit>) -> Self {
        let rules: &Rules = spec.defs(catalog).into_iter().find_map(|kind| kind.rules()).unwrap_or(catalog.rules());
        let drill = spec.drill();
        let given = drill.filter(|drill| drill.from > 0).map(|drill| {
            let coordinates = Coordinates(drill.game.coordinates.0.iter().copied().take(drill.from).collect());
            Seen { coordinates, ..drill.game }
        });
        let annotated = drill.and_then(|drill| rules.annotate(&drill.game).ok());
        let pad = Scratchpad::new(rules, given.as_ref(), level, edits);
        Self { spec, pad, replies: Vec::new(), help: Assists::default(), annotated, hinted: (0, 0) }
    }

    pub fn kind(&self) -> Option<DrillKind> {
        self.spec.drill().map(|drill| drill.request.kind)
    }

    /// In the other drills it is kept for the player.
    pub fn is_pad_free(&self) -> bool {
        self.kind().is_none_or(|kind| kind == DrillKind::RealThing)
    }

    /// Lets the player write on the scratchpad, and notes the help.
    pub fn write(&mut self, change: impl FnOnce(&mut Scratchpad)) {
        if !self.is_pad_free() {
            return self.pad.say(Tone::Bad, "In this drill the scratchpad is kept for you.");
        }
        let before = (self.pad.edits().len(), self.pad.remark.take());
        change(&mut self.pad);
        // A refusal is help too.
        if self.pad.edits().len() > before.0 || self.pad.remark.is_some() {
            self.help.scratchpad = self.help.scratchpad.max(Some(self.pad.level()));
        }
    }

    pub fn module<'a>(&self, bomb: &'a Bomb) -> Option<&'a ShoddyChess> {
        self.spec.drill().and_then(|_| bomb.module(MODULE).downcast())
    }

    /// The stage whose mover the player must name. At 0 it is the number that is wanted.
    pub fn asking(&self, bomb: &Bomb) -> Option<usize> {
        let module = self.module(bomb).filter(|_| self.kind().is_some_and(DrillKind::asks))?;
        let sheet = self.pad.sheet();
        let stage = if sheet.number.is_none() { 0 } else { sheet.moves.len() + 1 };
        (stage <= module.stage_shown(bomb.now())).then_some(stage)
    }

    /// In a drill.
    pub fn is_board_open(&self, bomb: &Bomb) -> bool {
        self.module(bomb).is_some_and(ShoddyChess::is_board_called) && self.asking(bomb).is_none()
    }

    pub fn is_over(&self, bomb: &Bomb) -> bool {
        let ends_before_board = self.spec.drill().is_some_and(|drill| !drill.needs_board());
        bomb.outcome().is_some() || (ends_before_board && self.is_board_open(bomb))
    }

    pub fn enter_number(&mut self, number: StartNumber, swap: bool, bomb: &Bomb) {
        match (self.asking(bomb), &self.annotated) {
            (Some(0), Some(annotated)) => self.mark(0, number.cursors(swap) == annotated.after(0).cursors(), None),
            _ => self.write(|pad| pad.set_number(number, swap)),
        }
    }

    pub fn name_mover(&mut self, piece: PieceId, bomb: &Bomb) {
        match (self.asking(bomb), &self.annotated) {
            (Some(0), _) => self.pad.say(Tone::Bad, "First type the number."),
            (Some(stage), Some(annotated)) => {
                self.mark(stage, annotated.stages[stage - 1].choice.piece == piece, Some(piece))
            }
            _ => self.pad.say(Tone::Plain, "No stage is waiting for an answer."),
        }
    }

    /// Tells the player at once, and brings the scratchpad in line with the truth.
    fn mark(&mut self, stage: usize, right: bool, named: Option<PieceId>) {
        let Some(annotated) = &self.annotated else { return };
        let verdict = match named {
            _ if right => "Right.".to_owned(),
            Some(piece) => format!("Not {piece}."),
            None if stage == 0 => "Not quite.".to_owned(),
            None => "Too late.".to_owned(),
        };
        let text = format!("{verdict} {}", annotated.sentence(stage));
        if !right && self.kind() == Some(DrillKind::FirstGame) {
            return self.pad.say(Tone::Bad, format!("{text} Try again."));
        }
        self.pad.edit(match stage.checked_sub(1).map(|index| &annotated.stages[index]) {
            Some(truth) => Edit::Move(truth.choice.from, truth.to),
            None => Edit::Number { number: annotated.seen.number, swap: annotated.seen.swap },
        });
        self.replies.push(DrillAnswer { stage, right, named });
        self.pad.say(if right { Tone::Good } else { Tone::Bad }, text);
    }

    /// Whether a drill has stages, or the call for its board, still to come.
    pub fn takes_cue(&self, bomb: &Bomb) -> bool {
        self.module(bomb).is_some_and(|module| !module.is_board_called() && module.busy_until(&bomb.state()).is_none())
    }

    pub fn next_stage(&mut self, bomb: &mut Bomb) {
        match self.asking(bomb) {
            Some(0) => self.pad.say(Tone::Bad, "First type the number."),
            Some(_) => self.pad.say(Tone::Bad, "First name the piece that moved."),
            None if self.takes_cue(bomb) => {
                self.pad.remark.take_if(|_| self.pad.repairs.is_empty());
                bomb.act(MODULE, CUE);
            }
            None => {}
        }
    }

    /// When the next stage comes by itself.
    pub fn next_cue(&self, bomb: &Bomb) -> Option<Duration> {
        let pace = Duration::from_secs(self.spec.drill()?.request.pace?.max(2).into());
        let last = bomb.log().iter().rfind(|done| done.action == CUE).map_or(Duration::ZERO, |done| done.at);
        (bomb.outcome().is_none() && !self.module(bomb)?.is_board_called()).then_some(last + pace)
    }

    /// Lets time pass, and brings the stages that fall due. A question that is still open then is missed.
    pub fn advance_to(&mut self, at: Duration, bomb: &mut Bomb) {
        while let Some(due) = self.next_cue(bomb).filter(|&due| due <= at) {
            bomb.advance_to(due);
            if let Some(stage) = self.asking(bomb) {
                self.mark(stage, false, None);
            }
            bomb.act(MODULE, CUE);
        }
        bomb.advance_to(at);
    }

    /// The stage and square that a drill's module shows.
    pub fn on_display(&self, bomb: &Bomb) -> Option<(usize, Square)> {
        let module = self.module(bomb)?;
        let stage = module.stage_shown(bomb.now());
        Some((stage, *module.played().coordinates.0.get(stage.checked_sub(1)?)?))
    }

    /// Which step the next hint would be, from 1.
    pub fn hint_step(&self) -> usize {
        let (stage, step) = self.hinted;
        if stage == self.pad.sheet().moves.len() + 1 { (step + 1).min(hints::STEPS) } else { 1 }
    }

    pub fn hint(&mut self, bomb: &Bomb) {
        let step = self.hint_step();
        match hints::hint(self.pad.sheet(), self.pad.rules(), step, self.on_display(bomb)) {
            Ok(hint) => {
                self.hinted = (self.pad.sheet().moves.len() + 1, step);
                self.help.hints = self.help.hints.saturating_add(1);
                self.pad.say(Tone::Plain, hint);
            }
            Err(obstacle) => self.pad.say(Tone::Plain, obstacle),
        }
    }
}
