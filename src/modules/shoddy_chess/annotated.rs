//! A game explained stage by stage: who was passed over, who moved, and what made it tricky.

use super::{
    game::{Game, ImpossibleGame, LoggedMove, Turn},
    noted::{Coordinates, Seen},
    pieces::{PieceId, PieceName, Placement},
    queues::{PIECES, QueueCursor, StartNumber},
    rules::{Answer, Rules},
};
use crate::{
    chess::{Square, side_name},
    text::{Named, join, list, named_enum},
};

named_enum! {
    /// A feature of a stage that players tend to get wrong.
    pub enum Situation as "a situation" {
        Blocked = "blocked",
        Dead = "dead-piece",
        NextQueue = "next-table",
        NineToZero = "table-9-to-0",
        Promoted = "promoted",
        Home = "home-square",
        Swap = "swap",
        DeadKing = "dead-king",
    }
}

impl Situation {
    pub fn title(self) -> &'static str {
        match self {
            Self::Blocked => "Blocked piece",
            Self::Dead => "Captured piece",
            Self::NextQueue => "Next queue",
            Self::NineToZero => "Queue 9 to 0",
            Self::Promoted => "Promoted pawn",
            Self::Home => "Back on its home square",
            Self::Swap => "Swapped digits",
            Self::DeadKing => "Captured king",
        }
    }
}

/// Why it is one piece's turn. It needs no knowledge of where the piece then goes.
#[derive(Debug, Clone)]
pub struct MoverChoice {
    pub piece: PieceId,
    pub from: Square,
    /// Where the piece's side began to read its queue.
    pub cursor: QueueCursor,
    /// Where it found the piece.
    pub at: QueueCursor,
    pub blocked: Vec<PieceName>,
    pub dead: Vec<PieceName>,
    /// The queue that ran out on the way.
    left_queue: Option<usize>,
    is_promoted: bool,
}

impl MoverChoice {
    /// Explains `turn`, which is the turn of `stage` in `game`.
    pub fn new(game: &Game, turn: &Turn, stage: usize) -> Self {
        let color = turn.piece.color;
        let cursor = game.cursors()[color as usize];
        let mut passed: Vec<PieceName> = Vec::new();
        for (name, _) in game.queues().read_from(cursor).take_while(|&(_, at)| at != turn.at) {
            if !passed.contains(&name) {
                passed.push(name);
            }
        }
        let (blocked, dead) =
            passed.into_iter().partition(|&name| game.board().find(PieceId { color, name }).is_some());
        let has_just_run_out = cursor.place() == 0 && stage > 2;
        let queue_before = game.queues().read_from(turn.at).nth(9 * PIECES).map(|(_, at)| at.queue());
        let left_queue = queue_before.filter(|_| has_just_run_out || cursor.queue() != turn.at.queue());
        let is_promoted = game.holds_promoted_pawn(turn.from);
        Self { piece: turn.piece, from: turn.from, cursor, at: turn.at, blocked, dead, left_queue, is_promoted }
    }

    /// Returns the start of a sentence, up to the mover. A verb must follow.
    pub fn lead(&self) -> String {
        let group = |names: &[PieceName], one, many| {
            let verb = if names.len() == 1 { one } else { many };
            (!names.is_empty()).then(|| format!("{} {verb}", list(names.iter().map(|&name| spoken(name)), "and")))
        };
        let run_out = self.left_queue.map(|left| format!("queue {left} runs into {}", self.at.queue()));
        let reasons = [
            group(&self.blocked, "is blocked", "are blocked"),
            group(&self.dead, "was captured", "were captured"),
            run_out,
        ];
        let reasons: Vec<_> = reasons.into_iter().flatten().collect();
        let mover = format!("{}{}", spoken(self.piece.name), if self.is_promoted { ", now a queen," } else { "" });
        let side = side_name(self.piece.color);
        if reasons.is_empty() {
            format!("{side}: {mover} is next in queue {} and", self.at.queue())
        } else {
            format!("{side}: {}, so {mover}", list(reasons, "and"))
        }
    }
}

fn spoken(name: PieceName) -> &'static str {
    match name {
        PieceName::K => "the king",
        PieceName::Q => "the queen",
        _ => name.name(),
    }
}

#[derive(Clone)]
pub struct Stage {
    pub choice: MoverChoice,
    pub to: Square,
    pub captured: Option<PieceId>,
    pub situations: Vec<Situation>,
    pub after: Game,
}

impl Stage {
    pub fn sentence(&self) -> String {
        self.describe_move(self.choice.lead())
    }

    fn describe_move(&self, lead: String) -> String {
        let has = |situation| self.situations.contains(&situation);
        let remarks = [
            self.captured.map(|piece| format!(", capturing {piece}")),
            has(Situation::Home).then(|| "; it is home again, but counts as moved".to_owned()),
            (!self.choice.is_promoted && self.after.holds_promoted_pawn(self.to))
                .then(|| "; from now on it moves as a queen".to_owned()),
        ];
        format!("{lead} moves {}–{}{}.", self.choice.from, self.to, join(remarks.into_iter().flatten(), ""))
    }
}

