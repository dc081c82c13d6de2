//! Joins shapes into one coloured mesh, so that the room takes only a few draw calls.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::{
    document::theme::Rgb,
    kit3d::{Detail, Shape, at, linear},
};

/// The pattern on a piece of the room.
#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Plain,
    Wood,
    Plaster,
    Pegboard,
    /// The grid of a cutting mat.
    Grid,
    /// The piece has no pattern, and shines by itself.
    Shining,
}

impl Pattern {
    /// Returns how strongly each channel of the room's texture shows, and how many units one tile of it covers.
    fn weights_and_tile(self) -> (Vec4, Vec2) {
        match self {
            Self::Plain | Self::Shining => (Vec4::ZERO, Vec2::ONE),
            Self::Wood => (vec4(1.5, 0.3, 0.0, 0.0), vec2(9.0, 3.1)),
            Self::Plaster => (vec4(0.0, 0.9, 0.0, 0.0), Vec2::splat(5.0)),
            Self::Pegboard => (vec4(0.0, 0.45, 1.0, 0.0), Vec2::splat(2.2)),
            Self::Grid => (vec4(0.0, 0.4, 0.0, 1.5), Vec2::splat(2.0)),
        }
    }
}

#[derive(Default)]
pub struct Model(Option<Mesh>);

impl Model {
    pub fn add(&mut self, shape: Shape, color: Rgb, place: Transform) {
        self.add_patterned(shape, color, Pattern::Plain, place);
    }

    /// Pieces are drawn in the order in which they are added, so those in front should come first.
    pub fn add_patterned(&mut self, shape: Shape, color: Rgb, pattern: Pattern, place: Transform) {
        let mesh = shape.mesh(Detail::Fine).expect("the room's shapes are valid");
        let positions = mesh.attribute(Mesh::ATTRIBUTE_POSITION).and_then(|values| values.as_float3());
        let (weights, tile) = pattern.weights_and_tile();
        let offset = match pattern {
            // The pieces of the wall must match where they meet.
            Pattern::Plaster => place.translation.truncate() / tile,
            _ => Vec2::splat(0.37 * place.translation.element_sum()),
        };
        let uvs: Vec<_> = positions.into_iter().flatten().map(|&[x, y, z]| vec2(x, y + z) / tile + offset).collect();
        let (color, count) = (linear(color).extend(f32::from(pattern == Pattern::Shining)), uvs.len());
        let mesh = (mesh.transformed_by(place))
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, vec![color; count])
            // Bevy passes only its own attributes to the shader, and nothing here needs tangents.
            .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, vec![weights; count]);
        match &mut self.0 {
            Some(all) => all.merge(&mesh).expect("all pieces have the same attributes"),
            None => self.0 = Some(mesh),
        }
    }

    pub fn rod(&mut self, from: [f32; 3], to: [f32; 3], radius: f32, color: Rgb) {
        self.add(Shape::rod(from.into(), to.into(), radius), color, Transform::IDENTITY);
    }

    pub fn into_mesh(self) -> Mesh {
        self.0.expect("a model has at least one piece")
    }
}

pub fn sheet(width: f32, height: f32) -> Shape {
    Shape::Bars { size: vec2(width, height), pitch: 2.0 * width, slant: 0.0 }
}

/// Returns the place of a shape that stands on a level surface.
pub fn flat_at(x: f32, y: f32, z: f32) -> Transform {
    at(x, y, z).with_rotation(Quat::from_rotation_x(-FRAC_PI_2))
}
