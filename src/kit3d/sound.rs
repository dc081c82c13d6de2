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
    /// The workshop's lamp is switched on.
    LampSwitch,
    /// One of four notes.
    Tone(u8),
    /// A needy module wakes up. The number picks that module's own sound.
    Waking(u8),
    /// A needy module is running out of time. The number picks that module's own sound.
    Alarm(u8),
    /// The player zooms in, zooms out or turns the bomb.
    Handling,
    /// The player clicks a button of the user interface.
    Click,
    Move,
    Capture,
    Check,
}
