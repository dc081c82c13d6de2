//! The sounds that parts and screens can ask for.

use bevy::prelude::*;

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
