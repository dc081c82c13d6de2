//! The cursor for play without a pointer. The arrows move it among the modules, and then among the parts of one.
//!
//! Any part can strike, so only an arrow puts the cursor on one. Until then, Enter presses nothing.

use bevy::{ecs::system::SystemParam, light::NotShadowCaster, prelude::*};

use super::bomb::{BombPose, ModuleBay};
use crate::{
    app::state::{Device, Intent, KeyboardOwner, Phase, PressReleased},
    document::theme,
    kit3d::{
        Aim, BombSystems, InReach, Paint, PressPart, Pressable, ReleasePart, Shape, UnderPointer, at, palette, shown_if,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Cursor>().init_resource::<LastPlace>().add_systems(Startup, spawn_frame);
    app.add_systems(
        Update,
        (keep_cursor_on_target, move_cursor).chain().run_if(in_state(Phase::Ticking)).in_set(BombSystems::Handle),
    );
    app.add_systems(Update, show_frame.in_set(BombSystems::Present));
}

/// The module that the cursor is on or, when zoomed in, the part.
#[derive(Resource, Default, PartialEq)]
pub struct Cursor(pub Option<Entity>);

/// Where the cursor or the pointer last was. The cursor comes back as near to it as it can.
#[derive(Resource, Default)]
struct LastPlace {
    /// The module that was zoomed in on at the time.
    focus: Option<Entity>,
    place: Option<Vec2>,
}

impl LastPlace {
    fn nearest(&self, targets: &[(Entity, Vec2)]) -> Option<(Entity, Vec2)> {
        const TOP_LEFT: Vec2 = vec2(-10.0, 100.0);
        let distance = |target: &(Entity, Vec2)| target.1.distance(self.place.unwrap_or(TOP_LEFT));
        targets.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

#[derive(Component)]
struct CursorFrame;

type Part<'a> = (Entity, &'a GlobalTransform, &'a InheritedVisibility, Option<&'a Aim>);

#[derive(SystemParam)]
struct Targets<'w, 's> {
    pose: Single<'w, 's, &'static mut BombPose>,
    faces: Query<'w, 's, (Entity, &'static ModuleBay, Has<InReach>)>,
    children: Query<'w, 's, &'static Children>,
    parts: Query<'w, 's, Part<'static>, With<Pressable>>,
}

impl Targets<'_, '_> {
    /// Returns everything that the cursor can be on, with its position as the player sees it.
    fn all(&self) -> Vec<(Entity, Vec2)> {
        let Some(face) = self.pose.focus else {
            let near = self.faces.iter().filter(|(_, bay, _)| bay.side == self.pose.side());
            return near.map(|(face, bay, _)| (face, (bay.facing() * bay.place).truncate())).collect();
        };
        let in_reach = self.faces.get(face).is_ok_and(|(.., in_reach)| in_reach);
        let shown = self
            .parts
            .iter_many(self.children.iter_descendants(face))
            .filter(|(_, _, shown, _)| in_reach && shown.get());
        shown
            .map(|(part, place, _, aim)| (part, place.transform_point(aim.map_or(Vec3::ZERO, |aim| aim.0)).truncate()))
            .collect()
    }
}

/// Returns the nearest target in `direction`. One straight ahead beats a nearer one off to the side.
fn next_in_direction(direction: Vec2, from: Vec2, targets: &[(Entity, Vec2)]) -> Option<Entity> {
    let ahead = targets
        .iter()
        .map(|&(target, place)| (target, direction.dot(place - from), direction.perp_dot(place - from).abs()));
    let ahead = ahead.filter(|&(_, along, aside)| along > 1e-3 + 0.05 * aside);
    ahead.min_by(|a, b| (a.1 + 3.0 * a.2).total_cmp(&(b.1 + 3.0 * b.2))).map(|(target, ..)| target)
}

/// Keeps the cursor on a module while zoomed out. It leaves a part when that is gone, or the keys are used elsewhere.
fn keep_cursor_on_target(
    targets: Targets,
    (device, owner, under_pointer): (Res<Device>, Res<KeyboardOwner>, Res<UnderPointer>),
    (mut cursor, mut last): (ResMut<Cursor>, ResMut<LastPlace>),
) {
    let all = targets.all();
    let find = |wanted: Option<Entity>| all.iter().copied().find(|&(target, _)| Some(target) == wanted);
    let left = last.focus;
    if left != targets.pose.focus {
        *last = LastPlace { focus: targets.pose.focus, place: None };
    }
    let pointed = find(under_pointer.part.or(under_pointer.face).filter(|_| device.points()));
    let found = match targets.pose.focus {
        Some(_) => find(cursor.0).filter(|_| !device.points() && *owner == KeyboardOwner::Bomb),
        None => pointed.or(find(left)).or(find(cursor.0)).or_else(|| last.nearest(&all)),
    };
    cursor.set_if_neq(Cursor(found.map(|(target, _)| target)));
    last.place = found.or(pointed).map(|(_, place)| place).or(last.place);
}

fn move_cursor(
    (mut intents, mut releases): (MessageReader<Intent>, MessageReader<PressReleased>),
    mut targets: Targets,
    (mut cursor, last): (ResMut<Cursor>, Res<LastPlace>),
    mut commands: Commands,
) {
    for &intent in intents.read() {
        let all = targets.all();
        match (all.iter().find(|(target, _)| Some(*target) == cursor.0), intent.direction()) {
            (None, Some(_)) => cursor.0 = last.nearest(&all).map(|(target, _)| target),
            (Some(&(_, place)), Some(direction)) => cursor.0 = next_in_direction(direction, place, &all).or(cursor.0),
            (Some(&(target, _)), None) if intent == Intent::Press => match targets.faces.get(target) {
                Ok((face, bay, _)) => targets.pose.zoom_in(face, bay),
                Err(_) => commands.trigger(PressPart { entity: target, by_pointer: false }),
            },
            _ => {}
        }
    }
    releases.read().for_each(|_| commands.trigger(ReleasePart));
}

fn spawn_frame(mut commands: Commands) {
    let ring = |paint, z| (Shape::block(1.0, 1.0, 0.001), paint, at(0.0, 0.0, z), NotShadowCaster);
    // A dark edge makes the frame visible on any colour.
    commands.spawn((
        Name::new("cursor"),
        CursorFrame,
        Transform::default(),
        Visibility::Hidden,
        children![ring(Paint::Lit(theme::NIGHT), 0.0), ring(palette::LAMP_AMBER, 0.001)],
    ));
}

fn show_frame(
    (cursor, device, owner): (Res<Cursor>, Res<Device>, Res<KeyboardOwner>),
    phase: Option<Res<State<Phase>>>,
    frame: Single<(&mut Transform, &mut Visibility, &Children), With<CursorFrame>>,
    targets: Query<(&GlobalTransform, Has<ModuleBay>)>,
    mut shapes: Query<&mut Shape>,
) {
    let (mut transform, mut visibility, rings) = frame.into_inner();
    let is_wanted =
        !device.points() && *owner == KeyboardOwner::Bomb && phase.is_some_and(|phase| *phase == Phase::Ticking);
    let target = cursor.0.filter(|_| is_wanted).and_then(|target| Some((target, targets.get(target).ok()?)));
    visibility.set_if_neq(shown_if(target.is_some()));
    let Some((target, (place, is_module))) = target else { return };
    let (size, corner, width) = match shapes.get(target) {
        Ok(&Shape::Block { size, corner, .. }) if !is_module => (size, corner, 0.011),
        _ => (vec3(1.0, 1.0, 0.03), 0.03, 0.04),
    };
    transform.set_if_neq(place.compute_transform() * at(0.0, 0.0, size.z + 0.02));
    for (ring, spread) in rings.iter().zip([1.7, 1.0]) {
        let outer = size.truncate() + width * (spread + 1.0);
        let shape = Shape::block(outer.x, outer.y, 0.001).corner(corner + width).hollow(width * spread);
        if let Ok(mut old) = shapes.get_mut(ring) {
            old.set_if_neq(shape);
        }
    }
}
