//! The scratchpad and a drill's stages, in words.

use super::render::render;
use crate::{
    bomb::Slot,
    chess::{BitBoard, Color, side_name},
    document::Block,
    game::Game,
    text::{capitalised, join},
    trainer::{FrontEnd, PIECES, QueueCursor, Scratchpad, Trainer, TrainerChange},
};

pub const DRILL_HELP: [[&str; 2]; 6] = [
    ["Enter", "brings the next stage; so does next"],
    ["p5", "names the mover, where the drill asks for it"],
    ["!!!", "when a king is captured"],
    ["place wp3 c4", "rebuilds the board, with clear c4 and submit"],
    ["look", "the module again; manual for its rules"],
    ["quit", "gives up"],
];

pub const SCRATCHPAD_HELP: [[&str; 2]; 11] = [
    ["pad", "the scratchpad: board, queues and coordinates"],
    ["level assist", "paper checks nothing, board refuses bad moves, assist makes them"],
    ["number 43", "writes the number; number 43 swap with a chess module"],
    ["e4", "writes the next coordinate; ? if nobody read it"],
    ["fix 3 e4", "corrects stage 3"],
    ["insert 3 e4", "puts a stage in before stage 3; delete 3 takes one out"],
    ["reset", "starts a blank sheet"],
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

/// Lists what a side reads next, with the number of each queue where it starts.
fn queue_line(pad: &Scratchpad, color: Color, cursor: QueueCursor) -> String {
    let entries = pad.rules().queues().read_from(cursor).take(PIECES).map(|(name, at)| {
        if at == cursor || at.place() == 0 { format!("({}) {name}", at.queue()) } else { name.to_string() }
    });
    format!("{} reads on: {}", side_name(color), join(entries, " "))
}

/// Tells what an input to the trainer has done.
pub fn reply(change: TrainerChange, game: &Game) -> Vec<String> {
    let Some(trainer @ Trainer { pad, .. }) = &game.trainer else { return Vec::new() };
    let mut lines = Vec::from_iter(match &pad.remark {
        Some(remark) => Some(render(&[Block::text(&remark.text)])),
        None if change.has_changed_pad => Some(show_pad(pad)),
        None if change.has_new_stage => None,
        None if trainer.is_board_open(&game.bomb) => instruction(game),
        None => Some(format!("The scratchpad is unchanged, at {} level.", pad.level())),
    });
    lines.extend((1..).zip(&pad.repairs).map(|(number, repair): (u8, _)| format!("  repair {number}: {repair}")));
    if change.has_new_stage {
        lines.extend(stage(game));
    } else if change.has_new_answer && trainer.is_guided() {
        lines.extend(instruction(game));
    }
    lines
}

/// Tells of a stage that came by itself, after the verdict on a question that was left open.
pub fn paced_stage(change: TrainerChange, game: &Game) -> impl Iterator<Item = String> {
    let remark = game.trainer.as_ref().and_then(|trainer| trainer.pad.remark.as_ref());
    remark.filter(|_| change.has_new_answer).map(|remark| remark.text.clone()).into_iter().chain(stage(game))
}

/// Tells what a drill's module shows, with what the player needs for it. Returns `None` on a full bomb.
pub fn stage(game: &Game) -> Option<String> {
    let (drill, trainer, bomb) = (game.spec.drill().filter(|_| !game.is_over())?, game.trainer.as_ref()?, &game.bomb);
    let shown = capitalised(&bomb.module(Slot(0)).module.describe(&bomb.state()));
    let is_start = bomb.log().is_empty();
    let needs_pad = trainer.open_question(bomb).is_some_and(|stage| stage > 0) || (is_start && drill.from > 0);
    let is_routine = !is_start && trainer.is_pad_editable() && trainer.has_next_stage(bomb);
    let parts = [needs_pad.then(|| show_pad(&trainer.pad)), Some(shown), instruction(game).filter(|_| !is_routine)];
    Some(join(parts.into_iter().flatten(), "\n"))
}

fn instruction(game: &Game) -> Option<String> {
    Some(render(&[Block::text(game.trainer.as_ref()?.instruction(&game.bomb, FrontEnd::Terminal)?)]))
}
