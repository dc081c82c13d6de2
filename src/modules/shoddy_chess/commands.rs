//! The commands that players know from Twitch Plays, turned into presses.

use std::time::Duration;

use super::{
    dictation,
    editor::{Editor, HOLD_TO_CLEAR},
    pieces::{NOT_A_PIECE, PieceId, PieceName},
    state::{Key, ShoddyChess},
    timeline::DisplayState,
};
use crate::{
    bomb::{CommandError, Step, Words},
    chess::parse_square,
};

pub fn parse(module: &ShoddyChess, mut words: Words, now: Duration) -> Result<Vec<Step>, CommandError> {
    let mut command =
        words.keyword("a command", &["place", "clear", "submit", "!!!", "press", "button", "check", "king"])?;
    if command == "press" {
        command = words.keyword("something to press", &["!!!", "button", "king", "submit"])?;
    }
    let mut planner = StepPlanner { editor: module.editor.clone(), now, steps: Vec::new() };
    match (module.timeline.showing(now), matches!(command, "!!!" | "button")) {
        (DisplayState::Board, true) => {
            return Err(CommandError::refused(words.latest(), "is gone now that the board is open"));
        }
        (_, true) => return words.finish().map(|()| vec![tap(Key::Alarm)]),
        (DisplayState::Stage(_), false) => {
            return Err(CommandError::refused(words.latest(), "needs the board, which is not open yet"));
        }
        (DisplayState::Replay(_), false) => planner.steps.extend([tap(Key::Alarm), Step::Settle]),
        (DisplayState::Board, false) => {}
    }
    match command {
        "place" => planner.place(words)?,
        "clear" => planner.clear(words)?,
        _ => planner.submit(words)?,
    }
    Ok(planner.steps)
}

/// Returns the presses for a key of the keyboard. Pressing a letter again picks the other piece of that kind.
pub fn shortcut(module: &ShoddyChess, key: char, now: Duration) -> Option<Vec<Step>> {
    let mut planner = StepPlanner { editor: module.editor.clone(), now, steps: Vec::new() };
    let PieceId { color, name } = planner.editor.selected;
    let twin = |first, second| if name == first { second } else { first };
    match key {
        _ if module.timeline.showing(now) != DisplayState::Board => return None,
        'X' => planner.select(PieceId { color: !color, name }),
        '⌫' => planner.start_clearing(),
        'Q' => planner.select(PieceId { color, name: PieceName::Q }),
        'R' => planner.select(PieceId { color, name: twin(PieceName::R1, PieceName::R2) }),
        'B' => planner.select(PieceId { color, name: twin(PieceName::B1, PieceName::B2) }),
        'N' => planner.select(PieceId { color, name: twin(PieceName::N1, PieceName::N2) }),
        _ => planner.select(PieceId { color, name: format!("P{key}").parse().ok()? }),
    }
    Some(planner.steps)
}

fn tap(key: Key) -> Step {
    Step::Tap(key.control())
}

/// Records presses while trying them on a copy of the selector.
struct StepPlanner {
    editor: Editor,
    now: Duration,
    steps: Vec<Step>,
}

impl StepPlanner {
    /// Squares before the first piece get the piece that is selected.
    fn place(&mut self, mut words: Words) -> Result<(), CommandError> {
        self.select(self.editor.selected);
        loop {
            let word = words.expect("a piece and its square, as in wp3 c4")?;
            // A letter and a digit can only have been meant as a square.
            if matches!(word.as_bytes(), [_, b'0'..=b'9']) {
                self.press_square(word)?;
            } else {
                let piece: PieceId = word.parse().map_err(|_| CommandError::refused(word, NOT_A_PIECE))?;
                if piece.name == PieceName::K {
                    return Err(CommandError::refused(word, "is a king, and kings are never placed"));
                }
                self.select(piece);
                self.press_square(words.expect("a square")?)?;
            }
            if words.peek().is_none() {
                return Ok(());
            }
        }
    }

    fn start_clearing(&mut self) {
        if !self.editor.is_clearing(self.now) {
            let display = Key::Display.control();
            self.steps.extend([Step::Press(display), Step::Wait(HOLD_TO_CLEAR), Step::Release(display)]);
        }
    }

    fn clear(&mut self, mut words: Words) -> Result<(), CommandError> {
        self.start_clearing();
        let first = words.expect("squares, or all")?;
        if ["all", "board", "everything"].iter().any(|word| word.eq_ignore_ascii_case(first)) {
            self.steps.extend((!self.editor.fixed).iter().map(|square| tap(Key::Square(square))));
            words.finish()?;
        } else {
            std::iter::once(first).chain(words).try_for_each(|word| self.press_square(word))?;
        }
        // This leaves clear mode, and like every short press it changes the colour.
        self.steps.push(tap(Key::Display));
        Ok(())
    }

    fn submit(&mut self, words: Words) -> Result<(), CommandError> {
        self.steps.extend(self.editor.kings().take(1).map(|king| tap(Key::Square(king))));
        words.finish()
    }

    fn select(&mut self, piece: PieceId) {
        while self.editor.is_clearing(self.now) || self.editor.selected.color != piece.color {
            self.editor.press_display(self.now);
            self.editor.release_display(self.now);
            self.steps.push(tap(Key::Display));
        }
        let turns = dictation::turns(self.editor.selected, piece);
        self.editor.turn_selector(turns, self.now);
        self.steps.extend(vec![tap(if turns < 0 { Key::Previous } else { Key::Next }); turns.unsigned_abs()]);
    }

    fn press_square(&mut self, word: &str) -> Result<(), CommandError> {
        let square = parse_square(word)?;
        // A press would change nothing on a fixed square, or on a king's it would submit the board.
        self.steps.push(if self.editor.fixed.has(square) {
            Step::Skip(square.to_string())
        } else {
            tap(Key::Square(square))
        });
        Ok(())
    }
}
