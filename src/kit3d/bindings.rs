//! Evaluates the bindings of each face, and applies the values that have changed.

use bevy::prelude::*;

use super::{
    components::{ChessPiece, ModuleFace, shown_if},
    motion::{Glide, Travel},
    parts::{PartEntities, WireHalf, WireShadow},
    press::Pressable,
    sound::Sound,
};
use crate::{
    bomb::{Bomb, Control},
    module_api::face::{Binding, Label, Property},
};

/// All the bindings of one face.
#[derive(Component, Default)]
pub struct Bindings(Vec<BoundPart>);

struct BoundPart {
    binding: Binding,
    entities: PartEntities,
    control: Option<Control>,
    /// The value that the entities show, which is `None` until the first frame.
    applied: Option<Property>,
}

impl Bindings {
    pub fn add(&mut self, binding: Binding, entities: PartEntities, control: Option<Control>) {
        self.0.push(BoundPart { binding, entities, control, applied: None });
    }
}

pub fn update_bindings(
    InRef(bomb): InRef<Bomb>,
    mut faces: Query<(&ModuleFace, &mut Bindings)>,
    mut commands: Commands,
) {
    let state = bomb.state();
    for (&ModuleFace(slot), mut bindings) in &mut faces {
        let module = bomb.module(slot).module.as_ref();
        for bound in &mut bindings.0 {
            if let Some(value) = bound.binding.evaluate(module, &state)
                && bound.applied.as_ref() != Some(&value)
            {
                bound.apply(value, &mut commands);
            }
        }
    }
}

impl BoundPart {
    fn apply(&mut self, value: Property, commands: &mut Commands) {
        let is_first = self.applied.replace(value.clone()).is_none();
        let mut root = commands.entity(self.entities.root);
        match value {
            Property::Text(text) => {
                let mut label = commands.entity(self.entities.label);
                label.entry::<Label>().and_modify(move |label| Label::write(label, &text));
            }
            Property::Piece(token) => _ = commands.entity(self.entities.label).insert(ChessPiece(token)),
            Property::Paint(paint) => _ = commands.entity(self.entities.body).insert(paint),
            Property::Visible(is_visible) => _ = root.insert(shown_if(is_visible)),
            Property::Place(place) if is_first => _ = root.insert(Transform::from(place)),
            Property::Place(place) => _ = root.insert(Glide(place.into())),
            Property::Enabled(is_enabled) => match self.control.filter(|_| is_enabled) {
                Some(control) => _ = root.insert(Pressable(control)),
                None => _ = root.remove::<Pressable>(),
            },
            Property::Latched(is_down) => {
                root.entry::<Travel>().and_modify(move |mut travel| travel.is_latched = is_down);
            }
            Property::Cut(true) => _ = root.remove::<Pressable>().insert(Pickable::IGNORE).queue(spring_apart),
            Property::Tone(Some(note)) => _ = commands.write_message(Sound::Tone(note)),
            Property::Cut(false) | Property::Tone(None) => {}
        }
    }
}

fn spring_apart(wire: EntityWorldMut) {
    let children = wire.get::<Children>().map(|children| children.to_vec()).unwrap_or_default();
    let world = wire.into_world_mut();
    for child in children {
        if let Some(&WireHalf { when_cut }) = world.get(child) {
            world.entity_mut(child).insert(Glide(when_cut));
        } else if world.entity(child).contains::<WireShadow>() {
            world.despawn(child);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{
        bomb::Slot,
        kit3d::testing::FaceHarness,
        module_api::face::{Paint, palette},
        testing::{answer, plan},
    };

    fn count<F: bevy::ecs::query::QueryFilter>(harness: &mut FaceHarness) -> usize {
        harness.0.world_mut().query_filtered::<(), F>().iter(harness.0.world()).count()
    }

    #[test]
    fn a_cut_wire_springs_apart_and_cannot_be_pressed_again() {
        let mut harness = FaceHarness::new(plan("wires", 1).build());
        let wires = count::<With<Pressable>>(&mut harness);
        harness.click("wire 1");
        let mut halves = harness.0.world_mut().query::<(&WireHalf, &Transform, Has<Glide>)>();
        let parted =
            halves.iter(harness.0.world()).filter(|&(half, now, glides)| glides || half.when_cut == *now).count();
        assert_eq!((parted, count::<With<Pressable>>(&mut harness)), (2, wires - 1));
    }

    #[test]
    fn text_paint_and_latching_follow_the_module() {
        let plan = plan("memory", 1);
        let mut harness = FaceHarness::new(plan.build());
        let position = answer(&plan, harness.bomb(), 0)["press"][0].clone();
        let seen = plan.modules[0].seen(harness.bomb().module(Slot(0))).unwrap();
        let next_label = seen["stages"][1]["labels"][0].to_string();
        let shown = |harness: &mut FaceHarness| {
            let world = harness.0.world_mut();
            let latched = world.query::<&Travel>().iter(world).filter(|travel| travel.is_latched).count();
            let lit = world.query::<&Paint>().iter(world).filter(|&&paint| paint == palette::LAMP_GREEN).count();
            (harness.read("key 1"), latched, lit)
        };
        harness.click(&format!("key {position}"));
        assert_eq!(shown(&mut harness), (String::new(), 4, 1));
        harness.wait(Duration::from_secs(2));
        assert_eq!(shown(&mut harness), (next_label, 0, 1));
    }

    #[test]
    fn a_frame_in_which_nothing_happens_changes_no_part() {
        let plan = plan("wires,keypad,memory,maze,password,lousy-chess", 1);
        let mut harness = FaceHarness::new(plan.build());
        harness.0.world_mut().clear_trackers();
        crate::kit3d::update_faces(harness.0.world_mut(), &plan.build());
        assert_eq!(count::<Or<(Changed<Paint>, Changed<Label>, Changed<Visibility>, With<Glide>)>>(&mut harness), 0);
    }
}
