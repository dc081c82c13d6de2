//! The few shapes that everything is built from. There are no model files.

use bevy::prelude::*;

use super::components::Detail;

/// A solid that stands on `z` = 0, or a flat patch of light or shade. Without a `Paint` it is an invisible area for
/// the pointer to hit.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
#[require(Transform, Visibility, Detail)]
pub enum Shape {
    /// A rounded rectangle, raised, with a soft upper edge. With a wall it is a frame.
    Block { size: Vec3, corner: f32, bevel: f32, wall: Option<f32> },
    /// A tube that follows a Bézier curve.
    Cord { points: [Vec3; 4], radius: f32 },
    /// A solid that is turned about the z axis. The profile lists radii and heights from the bottom up, as fractions
    /// of `size`.
    Lathe { profile: &'static [[f32; 2]], size: Vec2 },
    /// A polygon that is raised by `depth`. Its outline runs anticlockwise.
    Prism { outline: &'static [[f32; 2]], depth: f32 },
    /// A flat row of bars, which are `pitch` apart and lean to the right by `slant`.
    Bars { size: Vec2, pitch: f32, slant: f32 },
    /// A flat disc that fades towards its rim.
    Halo { radius: f32 },
    /// A flat star with rays of uneven length, which fade towards their tips.
    Burst { radius: f32 },
    /// A flat, rounded rectangle whose edge fades over the distance `blur`.
    Patch { size: Vec2, corner: f32, blur: f32 },
    /// A flat band along a Bézier curve, which fades towards both sides.
    Streak { points: [Vec3; 4], radius: f32 },
}

impl Shape {
    pub fn block(width: f32, height: f32, depth: f32) -> Self {
        let size = vec3(width, height, depth);
        let bevel = if depth < 0.015 { 0.0 } else { (size.min_element() / 3.0).min(0.012) };
        Self::Block { size, corner: bevel, bevel, wall: None }
    }

    pub fn disc(radius: f32, depth: f32) -> Self {
        Self::block(2.0 * radius, 2.0 * radius, depth).corner(radius)
    }

    pub fn dome(radius: f32) -> Self {
        const PROFILE: &[[f32; 2]] = &[[1.0, 0.0], [0.92, 0.38], [0.71, 0.71], [0.38, 0.92], [0.0, 1.0]];
        Self::lathe(PROFILE, radius, radius)
    }

    pub fn lathe(profile: &'static [[f32; 2]], radius: f32, height: f32) -> Self {
        Self::Lathe { profile, size: vec2(radius, height) }
    }

    pub fn rod(from: Vec3, to: Vec3, radius: f32) -> Self {
        Self::Cord { points: [0.0, 0.3, 0.7, 1.0].map(|along| from.lerp(to, along)), radius }
    }

    pub fn corner(mut self, radius: f32) -> Self {
        if let Self::Block { corner, .. } = &mut self {
            *corner = radius;
        }
        self
    }

    pub fn bevel(mut self, radius: f32) -> Self {
        if let Self::Block { bevel, .. } = &mut self {
            *bevel = radius;
        }
        self
    }

    pub fn hollow(mut self, thickness: f32) -> Self {
        if let Self::Block { wall, bevel, .. } = &mut self {
            *wall = Some(thickness);
            *bevel = bevel.min(thickness / 2.5);
        }
        self
    }
}
