//! Draws frames only while something happens, so that a menu or a pause leaves the machine in peace.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use bevy_egui::EguiContext;

use super::{Phase, Screen, company::Company};

pub fn plugin(app: &mut App) {
    app.add_message::<KeepAwake>().add_systems(Last, set_pace);
}

/// Something is going on that no event of the window would tell of.
#[derive(Message)]
pub struct KeepAwake;

/// Long enough for the camera and the panels to come to rest.
const SETTLING: Duration = Duration::from_millis(1500);

fn set_pace(
    (time, screen, company): (Res<Time<Real>>, Res<State<Screen>>, Res<Company>),
    phase: Option<Res<State<Phase>>>,
    (mut events, mut wishes): (MessageReader<WindowEvent>, MessageReader<KeepAwake>),
    (gamepads, mut contexts): (Query<&Gamepad>, Query<&mut EguiContext>),
    mut busy_for: Local<Duration>,
    (mut winit, mut redraws): (ResMut<WinitSettings>, ResMut<Messages<RequestRedraw>>),
) {
    let is_playing = phase.is_some_and(|phase| *phase != Phase::Paused);
    let is_touched = events.read().count() + wishes.read().count() > 0
        || gamepads.iter().any(|pad| pad.get_pressed().next().is_some());
    // A long frame does not count in full, as nothing has moved on the screen during it.
    *busy_for = if is_playing || is_touched || screen.is_changed() {
        SETTLING
    } else {
        busy_for.saturating_sub(time.delta().min(SETTLING / 10))
    };
    // Neither a gamepad nor an expert at the station wakes the window, so they have to be asked.
    let nap = if !gamepads.is_empty() {
        50
    } else if company.station().is_some() {
        500
    } else {
        3000
    };
    let mode = if busy_for.is_zero() {
        // bevy_egui gives egui an event in every frame, so egui never stops asking for another, in two ways.
        redraws.clear();
        contexts.iter_mut().for_each(|mut context| context.get_mut().set_request_repaint_callback(|_| {}));
        UpdateMode::reactive_low_power(Duration::from_millis(nap))
    } else {
        UpdateMode::Continuous
    };
    if winit.focused_mode != mode {
        winit.focused_mode = mode;
        winit.unfocused_mode = if busy_for.is_zero() { mode } else { WinitSettings::game().unfocused_mode };
    }
}
