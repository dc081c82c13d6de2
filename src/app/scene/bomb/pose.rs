//! The rotation and the zoom that the player has chosen. The case and the camera ease towards them.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::ModuleBay;
use crate::bomb::Side;

#[derive(Component, Default)]
pub struct BombPose {
    /// The yaw and the pitch, in radians.
    pub turn: Vec2,
    /// The module face that the player has zoomed in on.
    pub focus: Option<Entity>,
}

impl BombPose {
    pub fn rotation(&self) -> Quat {
        rotation(self.turn)
    }

    pub fn turn_by(&mut self, angles: Vec2) {
        self.turn = vec2(self.turn.x + angles.x, (self.turn.y + angles.y).clamp(-FRAC_PI_2 - 0.2, FRAC_PI_2));
    }

    /// Turns `side` to the player, by the shorter way round.
    fn face(&mut self, side: Side) {
        let yaw = if side == Side::Front { 0.0 } else { PI };
        self.turn = vec2(yaw + TAU * ((self.turn.x - yaw) / TAU).round(), 0.0);
    }

    /// Returns the side that is nearer to the player.
    pub fn side(&self) -> Side {
        if self.turn.x.cos() >= 0.0 { Side::Front } else { Side::Back }
    }

    /// Turns the edges to the player one by one: the top, the right, the bottom, the left, and then the front again.
    pub fn show_next_edge(&mut self) {
        const POSES: [Vec2; 5] =
            [Vec2::ZERO, vec2(0.0, 1.35), vec2(-FRAC_PI_2, 0.0), vec2(0.0, -1.7), vec2(FRAC_PI_2, 0.0)];
        let shown = POSES.iter().position(|&turn| rotation(turn).angle_between(self.rotation()) < 0.1).unwrap_or(0);
        (self.focus, self.turn) = (None, POSES[(shown + 1) % POSES.len()]);
    }

    pub fn flip(&mut self) {
        self.focus = None;
        self.turn = vec2(PI * ((self.turn.x / PI).round() + 1.0), 0.0);
    }

    pub fn zoom_in(&mut self, face: Entity, bay: &ModuleBay) {
        self.focus = Some(face);
        self.face(bay.side);
    }
}

fn rotation(turn: Vec2) -> Quat {
    Quat::from_rotation_x(turn.y) * Quat::from_rotation_y(turn.x)
}
