//! The meshes of solids.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use bevy::prelude::*;
use itertools::Itertools;
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers, math::Point, path::Polygon,
};

use super::{join_rings, rounded_rectangle, triangles};
use crate::kit3d::components::Detail;

#[derive(Clone, Copy)]
struct Vertex {
    position: Vec3,
    normal: Vec3,
    exposure: Exposure,
}

/// How a place on a solid has aged, and how much light reaches it. The mesh holds it as texture coordinates.
#[derive(Clone, Copy)]
struct Exposure {
    /// This is 1 on an edge, where paint chips off.
    wear: f32,
    light: f32,
}

const OPEN: Exposure = Exposure { wear: 0.0, light: 1.0 };
const FOOT: Exposure = Exposure { wear: 0.0, light: 0.5 };
const EDGE: Exposure = Exposure { wear: 1.0, light: 1.0 };
/// The border of a wide surface, where dirt gathers.
const BORDER: Exposure = Exposure { wear: 1.0, light: 0.76 };

pub fn block(size: Vec3, corner: f32, bevel: f32, wall: Option<f32>, steps: usize) -> Mesh {
    let (outward, slanted, up) = (Vec2::X, Vec2::splat(FRAC_1_SQRT_2), Vec2::Y);
    let chamfer = bevel * (1.0 - FRAC_1_SQRT_2);
    let width = size.truncate().min_element() - 2.0 * bevel;
    // Each point of the profile has its inset from the outline, its height, its normal and its exposure.
    let mut profile = Vec::new();
    let has_sides = size.z > 0.012 && (bevel > 0.0 || size.z > 0.08);
    if has_sides {
        profile.push((0.0, 0.0, outward, if size.z > 0.3 { OPEN } else { FOOT }));
        profile.push((0.0, size.z - bevel, outward, Exposure { wear: 0.6, ..EDGE }));
    }
    if bevel > 0.0 {
        profile.push((chamfer, size.z - chamfer, slanted, EDGE));
    }
    match wall {
        Some(wall) if has_sides => profile.extend([
            (bevel, size.z, up, EDGE),
            (wall - bevel, size.z, up, OPEN),
            (wall, size.z - bevel, -outward, EDGE),
            (wall, 0.0, -outward, FOOT),
        ]),
        Some(wall) => profile.extend([(bevel, size.z, up, OPEN), (wall, size.z, up, OPEN)]),
        None if width > 0.15 && steps > 0 => profile.extend([
            (bevel, size.z, up, BORDER),
            (bevel + (width / 4.0).min(0.08), size.z, up, OPEN),
            (f32::INFINITY, size.z, up, OPEN),
        ]),
        None => profile.extend([(bevel, size.z, up, OPEN), (f32::INFINITY, size.z, up, OPEN)]),
    }
    let ring = |(inset, z, facing, exposure): (f32, f32, Vec2, Exposure)| {
        let vertex = |(at, out): (Vec2, Vec2)| Vertex {
            position: at.extend(z),
            normal: (out * facing.x).extend(facing.y),
            exposure,
        };
        rounded_rectangle(size.truncate(), corner, inset, steps).map(vertex).collect()
    };
    loft(profile.into_iter().map(ring).collect())
}

pub fn cord(points: [Vec3; 4], radius: f32, detail: Detail) -> Mesh {
    let curve = CubicSegment::new_bezier(points);
    let span = points[3] - points[0];
    let is_straight = points.iter().all(|&point| (point - points[0]).cross(span).length_squared() < 1e-10);
    let (lengths, sides) = match detail {
        Detail::Fine => (12, if radius > 0.05 { 16 } else { 8 }),
        Detail::Coarse => (3, 4),
    };
    let lengths = if is_straight { 1 } else { lengths };
    let aside = span.cross(Vec3::Z).normalize_or(Vec3::Y);
    let ring = |along: f32, radius: f32| {
        let forward = curve.velocity(along).normalize();
        let across = aside.cross(forward).normalize_or(Vec3::X);
        (0..sides)
            .map(|side| Quat::from_axis_angle(forward, TAU * side as f32 / sides as f32) * across)
            .map(|normal| Vertex { position: curve.position(along) + normal * radius, normal, exposure: OPEN })
            .collect()
    };
    let body = (0..=lengths).map(|length| ring(length as f32 / lengths as f32, radius));
    loft([ring(0.0, 0.0)].into_iter().chain(body).chain([ring(1.0, 0.0)]).collect())
}

