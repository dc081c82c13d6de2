//! The one or two moves that decided a game.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::{
    Match,
    levels::Skill,
    search::{SearchLimits, SearchResult, WIN_SCORE, search_best_move},
};
use crate::chess::{Game, Move, piece_name};

const QUICK_ANALYSIS: Skill = Skill { depth: 3, nodes: 6_000, knows_basic_mates: false, ..Skill::FULL_STRENGTH };
/// The smallest loss of winning chances that is reported. The whole range from lost to won is 2,000.
const MIN_LOSS: i32 = 200;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// How many half-moves came before it.
    pub ply: usize,
    #[serde(with = "As::<DisplayFromStr>")]
    pub played: Move,
    #[serde(with = "As::<DisplayFromStr>")]
    pub better: Move,
    pub text: String,
}

/// Maps a score to the range from -1,000 to 1,000, so that a pawn matters in a level game and hardly at all in a lost
/// one.
fn winning_chances(score: i32) -> i32 {
    1000 * score / (score.abs() + 400)
}

/// Returns the loser's costliest moves, or after a draw either side's, in the order of the game.
pub fn turning_points(played: &Match) -> Vec<TurningPoint> {
    let mut game = Game::new(played.game.positions()[0]);
    let analyse = |game: &Game| search_best_move(game, QUICK_ANALYSIS, played.seed, &SearchLimits::default());
    let mut analyses = vec![analyse(&game)];
    for (_, mv) in played.game.moves() {
        game.play(mv);
        analyses.push(analyse(&game).filter(|_| game.ending().is_none()));
    }

    let winner = played.ending().and_then(|ending| ending.winner());
    let mistakes = (played.game.moves().enumerate())
        .filter(|(_, (before, _))| winner != Some(before.turn()))
        .filter_map(|(ply, (_, mv))| {
            let (best, reply) = (analyses[ply].as_ref().filter(|best| best.mv != mv)?, analyses[ply + 1].as_ref());
            let loss = winning_chances(best.score) + reply.map_or(0, |reply| winning_chances(reply.score));
            let point =
                || TurningPoint { ply, played: mv, better: best.mv, text: explain(played, ply, mv, best, reply) };
            (loss >= MIN_LOSS).then(|| (loss, point()))
        });
    let worst = mistakes.sorted_by_key(|&(loss, _)| -loss).take(2);
    worst.map(|(_, point)| point).sorted_by_key(|point| point.ply).collect()
}

fn explain(played: &Match, ply: usize, mv: Move, best: &SearchResult, reply: Option<&SearchResult>) -> String {
    let [before, after] = [ply, ply + 1].map(|ply| &played.game.positions()[ply]);
    let who = if before.turn() == played.human { "Your" } else { "CLUELESS's" };
    let better = before.san(best.mv);
    let cost = match reply {
        None => format!("ended the game in a draw. {better} was better"),
        Some(reply) if reply.score == WIN_SCORE - 1 => {
            format!("lost at once to {}. {better} was better", after.san(reply.mv))
        }
        Some(reply) if reply.score > WIN_SCORE / 2 => {
            format!("allowed {}, which wins by force. {better} was better", after.san(reply.mv))
        }
        Some(_) if best.score > WIN_SCORE / 2 => format!("missed {better}, which wins by force"),
        Some(reply) => match (after.captured(reply.mv).map(piece_name), before.captured(best.mv).map(piece_name)) {
            (Some(piece), _) if reply.score > 0 => {
                format!("allowed {}, taking the {piece}. {better} was better", after.san(reply.mv))
            }
            (_, Some(piece)) => format!("missed {better}, taking the {piece}"),
            _ => format!("allowed {}. {better} was better", after.san(reply.mv)),
        },
    };
    format!("{who} {} {cost}.", before.numbered_san(mv).replace(' ', "\u{a0}"))
}
