//! The trainer's state in one game: the scratchpad, a drill's questions, and the help that the player has used.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    CourseStep, Exercise, Purpose, TrainerInput,
    drill::{Drill, DrillKind},
    scratchpad::{Edit, PadInput, Scratchpad, ScratchpadLevel, Tone, hints},
};
use crate::{
    bomb::{Action, Bomb, Module, ModuleInstance, Slot},
    chess::Square,
    module_api::Catalog,
    modules::shoddy_chess::{AnnotatedGame, Coordinates, NEXT_STAGE, PieceId, Rules, Seen, ShoddyChess},
};

/// The action that brings the next stage of a drill.
pub const CUE: Action = Action::Press(NEXT_STAGE);
/// The slot of a drill's only module.
pub(super) const MODULE: Slot = Slot(0);

/// The player's answer to one of a drill's questions. Stage 0 asks for the number.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DrillAnswer {
    pub stage: usize,
    pub right: bool,
    pub named: Option<PieceId>,
}

/// What an input, or the passing of time, changed in the trainer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TrainerChange {
    pub has_new_stage: bool,
    pub has_new_answer: bool,
    pub has_changed_pad: bool,
}

pub struct Trainer {
    /// The drill that is being played, or `None` on a full bomb.
    pub(super) drill: Option<Drill>,
    /// The part of the course that this game is.
    pub exercise: Option<Exercise>,
    pub pad: Scratchpad,
    pub answers: Vec<DrillAnswer>,
    /// The most helpful level at which the player has written on the scratchpad.
    pub level_used: Option<ScratchpadLevel>,
    pub hints_used: u32,
    /// The drill's whole game, which is read only to mark the player's answers.
    pub(super) solution: Option<AnnotatedGame>,
    last_hint: Option<GivenHint>,
}

#[derive(Clone, Copy)]
struct GivenHint {
    stage: usize,
    step: usize,
}

impl Trainer {
    /// Whether this is the trainer's module.
    pub fn teaches(instance: &ModuleInstance) -> bool {
        instance.downcast::<ShoddyChess>().is_some()
    }

    /// `catalog` must have the tables of this game.
    pub fn new(drill: Option<&Drill>, catalog: &Catalog) -> Self {
        let rules: &Rules = catalog.rules();
        let given = drill.filter(|drill| drill.from > 0).map(|drill| {
            let coordinates = Coordinates(drill.game.coordinates.0.iter().copied().take(drill.from).collect());
            Seen { coordinates, ..drill.game }
        });
        Self {
            drill: drill.cloned(),
            exercise: None,
            pad: Scratchpad::new(rules, given.as_ref()),
            answers: Vec::new(),
            level_used: None,
            hints_used: 0,
            solution: drill.and_then(|drill| rules.annotate(&drill.game).ok()),
            last_hint: None,
        }
    }

    pub fn drill_kind(&self) -> Option<DrillKind> {
        self.drill.as_ref().map(|drill| drill.options.kind)
    }

    /// Names the exercise or the drill. A bomb outside the course has no title.
    pub fn title(&self) -> Option<String> {
        self.exercise.map(Exercise::title).or_else(|| self.drill.as_ref().map(Drill::title))
    }

    pub(super) fn is_example(&self) -> bool {
        self.exercise.is_some_and(|exercise| exercise.purpose == Purpose::Example)
    }

    /// Whether a coach leads the player through the game, and asks again after a wrong answer.
    pub fn is_guided(&self) -> bool {
        self.is_example() || self.drill_kind() == Some(DrillKind::FirstGame)
    }

    /// Returns the most helpful level that the scratchpad may have.
    pub fn highest_level(&self) -> ScratchpadLevel {
        self.exercise.and_then(|exercise| exercise.step.whole_game()).map_or(ScratchpadLevel::Assist, |game| game.level)
    }

    /// Whether the player may ask for hints. The games that count for the course have none.
    pub fn has_hints(&self) -> bool {
        self.exercise.is_none() || self.is_example()
    }

    /// Whether the player may write on the scratchpad. Most drills write it for the player.
    pub fn is_pad_editable(&self) -> bool {
        self.drill_kind().is_none_or(|kind| kind == DrillKind::RealThing)
    }

