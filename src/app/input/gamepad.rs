//! Turns gamepad buttons into intents on the bomb, and into egui's keys everywhere else.

use bevy::prelude::*;
use bevy_egui::{EguiInput, egui};

use super::ReadInput;
use crate::app::state::{Device, Intent, KeyboardOwner, Overlay, Phase, PressReleased};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_gamepads.in_set(ReadInput).run_if(any_with_component::<Gamepad>));
}

struct Binding {
    button: GamepadButton,
    name: &'static str,
    /// What the button does on the bomb.
    intent: Option<Intent>,
    /// The key that the button stands for in a panel or a menu.
    key: Option<egui::Key>,
}

const fn bind(button: GamepadButton, name: &'static str, intent: Option<Intent>, key: Option<egui::Key>) -> Binding {
    Binding { button, name, intent, key }
}

const BINDINGS: [Binding; 16] = [
    bind(GamepadButton::DPadUp, "Pad ↑", Some(Intent::Up), Some(egui::Key::ArrowUp)),
    bind(GamepadButton::DPadDown, "Pad ↓", Some(Intent::Down), Some(egui::Key::ArrowDown)),
    bind(GamepadButton::DPadLeft, "Pad ←", Some(Intent::Left), Some(egui::Key::ArrowLeft)),
    bind(GamepadButton::DPadRight, "Pad →", Some(Intent::Right), Some(egui::Key::ArrowRight)),
    bind(GamepadButton::South, "A", Some(Intent::Press), Some(egui::Key::Enter)),
    bind(GamepadButton::East, "B", Some(Intent::Back), Some(egui::Key::Escape)),
    bind(GamepadButton::West, "X", Some(Intent::Flip), None),
    bind(GamepadButton::North, "Y", None, Some(egui::Key::Tab)),
    bind(GamepadButton::RightTrigger, "RB", Some(Intent::Next), Some(egui::Key::Tab)),
    bind(GamepadButton::LeftThumb, "Left stick in", Some(Intent::Scratchpad), None),
    bind(GamepadButton::RightThumb, "Right stick in", Some(Intent::List), None),
    bind(GamepadButton::LeftTrigger, "LB", Some(Intent::Boss), None),
    bind(GamepadButton::LeftTrigger2, "LT", None, Some(egui::Key::PageUp)),
    bind(GamepadButton::RightTrigger2, "RT", None, Some(egui::Key::PageDown)),
    bind(GamepadButton::Select, "Select", Some(Intent::Manual), None),
    bind(GamepadButton::Start, "Start", Some(Intent::Pause), None),
];

pub fn button_name(intent: Intent) -> &'static str {
    match BINDINGS.iter().find(|binding| binding.intent == Some(intent)) {
        Some(binding) => binding.name,
        None if intent == Intent::Edgework => "Right stick",
        None => "",
    }
}

/// Returns the D-pad button for the direction in which the stick is pushed.
fn stick_direction(stick: Vec2) -> Option<GamepadButton> {
    let directions = BINDINGS.iter().filter_map(|binding| Some((binding.button, binding.intent?.direction()?)));
    directions.filter(|(_, vector)| vector.dot(stick) > 0.7).map(|(button, _)| button).next()
}

fn read_gamepads(
    gamepads: Query<&Gamepad>,
    (phase, overlay, owner): (Option<Res<State<Phase>>>, Res<Overlay>, Res<KeyboardOwner>),
    (mut egui, mut device): (Single<&mut EguiInput>, ResMut<Device>),
    mut previous_direction: Local<Option<GamepadButton>>,
    mut commands: Commands,
) {
    let phase = phase.map(|phase| **phase).filter(|_| *overlay == Overlay::None);
    let is_paused = phase == Some(Phase::Paused);
    let is_playing = phase.is_some() && !is_paused;
    let is_on_bomb = is_playing && *owner == KeyboardOwner::Bomb;
    let direction = gamepads.iter().find_map(|gamepad| stick_direction(gamepad.left_stick()));
    let flicked = direction.filter(|_| *previous_direction != direction);
    *previous_direction = direction;
    let is_pressed = |binding: &&Binding| {
        flicked == Some(binding.button) || gamepads.iter().any(|gamepad| gamepad.just_pressed(binding.button))
    };
    for &Binding { intent, key, .. } in BINDINGS.iter().filter(is_pressed) {
        device.set_if_neq(Device::Gamepad);
        let is_allowed = |intent: &Intent| match intent {
            Intent::Pause => true,
            Intent::Back => is_on_bomb || is_paused,
            // A drill's text field has the focus, but must not block the button for the next stage.
            Intent::Next => is_playing,
            _ => is_on_bomb,
        };
        match intent.filter(is_allowed) {
            Some(intent) => _ = commands.write_message(intent),
            None => egui.events.extend(key.into_iter().flat_map(|key| {
                [true, false].map(|pressed| egui::Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: default(),
                })
            })),
        }
    }
    if gamepads.iter().any(|gamepad| gamepad.just_released(GamepadButton::South)) {
        commands.write_message(PressReleased);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the intents and the egui keys that one press produces.
    fn press(button: GamepadButton, phase: Option<Phase>) -> (Vec<Intent>, Vec<egui::Key>) {
        let mut app = App::new();
        app.add_message::<Intent>().add_message::<PressReleased>().add_plugins(plugin);
        app.init_resource::<Device>().init_resource::<Overlay>().init_resource::<KeyboardOwner>();
        if let Some(phase) = phase {
            app.insert_resource(State::new(phase));
        }
        let mut gamepad = Gamepad::default();
        gamepad.digital_mut().press(button);
        let world = app.world_mut();
        let egui = world.spawn((gamepad, EguiInput::default())).id();
        world.run_schedule(PreUpdate);
        let keys = world.get::<EguiInput>(egui).unwrap().events.iter().filter_map(|event| match event {
            egui::Event::Key { key, pressed: true, .. } => Some(*key),
            _ => None,
        });
        let keys = keys.collect();
        (world.resource_mut::<Messages<Intent>>().drain().collect(), keys)
    }

    #[test]
    fn a_button_works_the_bomb_in_a_round_and_the_screen_elsewhere() {
        assert_eq!(press(GamepadButton::South, Some(Phase::Ticking)), (vec![Intent::Press], vec![]));
        assert_eq!(press(GamepadButton::North, Some(Phase::Ticking)), (vec![], vec![egui::Key::Tab]));
        assert_eq!(press(GamepadButton::South, Some(Phase::Paused)), (vec![], vec![egui::Key::Enter]));
        assert_eq!(press(GamepadButton::East, Some(Phase::Paused)), (vec![Intent::Back], vec![]));
        assert_eq!(press(GamepadButton::DPadDown, None), (vec![], vec![egui::Key::ArrowDown]));
        assert_eq!(stick_direction(vec2(-0.9, 0.2)), Some(GamepadButton::DPadLeft));
    }
}
