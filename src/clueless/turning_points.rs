//! The one or two moves that decided a game.

use super::{
    Match,
    levels::Skill,
    search::{Choice, Limits, WIN, think},
};
use crate::chess::{Game, Move, piece_name};

const GLANCE: Skill = Skill { depth: 3, nodes: 6_000, has_technique: false, ..Skill::COACH };
/// Of the whole range from lost to won, which is 2,000.
const NOTEWORTHY: i32 = 200;

#[derive(Debug, Clone, PartialEq)]
pub struct TurningPoint {
    /// How many half-moves came before it.
    pub ply: usize,
    pub played: Move,
    pub better: Move,
    pub text: String,
}

/// A pawn matters in a level game, and hardly at all in a lost one.
fn prospects(score: i32) -> i32 {
    1000 * score / (score.abs() + 400)
}

/// The loser's costliest moves, or after a draw either side's, in the order of the game.
pub fn turning_points(played: &Match) -> Vec<TurningPoint> {
    let mut game = Game::new(played.game.positions()[0]);
    let glance = |game: &Game| think(game, GLANCE, played.seed, &Limits::default());
    let mut views = vec![glance(&game)];
    for (_, mv) in played.game.moves() {
        game.play(mv);
        views.push(glance(&game).filter(|_| game.ending().is_none()));
    }

    let winner = played.ending().and_then(|ending| ending.winner());
    let mut slips: Vec<_> = (played.game.moves().enumerate())
        .filter(|(_, (before, _))| winner != Some(before.turn()))
        .filter_map(|(ply, (_, mv))| {
            let best = views[ply].filter(|best| best.mv != mv)?;
            let loss = prospects(best.score) + views[ply + 1].map_or(0, |reply| prospects(reply.score));
            (loss >= NOTEWORTHY).then_some((loss, ply, mv, best))
        })
        .collect();
    slips.sort_by_key(|&(loss, ..)| -loss);
    slips.truncate(2);
    slips.sort_by_key(|&(_, ply, ..)| ply);
    let explain = |(_, ply, mv, best): (i32, usize, Move, Choice)| TurningPoint {
        ply,
        played: mv,
        better: best.mv,
        text: explain(played, ply, mv, best, views[ply + 1]),
    };
    slips.into_iter().map(explain).collect()
}

fn explain(played: &Match, ply: usize, mv: Move, best: Choice, reply: Option<Choice>) -> String {
    let [before, after] = [ply, ply + 1].map(|ply| &played.game.positions()[ply]);
    let who = if before.turn() == played.human { "Your" } else { "CLUELESS's" };
    let better = before.san(best.mv);
    let cost = match reply {
        None => format!("ended the game in a draw. {better} was better"),
        Some(reply) if reply.score == WIN - 1 => {
            format!("lost at once to {}. {better} was better", after.san(reply.mv))
        }
        Some(reply) if reply.score > WIN / 2 => {
            format!("allowed {}, which wins by force. {better} was better", after.san(reply.mv))
        }
        Some(_) if best.score > WIN / 2 => format!("missed {better}, which wins by force"),
        Some(reply) => match (after.captured(reply.mv).map(piece_name), before.captured(best.mv).map(piece_name)) {
            (Some(man), _) if reply.score > 0 => {
                format!("allowed {}, taking the {man}. {better} was better", after.san(reply.mv))
            }
            (_, Some(man)) => format!("missed {better}, taking the {man}"),
            _ => format!("allowed {}. {better} was better", after.san(reply.mv)),
        },
    };
    format!("{who} {} {cost}.", before.numbered_san(mv).replace(' ', "\u{a0}"))
}
