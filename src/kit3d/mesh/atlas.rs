//! The texture that holds the signed distance field of every glyph in use.
//!
//! A texel says how far it is from the glyph's outline. The shader turns that into an edge that is one pixel soft at
//! any size, so lettering is smooth without multisampling and costs two triangles a glyph.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use lyon_tessellation::{
    geom::{CubicBezierSegment, QuadraticBezierSegment},
    math::{Point, point},
};
use ttf_parser::{Face, OutlineBuilder};

use crate::document::theme::Typeface;

/// The atlas is this many texels square, which is room for about 700 glyphs.
const SIDE: usize = 2048;
const TEXELS_PER_EM: f32 = 72.0;
/// Distances are stored up to this many texels from the outline. `surface.wgsl` has the same two figures.
const SPREAD: f32 = 9.0;

/// A glyph's measures, in ems from its origin.
#[derive(Clone, Copy, Default)]
pub struct Glyph {
    pub advance: f32,
    /// The bounds of the outline, which are empty for a space.
    pub ink: Rect,
    /// The bounds of the distance field.
    pub quad: Rect,
    /// The place of the distance field in the atlas.
    pub uv: Rect,
}

#[derive(Resource)]
pub struct GlyphAtlas {
    pub image: Handle<Image>,
    glyphs: HashMap<(Typeface, char), Option<Glyph>>,
    /// The top left corner of the free part of the current row, and the top of the next row.
    free: (UVec2, u32),
    /// The fields that the image does not have yet.
    pending: Vec<(URect, Vec<u8>)>,
}

impl FromWorld for GlyphAtlas {
    fn from_world(world: &mut World) -> Self {
        let size = Extent3d { width: SIDE as u32, height: SIDE as u32, ..default() };
        let usage = RenderAssetUsages::default();
        let image = Image::new(size, TextureDimension::D2, vec![0; SIDE * SIDE], TextureFormat::R8Unorm, usage);
        let image = world.get_resource_or_init::<Assets<Image>>().add(image);
        Self { image, glyphs: HashMap::new(), free: (UVec2::ZERO, 0), pending: Vec::new() }
    }
}

impl GlyphAtlas {
    /// Returns `None` if neither `typeface` nor the fallback has the character, or if the atlas is full.
    pub fn glyph(&mut self, typeface: Typeface, char: char) -> Option<Glyph> {
        if let Some(&known) = self.glyphs.get(&(typeface, char)) {
            return known;
        }
        let glyph = self.add(typeface, char).or_else(|| self.add(Typeface::Signs, char));
        *self.glyphs.entry((typeface, char)).or_insert(glyph)
    }

