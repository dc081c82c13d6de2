//! The window's icon. It redraws `assets/icon.svg` as pixels, because a window cannot take an SVG.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::document::theme;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

const SIDE: u32 = 64;

fn color(point: Vec2) -> Option<theme::Rgb> {
    let is_in_square = |half: f32, corner: f32| (point.abs() - (half - corner)).max(Vec2::ZERO).length() < corner;
    let is_in_letter =
        point.abs().cmplt(vec2(14.0, 16.0)).all() && (point.y.abs() > 9.0 || (point.x + point.y).abs() < 5.0);
    [(is_in_letter, theme::LAMP_RED), (is_in_square(25.0, 9.0), theme::NIGHT), (is_in_square(30.0, 13.0), theme::AMBER)]
        .into_iter()
        .find_map(|(is_in, color)| is_in.then_some(color))
}

fn set_icon(_: NonSendMarker) {
    let points = (0..SIDE * SIDE).map(|pixel| uvec2(pixel % SIDE, pixel / SIDE).as_vec2() - (SIDE - 1) as f32 / 2.0);
    let pixels = points.flat_map(|point| color(point).map_or(0, |rgb| rgb << 8 | 0xff).to_be_bytes()).collect();
    let icon = Icon::from_rgba(pixels, SIDE, SIDE).ok();
    WINIT_WINDOWS
        .with_borrow(|windows| windows.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
