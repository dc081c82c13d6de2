//! Four keys, each with a sign and a lamp. A right key stays down.

use bevy::prelude::*;

use super::{KEYS, Keypad};
use crate::{
    bomb::{Control, Facts},
    parts::{AddFace, Face, Label, Paint, Pressable, Shape, Travel, Views, at, palette, plate, screw},
};

pub fn plugin(app: &mut App) {
    app.add_face::<Keypad, _>((latch_keys, light_lamps));
}

/// On a key and on its lamp.
#[derive(Component)]
struct OfKey(usize);

impl Face for Keypad {
    type View = [bool; KEYS];

    fn view(&self, _: &Facts) -> [bool; KEYS] {
        std::array::from_fn(|key| self.is_down(key))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        const CENTRE: Vec2 = vec2(-0.06, -0.06);
        const PITCH: f32 = 0.36;
        face.spawn(plate(palette::PLATE));
        face.spawn((Shape::block(0.77, 0.77, 0.016).corner(0.04), palette::RECESS, at(CENTRE.x, CENTRE.y, 0.0)));
        for corner in [at(-0.44, 0.44, 0.0), at(0.44, -0.44, 0.0)] {
            face.spawn(screw(corner));
        }
        for (index, key) in self.keys.iter().enumerate() {
            let place = CENTRE + PITCH * vec2((index % 2) as f32 - 0.5, 0.5 - (index / 2) as f32);
            face.spawn((
                Name::new(format!("key {}", index + 1)),
                OfKey(index),
                Shape::block(0.335, 0.335, 0.1).corner(0.035).bevel(0.02),
                palette::IVORY,
                at(place.x, place.y, 0.0),
                Pressable(Control(index as u8)),
                Travel::of(0.05),
                children![
                    (Label::sign(key.glyph, 0.18), palette::INK, at(0.0, -0.03, 0.102)),
                    (
                        OfKey(index),
                        Shape::block(0.13, 0.03, 0.004).corner(0.012),
                        palette::LAMP_OFF,
                        at(0.0, 0.115, 0.1)
                    ),
                ],
            ));
        }
    }
}

fn latch_keys(views: Views<Keypad>, mut keys: Query<(Entity, &OfKey, &mut Travel)>) {
    for (part, key, mut travel) in &mut keys {
        travel.latched = views.of(part).is_some_and(|down| down[key.0]);
    }
}

fn light_lamps(views: Views<Keypad>, mut lamps: Query<(Entity, &OfKey, &mut Paint), Without<Travel>>) {
    for (part, key, mut paint) in &mut lamps {
        let lit = views.of(part).is_some_and(|down| down[key.0]);
        paint.set_if_neq(if lit { palette::LAMP_GREEN } else { palette::LAMP_OFF });
    }
}
