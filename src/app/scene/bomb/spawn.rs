//! Builds the case, and puts the timer, the modules and the widgets into it.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    BombPose, Case, ModuleBay,
    case::{GUARD, facing},
    chess_prop, countdown, edgework, lamps,
    lod::OneSided,
    timer,
};
use crate::{
    app::round::{LiveSession, SessionReplaced},
    bomb::{Bay, Casing, Edge, Side, WidgetPlace},
    kit3d::{ModuleFace, Paint, Shape, at, palette, plate, screw},
};

pub fn plugin(app: &mut App) {
    app.add_observer(replace_case);
}

/// The distance between the centres of neighbouring bays.
const PITCH: f32 = 1.1;
const MARGIN: f32 = 0.15;
const DEPTH: f32 = 1.3;

fn replace_case(
    _: On<SessionReplaced>,
    session: Res<LiveSession>,
    old: Query<Entity, With<Case>>,
    mut commands: Commands,
) {
    let bomb = session.bomb();
    let casing = session.game().spec.casing(bomb);
    old.iter().for_each(|case| commands.entity(case).despawn());
    let bays = vec2(casing.columns as f32, casing.rows as f32);
    let scale = ((2.0 * PITCH + 2.0 * MARGIN) / (bays.y * PITCH + 2.0 * MARGIN)).min(1.0);
    // The depth and the widgets are not shrunk, so that the edgework stays legible.
    let size = (bays * PITCH + 2.0 * MARGIN).extend(DEPTH / scale);
    let in_bay = |bay: Bay| {
        let place = (vec2(bay.column as f32, bay.row as f32) - (bays - 1.0) / 2.0) * vec2(PITCH, -PITCH);
        facing(bay.side) * at(place.x, place.y, size.z / 2.0)
    };
    let mount = |bay| (OneSided, in_bay(bay), Visibility::default());
    let rim = || {
        (
            Shape::block(PITCH - 0.015, PITCH - 0.015, 0.075).corner(0.05).hollow(0.042),
            palette::GUNMETAL,
            at(0.0, 0.0, -0.05),
        )
    };

    commands
        .spawn((
            Name::new("case"),
            Case { size: size * scale, scale },
            BombPose::default(),
            Transform::from_scale(Vec3::splat(scale)),
        ))
        .with_children(|case| {
            for side in [Side::Front, Side::Back] {
                case.spawn((facing(side), Visibility::default())).with_children(|half| build_half(half, size));
            }
            if let Some(bay) = casing.timer {
                case.spawn((mount(bay), children![rim()])).with_children(|bay| timer::build(bay, bomb));
            }
            if let Some(bay) = casing.dummy {
                case.spawn((mount(bay), children![rim()])).with_children(chess_prop::build);
            }
            for &bay in &casing.blanks {
                case.spawn((mount(bay), children![rim()])).with_children(build_blank);
            }
            for ((slot, instance), &bay) in bomb.modules().zip(&casing.modules) {
                let module_bay = ModuleBay { side: bay.side, place: in_bay(bay).translation * scale };
                case.spawn((Name::new(format!("module {slot}")), module_bay, mount(bay), ModuleFace(slot)))
                    .with_children(|face| {
                        face.spawn((rim(), lamps::Rim, Pickable::default()));
                        if instance.info.role.is_solvable() {
                            lamps::build(face, slot)
                        } else {
                            countdown::build(face, slot)
                        }
                    });
            }
            for (widget, &place) in bomb.edgework().widgets().zip(&casing.widgets) {
                case.spawn((
                    Transform::from_scale(Vec3::splat(1.0 / scale)) * on_edge(place, size * scale),
                    Visibility::default(),
                ))
                .with_children(|mount| edgework::build(mount, widget));
            }
        });
}

/// Returns the transform of a widget, which reads upright when its edge is turned to the player.
fn on_edge(WidgetPlace { edge, along, near }: WidgetPlace, size: Vec3) -> Transform {
    const SPACING: Vec2 = vec2(0.98, 0.47);
    let half_step = if near == Side::Front { 0.5 } else { -0.5 };
    let across = vec2(along as f32 - (Casing::WIDGETS_ACROSS - 1) as f32 / 2.0, half_step) * SPACING;
    let stacked = vec2(0.0, 2.0 * along as f32 - (Casing::WIDGETS_UP - 1) as f32 + half_step) * SPACING;
    let (turn, place) = match edge {
        Edge::Top => (Quat::from_rotation_x(-FRAC_PI_2), across.extend(size.y / 2.0)),
        Edge::Bottom => (Quat::from_rotation_x(FRAC_PI_2), across.extend(size.y / 2.0)),
        Edge::Left => (Quat::from_rotation_y(-FRAC_PI_2), stacked.extend(size.x / 2.0)),
        Edge::Right => (Quat::from_rotation_y(FRAC_PI_2), stacked.extend(size.x / 2.0)),
    };
    Transform::from_rotation(turn) * Transform::from_translation(place)
}

fn build_half(half: &mut ChildSpawnerCommands, size: Vec3) {
    const BAND: f32 = 0.17;
    let front = size.z / 2.0;
    // The shell stops the pointer from reaching modules on the far side.
    half.spawn((Shape::block(size.x, size.y, front - 0.04).corner(0.1), Paint::Gloss(0x39414a), Pickable::default()));
    let band = Shape::block(size.x + 0.06, size.y + 0.06, BAND).corner(0.13).bevel(0.035).hollow(MARGIN);
    half.spawn((band, palette::STEEL, at(0.0, 0.0, front + 0.04 - BAND)));
    for quadrant in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)] {
        let corner = quadrant * (size.truncate() / 2.0 + GUARD - 0.14);
        let guard = Shape::block(0.28, 0.28, front + GUARD).corner(0.1).bevel(0.05);
        half.spawn((guard, Paint::Gloss(0xd9861c), at(corner.x, corner.y, 0.0)));
        half.spawn(screw(at(corner.x, corner.y, front + GUARD).with_scale(Vec3::splat(2.0))));
    }
}

fn build_blank(bay: &mut ChildSpawnerCommands) {
    bay.spawn(plate(Paint::Matte(0x4a535c)));
    for slot in -2..=2 {
        bay.spawn((Shape::block(0.62, 0.045, 0.004).corner(0.022), palette::RUBBER, at(0.0, slot as f32 * 0.115, 0.0)));
    }
    for (x, y) in [(-0.42, 0.42), (0.42, 0.42), (-0.42, -0.42), (0.42, -0.42)] {
        bay.spawn(screw(at(x, y, 0.0)));
    }
}
