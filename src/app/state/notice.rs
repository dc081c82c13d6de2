//! A message for the player about an error outside the game, such as a failed save.

use bevy::prelude::*;

use crate::text::sentence;

#[derive(Message)]
pub struct Notice(pub String);

impl Notice {
    pub fn new(error: impl ToString) -> Self {
        Self(sentence(error))
    }
}
