//! The size of the case, and the places of the modules in it.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::bomb::Side;

/// How far the corner guards stand out. The case rests on them.
pub(super) const GUARD: f32 = 0.1;
/// The distance between the centres of neighbouring bays.
pub(super) const PITCH: f32 = 1.1;
/// The width of the frame around the bays.
pub(super) const MARGIN: f32 = 0.15;

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Case {
    /// The size after scaling. A case with more rows is shrunk to the height of the standard one.
    pub size: Vec3,
    pub scale: f32,
    /// This is false once an explosion has thrown its parts about.
    pub is_whole: bool,
}

impl Case {
    /// Returns the size of the case's bounding box at this rotation.
    pub fn extent(&self, rotation: Quat) -> Vec3 {
        Mat3::from_quat(rotation).abs() * (self.size + 2.0 * GUARD * self.scale)
    }

    /// Returns the height of the case's centre when its lowest corner touches the table.
    pub fn resting_height(&self, rotation: Quat) -> f32 {
        self.extent(rotation).y / 2.0
    }
}

/// The place of a module in the case.
#[derive(Component)]
pub struct ModuleBay {
    pub side: Side,
    pub place: Vec3,
}

impl ModuleBay {
    /// Returns the rotation that brings this bay's side to the front.
    pub fn facing(&self) -> Quat {
        facing(self.side).rotation
    }
}

pub(super) fn facing(side: Side) -> Transform {
    Transform::from_rotation(Quat::from_rotation_y(if side == Side::Front { 0.0 } else { PI }))
}
