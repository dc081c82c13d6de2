//! Remembers the latest list of squares that too many games fitted.
//!
//! The search of a list visits every move that the search of a shorter list does, so any list that continues this one
//! would reach the limit too. Remembering it spares an expert that search at each further stage.

use std::sync::{Arc, Mutex, PoisonError};

use super::noted::NotedGame;

#[derive(Clone, Default)]
pub struct TooOpenList(Arc<Mutex<Option<NotedGame>>>);

impl TooOpenList {
    pub fn remember(&self, noted: &NotedGame) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(noted.clone());
    }

    pub fn is_continued_by(&self, noted: &NotedGame) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).as_ref().is_some_and(|known| {
            (known.number, known.swap) == (noted.number, noted.swap)
                && noted.coordinates.starts_with(&known.coordinates)
        })
    }
}
