//! The record that a team's debrief is made from: the games as they were played, and the sheets at each submission.

use std::sync::Arc;

use crate::{
    bomb::{Bomb, Module, ModuleInstance, Slot},
    module_api::ModuleDef,
    modules::shoddy_chess::{AnnotatedGame, Placement, Rules, ShoddyChess},
    trainer::{Sheet, forget_me_not::DigitNotes},
};

/// One module's game, as far as it was played, with every board that was submitted.
#[derive(Clone)]
pub struct PlayedGame {
    pub slot: Slot,
    pub annotated: AnnotatedGame,
    pub submitted: Vec<Placement>,
}

impl PlayedGame {
    /// Returns each game on `bomb`, also one that has shown only its number.
    pub fn all_on(bomb: &Bomb, rules: &Rules) -> Vec<Self> {
        let has_game = |(_, module): &(Slot, &ShoddyChess)| !module.is_solved() || !module.submitted().is_empty();
        let played = |(slot, module): (Slot, &ShoddyChess)| {
            Some(Self {
                slot,
                annotated: rules.annotate(&module.played()).ok()?,
                submitted: module.submitted().to_vec(),
            })
        };
        modules(bomb).filter(has_game).filter_map(played).collect()
    }

    /// Returns the whole game of a newly dealt module, or `None` if it is not Shoddy Chess.
    pub fn unplayed(slot: Slot, def: &ModuleDef, instance: &ModuleInstance) -> Option<Self> {
        let annotated = instance.downcast::<ShoddyChess>()?.annotate_whole_game(def.rules()?);
        Some(Self { slot, annotated, submitted: Vec::new() })
    }
}

fn modules(bomb: &Bomb) -> impl Iterator<Item = (Slot, &ShoddyChess)> {
    bomb.modules().filter_map(|(slot, instance)| Some((slot, instance.downcast()?)))
}

#[derive(Debug, Clone)]
pub struct ExpertSheet {
    /// The expert's number in this round, from 1.
    pub expert: usize,
    /// This tells one expert's sheets apart.
    pub id: u32,
    pub sheet: Arc<Sheet>,
    /// Whether the expert's page was out of reach, so that it may have had more on it.
    pub is_offline: bool,
}

impl ExpertSheet {
    /// Makes the sheets of an expert who works alone.
    pub fn all_of_one(sheets: impl IntoIterator<Item = Sheet>) -> Vec<Self> {
        (0..).zip(sheets).map(|(id, sheet)| Self { expert: 1, id, sheet: sheet.into(), is_offline: false }).collect()
    }
}

/// The experts' sheets as they stood at each submission, and at the end.
#[derive(Debug, Clone, Default)]
pub struct SheetLog {
    /// The sheets, after the module's slot and the index of its submission.
    at_submissions: Vec<((Slot, usize), Vec<ExpertSheet>)>,
    /// The submissions that are accounted for. Those of a resumed game's earlier sitting have no sheets.
    seen: Vec<(Slot, usize)>,
    /// How many strikes and solves the bomb had at the last look. Each submission is one or the other.
    events: usize,
    pub last: Vec<ExpertSheet>,
    /// What each expert had noted for Forget Me Not at the end.
    pub digit_notes: Vec<DigitNotes>,
}

impl SheetLog {
    pub fn starting_at(bomb: &Bomb) -> Self {
        Self { seen: submissions(bomb), events: bomb.timed_events().len(), ..Self::default() }
    }

    /// Keeps the `sheets` if a board has been submitted since the last call.
    pub fn record(&mut self, bomb: &Bomb, sheets: impl Fn() -> Vec<ExpertSheet>) {
        if std::mem::replace(&mut self.events, bomb.timed_events().len()) == self.events {
            return;
        }
        let before = std::mem::replace(&mut self.seen, submissions(bomb));
        if before.len() != self.seen.len() {
            let new = self.seen.iter().filter(|submission| !before.contains(submission));
            self.at_submissions.extend(new.map(|&submission| (submission, sheets())));
        }
    }

    pub fn ending_with(self, last: Vec<ExpertSheet>) -> Self {
        Self { last, ..self }
    }

    /// Returns the sheets at a submission, or `None` if they were not recorded.
    pub(super) fn at(&self, slot: Slot, submission: usize) -> Option<&[ExpertSheet]> {
        self.at_submissions.iter().find(|(key, _)| *key == (slot, submission)).map(|(_, sheets)| &sheets[..])
    }
}

fn submissions(bomb: &Bomb) -> Vec<(Slot, usize)> {
    modules(bomb).flat_map(|(slot, module)| (0..module.submitted().len()).map(move |index| (slot, index))).collect()
}
