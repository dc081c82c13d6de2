//! The meshes of light and shade. They are flat, and the alpha of their colours says how strong they are.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{join_rings, rounded_rectangle, triangles};

pub fn halo(radius: f32) -> Mesh {
    const FADE: [(f32, f32); 4] = [(1.0, 0.0), (0.7, 0.04), (0.4, 0.22), (0.0, 0.7)];
    fade(FADE.map(|(reach, strength)| (around(16).map(|out| out * radius * reach).collect(), strength)))
}

pub fn burst(radius: f32) -> Mesh {
    const FADE: [(f32, f32); 4] = [(1.0, 0.0), (0.8, 0.25), (0.4, 0.9), (0.0, 1.0)];
    let jitter = |ray: usize| (ray as f32 * ray as f32 * 0.137 + radius).fract();
    let length = |ray: usize| if ray.is_multiple_of(2) { 0.5 + 0.5 * jitter(ray) } else { 0.4 + 0.15 * jitter(ray) };
    let ring = |reach: f32| around(46).enumerate().map(|(ray, out)| out * radius * reach * length(ray)).collect();
    fade(FADE.map(|(reach, strength)| (ring(reach), strength)))
}

pub fn patch(size: Vec2, corner: f32, blur: f32) -> Mesh {
    let steps = if corner > 0.1 { 5 } else { 2 };
    let ring = |inset| rounded_rectangle(size, corner, inset, steps).map(|(at, _)| at).collect();
    fade([(ring(-blur / 2.0), 0.0), (ring(blur / 2.0), 1.0), (ring(f32::INFINITY), 1.0)])
}

pub fn streak(points: [Vec3; 4], radius: f32) -> Mesh {
    const STEPS: usize = 8;
    let curve = CubicSegment::new_bezier(points.map(|point| point.truncate()));
    let side = |step: usize, offset: f32| {
        let along = step as f32 / STEPS as f32;
        curve.position(along) - offset * curve.velocity(along).perp().normalize_or_zero()
    };
    let ring = |offset: f32| {
        let back = (0..=STEPS).rev().map(|step| side(step, -offset));
        (0..=STEPS).map(|step| side(step, offset)).chain(back).collect()
    };
    fade([(ring(radius), 0.0), (ring(0.0), 1.0)])
}

fn around(sides: usize) -> impl Iterator<Item = Vec2> {
    (0..sides).map(move |side| Vec2::from_angle(TAU * side as f32 / sides as f32))
}

/// Joins rings, each with its strength, from the outside in.
fn fade<const N: usize>(rings: [(Vec<Vec2>, f32); N]) -> Mesh {
    let vertices = rings.iter().flat_map(|(ring, strength)| ring.iter().map(|at| (at.extend(0.0), [*strength; 4])));
    let (positions, colors): (Vec<_>, Vec<_>) = vertices.unzip();
    let indices = join_rings(&positions, rings[0].0.len());
    triangles(positions, vec![Vec3::Z; colors.len()], indices).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
}
