//! Builds the case, and puts the timer, the modules and the widgets into it.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    BombPose, Case, ModuleBay,
    case::{MARGIN, PITCH, facing},
    chess_prop, countdown, edgework, lamps,
    lod::OneSided,
    number_tag::number_tag,
    shell::{self, rim},
    timer,
};
use crate::{
    app::round::{LiveSession, SessionReplaced},
    bomb::{Bay, Casing, Edge, Side, WidgetPlace},
    kit3d::{ModuleFace, at},
};

pub fn plugin(app: &mut App) {
    app.add_observer(replace_case);
}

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

    commands
        .spawn((
            Name::new("case"),
            Case { size: size * scale, scale, is_whole: true },
            BombPose::default(),
            Transform::from_scale(Vec3::splat(scale)),
        ))
        .with_children(|case| {
            for side in [Side::Front, Side::Back] {
                case.spawn((facing(side), Visibility::default())).with_children(|half| shell::build_half(half, size));
                let frame = facing(side) * at(0.0, 0.0, size.z / 2.0 + shell::FRAME_HEIGHT);
                case.spawn((OneSided, frame, Visibility::default()))
                    .with_children(|frame| shell::dress_frame(frame, size));
            }
            if let Some(bay) = casing.timer {
                case.spawn((mount(bay), children![rim()])).with_children(|bay| timer::build(bay, bomb));
            }
            if let Some(bay) = casing.dummy {
                case.spawn((mount(bay), children![rim()])).with_children(chess_prop::build);
            }
            for (index, &bay) in casing.blanks.iter().enumerate() {
                case.spawn((mount(bay), children![rim()])).with_children(|bay| shell::build_blank(bay, index));
            }
            for ((slot, instance), &bay) in bomb.modules().zip(&casing.modules) {
                let module_bay = ModuleBay { side: bay.side, place: in_bay(bay).translation * scale };
                case.spawn((Name::new(format!("module {slot}")), module_bay, mount(bay), ModuleFace(slot)))
                    .with_children(|face| {
                        face.spawn((rim(), lamps::Rim, Pickable::default()));
                        face.spawn(number_tag(slot));
                        if instance.info.role.is_solvable() {
                            lamps::build(face, slot)
                        } else {
                            countdown::build(face, slot)
                        }
                    });
            }
            let on_edge = |place| {
                (Transform::from_scale(Vec3::splat(1.0 / scale)) * on_edge(place, size * scale), Visibility::default())
            };
            for (widget, &place) in bomb.edgework().widgets().zip(&casing.widgets) {
                case.spawn(on_edge(place)).with_children(|mount| edgework::build(mount, widget));
            }
            // A drill's case is too small for the panels, and has no widgets.
            let is_free = |place: &WidgetPlace| !casing.widgets.is_empty() && !casing.widgets.contains(place);
            for (index, place) in Casing::widget_places().filter(is_free).enumerate() {
                case.spawn(on_edge(place)).with_children(|mount| shell::build_side_panel(mount, index));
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
