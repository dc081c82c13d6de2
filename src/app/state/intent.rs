//! What the player wants to do, whichever key or gamepad button said so.

use bevy::prelude::*;

use crate::text::named_enum;

named_enum! {
    #[derive(Message)]
    pub enum Intent as "an action" {
        Up = "up", Down = "down", Left = "left", Right = "right", Press = "press", Back = "back", Pause = "pause",
        Flip = "flip", Edgework = "edgework", Next = "next", Boss = "boss",
        Manual = "manual", Scratchpad = "scratchpad", List = "list", Command = "command", Keys = "keys",
    }
}

/// The key or button of [`Intent::Press`] has come up.
#[derive(Message)]
pub struct PressReleased;

/// What the player touched last.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Device {
    #[default]
    Pointer,
    Keyboard,
    Gamepad,
}

impl Intent {
    /// Its usual key, and what it does.
    fn default_key_and_purpose(self) -> (&'static str, &'static str) {
        match self {
            Self::Up => ("↑", "Choose what is above"),
            Self::Down => ("↓", "Choose what is below"),
            Self::Left => ("←", "Choose to the left"),
            Self::Right => ("→", "Choose to the right"),
            Self::Press => ("Enter", "Move in, press, or keep down to hold"),
            Self::Back => ("Esc", "Move out, and then pause"),
            Self::Pause => ("F2", "Pause"),
            Self::Flip => ("F", "Flip the bomb"),
            Self::Edgework => ("E", "Show the next edge"),
            Self::Next => ("N", "Next module that needs work"),
            Self::Boss => ("C", "To Shoddy Chess and back"),
            Self::Manual => ("M", "Manual, or the bot expert"),
            Self::Scratchpad => ("S", "Scratchpad"),
            Self::List => ("L", "List of what is unsolved"),
            Self::Command => ("T", "Type a Twitch Plays command"),
            Self::Keys => ("?", "This list"),
        }
    }

    pub fn default_key(self) -> &'static str {
        self.default_key_and_purpose().0
    }

    pub fn purpose(self) -> &'static str {
        self.default_key_and_purpose().1
    }

    pub fn direction(self) -> Option<Vec2> {
        [Vec2::Y, Vec2::NEG_Y, Vec2::NEG_X, Vec2::X].get(self as usize).copied()
    }
}
