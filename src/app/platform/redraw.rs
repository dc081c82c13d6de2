//! Redraws only while something happens, so that a menu or a pause uses almost no processor time.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use bevy_egui::EguiContext;

use crate::app::{
    round::ChosenPartner,
    state::{KeepRedrawing, Phase, Screen},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, set_update_mode);
}

/// Redrawing goes on for this long after any activity, so that the camera and the panels come to rest.
const SETTLE_TIME: Duration = Duration::from_millis(1500);

fn set_update_mode(
    (time, screen, partner): (Res<Time<Real>>, Res<State<Screen>>, Res<ChosenPartner>),
    phase: Option<Res<State<Phase>>>,
    (mut events, mut requests): (MessageReader<WindowEvent>, MessageReader<KeepRedrawing>),
    (gamepads, mut contexts): (Query<&Gamepad>, Query<&mut EguiContext>),
    mut busy_for: Local<Duration>,
    (mut winit, mut redraws): (ResMut<WinitSettings>, ResMut<Messages<RequestRedraw>>),
) {
    let is_playing = phase.is_some_and(|phase| *phase != Phase::Paused);
    let has_activity = events.read().count() + requests.read().count() > 0
        || gamepads.iter().any(|pad| pad.get_pressed().next().is_some());
    // A long frame does not count in full, as nothing has moved on the screen during it.
    *busy_for = if is_playing || has_activity || screen.is_changed() {
        SETTLE_TIME
    } else {
        busy_for.saturating_sub(time.delta().min(SETTLE_TIME / 10))
    };
    // Neither a gamepad nor an expert at the station wakes the window, so they have to be polled.
    let poll_millis = if !gamepads.is_empty() {
        50
    } else if partner.has_station() {
        500
    } else {
        3000
    };
    let mode = if busy_for.is_zero() {
        // bevy_egui gives egui an event in every frame, so egui never stops asking for another.
        redraws.clear();
        UpdateMode::reactive_low_power(Duration::from_millis(poll_millis))
    } else {
        UpdateMode::Continuous
    };
    if winit.focused_mode != mode {
        // egui also requests frames through this callback.
        contexts.iter_mut().for_each(|mut context| context.get_mut().set_request_repaint_callback(|_| {}));
        winit.focused_mode = mode;
        winit.unfocused_mode = if busy_for.is_zero() { mode } else { WinitSettings::game().unfocused_mode };
    }
}

#[cfg(test)]
mod tests {
    use bevy::time::TimeUpdateStrategy;

    use super::*;

    /// Returns whether the app still redraws after so many tenths of a second, in each of which egui asks for a frame.
    fn draws_after(app: &mut App, tenths: usize) -> bool {
        for _ in 0..tenths {
            app.world_mut().write_message(RequestRedraw);
            app.update();
        }
        let world = app.world();
        let is_continuous = world.resource::<WinitSettings>().focused_mode == UpdateMode::Continuous;
        assert_eq!(world.resource::<Messages<RequestRedraw>>().is_empty(), !is_continuous);
        is_continuous
    }

    #[test]
    fn the_window_stops_redrawing_when_nothing_happens() {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, plugin)).add_message::<WindowEvent>().add_message::<RequestRedraw>();
        app.add_message::<KeepRedrawing>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
        app.insert_resource(WinitSettings::game())
            .insert_resource(State::new(Screen::Bomb))
            .init_resource::<ChosenPartner>();
        for (phase, draws) in [(Phase::Ticking, true), (Phase::Paused, false)] {
            app.insert_resource(State::new(phase));
            assert_eq!(draws_after(&mut app, 20), draws);
        }
        app.world_mut().write_message(KeepRedrawing);
        assert!(draws_after(&mut app, 1) && !draws_after(&mut app, 20));
    }
}
