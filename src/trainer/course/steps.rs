//! The steps of the course, with what each teaches and what passes it.

use crate::{
    modules::shoddy_chess::Situation,
    text::{Named, named_enum},
    trainer::ScratchpadLevel,
};

named_enum! {
    pub enum CourseStep as "a step of the course" {
        Number = "number",
        WhoMoves = "who-moves",
        Blocked = "blocked",
        Captures = "captures",
        NextQueue = "next-queue",
        Promotion = "promotion",
        Swap = "swap",
        FallenKing = "fallen-king",
        Board = "board",
        Stages10 = "10-stages",
        Stages22 = "22-stages",
        Stages45 = "45-stages",
        Stages100 = "100-stages",
    }
}

/// A step in which the player tracks a whole game, and is told nothing until the end.
#[derive(Debug, Clone, Copy)]
pub struct WholeGame {
    pub stages: usize,
    /// The most helpful level that the scratchpad may have.
    pub level: ScratchpadLevel,
    /// The minutes on the clock, if the game is played on a full bomb.
    pub minutes: Option<u64>,
}

impl CourseStep {
    /// Returns the step's place in the course, from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// Returns the step that teaches what to do in a situation.
    pub fn teaching(situation: Situation) -> Self {
        match situation {
            Situation::Blocked => Self::Blocked,
            Situation::Dead => Self::Captures,
            Situation::NextQueue | Situation::NineToZero => Self::NextQueue,
            Situation::Promoted => Self::Promotion,
            Situation::Swap => Self::Swap,
            Situation::DeadKing => Self::FallenKing,
            Situation::Home => Self::Board,
        }
    }

    /// Returns the situation that every game of this step has.
    pub(super) fn situation(self) -> Option<Situation> {
        Situation::ALL
            .iter()
            .copied()
            .find(|&situation| situation != Situation::Home && Self::teaching(situation) == self)
    }

    pub fn whole_game(self) -> Option<WholeGame> {
        let (stages, level, minutes) = match self {
            Self::Stages10 => (10, ScratchpadLevel::Assist, None),
            Self::Stages22 => (22, ScratchpadLevel::Board, None),
            Self::Stages45 => (45, ScratchpadLevel::Board, Some(30)),
            Self::Stages100 => (100, ScratchpadLevel::Paper, Some(60)),
            _ => return None,
        };
        Some(WholeGame { stages, level, minutes })
    }

    /// Returns how many clean tries in a row pass the step.
    pub fn tries_to_pass(self) -> usize {
        if self.whole_game().is_some() { 1 } else { 2 }
    }

    pub fn pass_mark(self) -> String {
        match self.whole_game() {
            None => format!("{} short games in a row with no wrong answer and no strike.", self.tries_to_pass()),
            Some(WholeGame { minutes: None, .. }) => "One game with no strike.".to_owned(),
            Some(WholeGame { minutes: Some(minutes), .. }) => {
                format!("One bomb defused in {minutes} minutes with no strike.")
            }
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Number => "The number and the queues",
            Self::WhoMoves => "Who moves",
            Self::Blocked => "A piece that cannot move",
            Self::Captures => "Captures",
            Self::NextQueue => "The end of a queue",
            Self::Promotion => "Promotion",
            Self::Swap => "The swap",
            Self::FallenKing => "A fallen king",
            Self::Board => "Entering a board",
            Self::Stages10 => "A game of 10 stages",
            Self::Stages22 => "A game of 22 stages",
            Self::Stages45 => "A bomb with 45 stages",
            Self::Stages100 => "A bomb with 100 stages",
        }
    }

    /// Returns the step's one new idea.
    pub fn rule(self) -> &'static str {
        match self {
            Self::Number => "The left digit chooses White's queue, and the right digit Black's.",
            Self::WhoMoves => "Each side reads on in its own queue, after the piece that it moved last.",
            Self::Blocked => "A piece that has no legal move is skipped.",
            Self::Captures => "A piece that has been captured is skipped.",
            Self::NextQueue => "At the end of a queue, a side goes on with the next one. After queue 9 comes queue 0.",
            Self::Promotion => "A pawn on the far rank moves as a queen, and keeps its name.",
            Self::Swap => "If the bomb has Chess or Lousy Chess on it, the two digits trade places.",
            Self::FallenKing => "When a king is captured, press !!! before anything else.",
            Self::Board => "Place every piece that moved, and then press a king.",
            Self::Stages10 => "Keep the list yourself. The scratchpad makes the moves.",
            Self::Stages22 => "Make the moves yourself. The scratchpad refuses only illegal ones.",
            Self::Stages45 => "Track the game while you solve other modules, against the clock.",
            Self::Stages100 => "The scratchpad checks nothing now, like paper.",
        }
    }

    /// Returns what else a player needs to know before the step.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Number => {
                "Shoddy Chess plays a hidden game of chess, and shows only the square on which each move ends. You work out \
                 who moved. It starts with a number of two digits. A queue is a fixed order of the sixteen pieces, and \
                 there are ten. White moves first, with the first piece of its queue. Pawns are P1 to P8 from the a-file, \
                 and the rooks, knights and bishops are R1 and R2, N1 and N2, and B1 and B2."
            }
            Self::WhoMoves => {
                "The sides take turns, so White has the odd stages and Black the even ones. You need not ask which pieces \
                 could reach the square: the queue alone names the mover."
            }
            Self::Blocked => {
                "At the start most pieces are boxed in. Read on until you come to one that can move. A skipped piece loses \
                 its turn. A pawn is blocked by any piece in front of it, unless it has something to capture. There is no \
                 check, so a king may step into danger."
            }
            Self::Captures => {
                "A move that ends on an enemy piece captures it, and a piece that can capture always does. The captured \
                 piece stays in every queue, so you pass its name again and again. These games start in the middle."
            }
            Self::NextQueue => {
                "A side never starts its queue again. The two sides may come to read the same queue, each at its own place."
            }
            Self::Promotion => {
                "It looks stuck at the edge of the board, but it is not skipped. The scratchpad marks it with a crown."
            }
            Self::Swap => {
                "White then reads the queue of the right digit, and Black that of the left. Look round the bomb before you \
                 start. Type the number as it is shown, with the word swap after it if there is a chess module."
            }
            Self::FallenKing => {
                "There is no check, so a king can be captured, and that ends the game. Each module that you solve before \
                 you press !!! is a strike. While both kings live, !!! is a strike too."
            }
            Self::Board => {
                "The last solve on a bomb shows no square and opens the board. The kings and the pieces that never moved \
                 are already there. A piece that left and came back counts as moved. After a king has fallen, you place \
                 every piece but the other king."
            }
            Self::Stages10 => {
                "From now on nobody tells you whether you are right. Type the number, and then each square. At the end, \
                 copy the scratchpad's board to the module."
            }
            Self::Stages22 => {
                "At each stage, find the mover in the queue and move it on the scratchpad, as in e2e4. If it cannot reach \
                 the square, you have gone wrong."
            }
            Self::Stages45 => {
                "This is a full bomb. Write the number down before you solve anything. Each solve then shows one square, \
                 which the next solve replaces. The manual has the rules of the other modules."
            }
            Self::Stages100 => {
                "This is as long as a game on the largest bombs that people play. You can stop at any time, and resume \
                 the game later."
            }
        }
    }
}
