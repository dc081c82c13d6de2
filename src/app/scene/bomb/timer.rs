//! The seven-segment clock, and the strike marks above it.

use bevy::prelude::*;

use crate::{
    app::round::LiveBomb,
    bomb::Bomb,
    kit3d::{BombSystems, GLASS, Label, Paint, Shape, at, palette, plate, screen, screw, stripes},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_time, show_strikes).in_set(BombSystems::Present));
}

const UNLIT: Paint = Paint::Lit(0x33140f);
const MAX_MARKS: usize = 5;

/// One character of the clock, counted from the right. Single characters need only a dozen meshes between them.
#[derive(Component)]
struct ClockChar(usize);

/// A mark that lights up at this many strikes.
#[derive(Component)]
struct StrikeMark(usize);

/// A number that replaces the marks when there would be too many.
#[derive(Component)]
struct StrikeCount;

pub fn build(bay: &mut ChildSpawnerCommands, bomb: &Bomb) {
    const CLOCK_Y: f32 = -0.05;
    const MARKS_Y: f32 = 0.31;
    let light = palette::clock(bomb.limits().mode);
    bay.spawn(plate(Paint::Enamel(0x2b2e31)));
    bay.spawn((Shape::block(0.98, 0.48, 0.05).corner(0.04).hollow(0.04), palette::STEEL, at(0.0, CLOCK_Y, 0.0)));
    bay.spawn((screen(0.91, 0.41, light.backlight()), at(0.0, CLOCK_Y, 0.0)));
    // These two modes can climb past 99 minutes.
    let digits = (bomb.timer().to_string().len() - 1).max(if bomb.strike_limit().is_none() { 5 } else { 4 });
    let width = 0.82 / (digits as f32 + 0.3);
    let mut right = 0.41;
    for index in 0..=digits {
        let (own_width, unlit_text) = if index == 2 { (0.3 * width, "") } else { (width, "8") };
        let x = right - own_width / 2.0;
        right -= own_width;
        bay.spawn((Label::segments(unlit_text, 1.25 * width), light.unlit(), at(x, CLOCK_Y, GLASS - 0.002)));
        bay.spawn((ClockChar(index), Label::segments("", 1.25 * width), light, at(x, CLOCK_Y, GLASS)));
    }

    // The last strike needs no mark.
    let marks = bomb.strike_limit().map_or(usize::MAX, |limit| usize::from(limit) - 1);
    if marks > MAX_MARKS {
        bay.spawn((screen(0.6, 0.22, palette::GLASS), at(0.0, MARKS_Y, 0.0)));
        bay.spawn((StrikeCount, Label::new("", 0.1), palette::DISPLAY_RED, at(0.0, MARKS_Y, GLASS)));
    } else if marks > 0 {
        bay.spawn((screen(0.16 * marks as f32 + 0.1, 0.22, palette::GLASS), at(0.0, MARKS_Y, 0.0)));
        for mark in 1..=marks {
            let x = 0.16 * (mark as f32 - (marks + 1) as f32 / 2.0);
            bay.spawn((StrikeMark(mark), Label::sign('✖', 0.12), UNLIT, at(x, MARKS_Y, GLASS)));
        }
    }

    bay.spawn(stripes(vec2(0.72, 0.085), at(0.0, -0.41, 0.0)));
    for side in [-1.0, 1.0] {
        let point = |x: f32, y: f32, z: f32| vec3(side * x, y, z);
        let points = [point(0.36, 0.18, 0.02), point(0.36, 0.32, 0.1), point(0.46, 0.3, 0.1), point(0.43, 0.43, 0.0)];
        let paint = if side < 0.0 { palette::RED } else { palette::BLUE };
        bay.spawn((Shape::Cord { points, radius: 0.016 }, paint)).with_child((
            Shape::disc(0.032, 0.03),
            palette::BAKELITE,
            Transform::from_translation(points[3]),
        ));
        bay.spawn(screw(at(side * 0.44, -0.44, 0.0)));
    }
}

fn show_time(bomb: LiveBomb, mut clock_chars: Query<(&ClockChar, &mut Label)>) {
    let reading = bomb.timer().to_string();
    for (clock_char, label) in &mut clock_chars {
        Label::write(label, reading.chars().nth_back(clock_char.0).unwrap_or(' '));
    }
}

fn show_strikes(
    bomb: LiveBomb,
    mut marks: Query<(&StrikeMark, &mut Paint)>,
    mut counts: Query<&mut Label, With<StrikeCount>>,
) {
    let strikes = bomb.strikes().len();
    for (mark, mut paint) in &mut marks {
        paint.set_if_neq(if strikes >= mark.0 { palette::DISPLAY_RED } else { UNLIT });
    }
    for label in &mut counts {
        Label::write(label, format!("✖ {strikes}"));
    }
}