#[derive(Clone)]
pub struct AnnotatedGame {
    pub seen: Seen,
    start: Game,
    /// The stages in order, starting with stage 1.
    pub stages: Vec<Stage>,
    /// Whether the movers were taken from a log, because the current queues give other ones.
    pub uses_logged_movers: bool,
}

impl AnnotatedGame {
    pub fn answer(&self) -> Answer {
        Answer::at_end_of(self.end(), self.stages.iter().map(|stage| stage.choice.piece).collect())
    }

    /// Returns the game after `stage`. Stage 0 is the start.
    pub fn after(&self, stage: usize) -> &Game {
        stage.checked_sub(1).map_or(&self.start, |index| &self.stages[index].after)
    }

    pub fn end(&self) -> &Game {
        self.after(self.stages.len())
    }

    /// Returns each stage with its number.
    pub fn numbered(&self) -> impl DoubleEndedIterator<Item = (usize, &Stage)> {
        self.stages.iter().enumerate().map(|(index, stage)| (index + 1, stage))
    }

    pub fn sentence(&self, stage: usize) -> String {
        if self.uses_logged_movers {
            let sentence = stage
                .checked_sub(1)
                .map(|index| &self.stages[index])
                .map(|stage| stage.describe_move(stage.choice.piece.to_string()));
            return sentence.unwrap_or("The log's own movers are followed.".to_owned());
        }
        let Some(index) = stage.checked_sub(1) else {
            let [white, black] = self.start.cursors().map(QueueCursor::queue);
            let swap = if self.seen.swap { " and the bomb carries a chess module" } else { "" };
            return format!(
                "The number is {}{swap}, so White reads queue {white} and Black queue {black}.",
                self.seen.number
            );
        };
        self.stages[index].sentence()
    }
}

impl Rules {
    /// Annotates a logged game by the queues, if they give exactly its moves. Otherwise it follows the logged moves
    /// for as long as they are possible.
    pub fn annotate_logged(&self, number: Option<StartNumber>, swap: bool, moves: &[LoggedMove]) -> AnnotatedGame {
        let coordinates = Coordinates(moves.iter().map(|mv| mv.to).collect());
        let seen = Seen { number: number.unwrap_or_default(), swap, coordinates };
        let has_its_movers = |annotated: &AnnotatedGame| {
            annotated.stages.iter().zip(moves).all(|(stage, mv)| stage.choice.piece == mv.piece)
        };
        if let Some(annotated) =
            self.annotate(&seen).ok().filter(|annotated| number.is_some() && has_its_movers(annotated))
        {
            return annotated;
        }
        let mut annotated =
            AnnotatedGame { start: self.start(seen.number, swap), seen, stages: Vec::new(), uses_logged_movers: true };
        for &mv in moves {
            let (before, mut after) = (annotated.end(), annotated.end().clone());
            if !after.force(mv) {
                break;
            }
            let turn = Turn {
                piece: mv.piece,
                from: mv.from,
                moves: Vec::new(),
                at: before.cursors()[mv.piece.color as usize],
            };
            let (choice, captured) = (MoverChoice::new(before, &turn, 0), before.board()[mv.to]);
            annotated.stages.push(Stage { choice, to: mv.to, captured, situations: Vec::new(), after });
        }
        annotated.seen.coordinates.0.truncate(annotated.stages.len());
        annotated
    }

    pub fn annotate(&self, seen: &Seen) -> Result<AnnotatedGame, ImpossibleGame> {
        let mut annotated = AnnotatedGame {
            seen: seen.clone(),
            start: self.start(seen.number, seen.swap),
            stages: Vec::new(),
            uses_logged_movers: false,
        };
        let home = Placement::start();
        for (stage, &to) in (1..).zip(&seen.coordinates.0) {
            let before = annotated.end();
            let mut after = before.clone();
            let turn = after.follow(to).map_err(|error| ImpossibleGame { stage, error })?;
            let choice = MoverChoice::new(before, &turn, stage);
            let holds = |&situation: &Situation| match situation {
                Situation::Blocked => !choice.blocked.is_empty(),
                Situation::Dead => !choice.dead.is_empty(),
                Situation::NextQueue => choice.left_queue.is_some(),
                Situation::NineToZero => choice.left_queue == Some(9),
                Situation::Promoted => choice.is_promoted,
                // A king is never placed, so its coming home is no trap.
                Situation::Home => home[to] == Some(turn.piece) && turn.piece.name != PieceName::K,
                Situation::Swap => seen.swap && stage == 1,
                Situation::DeadKing => after.dead_king().is_some(),
            };
            let situations = Situation::ALL.iter().copied().filter(holds).collect();
            let captured = before.board()[to];
            annotated.stages.push(Stage { choice, to, captured, situations, after });
        }
        Ok(annotated)
    }
}
