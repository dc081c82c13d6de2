//! The whole app without a display or a renderer, with a pointer and a keyboard to play it.

use std::time::Duration;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    gilrs::GilrsPlugin,
    input::{
        ButtonState,
        gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent},
    winit::WinitPlugin,
};
use bevy_egui::{
    EguiContext, EguiInput, EguiOutput,
    egui::{self, accesskit},
};

use super::{
    Launch, add_game,
    input::WaitingInput,
    round::{LiveSession, StartDrill, StartGame},
    scene::camera::CameraRig,
    state::{Phase, Screen, Settings},
};
use crate::{
    game::GameSpec,
    history::History,
    kit3d::{InReach, Pressable},
    module_api::Catalog,
    random::Seed,
    store::TempStore,
    testing::plan,
    trainer::DrillOptions,
};

const FRAME_TIME: Duration = Duration::from_millis(100);

pub struct TestWindow {
    pub app: App,
    pub history: History,
    window: Entity,
    pointer: Vec2,
    _store: TempStore,
}

/// A widget that a screen reader would be told of.
#[derive(Debug, Clone)]
pub struct Widget {
    pub label: String,
    pub role: accesskit::Role,
    pub place: egui::WidgetRect,
}

impl TestWindow {
    /// Opens the menu at 1280 × 720.
    pub fn new() -> Self {
        Self::with_size([1280, 720], 100)
    }

