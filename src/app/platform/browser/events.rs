//! What the page tells the game. Each call is queued for the next frame, and wakes the game if it is at rest.

use std::cell::RefCell;

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};
use wasm_bindgen::prelude::*;

use crate::app::{
    round::WindowHidden,
    state::{KeepRedrawing, Notice, OpenFile},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |proxy: Res<EventLoopProxyWrapper>| EVENT_LOOP.set(Some((**proxy).clone())));
    app.add_systems(PreUpdate, deliver.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

enum PageEvent {
    Hidden,
    Notice(Notice),
    File(OpenFile),
    Text(egui::Event),
}

thread_local! {
    static QUEUE: RefCell<Vec<PageEvent>> = RefCell::default();
    static EVENT_LOOP: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = RefCell::default();
}

fn send(event: PageEvent) {
    QUEUE.with_borrow_mut(|queue| queue.push(event));
    EVENT_LOOP
        .with_borrow(|event_loop| event_loop.iter().for_each(|proxy| _ = proxy.send_event(WinitUserEvent::WakeUp)));
}

#[wasm_bindgen]
pub fn hide() {
    send(PageEvent::Hidden);
}

#[wasm_bindgen]
pub fn notify(text: &str) {
    send(PageEvent::Notice(Notice::new(text)));
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: &str, content: Vec<u8>) {
    send(PageEvent::File(OpenFile { path: name.into(), content: Some(content) }));
}

#[wasm_bindgen]
pub fn paste(text: String) {
    send(PageEvent::Text(egui::Event::Paste(text)));
}

/// Replaces the text of the field that has the keyboard, and presses Enter.
#[wasm_bindgen(js_name = enterLine)]
pub fn enter_line(line: String) {
    let tap = |key, modifiers| {
        [true, false].map(|pressed| egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
    };
    let events = tap(egui::Key::A, egui::Modifiers::COMMAND).into_iter().chain([egui::Event::Text(line)]);
    events.chain(tap(egui::Key::Enter, egui::Modifiers::NONE)).map(PageEvent::Text).for_each(send);
}

fn deliver(mut input: Single<&mut EguiInput>, mut commands: Commands) {
    for event in QUEUE.take() {
        commands.write_message(KeepRedrawing);
        match event {
            PageEvent::Hidden => commands.trigger(WindowHidden),
            PageEvent::Notice(notice) => _ = commands.write_message(notice),
            PageEvent::File(file) => commands.trigger(file),
            PageEvent::Text(event) => input.events.push(event),
        }
    }
}
