//! The slow work of a match, as values that can be sent to another thread or to a browser's worker.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::{Match, TurningPoint, archive::SavedMatch, turning_points};
use crate::chess::Move;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum Query {
    Reply,
    Hint,
    TurningPoints,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Thought {
    Reply(#[serde(with = "As::<Option<DisplayFromStr>>")] Option<Move>),
    Hint(#[serde(with = "As::<Option<DisplayFromStr>>")] Option<Move>),
    TurningPoints(Vec<TurningPoint>),
}

impl Match {
    pub fn think(&self, query: Query) -> Thought {
        match query {
            Query::Reply => Thought::Reply(self.reply()),
            Query::Hint => Thought::Hint(self.best_move()),
            Query::TurningPoints => Thought::TurningPoints(turning_points(self)),
        }
    }
}

/// A query with the match that it is about.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser sends it anywhere"))]
#[derive(Serialize, Deserialize)]
pub struct ThinkRequest(SavedMatch, Query);

#[cfg(any(test, target_family = "wasm"))]
impl ThinkRequest {
    pub fn new(played: &Match, query: Query) -> Self {
        Self(SavedMatch::of(played), query)
    }

    /// Returns `None` if the match cannot be played through.
    pub fn answer(self) -> Option<Thought> {
        Some(self.0.replay().ok()?.think(self.1))
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;

    use super::*;
    use crate::{
        chess::Color,
        clueless::{Level, MatchOptions},
    };

    fn sent<T: Serialize + DeserializeOwned>(value: T) -> T {
        serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap()
    }

    #[test]
    fn a_worker_thinks_the_same_as_a_thread() {
        let mut played = Match::new(Level::LOWEST, MatchOptions { color: Some(Color::White), ..Default::default() });
        for mv in ["f2f3", "e7e5", "g2g4", "d8h4"] {
            played.game.play(mv.parse().unwrap());
            for query in [Query::Reply, Query::Hint, Query::TurningPoints] {
                assert_eq!(sent(sent(ThinkRequest::new(&played, query)).answer().unwrap()), played.think(query));
            }
        }
        assert_ne!(played.think(Query::TurningPoints), Thought::TurningPoints(Vec::new()));
    }
}
