//! Hands keys and clicks to the app in the order in which they were given, at any frame rate.
//!
//! Bevy delivers all the events of a frame at once, and each reader sees only its own kind. After a slow frame, `S`
//! and the text that was typed after it would be read before the field has the keyboard, and a click would be tested
//! against the place where the pointer was before. So events wait in a queue here, and a frame gets only as many as
//! cannot change each other's meaning.

use std::collections::VecDeque;

use bevy::{
    ecs::{message::MessageCursor, message::MessageUpdateSystems, system::SystemParam},
    input::{
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
        mouse::MouseButtonInput,
    },
    picking::PickingSystems,
    prelude::*,
    window::WindowEvent,
};

use super::{keyboard::key_name, touch::Finger};
use crate::{
    app::state::{FocusedSlot, Intent, KeyboardOwner, Phase, Screen, Settings},
    kit3d::InReach,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<WaitingInput>().init_resource::<Finger>();
    app.add_systems(First, release_input.after(MessageUpdateSystems).before(PickingSystems::Input));
}

/// The events that the app has not yet been given.
#[derive(Resource, Default)]
pub struct WaitingInput {
    events: VecDeque<WindowEvent>,
    /// egui needs a second frame to move its focus after Tab.
    skips_frame: bool,
    /// Where the latest move left the pointer.
    pointer: Option<Vec2>,
}

impl WaitingInput {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// Drops the repeat of a held key while another key waits, or the key would go on acting after its release.
    ///
    /// It also drops a move that goes nowhere. A browser sends one with each release, which would cost a click two frames.
    fn push(&mut self, event: WindowEvent) {
        if let WindowEvent::CursorMoved(CursorMoved { position, .. }) = event
            && self.pointer.replace(position) == Some(position)
            && matches!(self.events.back(), Some(WindowEvent::MouseButtonInput(_)))
        {
            return;
        }
        let is_key = |event: &WindowEvent| matches!(event, WindowEvent::KeyboardInput(key) if key.state.is_pressed());
        let is_repeat = matches!(&event, WindowEvent::KeyboardInput(key) if key.repeat);
        if !(is_repeat && self.events.iter().any(is_key)) {
            self.events.push_back(event);
        }
    }

    /// Takes the oldest event, and those after it that may share its frame.
    fn take_frame(&mut self, owner: KeyboardOwner) -> Vec<WindowEvent> {
        let Some(first) = self.events.front().and_then(|event| EventKind::of(event, owner)) else { return Vec::new() };
        let may_follow = |event: &&WindowEvent| EventKind::of(event, owner).is_some_and(|next| first.admits(next));
        let count = 1 + self.events.iter().skip(1).take_while(may_follow).count();
        self.skips_frame = matches!(&self.events[0], WindowEvent::KeyboardInput(key) if key.logical_key == Key::Tab);
        self.events.drain(..count).collect()
    }
}

#[derive(Clone, Copy)]
enum EventKind {
    Motion,
    ButtonDown,
    ButtonUp,
    /// A key that only changes the text of the field that has the keyboard.
    Typing,
    KeyDown,
    KeyUp,
}

impl EventKind {
    /// Returns `None` for an event whose order does not matter.
    fn of(event: &WindowEvent, owner: KeyboardOwner) -> Option<Self> {
        Some(match event {
            WindowEvent::CursorMoved(_) => Self::Motion,
            WindowEvent::MouseButtonInput(button) if button.state.is_pressed() => Self::ButtonDown,
            WindowEvent::MouseButtonInput(_) => Self::ButtonUp,
            WindowEvent::KeyboardInput(key) => match key.logical_key {
                Key::Character(_) | Key::Shift if owner == KeyboardOwner::TextField => Self::Typing,
                // Modifiers are read once a frame, so their release must not share a frame with a key either.
                Key::Shift | Key::Control | Key::Alt | Key::Super => Self::KeyDown,
                _ if key.state.is_pressed() => Self::KeyDown,
                _ => Self::KeyUp,
            },
            WindowEvent::KeyboardFocusLost(_) => Self::KeyUp,
            _ => return None,
        })
    }

