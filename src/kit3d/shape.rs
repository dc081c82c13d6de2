//! The few shapes that everything is built from. There are no model files.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, TAU};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::components::Detail;

/// A component that a mesh is made from.
pub trait ToMesh: Component + Clone + PartialEq {
    /// Returns `None` if there is nothing to see.
    fn mesh(&self, detail: Detail) -> Option<Mesh>;
}

/// A solid that stands on `z` = 0. Without a `Paint` it is an invisible area for the pointer to hit.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
#[require(Transform, Visibility, Detail)]
pub enum Shape {
    /// A rounded rectangle, raised, with a soft upper edge. With a wall it is a frame.
    Block { size: Vec3, corner: f32, bevel: f32, wall: Option<f32> },
    /// A tube that follows a Bézier curve.
    Cord { points: [Vec3; 4], radius: f32 },
    /// A flat disc that fades towards its rim.
    Halo { radius: f32 },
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
        Self::disc(radius, radius).bevel(radius * 0.9)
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

impl ToMesh for Shape {
    fn mesh(&self, detail: Detail) -> Option<Mesh> {
        let is_fine = detail == Detail::Fine;
        Some(match *self {
            Self::Block { size, corner, bevel, wall } if is_fine => {
                block(size, corner, bevel, wall, (corner.sqrt() * 20.0).ceil().max(1.0))
            }
            Self::Block { size, .. } if size.max_element() < 0.036 && size.x != size.y => return None,
            Self::Block { size, corner, wall, .. } => {
                let is_round = 2.0 * corner >= size.truncate().min_element() || corner > 0.05;
                let (corner, steps) = if is_round { (corner, (corner * 14.0).max(2.0)) } else { (0.0, 0.0) };
                block(size, corner, 0.0, wall, steps)
            }
            Self::Cord { points, radius } => cord(points, radius, if is_fine { (12, 8) } else { (3, 4) }),
            Self::Halo { radius } => halo(radius),
        })
    }
}

/// A position and its normal.
type Vertex = (Vec3, Vec3);

fn block(size: Vec3, corner: f32, bevel: f32, wall: Option<f32>, steps: f32) -> Mesh {
    let (outward, slanted, up) = (Vec2::X, Vec2::splat(FRAC_1_SQRT_2), Vec2::Y);
    let chamfer = bevel * (1.0 - FRAC_1_SQRT_2);
    // Each point of the profile has its inset from the outline, its height and its normal.
    let has_sides = size.z > 0.012 && (bevel > 0.0 || size.z > 0.03);
    let mut profile = if has_sides { vec![(0.0, 0.0, outward), (0.0, size.z - bevel, outward)] } else { Vec::new() };
    if bevel > 0.0 {
        profile.push((chamfer, size.z - chamfer, slanted));
    }
    profile.push((bevel, size.z, up));
    match wall {
        Some(wall) if !has_sides => profile.push((wall, size.z, up)),
        Some(wall) => {
            profile.extend([(wall - bevel, size.z, up), (wall, size.z - bevel, -outward), (wall, 0.0, -outward)])
        }
        None => profile.push((f32::INFINITY, size.z, up)),
    }

    let steps = steps as usize;
    let ring = |(inset, z, facing): (f32, f32, Vec2)| {
        let half = (size.truncate() / 2.0 - inset).max(Vec2::ZERO);
        let radius = (corner - inset).max(0.0);
        let quadrants = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)].into_iter().enumerate();
        let arc = move |(quadrant, signs): (usize, Vec2)| {
            (0..=steps).map(move |step| {
                let out = Vec2::from_angle(
                    (quadrant as f32 + if steps == 0 { 0.5 } else { step as f32 / steps as f32 }) * FRAC_PI_2,
                );
                ((signs * (half - radius) + out * radius).extend(z), (out * facing.x).extend(facing.y))
            })
        };
        quadrants.flat_map(arc).collect()
    };
    loft(profile.into_iter().map(ring).collect())
}

fn cord(points: [Vec3; 4], radius: f32, (lengths, sides): (usize, usize)) -> Mesh {
    let curve = CubicSegment::new_bezier(points);
    let aside = (points[3] - points[0]).cross(Vec3::Z).normalize_or(Vec3::Y);
    let ring = |along: f32, radius: f32| {
        let forward = curve.velocity(along).normalize();
        let across = aside.cross(forward).normalize_or(Vec3::X);
        (0..sides)
            .map(|side| Quat::from_axis_angle(forward, TAU * side as f32 / sides as f32) * across)
            .map(|out| (curve.position(along) + out * radius, out))
            .collect()
    };
    let body = (0..=lengths).map(|length| ring(length as f32 / lengths as f32, radius));
    loft([ring(0.0, 0.0)].into_iter().chain(body).chain([ring(1.0, 0.0)]).collect())
}

fn halo(radius: f32) -> Mesh {
    const SIDES: usize = 24;
    const FADE: [(f32, f32); 4] = [(1.0, 0.0), (0.7, 0.04), (0.4, 0.22), (0.0, 0.7)];
    let ring = |(reach, _): (f32, f32)| {
        let around = (0..SIDES).map(|side| Vec2::from_angle(TAU * side as f32 / SIDES as f32));
        around.map(|out| ((out * radius * reach).extend(0.0), Vec3::Z)).collect()
    };
    let colors: Vec<_> = FADE.into_iter().flat_map(|(_, alpha)| [[1.0, 1.0, 1.0, alpha]; SIDES]).collect();
    loft(FADE.map(ring).into()).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
}

/// Joins rings of equal length that run anticlockwise into one surface.
fn loft(rings: Vec<Vec<Vertex>>) -> Mesh {
    let length = rings[0].len() as u32;
    let quads = (0..rings.len() as u32 - 1).flat_map(|ring| {
        (0..length).flat_map(move |step| {
            let (here, next) = (ring * length + step, ring * length + (step + 1) % length);
            [here, next, next + length, here, next + length, here + length]
        })
    });
    let vertices: Vec<Vertex> = rings.concat();
    // Where a ring shrinks to a point or meets the next, a triangle has no area, yet a renderer pays for it.
    let has_area = |corners: &&[u32; 3]| {
        let [a, b, c] = corners.map(|corner| vertices[corner as usize].0);
        (b - a).cross(c - a).length_squared() > 1e-16
    };
    let indices = quads.collect::<Vec<_>>().as_chunks().0.iter().filter(has_area).flatten().copied().collect();
    triangles(vertices.into_iter(), indices)
}

pub(super) fn triangles(vertices: impl Iterator<Item = Vertex>, indices: Vec<u32>) -> Mesh {
    let (positions, normals): (Vec<_>, Vec<_>) = vertices.unzip();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_indices(Indices::U32(indices))
}
