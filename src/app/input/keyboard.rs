//! Turns key presses into intents and module shortcuts.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::input::EguiWantsInput;

use super::ReadInput;
use crate::{
    app::{
        round::{LiveSession, PlayerInput},
        state::{Device, Intent, IsTyping, KeyName, Overlay, Phase, PressReleased, Settings},
    },
    kit3d::{InReach, ModuleFace},
    session::Input,
};

pub fn plugin(app: &mut App) {
    app.add_message::<KeyPressed>().add_systems(PreUpdate, read_keys.in_set(ReadInput));
}

/// Announces every key press, so that the settings can bind it.
#[derive(Message)]
pub struct KeyPressed(pub KeyName);

fn name(key: &Key) -> Option<KeyName> {
    Some(match key {
        Key::Character(text) => {
            text.to_uppercase().parse().map_or_else(|_| KeyName::Other(text.to_uppercase()), KeyName::Char)
        }
        Key::ArrowUp => KeyName::Char('↑'),
        Key::ArrowDown => KeyName::Char('↓'),
        Key::ArrowLeft => KeyName::Char('←'),
        Key::ArrowRight => KeyName::Char('→'),
        Key::Escape => KeyName::Escape,
        Key::Enter => KeyName::Enter,
        Key::Backspace => KeyName::Backspace,
        Key::Delete => KeyName::Delete,
        Key::F2 => KeyName::F2,
        // Tab and the page keys belong to the panels.
        Key::Shift | Key::Control | Key::Alt | Key::AltGraph | Key::Super | Key::Tab | Key::PageUp | Key::PageDown => {
            return None;
        }
        Key::Unidentified(_) | Key::Dead(_) => return None,
        named => KeyName::Other(format!("{named:?}")),
    })
}

#[derive(SystemParam)]
struct KeyContext<'w, 's> {
    egui: Res<'w, EguiWantsInput>,
    overlay: Res<'w, Overlay>,
    typing: Res<'w, IsTyping>,
    phase: Option<Res<'w, State<Phase>>>,
    session: Option<Res<'w, LiveSession>>,
    reached: Query<'w, 's, &'static ModuleFace, With<InReach>>,
}

impl KeyContext<'_, '_> {
    fn allows(&self, intent: Intent) -> bool {
        // Back must work even while a drill's text field or a button of the pause menu has the focus.
        let is_drill = self.session.as_ref().is_some_and(|session| session.game().is_drill());
        let is_paused = self.phase.as_ref().is_some_and(|phase| **phase == Phase::Paused);
        match intent {
            _ if *self.overlay != Overlay::None => false,
            Intent::Back if is_drill || is_paused => true,
            Intent::Keys | Intent::Pause => !self.typing.0,
            _ => !self.egui.wants_any_keyboard_input(),
        }
    }

    fn shortcut(&self, name: &KeyName) -> Option<PlayerInput> {
        let key = match *name {
            KeyName::Backspace | KeyName::Delete => '⌫',
            KeyName::Char(key) => key,
            _ => return None,
        };
        let (slot, bomb) = (self.reached.single().ok()?.0, self.session.as_ref()?.bomb());
        bomb.module(slot)
            .module
            .shortcut(key, &bomb.state())
            .filter(|_| self.allows(Intent::Press))
            .map(|_| PlayerInput(Input::Shortcut { slot, key }))
    }
}

fn read_keys(
    (mut keys, mut focus_lost): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    (settings, pressed_keys, context): (Res<Settings>, Res<ButtonInput<KeyCode>>, KeyContext),
    mut device: ResMut<Device>,
    mut held_key: Local<Option<KeyCode>>,
    mut commands: Commands,
) {
    let has_command_key = pressed_keys.any_pressed([
        KeyCode::ControlLeft,
        KeyCode::ControlRight,
        KeyCode::SuperLeft,
        KeyCode::SuperRight,
    ]);
    for key in keys.read() {
        if !key.state.is_pressed() && held_key.take_if(|held| *held == key.key_code).is_some() {
            commands.write_message(PressReleased);
        }
        let Some(name) = name(&key.logical_key).filter(|_| key.state.is_pressed() && !has_command_key) else {
            continue;
        };
        device.set_if_neq(Device::Keyboard);
        let intent = settings.intent_of(&name).or(matches!(name, KeyName::Char('!' | '/')).then_some(Intent::Command));
        match (context.shortcut(&name), intent.filter(|&intent| context.allows(intent))) {
            (Some(shortcut), _) if !key.repeat => _ = commands.write_message(shortcut),
            (None, Some(intent)) if !key.repeat || intent.direction().is_some() => {
                *held_key = (intent == Intent::Press).then_some(key.key_code).or(*held_key);
                commands.write_message(intent);
            }
            _ => {}
        }
        commands.write_message(KeyPressed(name));
    }
    if focus_lost.read().count() > 0 && held_key.take().is_some() {
        commands.write_message(PressReleased);
    }
}
