//! What the systems know of the module.

use crate::{
    bomb::BombState,
    kit3d::FaceView,
    modules::shoddy_chess::{state::ShoddyChess, view::View},
};

#[derive(PartialEq)]
pub struct Snapshot {
    pub view: View,
    /// How far the doors are shut, from 0 to 1.
    pub doors_shut: f32,
}

impl FaceView for ShoddyChess {
    type View = Snapshot;

    fn face_view(&self, state: &BombState) -> Snapshot {
        Snapshot { view: self.view(state.now), doors_shut: self.timeline.doors_shut(state.now) }
    }
}
