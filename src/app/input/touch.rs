//! Lets one finger act as the mouse, so that nothing else needs to know of touch.

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{EguiInput, egui};

/// Where the pointer rests while no finger is down, so that nothing stays highlighted.
const OFF_SCREEN: Vec2 = Vec2::splat(-100.0);

#[derive(Resource, Default)]
pub struct Finger {
    /// The touch that acts as the mouse. Any other finger is ignored until it ends.
    id: Option<u64>,
    /// Whether the last thing that the pointer did came from a finger.
    pub is_pointer: bool,
}

impl Finger {
    /// Returns the mouse's events for a touch, and any other event as it is.
    pub fn translate(&mut self, event: WindowEvent) -> Vec<WindowEvent> {
        let WindowEvent::TouchInput(TouchInput { phase, position, window, id, .. }) = event else {
            self.is_pointer &= !matches!(event, WindowEvent::CursorMoved(_));
            return vec![event];
        };
        if phase == TouchPhase::Started {
            self.id.get_or_insert(id);
        }
        if self.id != Some(id) {
            return Vec::new();
        }
        self.is_pointer = true;
        let move_to = |position| CursorMoved { window, position, delta: None }.into();
        let button = |state| MouseButtonInput { button: MouseButton::Left, state, window }.into();
        match phase {
            TouchPhase::Started => vec![move_to(position), button(ButtonState::Pressed)],
            TouchPhase::Moved => vec![move_to(position)],
            TouchPhase::Ended | TouchPhase::Canceled => {
                self.id = None;
                vec![button(ButtonState::Released), move_to(OFF_SCREEN)]
            }
        }
    }
}

/// egui lets a drag scroll a page only after it has seen a touch. This one does nothing else.
pub fn tell_egui_of_touch_screen(finger: Res<Finger>, mut input: Single<&mut EguiInput>, mut is_done: Local<bool>) {
    if finger.is_pointer && !std::mem::replace(&mut *is_done, true) {
        let (device_id, id, phase) = (egui::TouchDeviceId(0), egui::TouchId(0), egui::TouchPhase::Cancel);
        input.events.push(egui::Event::Touch { device_id, id, phase, pos: egui::Pos2::ZERO, force: None });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_finger_presses_and_releases_the_mouse_button_and_a_second_does_nothing() {
        let mut finger = Finger::default();
        let mut touch = |id, phase| {
            let touch = TouchInput { phase, position: vec2(3.0, 4.0), window: Entity::PLACEHOLDER, force: None, id };
            let describe = |event| match event {
                WindowEvent::CursorMoved(moved) => moved.position.to_string(),
                WindowEvent::MouseButtonInput(button) => format!("{:?}", button.state),
                other => panic!("{other:?}"),
            };
            Vec::from_iter(finger.translate(touch.into()).into_iter().map(describe))
        };
        assert_eq!(touch(7, TouchPhase::Started), ["[3, 4]", "Pressed"]);
        assert!(touch(8, TouchPhase::Started).is_empty() && touch(8, TouchPhase::Ended).is_empty());
        assert_eq!(touch(7, TouchPhase::Canceled), ["Released", "[-100, -100]"]);
        assert_eq!(touch(8, TouchPhase::Started).len(), 2);
    }
}
