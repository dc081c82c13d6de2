//! What the player wants to do, whichever key or gamepad button said so.

use bevy::prelude::*;

use super::KeyName;
use crate::text::named_enum;

named_enum! {
    #[derive(Message)]
    pub enum Intent as "an action" {
        Up = "up", Down = "down", Left = "left", Right = "right", Press = "press", Back = "back", Pause = "pause",
        Flip = "flip", Edgework = "edgework", Next = "next", Boss = "boss",
        Manual = "manual", Scratchpad = "scratchpad", List = "list", Command = "command",
        Note = "note", Pin = "pin", Keys = "keys", Talk = "talk",
    }
}

/// Announces that the key or button of [`Intent::Press`] has been released.
#[derive(Message)]
pub struct PressReleased;

/// What the player holds down in order to talk.
#[derive(Resource, Default)]
pub struct TalkControls {
    pub key: Option<KeyCode>,
    pub is_button_down: bool,
}

/// The input device that the player used last.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Device {
    #[default]
    Pointer,
    Touch,
    Keyboard,
    Gamepad,
}

impl Device {
    /// Whether the player points at things, and so needs no cursor and no ring around the focus.
    pub fn points(self) -> bool {
        matches!(self, Self::Pointer | Self::Touch)
    }
}

impl Intent {
    fn default_key_and_purpose(self) -> (KeyName, &'static str) {
        use KeyName::*;
        match self {
            Self::Up => (Char('↑'), "Choose what is above"),
            Self::Down => (Char('↓'), "Choose what is below"),
            Self::Left => (Char('←'), "Choose to the left"),
            Self::Right => (Char('→'), "Choose to the right"),
            Self::Press => (Enter, "Zoom in, press, or hold"),
            Self::Back => (Escape, "Zoom out, and then pause"),
            Self::Pause => (F2, "Pause"),
            Self::Flip => (Char('F'), "Flip the bomb"),
            Self::Edgework => (Char('E'), "Show the next edge"),
            Self::Next => (Char('N'), "Next module that needs work"),
            Self::Boss => (Char('C'), "To a boss and back"),
            Self::Manual => (Char('M'), "Manual, or the bot expert"),
            Self::Scratchpad => (Char('S'), "Scratchpad"),
            Self::List => (Char('L'), "List of unsolved modules"),
            Self::Command => (Char('T'), "Type a Twitch Plays command"),
            Self::Note => (Char('W'), "Write down a stage, beside the manual"),
            Self::Pin => (Char('P'), "Pin the edgework as one line"),
            Self::Keys => (Char('?'), "This list"),
            Self::Talk => (Other("F3".to_owned()), "Hold to talk to a bot"),
        }
    }

    pub fn default_key(self) -> KeyName {
        self.default_key_and_purpose().0
    }

    pub fn purpose(self) -> &'static str {
        self.default_key_and_purpose().1
    }

    pub fn direction(self) -> Option<Vec2> {
        [Vec2::Y, Vec2::NEG_Y, Vec2::NEG_X, Vec2::X].get(self as usize).copied()
    }
}
