//! Rotates and flips the bomb, and zooms in on a module and out again.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    picking::pointer::{PointerId, PointerLocation},
    prelude::*,
};
use bevy_egui::input::EguiWantsInput;

use super::{
    bomb::{BombPose, Case, ModuleBay},
    camera::CameraRig,
};
use crate::{
    app::{
        round::{BombEvent, LiveSession, in_drill},
        state::{Intent, Phase, Screen, Settings},
    },
    bomb::Event,
    kit3d::{BombSystems, InReach, Sound, UnderPointer, ease},
};

pub fn plugin(app: &mut App) {
    let handlers = (rotate_with_pointer, rotate_on_intent, rotate_with_wheel_and_stick);
    app.add_systems(
        Update,
        handlers.run_if(in_state(Phase::Ticking).and_then(not(in_drill))).in_set(BombSystems::Handle),
    );
    app.add_systems(
        Update,
        keep_drill_in_view.run_if(in_state(Phase::Ticking).and_then(in_drill)).in_set(BombSystems::Present),
    );
    app.add_systems(Update, pose_for_menu.run_if(in_state(Screen::Menu)).in_set(BombSystems::Handle));
    app.add_systems(
        Update,
        (ease_case_to_pose, bring_focus_in_reach, play_handling_sound.run_if(in_state(Phase::Ticking)))
            .in_set(BombSystems::Present),
    );
    app.add_systems(OnEnter(Phase::Ending), zoom_out.run_if(not(in_drill)));
}

/// A press that strays further than this, in pixels, is a drag.
const MAX_CLICK_DISTANCE: f32 = 8.0;
const TURN_PER_WINDOW_HEIGHT: f32 = 4.5;
const TURN_PER_SECOND: f32 = 2.6;

/// A press of the left button that no part and no panel took.
struct PointerPress {
    face: Option<Entity>,
    pointer: Vec2,
    is_drag: bool,
}

fn rotate_with_pointer(
    (mouse, window, egui): (Res<ButtonInput<MouseButton>>, Single<&Window>, Res<EguiWantsInput>),
    (under_pointer, pointers): (Res<UnderPointer>, Query<(&PointerId, &PointerLocation)>),
    bays: Query<&ModuleBay>,
    mut pose: Single<&mut BombPose>,
    mut press: Local<Option<PointerPress>>,
) {
    // The window's own cursor position is ahead of input that still waits for its turn.
    let position = pointers.iter().find(|(id, _)| id.is_mouse()).and_then(|(_, at)| Some(at.location()?.position));
    if mouse.just_pressed(MouseButton::Right) && !egui.is_pointer_over_area() {
        pose.focus = None;
    }
    if mouse.just_pressed(MouseButton::Left) {
        let pointer = position.filter(|_| !egui.is_pointer_over_area() && under_pointer.part.is_none());
        *press = pointer.map(|pointer| PointerPress { face: under_pointer.face, pointer, is_drag: false });
    }
    if let (Some(press), Some(pointer)) = (press.as_mut(), position) {
        press.is_drag |= pointer.distance(press.pointer) > MAX_CLICK_DISTANCE;
        if press.is_drag && pose.focus.is_none() && mouse.pressed(MouseButton::Left) {
            pose.turn_by((pointer - press.pointer) / window.height() * TURN_PER_WINDOW_HEIGHT);
            press.pointer = pointer;
        }
    }
    if !mouse.pressed(MouseButton::Left)
        && let Some(PointerPress { face, is_drag: false, .. }) = press.take()
    {
        match face.and_then(|face| bays.get(face).ok().map(|bay| (face, bay))) {
            Some((face, bay)) => pose.zoom_in(face, bay),
            None => pose.focus = None,
        }
    }
}

fn rotate_on_intent(mut intents: MessageReader<Intent>, mut pose: Single<&mut BombPose>) {
    for intent in intents.read() {
        match intent {
            Intent::Flip => pose.flip(),
            Intent::Edgework => pose.show_next_edge(),
            _ => {}
        }
    }
}

