//! The scratchpad: a sheet with undo, at three levels of help.
//!
//! It is given the rules and what the player writes, and never the module, so it cannot leak a stage.

mod from_reports;
pub(super) mod hints;
mod sheet;

pub use sheet::{Edit, Sheet};

use crate::{
    chess::{Color, Square, side_name},
    modules::shoddy_chess::{
        MAX_STAGES, NotedGame, PossibleGames, QueueCursor, Repair, Rules, Seen, SolveError, SquareCall, StartNumber,
    },
    text::{list, named_enum, sentence},
};

pub const MAX_EDITS: usize = 3000;
/// The edits may hold this many squares in all, which keeps a saved game far below the size that can be read back.
const MAX_STORED_SQUARES: usize = 1_000_000;

named_enum! {
    #[derive(Default)]
    pub enum ScratchpadLevel as "a level" {
        Paper = "paper",
        #[default]
        Board = "board",
        Assist = "assist",
    }
}

impl ScratchpadLevel {
    pub fn purpose(self) -> &'static str {
        match self {
            Self::Paper => "Checks nothing",
            Self::Board => "Refuses moves that chess does not allow",
            Self::Assist => "Give a square, and it makes the move",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// The reply to what the player did last.
#[derive(Debug, Clone, PartialEq)]
pub struct Remark {
    pub tone: Tone,
    pub text: String,
}

pub struct Scratchpad {
    rules: Rules,
    /// The stages that a drill gives at the start. They cannot be undone.
    base: Sheet,
    sheet: Sheet,
    edits: Vec<Edit>,
    /// The edits that redo brings back, with the next one last.
    pub undone: Vec<Edit>,
    level: ScratchpadLevel,
    pub remark: Option<Remark>,
    /// The repairs on offer while the list of squares is impossible.
    pub repairs: Vec<Repair>,
}

impl Scratchpad {
    /// Starts a scratchpad at the default level, with the stages that a drill gives already on it.
    pub fn new(rules: &Rules, given: Option<&Seen>) -> Self {
        let mut base = Sheet::blank();
        if let Some(seen) = given {
            base.apply(&Edit::whole_game(seen), rules);
        }
        Self {
            rules: rules.clone(),
            sheet: base.clone(),
            base,
            edits: Vec::new(),
            undone: Vec::new(),
            level: ScratchpadLevel::default(),
            remark: None,
            repairs: Vec::new(),
        }
    }

    /// Brings back the level and the edits of a stored scratchpad.
    pub fn restore(&mut self, level: ScratchpadLevel, edits: Vec<Edit>) {
        (self.level, self.edits) = (level, edits);
        self.replay_edits();
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    pub fn level(&self) -> ScratchpadLevel {
        self.level
    }

    /// Returns how many stages the drill gave at the start.
    pub fn given(&self) -> usize {
        self.base.moves.len()
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.remark = Some(Remark { tone, text: text.into() });
    }

    /// Makes an edit, unless the scratchpad is full. The remark then says so, and is `None` otherwise.
    pub fn edit(&mut self, edit: Edit) {
        let mut sheet = self.sheet.clone();
        sheet.apply(&edit, &self.rules);
        let squares: usize = self.edits.iter().chain([&edit]).map(Edit::listed_squares).sum();
        if sheet.notes.len() > MAX_STAGES {
            return self.refuse_more_stages();
        }
        if self.edits.len() >= MAX_EDITS || squares > MAX_STORED_SQUARES {
            return self.say(Tone::Bad, "The scratchpad cannot take any more steps. Undo some to make room.");
        }
        self.sheet = sheet;
        self.edits.push(edit);
        self.undone.clear();
        self.remark = None;
        self.repairs.clear();
    }

    fn refuse_more_stages(&mut self) {
        self.say(Tone::Bad, format!("The scratchpad holds at most {MAX_STAGES} stages."));
    }

    fn replay_edits(&mut self) {
        self.sheet = self.base.clone();
        // A rewrite starts afresh, so the edits before it leave no trace.
        let start = self.edits.iter().rposition(|edit| matches!(edit, Edit::Rewrite { .. })).unwrap_or(0);
        self.edits[start..].iter().for_each(|edit| self.sheet.apply(edit, &self.rules));
        self.remark = None;
        self.repairs.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.edits.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.undone.extend(self.edits.pop());
        self.replay_edits();
    }

    pub fn redo(&mut self) {
        self.edits.extend(self.undone.pop());
        self.replay_edits();
    }

    pub fn set_level(&mut self, level: ScratchpadLevel) {
        if std::mem::replace(&mut self.level, level) != level
            && level == ScratchpadLevel::Assist
            && let Some(heard) = self.sheet.heard().filter(|_| self.can_undo())
        {
            self.follow(heard);
        }
    }

    pub fn set_number(&mut self, number: StartNumber, swap: bool) {
        if self.given() > 0 {
            self.say(Tone::Bad, "The number is given in this drill.");
        } else if self.level == ScratchpadLevel::Assist {
            self.follow(NotedGame { number, swap, coordinates: self.sheet.notes.clone() });
        } else {
            self.edit(Edit::Number { number, swap });
        }
    }

    /// Writes the coordinate of `stage`, or of the next one.
    pub fn note(&mut self, stage: Option<usize>, call: SquareCall) {
        let next = self.sheet.notes.len() + 1;
        let stage = stage.unwrap_or(next);
        if !(self.given() + 1..=next).contains(&stage) {
            return self
                .say(Tone::Bad, format!("Stage {stage} cannot be written; use {} to {next}.", self.given() + 1));
        }
        let note = Edit::Note { stage, call };
        let mut noted = self.sheet.clone();
        noted.apply(&note, &self.rules);
        match noted.heard() {
            Some(heard) if self.level == ScratchpadLevel::Assist => self.follow(heard),
            None if self.level == ScratchpadLevel::Assist => {
                self.edit(note);
                if self.remark.is_none() {
                    self.say(Tone::Plain, "Noted. The moves will be made once you have written the number.");
                }
            }
            _ => self.edit(note),
        }
    }

    /// Writes coordinates from `stage` on. A long list is searched once, and not after each of them.
    pub fn note_all(&mut self, stage: Option<usize>, mut calls: Vec<SquareCall>) {
        let first = stage.unwrap_or(self.sheet.notes.len() + 1);
        if first.saturating_add(calls.len()) > MAX_STAGES + 1 && first <= self.sheet.notes.len() + 1 {
            return self.refuse_more_stages();
        }
        let Some(last) = calls.pop() else { return };
        let level = std::mem::replace(&mut self.level, ScratchpadLevel::Paper);
        calls.iter().enumerate().for_each(|(nth, &call)| self.note(Some(first.saturating_add(nth)), call));
        self.level = level;
        self.note(Some(first.saturating_add(calls.len())), last);
    }

    pub fn move_piece(&mut self, from: Square, to: Square) {
        let Some(piece) = self.sheet.board[from] else {
            return self.say(Tone::Bad, format!("Nothing stands on {from}."));
        };
        let moved_last =
            self.sheet.moves[self.given().min(self.sheet.moves.len())..].last().filter(|last| last.piece == piece);
        let reach: Vec<_> = self.sheet.position().moves_from(from).iter().map(|mv| mv.to).collect();
        let side = self.sheet.side_to_move();
        match self.level {
            _ if from == to => {}
            // No piece moves twice running, so this is a correction.
            ScratchpadLevel::Paper if moved_last.is_some() => self.edit(Edit::Amend(to)),
            ScratchpadLevel::Paper => self.edit(Edit::Move(from, to)),
            ScratchpadLevel::Assist => {
                self.say(Tone::Plain, "At this level, type the square and the move is made for you.")
            }
            ScratchpadLevel::Board if piece.color != side => {
                self.say(Tone::Bad, format!("It is {}'s move.", side_name(side)))
            }
            ScratchpadLevel::Board if reach.is_empty() => self.say(Tone::Bad, format!("{piece} cannot move.")),
            ScratchpadLevel::Board if !reach.contains(&to) => {
                self.say(Tone::Bad, format!("{piece} cannot reach {to}, only {}.", list(reach, "or")))
            }
            ScratchpadLevel::Board => self.edit(Edit::Move(from, to)),
        }
    }

    pub fn remove_piece(&mut self, square: Square) {
        match self.level {
            ScratchpadLevel::Paper if self.sheet.board[square].is_none() => {
                self.say(Tone::Bad, format!("Nothing stands on {square}."))
            }
            ScratchpadLevel::Paper => self.edit(Edit::Remove(square)),
            ScratchpadLevel::Board | ScratchpadLevel::Assist => {
                self.say(Tone::Bad, "At this level a piece leaves the board only by capture.")
            }
        }
    }

    pub fn set_cursor(&mut self, color: Color, cursor: QueueCursor) {
        if self.level != ScratchpadLevel::Assist {
            self.edit(Edit::Cursor(color, cursor));
        }
    }

    /// Accepts the repair at `index` among those on offer.
    pub fn take_repair(&mut self, index: usize) {
        match self.repairs.get(index) {
            Some(repair) => self.follow(repair.repaired.clone()),
            None => self.say(Tone::Bad, "No such repair is on offer."),
        }
    }

    /// Plays the list of squares as far as it is possible, and reports how that went.
    pub fn follow(&mut self, heard: NotedGame) {
        let possible = self.rules.possible_games(&heard);
        self.edit(self.shortest(Edit::following(heard.clone(), possible.as_ref().ok())));
        if self.remark.is_none() {
            self.report(&heard, possible);
        }
    }

    /// At the assist level, reports again whether the list of squares is possible.
    pub fn report_again(&mut self) {
        if let Some(heard) = self.sheet.heard().filter(|_| self.level == ScratchpadLevel::Assist) {
            self.report(&heard, self.rules.possible_games(&heard));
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

    /// Returns a single move in place of `edit` if that has the same effect. Otherwise a stored game would grow with
    /// the square of its length.
    fn shortest(&self, edit: Edit) -> Edit {
        let after = |edit: &Edit| {
            let mut sheet = self.sheet.clone();
            sheet.apply(edit, &self.rules);
            sheet
        };
        let wanted = after(&edit);
        wanted
            .moves
            .last()
            .map(|last| Edit::Move(last.from, last.to))
            .filter(|short| after(short) == wanted)
            .unwrap_or(edit)
    }
}
