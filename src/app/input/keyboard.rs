//! Turns key presses into intents and module shortcuts.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};

use super::ReadInput;
use crate::{
    app::{
        round::{LiveSession, PlayerInput},
        state::{
            Device, FocusedSlot, Intent, KeyName, KeyboardOwner, Overlay, Phase, PressReleased, Settings, TalkControls,
        },
    },
    session::Input,
};

pub fn plugin(app: &mut App) {
    app.add_message::<KeyPressed>().add_systems(PreUpdate, read_keys.in_set(ReadInput));
}

/// Announces every key press, so that the settings can bind it.
#[derive(Message)]
pub struct KeyPressed(pub KeyName);

pub(super) fn key_name(key: &Key) -> Option<KeyName> {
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

/// Names a key of a layout such as Russian or Greek by the Latin letter or the digit that a US keyboard has there.
///
/// Such keyboards have both printed on the key. Returns `None` for a key that types a Latin letter, a digit or an
/// ASCII symbol.
fn latin_name(logical: &Key, physical: KeyCode) -> Option<KeyName> {
    use KeyCode::*;
    const FIRST_GREEK: char = '\u{370}';
    const KEYS: [KeyCode; 36] = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, KeyA, KeyB, KeyC, KeyD, KeyE,
        KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW,
        KeyX, KeyY, KeyZ,
    ];
    let index = KEYS.iter().position(|&key| key == physical)?;
    let is_other_script = matches!(logical, Key::Character(text) if text.starts_with(|c| c >= FIRST_GREEK));
    ('0'..='9').chain('A'..='Z').nth(index).filter(|_| is_other_script).map(KeyName::Char)
}

#[derive(SystemParam)]
struct KeyContext<'w> {
    owner: Res<'w, KeyboardOwner>,
    overlay: Res<'w, Overlay>,
    phase: Option<Res<'w, State<Phase>>>,
    session: Option<Res<'w, LiveSession>>,
    focus: Res<'w, FocusedSlot>,
}

impl KeyContext<'_> {
    fn allows(&self, intent: Intent, key: &KeyName) -> bool {
        // Back must work even while a drill's text field or a button of the pause menu holds on to the focus.
        let is_tracking = self.session.as_ref().is_some_and(|session| session.is_tracking_drill());
        let is_paused = self.phase.as_ref().is_some_and(|phase| **phase == Phase::Paused);
        let is_text = *self.owner == KeyboardOwner::TextField
            && !matches!(key, KeyName::Escape | KeyName::F2)
            && *key != Intent::Talk.default_key();
        match intent {
            _ if *self.overlay != Overlay::None || is_text => false,
            Intent::Back if is_tracking || is_paused => true,
            Intent::Keys | Intent::Pause | Intent::Talk => true,
            _ => *self.owner == KeyboardOwner::Bomb,
        }
    }

    fn shortcut(&self, name: &KeyName) -> Option<PlayerInput> {
        let key = match *name {
            KeyName::Backspace | KeyName::Delete => '⌫',
            KeyName::Char(key) => key,
            _ => return None,
        };
        let is_ticking = self.phase.as_ref().is_some_and(|phase| **phase == Phase::Ticking);
        let (slot, bomb) = (self.focus.0.filter(|_| is_ticking)?, self.session.as_ref()?.bomb());
        bomb.module(slot)
            .module
            .shortcut(key, &bomb.state())
            .filter(|_| self.allows(Intent::Press, name))
            .map(|_| PlayerInput(Input::Shortcut { slot, key }))
    }
}

fn read_keys(
    (mut keys, mut focus_lost): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    (settings, pressed_keys, context): (Res<Settings>, Res<ButtonInput<KeyCode>>, KeyContext),
    (mut device, mut talk): (ResMut<Device>, ResMut<TalkControls>),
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
        talk.key.take_if(|held| !key.state.is_pressed() && *held == key.key_code);
        let Some(name) = key_name(&key.logical_key).filter(|_| key.state.is_pressed() && !has_command_key) else {
            continue;
        };
        // A key that the player has bound by its own letter keeps that name.
        let name =
            latin_name(&key.logical_key, key.key_code).filter(|_| settings.intent_of(&name).is_none()).unwrap_or(name);
        device.set_if_neq(Device::Keyboard);
        let intent = settings.intent_of(&name).or(matches!(name, KeyName::Char('!' | '/')).then_some(Intent::Command));
        match (context.shortcut(&name), intent.filter(|&intent| context.allows(intent, &name))) {
            (Some(shortcut), _) if !key.repeat => _ = commands.write_message(shortcut),
            (None, Some(Intent::Talk)) => talk.key = Some(key.key_code),
            (None, Some(intent)) if !key.repeat || intent.direction().is_some() => {
                *held_key = (intent == Intent::Press).then_some(key.key_code).or(*held_key);
                commands.write_message(intent);
            }
            _ => {}
        }
        commands.write_message(KeyPressed(name));
    }
    if focus_lost.read().count() > 0 {
        talk.key = None;
        held_key.take().map(|_| commands.write_message(PressReleased));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_key_of_another_script_goes_by_its_place() {
        let typed = [("а", KeyCode::KeyF), ("φ", KeyCode::KeyF), ("ๅ", KeyCode::Digit1), ("a", KeyCode::KeyQ)];
        let names = typed.map(|(text, code)| latin_name(&Key::Character(text.into()), code));
        assert_eq!(names, [Some('F'), Some('F'), Some('1'), None].map(|name| name.map(KeyName::Char)));
    }
}