    pub fn with_size([width, height]: [u32; 2], ui_scale: u16) -> Self {
        let (mut app, store) = (App::new(), TempStore::new());
        let no_driver = WgpuSettings { backends: None, ..default() };
        let window = Window { resolution: (width, height).into(), ..default() };
        let plugins = DefaultPlugins.build().disable::<WinitPlugin>().disable::<LogPlugin>().disable::<GilrsPlugin>();
        let plugins = (plugins.disable::<TerminalCtrlCHandlerPlugin>())
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(RenderPlugin { render_creation: no_driver.into(), ..default() });
        // Without a renderer nothing else adds `SyncWorldPlugin`, and despawning a mesh would panic.
        app.add_plugins((plugins, SyncWorldPlugin, MeshPickingPlugin));
        app.insert_resource(MeshPickingSettings { require_markers: true, ..default() });
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME_TIME));
        let (settings, file, _) = Settings::load(store.0.clone());
        app.insert_resource(Settings { ui_scale, reduced_motion: true, ..settings }).insert_resource(file);
        let history = History::new(store.0.clone(), Catalog::built_in());
        add_game(&mut app, history.clone(), Launch::Menu);
        app.finish();
        app.cleanup();
        app.update();
        let window = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
        let mut test = Self { app, history, window, pointer: Vec2::ZERO, _store: store };
        test.egui().enable_accesskit();
        test.wait_for("Learn");
        test
    }

    fn single<C: Component<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, C> {
        let world = self.app.world_mut();
        world.query::<&mut C>().single_mut(world).unwrap()
    }

    pub fn egui(&mut self) -> egui::Context {
        self.single::<EguiContext>().get_mut().clone()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn session(&self) -> &LiveSession {
        self.get()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn phase(&self) -> Option<Phase> {
        self.app.world().get_resource::<State<Phase>>().map(|phase| **phase)
    }

    #[track_caller]
    pub fn run_until(&mut self, what: &str, is_done: impl Fn(&mut Self) -> bool) {
        for _ in 0..600 {
            if is_done(self) {
                return;
            }
            self.app.update();
        }
        panic!("{what} never came: {:?}", self.labels());
    }

    /// Runs frames until all input has been handled, and the panels and the camera are at rest.
    pub fn settle(&mut self) {
        self.app.update();
        self.run_until("the end of the input", |test| test.get::<WaitingInput>().is_empty());
        (0..3).for_each(|_| self.app.update());
        self.run_until("the camera", |test| test.single::<CameraRig>().is_still());
    }

    /// Lets `seconds` pass in one frame.
    pub fn skip(&mut self, seconds: u64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(seconds))).update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME_TIME));
        self.settle();
    }

    pub fn start_bomb(&mut self, modules: &str, seed: u64) {
        self.app.world_mut().trigger(StartGame(GameSpec::Bomb(plan(modules, seed))));
        self.wait_for_clock();
    }

    pub fn start_drill(&mut self, options: DrillOptions) {
        self.app.world_mut().trigger(StartDrill { options, seed: Seed(4) });
        self.wait_for_clock();
    }

    pub fn wait_for_clock(&mut self) {
        self.settle();
        self.run_until("the clock", |test| test.phase() == Some(Phase::Ticking));
        self.settle();
    }

    /// Returns the widgets on the screen, without those behind a dialog.
    pub fn widgets(&mut self) -> Vec<Widget> {
        let context = self.egui();
        let places: Vec<_> = self.egui().viewport(|viewport| {
            viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect()
        });
        let output = self.single::<EguiOutput>();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let nodes: std::collections::HashMap<_, _> = nodes.map(|(id, node)| (*id, node)).collect();
        let describe = |place: egui::WidgetRect| {
            let node = nodes.get(&place.id.accesskit_id())?;
            let label = node.label().or(node.placeholder()).or(node.value());
            let label = label.or(place.sense.is_focusable().then_some(""))?.to_owned();
            Some(Widget { label, role: node.role(), place })
        };
        let is_in_front = |place: &egui::WidgetRect| context.memory(|memory| memory.allows_interaction(place.layer_id));
        places.into_iter().filter(is_in_front).filter_map(describe).collect()
    }

    pub fn labels(&mut self) -> Vec<String> {
        self.widgets().into_iter().map(|widget| widget.label).collect()
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    /// Waits for text that may depend on another thread.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.run_until(text, |test| {
            std::thread::sleep(Duration::from_millis(5));
            test.shows(text)
        });
        self.settle();
    }

    /// Asks the list that holds a widget to show it, and returns where the widget is then.
    pub fn scroll_to(&mut self, id: egui::Id) -> Option<egui::WidgetRect> {
        let (action, target_tree, target_node) =
            (accesskit::Action::ScrollIntoView, accesskit::TreeId::ROOT, id.accesskit_id());
        let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
        self.single::<EguiInput>().events.push(egui::Event::AccessKitActionRequest(request));
        (0..3).for_each(|_| self.app.update());
        self.egui().viewport(|viewport| viewport.prev_pass.widgets.get(id).copied())
    }

    /// Returns the pixel in the middle of `widget`, after scrolling to it if need be.
    pub fn pixel_of(&mut self, widget: &Widget) -> Vec2 {
        let is_whole = widget.place.interact_rect.contains_rect(widget.place.rect.shrink(1.0));
        let place = if is_whole { widget.place } else { self.scroll_to(widget.place.id).unwrap() };
        let centre = place.interact_rect.center() * self.egui().pixels_per_point();
        vec2(centre.x, centre.y)
    }

    #[track_caller]
    pub fn pixel_of_control(&mut self, label: &str) -> Vec2 {
        let controls = self.widgets().into_iter().filter(|widget| widget.place.sense.senses_click());
        let found = controls.filter(|widget| widget.label.starts_with(label)).min_by_key(|widget| widget.label.len());
        let widget = found.unwrap_or_else(|| panic!("there is no {label}: {:?}", self.labels()));
        self.pixel_of(&widget)
    }

    /// Returns the pixel of a part of the module that is zoomed in on.
    #[track_caller]
    pub fn pixel_of_part(&mut self, name: &str) -> Vec2 {
        let world = self.app.world_mut();
        let face = world.query_filtered::<Entity, With<InReach>>().single(world).unwrap();
        let (mut children, mut parts) =
            (world.query::<&Children>(), world.query_filtered::<(&Name, &GlobalTransform), With<Pressable>>());
        let descendants: Vec<_> = children.query(world).iter_descendants(face).collect();
        let place =
            parts.iter_many(world, descendants).find(|(part, _)| part.as_str() == name).unwrap().1.translation();
        let (camera, transform) =
            world.query_filtered::<(&Camera, &GlobalTransform), With<CameraRig>>().single(world).unwrap();
        camera.world_to_viewport(transform, place).unwrap()
    }

    /// Clicks the control whose label starts with `label`.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        let pixel = self.pixel_of_control(label);
        self.send_click(pixel);
        self.settle();
    }

    /// Types `keys`, all within one frame.
    pub fn press(&mut self, keys: &str) {
        self.send_keys(keys);
        self.settle();
    }

    /// Presses and releases each of `buttons` on a gamepad.
    pub fn press_buttons(&mut self, buttons: &[GamepadButton]) {
        let gamepad = self.app.world_mut().spawn(Gamepad::default()).id();
        for &button in buttons {
            for value in [1.0, 0.0] {
                let change = RawGamepadButtonChangedEvent::new(gamepad, button, value);
                self.app.world_mut().write_message(RawGamepadEvent::Button(change));
                self.settle();
            }
        }
    }

    /// Sends a move and a click, but runs no frame.
    pub fn send_click(&mut self, position: Vec2) {
        let (window, delta) = (self.window, Some(position - std::mem::replace(&mut self.pointer, position)));
        self.app.world_mut().write_message(WindowEvent::CursorMoved(CursorMoved { window, position, delta }));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let button = MouseButtonInput { button: MouseButton::Left, state, window };
            self.app.world_mut().write_message(WindowEvent::MouseButtonInput(button));
        }
    }

    /// Sends a press and a release for each character, but runs no frame. `⎋` is Esc, and `⌫` is Backspace.
    pub fn send_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            let (logical_key, key_code) = match key {
                '\n' => (Key::Enter, KeyCode::Enter),
                '\t' => (Key::Tab, KeyCode::Tab),
                ' ' => (Key::Space, KeyCode::Space),
                '⎋' => (Key::Escape, KeyCode::Escape),
                '⌫' => (Key::Backspace, KeyCode::Backspace),
                '←' => (Key::ArrowLeft, KeyCode::ArrowLeft),
                '→' => (Key::ArrowRight, KeyCode::ArrowRight),
                '↓' => (Key::ArrowDown, KeyCode::ArrowDown),
                _ => (Key::Character(key.to_string().into()), KeyCode::Unidentified(NativeKeyCode::Xkb(key.into()))),
            };
            for state in [ButtonState::Pressed, ButtonState::Released] {
                let (logical_key, window) = (logical_key.clone(), self.window);
                let input = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
                self.app.world_mut().write_message(WindowEvent::KeyboardInput(input));
            }
        }
    }

    /// Presses or releases the default key for talking.
    pub fn set_talk_key(&mut self, is_down: bool) {
        let (state, window) = (if is_down { ButtonState::Pressed } else { ButtonState::Released }, self.window);
        let input =
            KeyboardInput { key_code: KeyCode::F3, logical_key: Key::F3, state, text: None, repeat: false, window };
        self.app.world_mut().write_message(WindowEvent::KeyboardInput(input));
        self.settle();
    }
}
