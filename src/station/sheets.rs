//! The experts' sheets in one round. They are frozen when it ends, so that everyone gets the same debrief.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    bomb::Bomb,
    trainer::{ExpertSheet, Sheet, SheetLog, forget_me_not::DigitNotes},
};

pub const MAX_SHEETS: usize = 200;

#[derive(Default)]
pub struct RoundSheets {
    /// The sheets, by the ids of the expert and of the tracker.
    sheets: BTreeMap<(u32, u32), Arc<Sheet>>,
    /// The ids of the experts, in the order in which they first wrote something.
    experts: Vec<u32>,
    /// What each expert has noted for Forget Me Not, by the expert's id.
    digit_notes: BTreeMap<u32, DigitNotes>,
    log: SheetLog,
    is_frozen: bool,
}

impl RoundSheets {
    pub fn starting_at(bomb: &Bomb) -> Self {
        Self { log: SheetLog::starting_at(bomb), ..Self::default() }
    }

    /// Stores a sheet. With `kept`, the expert's sheets that have other ids are dropped, as they were cleared or removed.
    pub fn store(&mut self, key @ (expert, _): (u32, u32), sheet: &Sheet, kept: Option<&[u32]>) {
        if self.is_frozen {
            return;
        }
        self.sheets.retain(|&(owner, id), _| owner != expert || kept.is_none_or(|kept| kept.contains(&id)));
        if !sheet.is_blank() && self.number_of(expert).is_none() && self.experts.len() < MAX_SHEETS {
            self.experts.push(expert);
        }
        if self.sheets.len() < MAX_SHEETS || self.sheets.contains_key(&key) {
            self.sheets.insert(key, Arc::new(sheet.clone()));
        }
    }

    pub fn store_digits(&mut self, expert: u32, notes: DigitNotes) {
        if !self.is_frozen && (self.digit_notes.len() < MAX_SHEETS || self.digit_notes.contains_key(&expert)) {
            self.digit_notes.insert(expert, notes);
        }
    }

    fn number_of(&self, expert: u32) -> Option<usize> {
        self.experts.iter().position(|&known| known == expert).map(|index| index + 1)
    }

    /// Returns the number by which the debrief calls an expert, if there are several.
    pub fn number_among_several(&self, expert: u32) -> Option<usize> {
        self.number_of(expert).filter(|_| self.experts.len() > 1)
    }

    /// Keeps the sheets as they stand if a board has just been submitted, and for good if the game `is_over`.
    pub fn follow(&mut self, bomb: &Bomb, is_over: bool, is_present: impl Fn(u32) -> bool) {
        if self.is_frozen {
            return;
        }
        let mut log = std::mem::take(&mut self.log);
        let sheet = |(&(expert, id), sheet): (&(u32, u32), &Arc<Sheet>)| {
            Some(ExpertSheet {
                expert: self.number_of(expert)?,
                id,
                sheet: sheet.clone(),
                is_offline: !is_present(expert),
            })
        };
        let sheets = || self.sheets.iter().filter_map(sheet).collect();
        log.record(bomb, sheets);
        if is_over {
            log.digit_notes = self.digit_notes.values().cloned().collect();
        }
        (self.log, self.is_frozen) = (if is_over { log.ending_with(sheets()) } else { log }, is_over);
    }

    pub fn log(&self) -> &SheetLog {
        &self.log
    }
}