pub fn lathe(profile: &[[f32; 2]], size: Vec2, sides: usize) -> Mesh {
    /// Neighbouring stretches of the profile share a normal if the cosine between them is above this.
    const SMOOTH: f32 = 0.75;
    let points: Vec<_> = profile.iter().map(|&point| Vec2::from(point) * size).collect();
    let normals: Vec<_> = points.windows(2).map(|ends| -(ends[1] - ends[0]).perp().normalize()).collect();
    let ring = |point: Vec2, own: Vec2, neighbour: Option<&Vec2>| {
        let facing = neighbour.filter(|other| other.dot(own) > SMOOTH).map_or(own, |&other| (own + other).normalize());
        let facing = if point.x == 0.0 { Vec2::Y * facing.y.signum() } else { facing };
        let around = (0..sides).map(|side| Vec2::from_angle(TAU * side as f32 / sides as f32));
        let vertex = |out: Vec2| Vertex {
            position: (out * point.x).extend(point.y),
            normal: (out * facing.x).extend(facing.y),
            exposure: OPEN,
        };
        around.map(vertex).collect()
    };
    let stretch = |(index, &normal): (usize, &Vec2)| {
        let before = index.checked_sub(1).map(|before| &normals[before]);
        [ring(points[index], normal, before), ring(points[index + 1], normal, normals.get(index + 1))]
    };
    loft(normals.iter().enumerate().flat_map(stretch).collect())
}

pub fn prism(outline: &[[f32; 2]], depth: f32) -> Option<Mesh> {
    let points: Vec<Point> = outline.iter().map(|&point| point.into()).collect();
    let mut top = VertexBuffers::<Vertex, u32>::new();
    let on_top = |vertex: FillVertex| flat(Vec2::from(vertex.position().to_array()).extend(depth));
    let (polygon, options) = (Polygon { points: &points, closed: true }, FillOptions::default());
    FillTessellator::new().tessellate_polygon(polygon, &options, &mut BuffersBuilder::new(&mut top, on_top)).ok()?;
    // The tessellator's y points down, so its triangles face away from us.
    top.indices.reverse();
    for (from, to) in outline.iter().map(|&point| Vec2::from(point)).circular_tuple_windows().filter(|_| depth > 0.0) {
        let normal = -(to - from).perp().normalize().extend(0.0);
        top.indices.extend(quad(top.vertices.len()));
        let corners = [from.extend(0.0), to.extend(0.0), to.extend(depth), from.extend(depth)];
        top.vertices.extend(corners.map(|position| Vertex { position, normal, exposure: OPEN }));
    }
    Some(solid(&top.vertices, top.indices))
}

pub fn bars(size: Vec2, pitch: f32, slant: f32) -> Mesh {
    let count = ((size.x - slant + pitch / 2.0) / pitch).max(1.0) as usize;
    let bar = |index: usize| {
        let middle = pitch * (index as f32 - (count - 1) as f32 / 2.0);
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, y)| flat(vec3(middle + x * pitch / 4.0 + y * slant / 2.0, y * size.y / 2.0, 0.0)))
    };
    solid(&(0..count).flat_map(bar).collect_vec(), (0..count).flat_map(|index| quad(4 * index)).collect())
}

/// Returns the two triangles of the four vertices that start at `first`.
pub fn quad(first: usize) -> [u32; 6] {
    [0, 1, 2, 0, 2, 3].map(|corner| first as u32 + corner)
}

fn flat(position: Vec3) -> Vertex {
    Vertex { position, normal: Vec3::Z, exposure: OPEN }
}

fn loft(rings: Vec<Vec<Vertex>>) -> Mesh {
    let vertices = rings.concat();
    solid(&vertices, join_rings(&vertices.iter().map(|vertex| vertex.position).collect_vec(), rings[0].len()))
}

fn solid(vertices: &[Vertex], indices: Vec<u32>) -> Mesh {
    let (positions, normals) = vertices.iter().map(|vertex| (vertex.position, vertex.normal)).unzip();
    let exposures = vertices.iter().map(|vertex| [vertex.exposure.wear, vertex.exposure.light]).collect_vec();
    triangles(positions, normals, indices).with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, exposures)
}