    /// Carries out an input. The reply to it, if there is one, becomes the scratchpad's remark.
    pub fn apply(&mut self, input: TrainerInput, bomb: &mut Bomb) -> TrainerChange {
        // The remark that explains the repairs on offer stays with them.
        self.pad.remark.take_if(|_| input != TrainerInput::NextStage || self.pad.repairs.is_empty());
        self.track_change(bomb, |trainer, bomb| match input {
            TrainerInput::NextStage => trainer.next_stage(bomb),
            TrainerInput::Hint if !trainer.has_hints() => {
                trainer.pad.say(Tone::Bad, "This game of the course has no hints.")
            }
            TrainerInput::Hint => trainer.hint(bomb),
            TrainerInput::Pad(PadInput::SetLevel(level)) if level > trainer.highest_level() => {
                trainer.pad.say(Tone::Bad, format!("This step is played at {} level.", trainer.highest_level()))
            }
            TrainerInput::NameMover(piece) => trainer.name_mover(piece, bomb),
            TrainerInput::Pad(input) => match (input, trainer.open_question(bomb), &trainer.solution) {
                (PadInput::Number { number, swap }, Some(0), Some(solution)) => {
                    trainer.mark(0, number.cursors(swap) == solution.after(0).cursors(), None)
                }
                (input, ..) => trainer.write(input),
            },
        })
    }

    /// Lets time pass, and brings the stages that fall due. A question that is still open then counts as wrong.
    pub fn advance_to(&mut self, at: Duration, bomb: &mut Bomb) -> TrainerChange {
        self.track_change(bomb, |trainer, bomb| {
            while let Some(due) = trainer.next_cue_time(bomb).filter(|&due| due <= at) {
                bomb.advance_to(due);
                if let Some(stage) = trainer.open_question(bomb) {
                    trainer.mark(stage, false, None);
                }
                bomb.act(MODULE, CUE);
            }
            bomb.advance_to(at);
        })
    }

    fn track_change(&mut self, bomb: &mut Bomb, change: impl FnOnce(&mut Self, &mut Bomb)) -> TrainerChange {
        let (actions, answers, edits) = (bomb.log().len(), self.answers.len(), self.pad.edits().len());
        change(self, bomb);
        TrainerChange {
            has_new_stage: bomb.log().len() != actions,
            has_new_answer: self.answers.len() != answers,
            has_changed_pad: self.pad.edits().len() != edits,
        }
    }

    /// Lets the player change the scratchpad, and records that as help.
    fn write(&mut self, input: PadInput) {
        if !self.is_pad_editable() {
            return self.pad.say(Tone::Bad, "In this drill the scratchpad is filled in for you.");
        }
        let edits = self.pad.edits().len();
        self.pad.apply(input);
        // A refused move tells the player something, so it counts as help too.
        if self.pad.edits().len() > edits || self.pad.remark.is_some() {
            self.level_used = self.level_used.max(Some(self.pad.level()));
        }
    }