/// Two fingers on a trackpad turn the bomb, and so does a gamepad's right stick.
fn rotate_with_wheel_and_stick(
    time: Res<Time<Real>>,
    (scroll, egui): (Res<AccumulatedMouseScroll>, Res<EguiWantsInput>),
    gamepads: Query<&Gamepad>,
    mut pose: Single<&mut BombPose>,
) {
    let per_unit = if scroll.unit == MouseScrollUnit::Line { 0.15 } else { 0.005 };
    let wheel = if egui.is_pointer_over_area() { Vec2::ZERO } else { scroll.delta * per_unit };
    let stick = gamepads.iter().map(Gamepad::right_stick).sum::<Vec2>() * vec2(1.0, -1.0);
    if pose.focus.is_none() {
        pose.turn_by(wheel + stick * TURN_PER_SECOND * time.delta_secs());
    }
}

/// Zooms in on the drill's module. Until the first stage, a Chess module beside it must stay in view too.
fn keep_drill_in_view(
    session: Res<LiveSession>,
    module: Single<(Entity, &ModuleBay)>,
    mut pose: Single<&mut BombPose>,
) {
    let shows_neighbour = session.game().spec.drill().is_some_and(|drill| drill.game.swap && drill.from == 0)
        && session.bomb().log().is_empty();
    if !shows_neighbour {
        pose.zoom_in(module.0, module.1);
    }
}

/// Holds the bomb still behind the menu, so that an idle menu needs no redrawing.
fn pose_for_menu(mut pose: Single<&mut BombPose>) {
    pose.turn = vec2(-0.35, 0.0);
}

fn play_handling_sound(
    pose: Single<&BombPose>,
    mut before: Local<(Option<Entity>, Vec2)>,
    mut sounds: MessageWriter<Sound>,
) {
    let (focus, turn) = std::mem::replace(&mut *before, (pose.focus, pose.turn));
    if focus != pose.focus || turn.distance(pose.turn) > 1.0 {
        sounds.write(Sound::Handling);
    }
}

fn zoom_out(mut pose: Single<&mut BombPose>) {
    pose.focus = None;
}

fn ease_case_to_pose(
    time: Res<Time<Real>>,
    mut events: MessageReader<BombEvent>,
    case: Single<(&Case, &BombPose, &mut Transform)>,
    settings: Res<Settings>,
    mut jolt: Local<f32>,
) {
    let (case, pose, mut transform) = case.into_inner();
    ease(&mut *jolt, &0.0, 8.0, &time);
    if events.read().filter(|event| matches!(event.0, Event::Struck(_))).count() > 0 && !settings.reduced_motion {
        *jolt = 0.05;
    }
    let mut rotation = transform.rotation;
    ease(&mut rotation, &pose.rotation(), settings.easing_rate(14.0), &time);
    let shake = *jolt * (time.elapsed_secs() * 55.0).sin();
    let target = resting_transform(case, rotation, shake);
    // A case that has almost arrived is left alone, which avoids updating every part in every frame.
    if !target.to_matrix().abs_diff_eq(transform.to_matrix(), 1e-5) {
        *transform = target;
    }
}

fn resting_transform(case: &Case, rotation: Quat, sideways: f32) -> Transform {
    Transform::from_xyz(sideways, case.resting_height(rotation), 0.0)
        .with_rotation(rotation)
        .with_scale(Vec3::splat(case.scale))
}

fn bring_focus_in_reach(
    phase: Option<Res<State<Phase>>>,
    pose: Single<&BombPose>,
    rig: Single<&CameraRig>,
    reached: Query<Entity, With<InReach>>,
    mut focus_before: Local<Option<Entity>>,
    mut commands: Commands,
) {
    let focus = pose.focus.filter(|_| phase.is_some_and(|phase| *phase == Phase::Ticking));
    for face in reached.iter().filter(|&face| Some(face) != focus) {
        commands.entity(face).remove::<InReach>();
    }
    // The camera may not have reacted to a new focus yet.
    let has_camera_started = std::mem::replace(&mut *focus_before, focus) == focus;
    if let Some(face) =
        focus.filter(|&face| has_camera_started && rig.remaining_distance < 0.04 && !reached.contains(face))
    {
        commands.entity(face).insert(InReach);
    }
}