    /// Whether a frame that began with this kind can take `next` too. A quick press keeps its release, so that a slow
    /// frame does not turn a tap into a hold.
    fn admits(self, next: Self) -> bool {
        use EventKind::*;
        matches!(
            (self, next),
            (Motion, Motion) | (ButtonDown, ButtonUp) | (Typing, Typing) | (Typing | KeyDown | KeyUp, KeyUp)
        )
    }
}

/// The changes that earlier input has set off, and that later input has to wait for.
#[derive(SystemParam)]
struct ChangesUnderWay<'w, 's> {
    next_screen: Res<'w, NextState<Screen>>,
    next_phase: Res<'w, NextState<Phase>>,
    phase: Option<Res<'w, State<Phase>>>,
    focus: Res<'w, FocusedSlot>,
    reached: Query<'w, 's, (), With<InReach>>,
    settings: Res<'w, Settings>,
}

impl ChangesUnderWay<'_, '_> {
    fn delay(&self, event: &WindowEvent, owner: KeyboardOwner) -> bool {
        let is_ticking = self.phase.as_ref().is_some_and(|phase| **phase == Phase::Ticking);
        let is_zooming_in = is_ticking && self.focus.0.is_some() && self.reached.is_empty();
        let intent = match event {
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() && owner == KeyboardOwner::Bomb => {
                key_name(&key.logical_key).and_then(|name| self.settings.intent_of(&name))
            }
            _ => None,
        };
        let needs_parts = intent.is_some_and(|intent| intent == Intent::Press || intent.direction().is_some());
        !matches!(*self.next_screen, NextState::Unchanged)
            || (self.phase.is_some() && !matches!(*self.next_phase, NextState::Unchanged))
            || (is_zooming_in && needs_parts)
    }
}

/// The window sends each event twice: as a [`WindowEvent`], and as a message of its own type.
#[derive(SystemParam)]
struct InputMessages<'w> {
    all: ResMut<'w, Messages<WindowEvent>>,
    keys: ResMut<'w, Messages<KeyboardInput>>,
    focus_losses: ResMut<'w, Messages<KeyboardFocusLost>>,
    buttons: ResMut<'w, Messages<MouseButtonInput>>,
    moves: ResMut<'w, Messages<CursorMoved>>,
    touches: ResMut<'w, Messages<TouchInput>>,
}

impl InputMessages<'_> {
    fn replace(&mut self, events: Vec<WindowEvent>) {
        self.all.clear();
        self.keys.clear();
        self.focus_losses.clear();
        self.buttons.clear();
        self.moves.clear();
        self.touches.clear();
        for event in events {
            match event.clone() {
                WindowEvent::KeyboardInput(key) => _ = self.keys.write(key),
                WindowEvent::KeyboardFocusLost(loss) => _ = self.focus_losses.write(loss),
                WindowEvent::MouseButtonInput(button) => _ = self.buttons.write(button),
                WindowEvent::CursorMoved(moved) => _ = self.moves.write(moved),
                _ => {}
            }
            self.all.write(event);
        }
    }
}

fn release_input(
    mut messages: InputMessages,
    mut unread: Local<MessageCursor<WindowEvent>>,
    (mut waiting, mut finger): (ResMut<WaitingInput>, ResMut<Finger>),
    (owner, changes): (Res<KeyboardOwner>, ChangesUnderWay),
) {
    let events = unread.read(&messages.all).flat_map(|event| finger.translate(event.clone()));
    let (ordered, mut released): (Vec<_>, Vec<_>) = events.partition(|event| EventKind::of(event, *owner).is_some());
    ordered.into_iter().for_each(|event| waiting.push(event));
    let is_delayed = waiting.events.front().is_some_and(|event| changes.delay(event, *owner));
    if !std::mem::take(&mut waiting.skips_frame) && !is_delayed {
        released.extend(waiting.take_frame(*owner));
    }
    messages.replace(released);
    unread.clear(&messages.all);
}
