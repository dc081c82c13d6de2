//! The assist level, at which the board follows the list of squares by the rules.

use super::{Edit, Scratchpad, ScratchpadLevel, Splice, Tone};
use crate::{
    modules::shoddy_chess::{NotedGame, PossibleGames, SolveError},
    text::sentence,
};

impl Scratchpad {
    /// Plays the list of squares as far as it is possible, and reports how that went.
    pub fn follow(&mut self, heard: NotedGame) {
        let possible = self.rules.possible_games(&heard);
        let rewrite = Edit::following(heard.clone(), possible.as_ref().ok());
        let sheet = self.sheet.after(&rewrite, &self.rules);
        // Only the change to the list is stored. Otherwise a stored game would grow with the square of its length.
        let edit = match self.edits.last() {
            Some(Edit::Rewrite { .. } | Edit::Follow { .. }) => {
                let splice = Splice::between(&self.sheet.notes, &heard.coordinates);
                Edit::Follow { number: heard.number, swap: heard.swap, splice }
            }
            _ => rewrite,
        };
        if sheet == self.sheet || self.push(edit, sheet) {
            self.report(&heard, possible);
        }
    }

    /// Lets the board follow the list, as the player has just chosen the assist level.
    pub(super) fn start_assisting(&mut self) {
        if let Some(heard) = self.sheet.heard().filter(|_| self.can_undo()) {
            self.follow(heard);
        }
    }

    /// Brings back the board that the player had made by hand, if nothing was written since the assist level replaced it.
    pub(super) fn stop_assisting(&mut self) {
        if let [earlier @ .., Edit::Rewrite { heard, .. }] = &self.edits[..]
            && self.base.replaying(earlier, &self.rules).heard().as_ref() == Some(heard)
        {
            self.edits.pop();
            self.undone.clear();
            self.replay_edits();
        }
    }

    /// At the assist level, reports again whether the list of squares is possible.
    pub fn report_again(&mut self) {
        if let Some(heard) = self.sheet.heard().filter(|_| self.level == ScratchpadLevel::Assist) {
            self.report(&heard, self.rules.possible_games(&heard));
        }
    }

    /// Accepts the repair at `index` among those on offer.
    pub(super) fn take_repair(&mut self, index: usize) {
        if self.repairs.is_empty() {
            self.report_again();
        }
        match self.repairs.get(index) {
            Some(repair) => self.follow(repair.repaired.clone()),
            None => self.say(Tone::Bad, "No such repair is on offer."),
        }
    }

    fn report(&mut self, heard: &NotedGame, possible: Result<PossibleGames, SolveError>) {
        let annotated = possible.as_ref().ok().and_then(|possible| self.rules.annotate(&possible.example).ok());
        match (possible, annotated) {
            (Err(unsolved), _) => {
                self.say(Tone::Bad, sentence(&unsolved));
                if matches!(unsolved, SolveError::Impossible(_)) {
                    self.repairs = self.rules.repairs(heard, self.given());
                }
            }
            (Ok(possible), _) if let Some(doubts) = possible.doubts() => {
                self.say(Tone::Plain, format!("The board shows one possibility. Uncertain: {doubts}."));
            }
            (Ok(_), Some(annotated)) => {
                let alarm = if annotated.end().dead_king().is_some() { " Press !!! now." } else { "" };
                self.say(Tone::Plain, annotated.sentence(annotated.stages.len()) + alarm);
            }
            (Ok(_), None) => {}
        }
    }
}
