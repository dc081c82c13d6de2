//! Two doors that roll in from the sides, and hide the face while its panels are swapped.

use bevy::prelude::*;

use crate::{
    kit3d::{Shape, Sound, Views, at, palette, shown_if},
    modules::shoddy_chess::state::ShoddyChess,
};

const SLATS: u8 = 5;
const SLAT_WIDTH: f32 = 0.5 / SLATS as f32;

#[derive(Component)]
pub struct Slat {
    /// This is -1 on the left and 1 on the right.
    side: f32,
    /// The slat's place in its door, where 0 is the leading edge.
    order: u8,
}

pub fn spawn(doors: &mut ChildSpawnerCommands) {
    for (side, name) in [(-1.0, "left door"), (1.0, "right door")] {
        for order in 0..SLATS {
            let paint = if order == 0 { palette::WARNING } else { palette::GUNMETAL };
            let slat = (Shape::block(SLAT_WIDTH, 1.0, 0.1), paint, at(0.0, 0.0, 0.0), Visibility::Hidden);
            doors.spawn((Name::new(name), Slat { side, order }, slat, Pickable::default()));
        }
    }
}

pub fn slide_doors(
    views: Views<ShoddyChess>,
    mut slats: Query<(Entity, &Slat, &mut Transform, &mut Visibility)>,
    mut sounds: MessageWriter<Sound>,
) {
    for (part, slat, mut transform, mut visibility) in &mut slats {
        let Some(snapshot) = views.of(part) else { continue };
        let gap = 0.5 * (1.0 - EaseFunction::SmoothStep.sample_clamped(snapshot.doors_shut));
        let inner = gap + SLAT_WIDTH * f32::from(slat.order);
        // A slat that reaches the edge of the bay is narrowed, so that it seems to slide into the case.
        let width = (0.5 - inner).min(SLAT_WIDTH);
        let shown = width > 1e-3;
        if shown {
            transform.translation.x = slat.side * (inner + width / 2.0);
            transform.scale.x = width / SLAT_WIDTH;
        }
        if visibility.set_if_neq(shown_if(shown)) && shown && slat.order == 0 && slat.side < 0.0 {
            sounds.write(Sound::Doors);
        }
    }
}