    pub fn has_new_glyphs(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn copy_new_glyphs(&mut self, texels: &mut [u8]) {
        for (area, field) in self.pending.drain(..) {
            for (y, row) in (area.min.y as usize..).zip(field.chunks(area.width() as usize)) {
                texels[y * SIDE + area.min.x as usize..][..row.len()].copy_from_slice(row);
            }
        }
    }

    fn add(&mut self, typeface: Typeface, char: char) -> Option<Glyph> {
        let font = Face::parse(typeface.bytes(), 0).expect("the embedded fonts are valid");
        let (id, em) = (font.glyph_index(char)?, f32::from(font.units_per_em()));
        let advance = f32::from(font.glyph_hor_advance(id)?) / em;
        let mut outline = Outline { scale: TEXELS_PER_EM / em, pen: Point::zero(), edges: Vec::new() };
        let Some(bounds) = font.outline_glyph(id, &mut outline) else { return Some(Glyph { advance, ..default() }) };
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(f32::from);
        let ink = Rect::new(left / em, bottom / em, right / em, top / em);

        let origin = ink.min * TEXELS_PER_EM - SPREAD;
        let size = (ink.size() * TEXELS_PER_EM + 2.0 * SPREAD).ceil();
        let area = self.reserve(size.as_uvec2())?;
        let edges: Vec<_> = outline.edges.iter().map(|ends| ends.map(|end| end - origin)).collect();
        self.pending.push((area, distance_field(&edges, area.size())));
        let quad = Rect::from_corners(origin / TEXELS_PER_EM, (origin + size) / TEXELS_PER_EM);
        let uv = Rect::from_corners(area.min.as_vec2() / SIDE as f32, area.max.as_vec2() / SIDE as f32);
        Some(Glyph { advance, ink, quad, uv })
    }

    fn reserve(&mut self, size: UVec2) -> Option<URect> {
        let (corner, next_row) = self.free;
        let corner = if corner.x + size.x > SIDE as u32 { uvec2(0, next_row) } else { corner };
        let area = Some(URect::from_corners(corner, corner + size)).filter(|area| area.max.y <= SIDE as u32)?;
        self.free = (uvec2(area.max.x, corner.y), next_row.max(area.max.y));
        Some(area)
    }
}

/// Returns rows of texels, which are 128 on the outline and higher inside it.
fn distance_field(edges: &[[Vec2; 2]], size: UVec2) -> Vec<u8> {
    let (width, height) = (size.x as usize, size.y as usize);
    let mut squares = vec![SPREAD * SPREAD; width * height];
    // Each edge adds its direction where it crosses a row, so that the sum along the row is the winding number.
    let mut crossings = vec![0; width * height];
    for &[from, to] in edges.iter().filter(|[from, to]| from != to) {
        let (low, high) = ((from.min(to) - SPREAD).as_uvec2(), (from.max(to) + SPREAD + 1.0).as_uvec2().min(size));
        let (dx, dy, length_squared) = (to.x - from.x, to.y - from.y, from.distance_squared(to));
        for row in low.y as usize..high.y as usize {
            let middle = row as f32 + 0.5;
            let y = middle - from.y;
            if (from.y <= middle) != (to.y <= middle) {
                crossings[row * width + (from.x + dx * y / dy).round() as usize] += dy.signum() as i32;
            }
            for column in low.x as usize..high.x as usize {
                let x = column as f32 + 0.5 - from.x;
                let along = ((x * dx + y * dy) / length_squared).clamp(0.0, 1.0);
                let (across_x, across_y) = (x - along * dx, y - along * dy);
                let square = &mut squares[row * width + column];
                *square = square.min(across_x * across_x + across_y * across_y);
            }
        }
    }
    let mut winding = 0;
    let texel = |(square, crossing): (f32, i32)| {
        winding += crossing;
        let distance = if winding == 0 { -square.sqrt() } else { square.sqrt() };
        (127.5 + 127.5 * distance / SPREAD).round() as u8
    };
    squares.into_iter().zip(crossings).map(texel).collect()
}

/// Collects a glyph's outline as straight edges, in texels.
struct Outline {
    scale: f32,
    pen: Point,
    edges: Vec<[Vec2; 2]>,
}

impl Outline {
    /// How far an edge may stray from its curve, in texels.
    const TOLERANCE: f32 = 0.03;

    fn at(&self, x: f32, y: f32) -> Point {
        point(x, y) * self.scale
    }

    fn draw_to(&mut self, to: Point) {
        self.edges.push([self.pen, to].map(|end| Vec2::from(end.to_array())));
        self.pen = to;
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.pen = self.at(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw_to(self.at(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let curve = QuadraticBezierSegment { from: self.pen, ctrl: self.at(x1, y1), to: self.at(x, y) };
        curve.for_each_flattened(Self::TOLERANCE, &mut |edge| self.draw_to(edge.to));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (ctrl1, ctrl2) = (self.at(x1, y1), self.at(x2, y2));
        let curve = CubicBezierSegment { from: self.pen, ctrl1, ctrl2, to: self.at(x, y) };
        curve.for_each_flattened(Self::TOLERANCE, &mut |edge| self.draw_to(edge.to));
    }

    /// A TrueType outline has already returned to its start.
    fn close(&mut self) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{manual::Page, module_api::Catalog};

    #[test]
    fn the_field_of_a_disc_is_the_distance_from_its_rim() {
        let mut atlas = GlyphAtlas::from_world(&mut World::new());
        let glyph = atlas.glyph(Typeface::Signs, '●').unwrap();
        let (area, field) = atlas.pending.pop().unwrap();
        let radius = glyph.ink.half_size().x * TEXELS_PER_EM;
        for (index, texel) in (0..).zip(field) {
            let at = uvec2(index % area.width(), index / area.width()).as_vec2() + 0.5;
            let expected = (radius - at.distance(Vec2::splat(radius + SPREAD))).clamp(-SPREAD, SPREAD);
            assert!(((f32::from(texel) / 127.5 - 1.0) * SPREAD - expected).abs() < 0.5, "{at}");
        }
    }

    #[test]
    fn the_atlas_has_room_for_every_character_in_the_manual_in_three_typefaces() {
        let reference = [Page::of_bomb(), Page::of_edgework(), Page::of_chess()];
        let pages: Vec<_> = Catalog::built_in().defs().map(Page::of_module).chain(reference).collect();
        let mut atlas = GlyphAtlas::from_world(&mut World::new());
        for typeface in [Typeface::Bold, Typeface::Dots, Typeface::Signs] {
            let missing: String =
                format!("{pages:?}").chars().filter(|&char| atlas.glyph(typeface, char).is_none()).collect();
            assert_eq!(missing, "", "{typeface:?}");
        }
    }
}
