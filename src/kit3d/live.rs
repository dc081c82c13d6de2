//! The bomb on the table, and the news of it that lights and sounds react to.

use bevy::prelude::*;

use super::BombSystems;
use crate::bomb::{self, Bomb};

pub fn plugin(app: &mut App) {
    app.add_message::<BombEvent>().add_message::<Sound>();
    app.add_systems(Update, announce_events.in_set(BombSystems::Announce));
}

/// The only copy of the game's state. Entities show it and never decide anything.
#[derive(Resource, Deref, DerefMut)]
pub struct LiveBomb(pub Bomb);

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub struct BombEvent(pub bomb::Event);

/// A request to play a sound once.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sound {
    Tick,
    Key,
    Cut,
    Chirp,
    Doors,
    Strike,
    Solve,
    Defused,
    Explosion,
    /// One of four notes.
    Tone(u8),
    /// Each with the needy module's own voice.
    Waking(u8),
    Alarm(u8),
    /// Moving in, moving out and turning.
    Handling,
    /// A button on a screen.
    Click,
    Move,
    Capture,
    Check,
}

fn announce_events(mut bomb: ResMut<LiveBomb>, mut events: MessageWriter<BombEvent>) {
    events.write_batch(bomb.take_events().into_iter().map(BombEvent));
}
