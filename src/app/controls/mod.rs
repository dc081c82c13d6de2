//! Keys and gamepad buttons become [`Intent`]s. Nothing else in a round asks which key is down.
//!
//! The hands are either on the bomb or in a panel. While a widget has egui's focus, the same keys and buttons go there.

mod gamepad;
mod keyboard;

use bevy::prelude::*;
use bevy_egui::EguiPreUpdateSet;

pub use gamepad::button_names;
pub use keyboard::KeyPressed;

use crate::text::named_enum;

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<LetGo>().init_resource::<Device>();
    app.configure_sets(
        PreUpdate,
        ReadControls.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.add_plugins((keyboard::plugin, gamepad::plugin));
    app.add_systems(PreUpdate, notice_pointer.in_set(ReadControls));
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct ReadControls;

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
pub struct LetGo;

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
    fn key_and_purpose(self) -> (&'static str, &'static str) {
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

    pub fn usual_key(self) -> &'static str {
        self.key_and_purpose().0
    }

    pub fn purpose(self) -> &'static str {
        self.key_and_purpose().1
    }

    pub fn direction(self) -> Option<Vec2> {
        [Vec2::Y, Vec2::NEG_Y, Vec2::NEG_X, Vec2::X].get(self as usize).copied()
    }
}

fn notice_pointer(
    mut moves: MessageReader<CursorMoved>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut device: ResMut<Device>,
) {
    // A window that opens under the pointer reports a move with no distance.
    let has_moved = moves.read().filter(|moved| moved.delta.is_some_and(|delta| delta != Vec2::ZERO)).count() > 0;
    if has_moved || mouse.get_just_pressed().len() > 0 {
        device.set_if_neq(Device::Pointer);
    }
}
