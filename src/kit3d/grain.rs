//! Textures that are computed from noise and that tile: the grain of paint, metal and wood.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageAddressMode, ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::random::Seed;

/// A grain texture is this many texels square.
const SIDE: usize = 256;

/// One channel of a grain texture, as rows of values from 0 to 1.
pub struct Grain(Vec<f32>);

impl Grain {
    /// Computes each value from its place, which runs from 0 to 1 across and down.
    pub fn from_fn(value: impl Fn(f32, f32) -> f32) -> Self {
        let place = |texel: usize| (texel as f32 + 0.5) / SIDE as f32;
        Self((0..SIDE * SIDE).map(|index| value(place(index % SIDE), place(index / SIDE))).collect())
    }

    /// Sums layers of smooth noise about 0.5. Each layer has its number of cells across and down, and its strength.
    pub fn noise(layers: &[(usize, usize, f32)]) -> Self {
        let mut sum = vec![0.5; SIDE * SIDE];
        for &(columns, rows, strength) in layers {
            let mut rng = Seed((columns * SIDE + rows) as u64).stream("grain", 0);
            let cells: Vec<f32> =
                (0..columns * rows).map(|_| (rng.below(256) as f32 / 255.0 - 0.5) * strength).collect();
            // Each texel lies between two cells, with an eased weight for the second.
            let between = |count: usize| {
                (0..SIDE).map(move |texel| {
                    let (cell, along) = (texel * count / SIDE, (texel * count % SIDE) as f32 / SIDE as f32);
                    (cell, (cell + 1) % count, along * along * (3.0 - 2.0 * along))
                })
            };
            let across: Vec<_> = between(columns).collect();
            for (row, (top, bottom, down)) in sum.chunks_mut(SIDE).zip(between(rows)) {
                let mix = |column: usize| cells[top * columns + column].lerp(cells[bottom * columns + column], down);
                let line: Vec<f32> = (0..columns).map(mix).collect();
                for (value, &(left, right, along)) in row.iter_mut().zip(&across) {
                    *value += line[left].lerp(line[right], along);
                }
            }
        }
        Self(sum)
    }

    /// Draws short, straight lines that fade at their ends.
    pub fn scratches(count: usize) -> Self {
        let (mut values, mut rng) = (vec![0.0; SIDE * SIDE], Seed(0).stream("scratches", 0));
        for _ in 0..count {
            let start = vec2(rng.below(SIDE) as f32, rng.below(SIDE) as f32) + SIDE as f32;
            let (direction, length) = (Vec2::from_angle(rng.below(628) as f32 / 100.0), 6 + rng.below(40));
            for step in 0..length {
                let at = start + direction * step as f32;
                let strength = (std::f32::consts::PI * step as f32 / length as f32).sin();
                for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| at.floor() + corner) {
                    let share = (1.0 - (corner - at).abs()).element_product();
                    values[corner.y as usize % SIDE * SIDE + corner.x as usize % SIDE] += strength * share;
                }
            }
        }
        Self(values)
    }

    /// Packs four channels into a texture with mipmaps.
    pub fn texture(mut channels: [Self; 4]) -> Image {
        let mut data = Vec::new();
        for side in (0..=SIDE.ilog2()).map(|level| SIDE >> level) {
            data.extend((0..side * side).flat_map(|index| channels.each_ref().map(|own| (255.0 * own.0[index]) as u8)));
            channels = channels.map(|channel| channel.halved(side));
        }
        let size = Extent3d { width: SIDE as u32, height: SIDE as u32, ..default() };
        let usage = RenderAssetUsages::RENDER_WORLD;
        let mut image = Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8Unorm, usage);
        image.texture_descriptor.mip_level_count = SIDE.ilog2() + 1;
        image.data = Some(data);
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            address_mode_u: ImageAddressMode::Repeat,
            address_mode_v: ImageAddressMode::Repeat,
            // Blending two levels would double the cost on a software renderer.
            mipmap_filter: ImageFilterMode::Nearest,
            ..ImageSamplerDescriptor::linear()
        });
        image
    }

    fn halved(self, side: usize) -> Self {
        let corners = (0..side / 2).flat_map(|y| (0..side / 2).map(move |x| 2 * (y * side + x)));
        Self(
            corners.map(|at| (self.0[at] + self.0[at + 1] + self.0[at + side] + self.0[at + side + 1]) / 4.0).collect(),
        )
    }
}
