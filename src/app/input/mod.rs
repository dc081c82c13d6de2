//! Turns keys and gamepad buttons into intents. Nothing else in a round asks which key is down.
//!
//! The keyboard belongs either to the bomb or to one widget, and [`KeyboardOwner`] says which.

mod gamepad;
mod keyboard;
mod order;
mod touch;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPostUpdateSet, EguiPreUpdateSet};

pub use gamepad::button_name;
pub use keyboard::KeyPressed;
pub use order::WaitingInput;

use super::state::{Device, KeyboardOwner};

pub fn plugin(app: &mut App) {
    app.configure_sets(PreUpdate, ReadInput.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
    app.add_plugins((order::plugin, keyboard::plugin, gamepad::plugin));
    app.add_systems(PreUpdate, (detect_pointer, touch::tell_egui_of_touch_screen).in_set(ReadInput));
    app.add_systems(PostUpdate, find_keyboard_owner.after(EguiPostUpdateSet::EndPass));
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct ReadInput;

fn detect_pointer(
    mut moves: MessageReader<CursorMoved>,
    mouse: Res<ButtonInput<MouseButton>>,
    finger: Res<touch::Finger>,
    mut device: ResMut<Device>,
) {
    // A window that opens under the pointer reports a move with no distance.
    let has_moved = moves.read().filter(|moved| moved.delta.is_some_and(|delta| delta != Vec2::ZERO)).count() > 0;
    if has_moved || mouse.get_just_pressed().len() > 0 {
        device.set_if_neq(if finger.is_pointer { Device::Touch } else { Device::Pointer });
    }
}

fn find_keyboard_owner(mut egui: Single<&mut EguiContext>, mut owner: ResMut<KeyboardOwner>) {
    let context = egui.get_mut();
    owner.set_if_neq(if context.text_edit_focused() {
        KeyboardOwner::TextField
    } else if context.egui_wants_keyboard_input() {
        KeyboardOwner::Widget
    } else {
        KeyboardOwner::Bomb
    });
}
