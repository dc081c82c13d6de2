//! An alpha-beta search over the moves that the opponent notices, bounded by nodes and never by time.

use super::{
    evaluation::{evaluate, is_mopping_up, value},
    levels::Skill,
    sight::Sight,
};
use crate::{
    chess::{BitBoard, Color, Game, Move, Piece, Position},
    random::Seed,
};

/// The score of having won. A win that takes longer scores less.
pub const WIN: i32 = 30_000;
/// People take back even when something else is better, and beginners most of all. In multiples of the whim.
const URGE_TO_TAKE_BACK: i32 = 3;
const DEEPEST: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Choice {
    pub mv: Move,
    /// For the side that makes the move.
    pub score: i32,
    pub depth: u8,
    pub nodes: u64,
}

/// What a chess program may ask for on top of the level's own bounds.
#[derive(Debug, Clone, Default)]
pub struct Limits {
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// If there are any, it picks among these.
    pub moves: Vec<Move>,
}

/// `None` if there is no move.
pub fn think(game: &Game, mut skill: Skill, seed: Seed, limits: &Limits) -> Option<Choice> {
    let root = game.position();
    if skill.has_technique && is_mopping_up(root, root.turn()) {
        skill = Skill { depth: 7, nodes: 100_000, ..Skill::COACH };
    }
    let mut rng = seed.stream("clueless", 2 * root.move_number() + usize::from(root.turn() == Color::Black));
    let sight = Sight::new(game, skill.blindness, &mut rng);
    let mut search = Search {
        sight,
        judgement: skill.judgement,
        line: game.positions().to_vec(),
        killers: [None; DEEPEST],
        nodes: 0,
        budget: skill.nodes,
    };

    let moves = if limits.moves.is_empty() { search.noticed_moves(root, 0, false) } else { limits.moves.clone() };
    let urge = |mv: Move| if search.sight.just_taken == Some(mv.to) { URGE_TO_TAKE_BACK * skill.whim } else { 0 };
    let mut options: Vec<_> =
        moves.into_iter().map(|mv| (mv, rng.below(skill.whim as usize + 1) as i32 + urge(mv))).collect();

    let mut choice = None;
    for depth in 1..=skill.depth.min(limits.depth.unwrap_or(u8::MAX)).max(1) {
        // The best move so far is tried first, so a depth that is cut short still counts.
        let Some((index, score)) = search.best_of(root, &options, depth) else { break };
        options[..=index].rotate_right(1);
        choice = Some(Choice { mv: options[0].0, score, depth, nodes: 0 });
        // An outside limit applies only from the second depth, so that there is always a sensible move.
        search.budget = skill.nodes.min(limits.nodes.unwrap_or(u64::MAX));
        if score.abs() > WIN / 2 {
            break;
        }
    }
    let first = options.first().map(|&(mv, _)| Choice { mv, score: 0, depth: 0, nodes: 0 });
    choice.or(first).map(|choice| Choice { nodes: search.nodes, ..choice })
}

struct Search {
    sight: Sight,
    judgement: i32,
    /// The game so far and the line in view, for repetitions.
    line: Vec<Position>,
    /// For each ply, a quiet move that was good enough there before.
    killers: [Option<Move>; DEEPEST],
    nodes: u64,
    budget: u64,
}

impl Search {
    /// The index and plain score of the option that is best with its liking added.
    fn best_of(&mut self, root: &Position, options: &[(Move, i32)], depth: u8) -> Option<(usize, i32)> {
        let mut best: Option<(usize, i32, i32)> = None;
        for (index, &(mv, liking)) in options.iter().enumerate() {
            let to_beat =
                best.map_or(
                    -WIN - 1,
                    |(_, score, liking_of_best)| {
                        if score.abs() > WIN / 2 { score } else { score + liking_of_best - liking }
                    },
                );
            let Some(score) = self.score(&root.after(mv), depth - 1, 1, -WIN - 1, -to_beat) else { break };
            if -score > to_beat {
                best = Some((index, -score, liking));
            }
        }
        best.map(|(index, score, _)| (index, score))
    }

    /// For the side to move. At depth 0 only captures are followed. `None` once the nodes are used up.
    fn score(&mut self, position: &Position, depth: u8, ply: usize, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes > self.budget {
            return None;
        }
        let is_check = position.is_check();
        if position.king(position.turn()).is_none() || (is_check && position.count_moves() == 0) {
            return Some(ply as i32 - WIN);
        }
        if self.is_drawn(position) {
            return Some(0);
        }
        let only_captures = depth == 0 && !is_check;
        if only_captures || ply + 1 == DEEPEST {
            let is_bare = position.side(position.turn()).len() == 1;
            alpha = alpha.max(if is_bare && ply > 1 && position.count_moves() == 0 {
                0
            } else {
                evaluate(position, self.judgement)
            });
            if alpha >= beta || ply + 1 == DEEPEST {
                return Some(alpha);
            }
        }
        let moves = self.noticed_moves(position, ply, only_captures);
        if moves.is_empty() && !only_captures {
            return Some(0);
        }
        self.line.push(*position);
        let best = self.try_moves(position, moves, depth, ply, alpha, beta);
        self.line.pop();
        best
    }

    fn try_moves(
        &mut self,
        position: &Position,
        moves: Vec<Move>,
        depth: u8,
        ply: usize,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        for mv in moves {
            alpha = alpha.max(-self.score(&position.after(mv), depth.saturating_sub(1), ply + 1, -beta, -alpha)?);
            if alpha >= beta {
                if position.victim(mv).is_none() {
                    self.killers[ply] = Some(mv);
                }
                break;
            }
        }
        Some(alpha)
    }

    fn is_drawn(&self, position: &Position) -> bool {
        let mut reversible = self.line.iter().rev().take(position.quiet_plies());
        position.quiet_plies() >= 100 || position.is_dead() || reversible.any(|earlier| earlier.repeats(position))
    }

    /// The most promising first. A side that must move always finds something.
    fn noticed_moves(&self, position: &Position, ply: usize, only_captures: bool) -> Vec<Move> {
        let mut moves = Vec::with_capacity(if only_captures { 8 } else { 48 });
        position.for_each_move(BitBoard::FULL, |mv| {
            let is_forcing = position.occupied().has(mv.to) || mv.promotion.is_some();
            let is_wanted = (is_forcing || !only_captures) && mv.promotion.is_none_or(|piece| piece == Piece::Queen);
            // Nobody overlooks the way out of a check.
            if is_wanted && (self.sight.notices(position, mv) || position.is_check()) {
                moves.push(mv);
            }
        });
        if moves.is_empty() && !only_captures {
            moves = position.moves();
        }
        let worth = |square| {
            position.piece_on(square).map_or(0, |piece| if piece == Piece::King { 2000 } else { value(piece) })
        };
        moves.sort_by_cached_key(|&mv| match worth(mv.to) + mv.promotion.map_or(0, value) {
            0 => -i32::from(self.killers[ply] == Some(mv)),
            gain => worth(mv.from) / 100 - gain,
        });
        moves
    }
}
