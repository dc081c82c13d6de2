//! Turns a press on a part into an action on its module.

use bevy::{
    ecs::system::SystemParam,
    picking::{PickingSystems, hover::HoverMap},
    prelude::*,
};

use super::{components::ModuleFace, schedule::BombSystems, sound::Sound};
use crate::bomb::{Action, Control, Slot};

pub fn plugin(app: &mut App) {
    app.init_resource::<UnderPointer>().init_resource::<Held>().init_resource::<HoverMap>();
    app.add_observer(press_under_pointer).add_observer(press_part).add_observer(release_on_request);
    // This must run before anything reads the result, or a quick click would go to where the pointer was a frame ago.
    app.add_systems(PreUpdate, find_what_is_under_pointer.after(PickingSystems::Hover));
    app.add_systems(Update, release_part.in_set(BombSystems::Handle));
}

#[derive(Component, Debug, Clone, Copy)]
#[require(Pickable, PressSound(Sound::Key))]
pub struct Pressable(pub Control);

/// The point on a part at which the keyboard's cursor aims, if that is not its middle.
#[derive(Component)]
pub struct Aim(pub Vec3);

/// Holds a part down until [`ReleasePart`], or if it is `by_pointer` until the mouse button comes up.
#[derive(EntityEvent)]
pub struct PressPart {
    pub entity: Entity,
    pub by_pointer: bool,
}

#[derive(Event)]
pub struct ReleasePart;

/// Triggered when the player presses or releases a control. The owner of the bomb applies it.
#[derive(Event)]
pub struct ControlInput {
    pub slot: Slot,
    pub action: Action,
}

#[derive(Component)]
pub struct PressSound(pub Sound);

/// Marks the face that the player has moved in on. Only its parts can be pressed, so that the click that
/// moves in, or a quick second one, cannot cut a wire.
#[derive(Component)]
pub struct InReach;

#[derive(Resource, Default, Debug, Clone, Copy, PartialEq)]
pub struct UnderPointer {
    pub face: Option<Entity>,
    /// The part under the pointer, if it can be pressed right now.
    pub part: Option<Entity>,
}

#[derive(Resource, Default)]
pub(super) struct Held {
    part: Option<(Entity, Slot, Control)>,
    by_pointer: bool,
}

impl Held {
    pub fn is(&self, part: Entity) -> bool {
        self.part.is_some_and(|(held, ..)| held == part)
    }

    fn release(&mut self, commands: &mut Commands) {
        if let Some((_, slot, control)) = self.part.take() {
            commands.trigger(ControlInput { slot, action: Action::Release(control) });
        }
    }
}

#[derive(SystemParam)]
struct Faces<'w, 's> {
    parents: Query<'w, 's, &'static ChildOf>,
    faces: Query<'w, 's, (Entity, &'static ModuleFace, Has<InReach>)>,
}

impl Faces<'_, '_> {
    fn containing(&self, part: Entity) -> Option<(Entity, &ModuleFace, bool)> {
        self.parents.iter_ancestors(part).find_map(|ancestor| self.faces.get(ancestor).ok())
    }
}

fn press_under_pointer(press: On<Pointer<Press>>, mut commands: Commands) {
    if press.button == PointerButton::Primary {
        commands.trigger(PressPart { entity: press.entity, by_pointer: true });
    }
}

fn release_on_request(_: On<ReleasePart>, mut held: ResMut<Held>, mut commands: Commands) {
    held.release(&mut commands);
}

fn press_part(
    press: On<PressPart>,
    parts: Query<(&Pressable, &PressSound)>,
    faces: Faces,
    mut held: ResMut<Held>,
    mut commands: Commands,
    mut sounds: MessageWriter<Sound>,
) {
    if let Ok((&Pressable(control), sound)) = parts.get(press.entity)
        && let Some((_, &ModuleFace(slot), true)) = faces.containing(press.entity)
    {
        // Two clicks can fall into one slow frame.
        held.release(&mut commands);
        *held = Held { part: Some((press.entity, slot, control)), by_pointer: press.by_pointer };
        commands.trigger(ControlInput { slot, action: Action::Press(control) });
        sounds.write(sound.0);
    }
}

/// This watches the mouse button instead of the part, because the pointer may have slid off the part.
fn release_part(mouse: Res<ButtonInput<MouseButton>>, mut held: ResMut<Held>, mut commands: Commands) {
    if held.by_pointer && !mouse.pressed(MouseButton::Left) {
        held.release(&mut commands);
    }
}

fn find_what_is_under_pointer(
    hovered: Res<HoverMap>,
    faces: Faces,
    parts: Query<(), With<Pressable>>,
    mut under_pointer: ResMut<UnderPointer>,
) {
    let found = hovered.values().flat_map(|hits| hits.keys()).find_map(|&hit| {
        let (face, _, in_reach) = faces.containing(hit)?;
        Some(UnderPointer { face: Some(face), part: (in_reach && parts.contains(hit)).then_some(hit) })
    });
    under_pointer.set_if_neq(found.unwrap_or_default());
}
