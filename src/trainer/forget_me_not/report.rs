//! The account of one Forget Me Not after the game: the first wrong digit, and where an expert's notes went wrong.

use std::sync::Arc;

use itertools::Itertools;

use super::{DigitNotes, notes::stage_table};
use crate::{
    bomb::{Bomb, Slot},
    document::Block,
    modules::forget_me_not::{ForgetMeNot, Rules, Stage, in_groups},
    text::count,
};

#[derive(Clone)]
pub struct DigitGame {
    slot: Slot,
    /// The stages that were shown.
    stages: Vec<Stage>,
    /// The index of the first stage that got a wrong digit, and that digit.
    first_mistake: Option<(usize, u8)>,
    rules: Arc<Rules>,
}

impl DigitGame {
    /// Returns each game on `bomb`, as far as it was shown.
    pub fn all_on(bomb: &Bomb) -> Vec<Self> {
        Self::all_with(bomb, |module| module.stage_shown(bomb.now()) + 1)
    }

    /// Returns each whole game of a newly dealt bomb.
    pub fn all_unplayed(bomb: &Bomb) -> Vec<Self> {
        Self::all_with(bomb, |module| module.stages.len())
    }

    fn all_with(bomb: &Bomb, stage_count: impl Fn(&ForgetMeNot) -> usize) -> Vec<Self> {
        let modules = bomb.modules().filter_map(|(slot, instance)| Some((slot, instance.downcast::<ForgetMeNot>()?)));
        let game = |(slot, module): (Slot, &ForgetMeNot)| Self {
            slot,
            stages: module.stages.iter().take(stage_count(module).max(module.entered + 1)).cloned().collect(),
            first_mistake: module.mistakes.first().copied(),
            rules: module.rules.clone(),
        };
        modules.map(game).filter(|game| !game.stages.is_empty()).collect()
    }

    fn shown(&self) -> Vec<u8> {
        self.stages.iter().map(|stage| stage.shown).collect()
    }

    fn heading(&self) -> Block {
        Block::heading(format!("Forget Me Not, module {}", self.slot))
    }

    /// Names the first wrong digit, and works out every stage. A game without one gets no account.
    pub fn account(&self) -> Vec<Block> {
        let Some((index, pressed)) = self.first_mistake else { return Vec::new() };
        let Some(stage) = self.stages.get(index) else { return Vec::new() };
        let hint = if pressed == stage.shown { " That is the digit that it showed, with nothing added." } else { "" };
        let text =
            format!("The first wrong digit was {pressed} at stage {}, where {}.{hint}", index + 1, stage.working());
        vec![self.heading(), Block::text(text), stage_table(&self.stages)]
    }

    /// Gives the digits and their answers, and says where each expert's `notes` first differ from them.
    pub fn compared_with(&self, notes: &[DigitNotes]) -> Vec<Block> {
        let answers = self.stages.iter().map(|stage| stage.answer).collect_vec();
        let summary = format!("It showed {}, and the answers are {}.", in_groups(&self.shown()), in_groups(&answers));
        let verdicts = notes.iter().filter(|notes| !notes.digits.trim().is_empty()).map(|notes| self.judge(notes));
        [self.heading()].into_iter().chain([summary].into_iter().chain(verdicts).map(Block::text)).collect()
    }

    fn judge(&self, notes: &DigitNotes) -> String {
        let (shown, noted) = match notes.shown() {
            Ok(noted) => (self.shown(), noted),
            Err(error) => return format!("In the expert's notes, {error}."),
        };
        let agreeing = shown.iter().zip(&noted).take_while(|(shown, noted)| shown == noted).count();
        let stage = agreeing + 1;
        match (shown.get(agreeing), noted.get(agreeing)) {
            (Some(digit), Some(_)) if noted[agreeing..] == shown[stage..] => {
                format!("The expert's notes skip the {digit} of stage {stage}, so all that follows is out of step.")
            }
            (Some(digit), Some(wrong)) => {
                format!(
                    "The first wrong digit in the expert's notes is {wrong} at stage {stage}, which showed {digit}."
                )
            }
            (Some(_), None) => format!("The expert's notes are right, but stop after {}.", count(agreeing, "stage")),
            (None, Some(_)) => {
                format!("The expert's notes go on after stage {agreeing}, which was the last one shown.")
            }
            (None, None) => self.judge_answers(notes),
        }
    }

    fn judge_answers(&self, notes: &DigitNotes) -> String {
        let Ok(worked_out) = notes.stages(&self.rules) else {
            return "The expert noted every digit rightly.".to_owned();
        };
        match self.stages.iter().zip(&worked_out).find_position(|(right, noted)| right.answer != noted.answer) {
            Some((index, (right, noted))) => format!(
                "The expert noted every digit rightly, but not the edgework: stage {} came out as {}, where {}.",
                index + 1,
                noted.answer,
                right.working()
            ),
            None => "The expert's digits and answers were all right.".to_owned(),
        }
    }
}
