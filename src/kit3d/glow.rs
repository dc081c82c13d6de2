//! The light that a lamp throws on its surroundings while its paint is lit.

use bevy::prelude::*;

use super::{
    components::{at, shown_if},
    schedule::BombSystems,
    shape::Shape,
};
use crate::module_api::face::Paint;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_lamps.after(BombSystems::Present).before(BombSystems::Dress));
}

#[derive(Component)]
struct Glow;

/// Returns the glow for a lamp to have as its child, at the height `z`.
pub fn glow(radius: f32, z: f32) -> impl Bundle {
    (Glow, Shape::Halo { radius }, Paint::Haze(0), at(0.0, 0.0, z), Visibility::Hidden)
}

type ChangedLamp = (Changed<Paint>, Without<Glow>);

fn follow_lamps(
    lamps: Query<(&Paint, &Children), ChangedLamp>,
    mut glows: Query<(&mut Paint, &mut Visibility), With<Glow>>,
) {
    for (&light, children) in &lamps {
        let mut own = glows.iter_many_mut(children);
        while let Some((mut paint, mut visibility)) = own.fetch_next() {
            paint.set_if_neq(light.haze());
            visibility.set_if_neq(shown_if(matches!(light, Paint::Lit(_))));
        }
    }
}
