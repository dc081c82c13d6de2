//! The scratchpad: a sheet with undo, at three levels of help.
//!
//! It is given the rules and what the player writes, and never the module, so it cannot leak a stage.

mod assist;
mod edit;
mod from_reports;
pub(super) mod hints;
mod input;
mod sheet;

pub use edit::Edit;
use edit::Splice;
pub use input::PadInput;
pub use sheet::Sheet;

use crate::{
    chess::{Square, side_name},
    modules::shoddy_chess::{MAX_STAGES, NotedGame, Repair, Rules, Seen, SquareCall, StartNumber},
    text::{count, list, named_enum},
};

pub const MAX_EDITS: usize = 3000;
/// The edits may hold this many squares in all, which keeps them below the size of a request to the station.
const MAX_STORED_SQUARES: usize = 200_000;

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

    /// Carries out an input. The reply to it, if there is one, becomes the remark.
    pub fn apply(&mut self, input: PadInput) {
        let stages = self.sheet.notes.len();
        match input {
            PadInput::Number { .. } | PadInput::Clear if self.given() > 0 => {
                self.say(Tone::Bad, "The number and the first stages are given in this drill.")
            }
            PadInput::Number { number, swap } => self.set_number(number, swap),
            PadInput::Note(calls) => self.change_list(stages + 1, 0, calls),
            PadInput::Fix { stage, calls } => {
                self.change_list(stage, calls.len().min((stages + 1).saturating_sub(stage)), calls)
            }
            PadInput::Insert { stage, calls } => self.change_list(stage, 0, calls),
            PadInput::Delete { stage } => self.change_list(stage, 1, Vec::new()),
            PadInput::Move { from, to } => self.move_piece(from, to),
            PadInput::Remove(square) => self.remove_piece(square),
            PadInput::SetCursor(..) if self.level == ScratchpadLevel::Assist => {}
            PadInput::SetCursor(color, cursor) => self.edit(Edit::Cursor(color, cursor)),
            PadInput::Repair(index) => self.take_repair(index),
            PadInput::SetLevel(level) => self.set_level(level),
            PadInput::Clear => self.edit(Edit::Clear),
            PadInput::Undo => {
                self.undone.extend(self.edits.pop());
                self.replay_edits();
            }
            PadInput::Redo => {
                self.edits.extend(self.undone.pop());
                self.replay_edits();
            }
        }
    }

    /// Makes an edit, unless the scratchpad is full. The remark then says so, and is `None` otherwise.
    pub fn edit(&mut self, edit: Edit) {
        let sheet = self.sheet.after(&edit, &self.rules);
        self.push(edit, sheet);
    }

    /// Adds an edit that gives `sheet`, and returns whether there was room for it.
    fn push(&mut self, edit: Edit, sheet: Sheet) -> bool {
        let squares: usize = self.edits.iter().chain([&edit]).map(Edit::listed_squares).sum();
        if sheet.notes.len() > MAX_STAGES {
            self.refuse_more_stages();
            return false;
        }
        if self.edits.len() >= MAX_EDITS || squares > MAX_STORED_SQUARES {
            self.say(Tone::Bad, "The scratchpad cannot take any more steps. Undo some to make room.");
            return false;
        }
        self.sheet = sheet;
        self.edits.push(edit);
        self.undone.clear();
        self.remark = None;
        self.repairs.clear();
        true
    }

    fn refuse_more_stages(&mut self) {
        self.say(Tone::Bad, format!("The scratchpad holds at most {MAX_STAGES} stages."));
    }

    fn replay_edits(&mut self) {
        self.sheet = self.base.replaying(&self.edits, &self.rules);
        self.remark = None;
        self.repairs.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.edits.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn set_level(&mut self, level: ScratchpadLevel) {
        match (std::mem::replace(&mut self.level, level), level) {
            (before, after) if before == after => {}
            (_, ScratchpadLevel::Assist) => self.start_assisting(),
            (ScratchpadLevel::Assist, _) => self.stop_assisting(),
            _ => {}
        }
    }

    fn set_number(&mut self, number: StartNumber, swap: bool) {
        if self.level == ScratchpadLevel::Assist {
            self.follow(NotedGame { number, swap, coordinates: self.sheet.notes.clone() });
        } else {
            self.edit(Edit::Number { number, swap });
        }
    }

    /// Puts `calls` in the place of so many stages, from `stage` on.
    fn change_list(&mut self, stage: usize, removes: usize, calls: Vec<SquareCall>) {
        let (splice, mut notes) = (Splice { stage, removes, calls }, self.sheet.notes.clone());
        if stage <= self.given() || !splice.apply(&mut notes) {
            let last = if notes.len() > self.given() {
                format!("{} to {}", self.given() + 1, notes.len())
            } else {
                "none".to_owned()
            };
            return self
                .say(Tone::Bad, format!("Stage {stage} cannot be changed. The stages that you have written: {last}."));
        }
        if notes.len() > MAX_STAGES {
            return self.refuse_more_stages();
        }
        match self.sheet.heard() {
            Some(heard) if self.level == ScratchpadLevel::Assist => {
                self.follow(NotedGame { coordinates: notes, ..heard })
            }
            _ if notes == self.sheet.notes => {}
            _ => self.splice_by_hand(splice),
        }
    }

    fn splice_by_hand(&mut self, splice: Splice) {
        let (made, deleted) = (self.sheet.moves.len(), splice.removes.saturating_sub(splice.calls.len()));
        let (changes_moves, edit) = (splice.stage <= made, Edit::Splice(splice));
        let sheet = self.sheet.after(&edit, &self.rules);
        if !self.push(edit, sheet) {
            return;
        }
        let (next, taken_back) = (self.sheet.moves.len() + 1, made.saturating_sub(self.sheet.moves.len() + deleted));
        let illegal =
            (changes_moves && self.level == ScratchpadLevel::Board).then(|| self.sheet.first_illegal_move()).flatten();
        if let Some((stage, mv)) = illegal {
            self.say(
                Tone::Bad,
                format!("Stage {stage} now takes {} from {} to {}, which is no legal move.", mv.piece, mv.from, mv.to),
            );
        } else if taken_back > 0 {
            self.say(
                Tone::Plain,
                format!(
                    "The board has gone back {}. Make the moves again from stage {next}.",
                    count(taken_back, "move")
                ),
            );
        } else if self.level == ScratchpadLevel::Assist {
            self.say(Tone::Plain, "Noted. The moves will be made once you have written the number.");
        }
    }

    fn move_piece(&mut self, from: Square, to: Square) {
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

    fn remove_piece(&mut self, square: Square) {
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
}