    /// Returns the module of a drill, or `None` on a full bomb.
    pub(super) fn module<'a>(&self, bomb: &'a Bomb) -> Option<&'a ShoddyChess> {
        self.drill.as_ref().and_then(|_| bomb.module(MODULE).downcast())
    }

    /// Returns the stage whose mover the player must name now. Stage 0 asks for the number.
    pub fn open_question(&self, bomb: &Bomb) -> Option<usize> {
        let module = self.module(bomb).filter(|_| self.drill_kind().is_some_and(DrillKind::asks_for_movers))?;
        let sheet = self.pad.sheet();
        let stage = if sheet.number.is_none() { 0 } else { sheet.moves.len() + 1 };
        (stage <= module.stage_shown(bomb.now())).then_some(stage)
    }

    /// Whether a drill has reached its board.
    pub fn is_board_open(&self, bomb: &Bomb) -> bool {
        self.module(bomb).is_some_and(ShoddyChess::is_board_called) && self.open_question(bomb).is_none()
    }

    /// Whether a drill that ends before the board has been played through.
    pub fn has_finished_early(&self, bomb: &Bomb) -> bool {
        let teaches_board = self.exercise.is_some_and(|exercise| exercise.step == CourseStep::Board);
        self.drill.as_ref().is_some_and(|drill| !drill.needs_board()) && !teaches_board && self.is_board_open(bomb)
    }

    fn name_mover(&mut self, piece: PieceId, bomb: &Bomb) {
        match (self.open_question(bomb), &self.solution) {
            (Some(0), _) => self.pad.say(Tone::Bad, "First type the number."),
            (Some(stage), Some(solution)) => {
                self.mark(stage, solution.stages[stage - 1].choice.piece == piece, Some(piece))
            }
            _ => self.pad.say(Tone::Plain, "No stage is waiting for an answer."),
        }
    }

    /// Tells the player whether an answer was right, and makes the true move on the scratchpad.
    fn mark(&mut self, stage: usize, right: bool, named: Option<PieceId>) {
        let Some(solution) = &self.solution else { return };
        let verdict = match named {
            _ if right => "Right.".to_owned(),
            Some(piece) => format!("Not {piece}."),
            None if stage == 0 => "Not quite.".to_owned(),
            None => "Too late.".to_owned(),
        };
        let text = format!("{verdict} {}", solution.sentence(stage));
        if !right && self.is_guided() {
            self.answers.push(DrillAnswer { stage, right, named });
            return self.pad.say(Tone::Bad, format!("{text} Try again."));
        }
        self.pad.edit(match stage.checked_sub(1).map(|index| &solution.stages[index]) {
            Some(truth) => Edit::Move(truth.choice.from, truth.to),
            None => Edit::Number { number: solution.seen.number, swap: solution.seen.swap },
        });
        self.answers.push(DrillAnswer { stage, right, named });
        self.pad.say(if right { Tone::Good } else { Tone::Bad }, text);
    }

    /// Whether a drill is ready to go on to its next stage, or to its board.
    pub fn has_next_stage(&self, bomb: &Bomb) -> bool {
        self.module(bomb).is_some_and(|module| !module.is_board_called() && module.busy_until(&bomb.state()).is_none())
    }

    fn next_stage(&mut self, bomb: &mut Bomb) {
        match self.open_question(bomb) {
            Some(0) => self.pad.say(Tone::Bad, "First type the number."),
            Some(_) => self.pad.say(Tone::Bad, "First name the piece that moved."),
            None if self.has_next_stage(bomb) => bomb.act(MODULE, CUE),
            None => {}
        }
    }

    /// Returns the time at which a paced drill brings its next stage.
    pub fn next_cue_time(&self, bomb: &Bomb) -> Option<Duration> {
        let pace = Duration::from_secs(self.drill.as_ref()?.options.pace?.max(2).into());
        let last = bomb.log().iter().rfind(|done| done.action == CUE).map_or(Duration::ZERO, |done| done.at);
        (bomb.outcome().is_none() && !self.module(bomb)?.is_board_called()).then_some(last + pace)
    }

    /// Returns the stage and the square that a drill's module shows.
    pub fn on_display(&self, bomb: &Bomb) -> Option<(usize, Square)> {
        let module = self.module(bomb)?;
        let stage = module.stage_shown(bomb.now());
        Some((stage, *module.played().coordinates.0.get(stage.checked_sub(1)?)?))
    }

    /// Returns which of the three steps the next hint would be, counted from 1.
    pub fn hint_step(&self) -> usize {
        let earlier = self.last_hint.filter(|hint| hint.stage == self.pad.sheet().moves.len() + 1);
        earlier.map_or(1, |hint| (hint.step + 1).min(hints::STEPS))
    }

    fn hint(&mut self, bomb: &Bomb) {
        let step = self.hint_step();
        match hints::hint(self.pad.sheet(), self.pad.rules(), step, self.on_display(bomb)) {
            Ok(hint) => {
                self.last_hint = Some(GivenHint { stage: self.pad.sheet().moves.len() + 1, step });
                self.hints_used = self.hints_used.saturating_add(1);
                self.pad.say(Tone::Plain, hint);
            }
            Err(error) => self.pad.say(Tone::Plain, error.to_string()),
        }
    }
}
