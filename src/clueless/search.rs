//! An alpha-beta search over the moves that the opponent notices, bounded by nodes and never by time.

use super::{
    evaluation::{evaluate, is_won_endgame, value},
    levels::Skill,
    perception::Perception,
};
use crate::{
    chess::{BitBoard, Color, Game, Move, Piece, Position},
    random::Seed,
};

/// The score of having won. A win that takes longer scores less.
pub const WIN_SCORE: i32 = 30_000;
/// The bonus for a recapture, in multiples of the skill's noise. Beginners recapture even when another move is better.
const RECAPTURE_BONUS: i32 = 3;
const MAX_PLY: usize = 40;

#[derive(Debug, Clone, PartialEq)]
pub struct SearchResult {
    pub mv: Move,
    /// The moves that the search expects after `mv`.
    pub continuation: Vec<Move>,
    /// The score for the side that makes the move.
    pub score: i32,
    pub depth: u8,
    pub nodes: u64,
}

/// Limits that a chess program may set on top of the level's own.
#[derive(Debug, Clone, Default)]
pub struct SearchLimits {
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// The moves to choose from. If it is empty, any move may be chosen.
    pub moves: Vec<Move>,
}

/// Returns the move that `skill` chooses, or `None` if there is no legal move.
pub fn search_best_move(game: &Game, mut skill: Skill, seed: Seed, limits: &SearchLimits) -> Option<SearchResult> {
    let root = game.position();
    if skill.knows_basic_mates && is_won_endgame(root, root.turn()) {
        skill = Skill { depth: 7, nodes: 100_000, ..Skill::FULL_STRENGTH };
    }
    let mut rng = seed.stream("clueless", 2 * root.move_number() + usize::from(root.turn() == Color::Black));
    let perception = Perception::new(game, skill.miss_rate, &mut rng);
    let mut search = Search {
        perception,
        positional_weight: skill.positional_weight,
        line: game.positions().to_vec(),
        killers: [None; MAX_PLY],
        best_lines: vec![Vec::new(); MAX_PLY + 1],
        nodes: 0,
        budget: skill.nodes,
    };

    let moves = if limits.moves.is_empty() { search.noticed_moves(root, 0, false) } else { limits.moves.clone() };
    let recapture_bonus =
        |mv: Move| if search.perception.last_capture == Some(mv.to) { RECAPTURE_BONUS * skill.noise } else { 0 };
    let candidate = |mv| Candidate { mv, bonus: rng.below(skill.noise as usize + 1) as i32 + recapture_bonus(mv) };
    let mut candidates: Vec<_> = moves.into_iter().map(candidate).collect();

    let mut choice = None;
    for depth in 1..=skill.depth.min(limits.depth.unwrap_or(u8::MAX)).max(1) {
        // The best move so far is tried first, so a depth that is cut short still counts.
        let Some((index, score)) = search.best_of(root, &candidates, depth) else { break };
        candidates[..=index].rotate_right(1);
        choice = Some(SearchResult {
            mv: candidates[0].mv,
            continuation: search.best_lines[0][1..].to_vec(),
            score,
            depth,
            nodes: 0,
        });
        // An outside limit applies only from the second depth, so that there is always a sensible move.
        search.budget = skill.nodes.min(limits.nodes.unwrap_or(u64::MAX));
        if score.abs() > WIN_SCORE / 2 {
            break;
        }
    }
    let first = candidates.first().map(|&Candidate { mv, .. }| SearchResult {
        mv,
        continuation: Vec::new(),
        score: 0,
        depth: 0,
        nodes: 0,
    });
    choice.or(first).map(|choice| SearchResult { nodes: search.nodes, ..choice })
}

/// A move at the root, with a bonus that is added to its score only to choose among the moves.
struct Candidate {
    mv: Move,
    bonus: i32,
}

struct Search {
    perception: Perception,
    positional_weight: i32,
    /// The positions of the game and of the line being searched, which are used to find repetitions.
    line: Vec<Position>,
    /// For each ply, the last quiet move that caused a cutoff there.
    killers: [Option<Move>; MAX_PLY],
    /// For each ply, the best line found so far from the position that is being searched there.
    best_lines: Vec<Vec<Move>>,
    nodes: u64,
    budget: u64,
}

impl Search {
    /// Returns the index of the candidate that is best with its bonus, and its score without the bonus.
    fn best_of(&mut self, root: &Position, candidates: &[Candidate], depth: u8) -> Option<(usize, i32)> {
        let mut best: Option<(usize, i32)> = None;
        for (index, &Candidate { mv, bonus }) in candidates.iter().enumerate() {
            let to_beat = match best {
                None => -WIN_SCORE - 1,
                Some((_, score)) if score.abs() > WIN_SCORE / 2 => score,
                Some((best, score)) => score + candidates[best].bonus - bonus,
            };
            let Some(score) = self.score(&root.after(mv), depth - 1, 1, -WIN_SCORE - 1, -to_beat) else { break };
            if -score > to_beat {
                best = Some((index, -score));
                self.note_best_move(0, mv);
            }
        }
        best
    }

    fn note_best_move(&mut self, ply: usize, mv: Move) {
        let [line, continuation] = self.best_lines.get_disjoint_mut([ply, ply + 1]).expect("no search passes MAX_PLY");
        line.clear();
        line.push(mv);
        line.extend_from_slice(continuation);
    }

    /// Returns the score for the side to move, or `None` once the nodes are used up. At depth 0 only captures are
    /// followed.
    fn score(&mut self, position: &Position, depth: u8, ply: usize, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        self.best_lines[ply].clear();
        if self.nodes > self.budget {
            return None;
        }
        let is_check = position.is_check();
        if position.king(position.turn()).is_none() || (is_check && position.count_moves() == 0) {
            return Some(ply as i32 - WIN_SCORE);
        }
        if self.is_drawn(position) {
            return Some(0);
        }
        let only_captures = depth == 0 && !is_check;
        if only_captures || ply + 1 == MAX_PLY {
            let is_bare = position.side(position.turn()).len() == 1;
            alpha = alpha.max(if is_bare && ply > 1 && position.count_moves() == 0 {
                0
            } else {
                evaluate(position, self.positional_weight)
            });
            if alpha >= beta || ply + 1 == MAX_PLY {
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
            let score = -self.score(&position.after(mv), depth.saturating_sub(1), ply + 1, -beta, -alpha)?;
            if score > alpha {
                alpha = score;
                self.note_best_move(ply, mv);
            }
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
        position.quiet_plies() >= 100
            || position.has_insufficient_material()
            || reversible.any(|earlier| earlier.repeats(position))
    }

    /// Returns the moves that are noticed, the most promising first. A side that must move always finds a move.
    fn noticed_moves(&self, position: &Position, ply: usize, only_captures: bool) -> Vec<Move> {
        let mut moves = Vec::with_capacity(if only_captures { 8 } else { 48 });
        position.for_each_move(BitBoard::FULL, |mv| {
            let is_forcing = position.occupied().has(mv.to) || mv.promotion.is_some();
            let is_wanted = (is_forcing || !only_captures) && mv.promotion.is_none_or(|piece| piece == Piece::Queen);
            // Nobody overlooks the way out of a check.
            if is_wanted && (self.perception.notices(position, mv) || position.is_check()) {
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
