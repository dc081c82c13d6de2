//! The player's hands: turning the bomb, flipping it, and moving in on a module and out again.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};
use bevy_egui::input::EguiWantsInput;

use super::{
    bomb::{Case, Grip, Socket},
    camera::Rig,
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
    let hands = (follow_pointer, follow_intents, follow_wheel_and_stick);
    app.add_systems(Update, hands.run_if(in_state(Phase::Ticking).and_then(not(in_drill))).in_set(BombSystems::Handle));
    app.add_systems(
        Update,
        keep_drill_in_view.run_if(in_state(Phase::Ticking).and_then(in_drill)).in_set(BombSystems::Present),
    );
    app.add_systems(Update, show_off.run_if(in_state(Screen::Menu)).in_set(BombSystems::Handle));
    app.add_systems(
        Update,
        (pose_case, bring_focus_in_reach, sound_handling.run_if(in_state(Phase::Ticking))).in_set(BombSystems::Present),
    );
    app.add_systems(OnEnter(Phase::Ending), step_back.run_if(not(in_drill)));
}

/// A press that strays further than this, in pixels, is a drag.
const CLICK_SLACK: f32 = 8.0;
const TURN_PER_WINDOW_HEIGHT: f32 = 4.5;
const TURN_PER_SECOND: f32 = 2.6;

/// A press of the left button that no part and no panel took.
struct Stroke {
    face: Option<Entity>,
    pointer: Vec2,
    is_drag: bool,
}

fn follow_pointer(
    (mouse, window, egui): (Res<ButtonInput<MouseButton>>, Single<&Window>, Res<EguiWantsInput>),
    under_pointer: Res<UnderPointer>,
    sockets: Query<&Socket>,
    mut grip: Single<&mut Grip>,
    mut stroke: Local<Option<Stroke>>,
) {
    if mouse.just_pressed(MouseButton::Right) && !egui.is_pointer_over_area() {
        grip.focus = None;
    }
    if mouse.just_pressed(MouseButton::Left) {
        let is_free = under_pointer.face.is_some() || !egui.is_pointer_over_area();
        let pointer = window.cursor_position().filter(|_| is_free && under_pointer.part.is_none());
        *stroke = pointer.map(|pointer| Stroke { face: under_pointer.face, pointer, is_drag: false });
    }
    if let (Some(stroke), Some(pointer)) = (stroke.as_mut(), window.cursor_position()) {
        stroke.is_drag |= pointer.distance(stroke.pointer) > CLICK_SLACK;
        if stroke.is_drag && grip.focus.is_none() && mouse.pressed(MouseButton::Left) {
            grip.turn_by((pointer - stroke.pointer) / window.height() * TURN_PER_WINDOW_HEIGHT);
            stroke.pointer = pointer;
        }
    }
    if !mouse.pressed(MouseButton::Left)
        && let Some(Stroke { face, is_drag: false, .. }) = stroke.take()
    {
        match face.and_then(|face| sockets.get(face).ok().map(|socket| (face, socket))) {
            Some((face, socket)) => grip.move_in(face, socket),
            None => grip.focus = None,
        }
    }
}

fn follow_intents(mut intents: MessageReader<Intent>, mut grip: Single<&mut Grip>) {
    for intent in intents.read() {
        match intent {
            Intent::Flip => grip.flip(),
            Intent::Edgework => grip.show_next_edge(),
            _ => {}
        }
    }
}

/// Two fingers on a trackpad turn the bomb, and so does a gamepad's right stick.
fn follow_wheel_and_stick(
    time: Res<Time<Real>>,
    (scroll, egui): (Res<AccumulatedMouseScroll>, Res<EguiWantsInput>),
    gamepads: Query<&Gamepad>,
    mut grip: Single<&mut Grip>,
) {
    let per_unit = if scroll.unit == MouseScrollUnit::Line { 0.15 } else { 0.005 };
    let wheel = if egui.is_pointer_over_area() { Vec2::ZERO } else { scroll.delta * per_unit };
    let stick = gamepads.iter().map(Gamepad::right_stick).sum::<Vec2>() * vec2(1.0, -1.0);
    if grip.focus.is_none() {
        grip.turn_by(wheel + stick * TURN_PER_SECOND * time.delta_secs());
    }
}

/// Until the first stage, a chess module beside it must be in view too.
fn keep_drill_in_view(session: Res<LiveSession>, module: Single<(Entity, &Socket)>, mut grip: Single<&mut Grip>) {
    let shows_neighbour = session.game().spec.drill().is_some_and(|drill| drill.game.swap && drill.from == 0)
        && session.bomb().log().is_empty();
    if !shows_neighbour {
        grip.move_in(module.0, module.1);
    }
}

/// It stays still, so that a menu that is left alone costs nothing.
fn show_off(mut grip: Single<&mut Grip>) {
    grip.turn = vec2(-0.35, 0.0);
}

fn sound_handling(grip: Single<&Grip>, mut before: Local<(Option<Entity>, Vec2)>, mut sounds: MessageWriter<Sound>) {
    let (focus, turn) = std::mem::replace(&mut *before, (grip.focus, grip.turn));
    if focus != grip.focus || turn.distance(grip.turn) > 1.0 {
        sounds.write(Sound::Handling);
    }
}

fn step_back(mut grip: Single<&mut Grip>) {
    grip.focus = None;
}

fn pose_case(
    time: Res<Time<Real>>,
    mut events: MessageReader<BombEvent>,
    case: Single<(&Case, &Grip, &mut Transform)>,
    settings: Res<Settings>,
    mut jolt: Local<f32>,
) {
    let (case, grip, mut transform) = case.into_inner();
    ease(&mut *jolt, &0.0, 8.0, &time);
    if events.read().filter(|event| matches!(event.0, Event::Struck(_))).count() > 0 && !settings.reduced_motion {
        *jolt = 0.05;
    }
    let mut rotation = transform.rotation;
    ease(&mut rotation, &grip.rotation(), settings.easing_rate(14.0), &time);
    let shake = *jolt * (time.elapsed_secs() * 55.0).sin();
    let pose = at_rest(case, rotation, shake);
    // A case that has all but arrived is left alone, which spares updating every part in every frame.
    if !pose.to_matrix().abs_diff_eq(transform.to_matrix(), 1e-5) {
        *transform = pose;
    }
}

fn at_rest(case: &Case, rotation: Quat, sideways: f32) -> Transform {
    Transform::from_xyz(sideways, case.resting_height(rotation), 0.0)
        .with_rotation(rotation)
        .with_scale(Vec3::splat(case.scale))
}

fn bring_focus_in_reach(
    phase: Option<Res<State<Phase>>>,
    grip: Single<&Grip>,
    rig: Single<&Rig>,
    reached: Query<Entity, With<InReach>>,
    mut focus_before: Local<Option<Entity>>,
    mut commands: Commands,
) {
    let focus = grip.focus.filter(|_| phase.is_some_and(|phase| *phase == Phase::Ticking));
    for face in reached.iter().filter(|&face| Some(face) != focus) {
        commands.entity(face).remove::<InReach>();
    }
    // The camera may not have heard of a new focus yet.
    let has_set_off = std::mem::replace(&mut *focus_before, focus) == focus;
    if let Some(face) = focus.filter(|&face| has_set_off && rig.lag < 0.04 && !reached.contains(face)) {
        commands.entity(face).insert(InReach);
    }
}
