//! Level of detail: hides the far side of the case, and the fine detail of modules that appear small.

use bevy::prelude::*;

use super::{BombPose, Case, ModuleBay};
use crate::kit3d::{BombSystems, Detail, shown_if};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (hide_back_faces, choose_detail).in_set(BombSystems::Present));
}

/// Marks a bay or the front of the frame, which is visible only from its own side.
#[derive(Component)]
pub struct OneSided;

fn hide_back_faces(
    case: Single<&Transform, With<Case>>,
    mut bays: Query<(&Transform, &mut Visibility), With<OneSided>>,
) {
    for (bay, mut visibility) in &mut bays {
        // The camera looks down a little, and keys stand out.
        visibility.set_if_neq(shown_if((case.rotation * bay.back()).z > -0.3));
    }
}

/// On a case of more than three rows, only the module in focus and its neighbours are ever seen large.
fn choose_detail(
    case: Single<(&Case, &BombPose)>,
    bays: Query<&ModuleBay>,
    mut faces: Query<(&ModuleBay, &mut Detail)>,
) {
    let (case, pose) = *case;
    let focus = pose.focus.and_then(|face| bays.get(face).ok());
    for (bay, mut detail) in &mut faces {
        let is_near = focus.is_some_and(|focus| focus.place.distance(bay.place) < 1.7 * case.scale);
        detail.set_if_neq(if case.scale > 0.6 || is_near { Detail::Fine } else { Detail::Coarse });
    }
}
