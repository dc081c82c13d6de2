//! Makes the meshes of shapes and of lettering.
//!
//! There are three kinds, which `surface.wgsl` tells apart by their attributes: solids have texture coordinates,
//! patches of light and shade have colours, and lettering has both.

mod atlas;
mod haze;
mod lettering;
mod solid;

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

pub use atlas::GlyphAtlas;

use super::{components::Detail, shape::Shape};

/// A component that a mesh is made from.
pub trait ToMesh: Component + Clone + PartialEq {
    /// Returns `None` if there is nothing to see.
    fn to_mesh(&self, detail: Detail, atlas: &mut GlyphAtlas) -> Option<Mesh>;
}

impl ToMesh for Shape {
    fn to_mesh(&self, detail: Detail, _: &mut GlyphAtlas) -> Option<Mesh> {
        self.mesh(detail)
    }
}

impl Shape {
    /// Returns `None` if the shape is too small or too faint to be seen at this detail.
    pub fn mesh(&self, detail: Detail) -> Option<Mesh> {
        let is_fine = detail == Detail::Fine;
        Some(match *self {
            Self::Block { size, corner, bevel, wall } if is_fine => {
                let steps = corner.sqrt() * if 2.0 * corner >= size.x { 24.0 } else { 14.0 };
                solid::block(size, corner, bevel, wall, steps.round().max(1.0) as usize)
            }
            Self::Block { size, .. } if size.max_element() < 0.045 && size.x != size.y => return None,
            Self::Block { size, corner, wall, .. } => {
                let is_round = 2.0 * corner >= size.truncate().min_element() || corner > 0.05;
                let (corner, steps) = if is_round { (corner, (corner * 14.0).max(2.0)) } else { (0.0, 0.0) };
                solid::block(size, corner, 0.0, wall, steps as usize)
            }
            Self::Cord { radius, .. } if !is_fine && radius < 0.01 => return None,
            Self::Cord { points, radius } => solid::cord(points, radius, detail),
            Self::Lathe { size, .. } if !is_fine && size.x < 0.025 => return None,
            Self::Lathe { profile, size } => {
                solid::lathe(profile, size, (size.x.sqrt() * if is_fine { 80.0 } else { 28.0 }).min(28.0) as usize)
            }
            Self::Prism { outline, depth } => solid::prism(outline, depth)?,
            Self::Bars { size, pitch, slant } => solid::bars(size, pitch, slant),
            Self::Halo { radius } => haze::halo(radius),
            Self::Burst { radius } => haze::burst(radius),
            Self::Patch { .. } | Self::Streak { .. } if !is_fine => return None,
            Self::Patch { size, corner, blur } => haze::patch(size, corner, blur),
            Self::Streak { points, radius } => haze::streak(points, radius),
        })
    }
}

/// Returns the points of a rounded rectangle, anticlockwise, each with its outward direction.
fn rounded_rectangle(size: Vec2, corner: f32, inset: f32, steps: usize) -> impl Iterator<Item = (Vec2, Vec2)> {
    let half = (size / 2.0 - inset).max(Vec2::ZERO);
    let radius = (corner - inset).clamp(0.0, half.min_element());
    let quadrants = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)].into_iter().enumerate();
    quadrants.flat_map(move |(quadrant, signs)| {
        (0..=steps).map(move |step| {
            let turn = quadrant as f32 + if steps == 0 { 0.5 } else { step as f32 / steps as f32 };
            let out = Vec2::from_angle(turn * std::f32::consts::FRAC_PI_2);
            (signs * (half - radius) + out * radius, out)
        })
    })
}

/// Returns the triangles that join rings of `length` positions, which run anticlockwise, into one surface.
fn join_rings(positions: &[Vec3], length: usize) -> Vec<u32> {
    let triangles = (0..positions.len() - length).flat_map(|here| {
        let next = here - here % length + (here + 1) % length;
        [[here, next, next + length], [here, next + length, here + length]]
    });
    // Where a ring shrinks to a point or meets the next, a triangle has no area, yet a renderer pays for it.
    let has_area = |corners: &[usize; 3]| {
        let [a, b, c] = corners.map(|corner| positions[corner]);
        (b - a).cross(c - a).length_squared() > 1e-16
    };
    triangles.filter(has_area).flatten().map(|index| index as u32).collect()
}

fn triangles(positions: Vec<Vec3>, normals: Vec<Vec3>, indices: Vec<u32>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_indices(Indices::U32(indices))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the area that a shape covers when it is seen from the front. A triangle that faces away does not count.
    fn front_area(shape: Shape) -> f32 {
        let mesh = shape.mesh(Detail::Fine).unwrap();
        let area = |Triangle3d { vertices: [a, b, c] }| ((b - a).cross(c - a).z / 2.0).max(0.0);
        mesh.triangles().unwrap().map(area).sum()
    }

    #[test]
    fn each_shape_faces_the_player_and_covers_its_outline_once() {
        const ANGLE: &[[f32; 2]] = &[[0.0, 0.0], [2.0, 0.0], [2.0, 1.0], [1.0, 1.0], [1.0, 2.0], [0.0, 2.0]];
        for (shape, area) in [
            (Shape::block(1.0, 0.5, 0.1), 0.5),
            (Shape::block(1.0, 1.0, 0.1).hollow(0.25), 0.75),
            (Shape::dome(0.5), 0.785),
            (Shape::rod(Vec3::ZERO, Vec3::X, 0.1), 0.2),
            (Shape::Prism { outline: ANGLE, depth: 0.1 }, 3.0),
            (Shape::Bars { size: vec2(1.0, 0.2), pitch: 0.1, slant: 0.0 }, 0.1),
            (Shape::Patch { size: Vec2::ONE, corner: 0.0, blur: 0.02 }, 1.04),
        ] {
            assert!((front_area(shape) / area - 1.0).abs() < 0.02, "{shape:?} covers {}", front_area(shape));
        }
    }
}
