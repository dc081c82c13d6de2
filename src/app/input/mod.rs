//! Turns keys and gamepad buttons into intents. Nothing else in a round asks which key is down. While a widget has
//! egui's focus, the same keys and buttons go to that widget.
//!
//! The hands are either on the bomb or in a panel. While a widget has egui's focus, the same keys and buttons go there.

mod gamepad;
mod keyboard;

use bevy::prelude::*;
use bevy_egui::EguiPreUpdateSet;

pub use gamepad::button_name;
pub use keyboard::KeyPressed;

use super::state::Device;

pub fn plugin(app: &mut App) {
    app.configure_sets(PreUpdate, ReadInput.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
    app.add_plugins((keyboard::plugin, gamepad::plugin));
    app.add_systems(PreUpdate, detect_pointer.in_set(ReadInput));
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct ReadInput;

fn detect_pointer(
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
