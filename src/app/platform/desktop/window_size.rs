//! Keeps the first window within a small screen, such as that of a 1080p laptop which is scaled to 150 %.

use bevy::{
    prelude::*,
    window::{Monitor, PrimaryMonitor},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fit_to_monitor);
}

/// The logical pixels of a screen's height that a title bar and a task bar may take.
const BARS_HEIGHT: f32 = 90.0;

fn fit_to_monitor(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
    mut is_done: Local<bool>,
) {
    let monitor = monitors.iter().max_by_key(|&(_, is_primary)| is_primary).filter(|_| !*is_done);
    let Some((monitor, _)) = monitor else { return };
    *is_done = true;
    let (screen, wanted) = (monitor.physical_size().as_vec2() / monitor.scale_factor as f32, window.size());
    if wanted.x > screen.x || wanted.y + BARS_HEIGHT > screen.y {
        let size = wanted.min(screen);
        window.resolution.set(size.x, size.y);
        // Only the system knows how much room its bars leave.
        window.set_maximized(true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the window's size on this monitor, and whether it asks to be maximised.
    fn first_window(physical_width: u32, physical_height: u32, scale_factor: f64) -> (Vec2, bool) {
        let mut app = App::new();
        let window = app.add_plugins(plugin).world_mut().spawn(Window::default()).id();
        app.world_mut().spawn(Monitor {
            name: None,
            physical_width,
            physical_height,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor,
            video_modes: Vec::new(),
        });
        app.update();
        let mut window = app.world_mut().get_mut::<Window>(window).unwrap();
        (window.size(), window.internal.take_maximize_request().is_some())
    }

    #[test]
    fn a_window_that_would_overflow_is_maximised() {
        assert_eq!(first_window(1920, 1080, 1.0), (vec2(1280.0, 720.0), false));
        assert_eq!(first_window(1920, 1080, 1.5), (vec2(1280.0, 720.0), true));
        assert_eq!(first_window(1920, 1080, 2.0), (vec2(960.0, 540.0), true));
    }
}
