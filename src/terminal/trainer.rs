//! The scratchpad and a drill's stages, in words.

use super::{render, text_game::Session};
use crate::{
    bomb::{CommandError, Slot, Words},
    chess::{BitBoard, Color, side_name},
    document::Block,
    modules::shoddy_chess::{PIECES, QueueCursor},
    text::{capitalised, join},
    trainer::{DrillKind, FrontEnd, Scratchpad},
};

pub const HELP: [[&str; 2]; 9] = [
    ["pad", "the scratchpad: board, queues and coordinates"],
    ["level assist", "paper checks nothing, board refuses bad moves, assist makes them"],
    ["number 43", "writes the number; number 43 swap with a chess module"],
    ["e4", "writes the next coordinate; ? if nobody read it"],
    ["fix 3 e4", "corrects stage 3"],
    ["e2e4", "moves a piece on the scratchpad; remove e4 takes one off"],
    ["undo", "takes that back; redo"],
    ["hint", "the cursor; again for the piece, and again for the move"],
    ["repair 1", "accepts a repair that assist has offered"],
];

pub fn show_pad(pad: &Scratchpad) -> String {
    let sheet = pad.sheet();
    let last = sheet.moves.last().map_or(BitBoard::EMPTY, |mv| mv.to.bitboard());
    let mut lines = vec![sheet.board.diagram("", last).to_string()];
    lines.extend(
        sheet
            .cursors
            .iter()
            .flat_map(|cursors| Color::ALL.map(|color| queue_line(pad, color, cursors[color as usize]))),
    );
    let promoted = sheet.board.pieces().filter(|&(_, piece)| sheet.is_promoted(piece));
    lines.extend(promoted.map(|(square, piece)| format!("{piece} on {square} moves as a queen.")));
    if let Some(number) = sheet.number {
        let swap = if sheet.swap { ", swapped" } else { "" };
        lines.push(render(&[Block::text(format!("Number {number}{swap}: {}", join(&sheet.notes, " ")))]));
    }
    lines.join("\n")
}

/// What a side reads next, with the number of each queue where it starts.
fn queue_line(pad: &Scratchpad, color: Color, cursor: QueueCursor) -> String {
    let entries = pad.rules().queues().read_from(cursor).take(PIECES).map(|(name, at)| {
        if at == cursor || at.place() == 0 { format!("({}) {name}", at.queue()) } else { name.to_string() }
    });
    format!("{} reads on: {}", side_name(color), join(entries, " "))
}

impl Session {
    pub(super) fn command_desk(&mut self, line: &str) -> Result<String, CommandError> {
        self.bomb.settle();
        let (actions, edits) = (self.bomb.log().len(), self.trainer.pad.edits().len());
        let was_asking = self.trainer.asking(&self.bomb);
        self.trainer.pad.remark = None;
        self.trainer.type_in(line, &mut self.bomb)?;
        self.bomb.settle();

        let mut reply = self.console.news(&mut self.bomb);
        let pad = &self.trainer.pad;
        match &pad.remark {
            Some(remark) => reply.push(render(&[Block::text(&remark.text)])),
            None if pad.edits().len() != edits => reply.push(show_pad(pad)),
            None if self.bomb.log().len() == actions && Words::new(line).peek().is_some() => {
                reply.push(format!("The scratchpad is unchanged, at {} level.", pad.level()));
            }
            None => {}
        }
        reply.extend((1..).zip(&pad.repairs).map(|(number, repair): (u8, _)| format!("  repair {number}: {repair}")));
        if self.bomb.log().len() > actions {
            reply.extend(self.drill_stage());
        } else if was_asking != self.trainer.asking(&self.bomb) && self.trainer.kind() == Some(DrillKind::FirstGame) {
            reply.extend(self.instruction());
        }
        Ok(reply.join("\n"))
    }

    /// What the module shows, with what the player needs for it. `None` on a full bomb.
    pub(super) fn drill_stage(&self) -> Option<String> {
        let drill = self.trainer.spec.drill().filter(|_| !self.is_over())?;
        let sight = capitalised(&self.bomb.module(Slot(0)).module.describe(&self.bomb.state()));
        let is_start = self.bomb.log().is_empty();
        let wants_pad = self.trainer.asking(&self.bomb).is_some_and(|stage| stage > 0) || (is_start && drill.from > 0);
        let is_routine = !is_start && self.trainer.is_pad_free() && self.trainer.takes_cue(&self.bomb);
        let parts =
            [wants_pad.then(|| show_pad(&self.trainer.pad)), Some(sight), self.instruction().filter(|_| !is_routine)];
        Some(join(parts.into_iter().flatten(), "\n"))
    }

    fn instruction(&self) -> Option<String> {
        self.trainer.instruction(&self.bomb, FrontEnd::Terminal).map(|text| render(&[Block::text(text)]))
    }
}
