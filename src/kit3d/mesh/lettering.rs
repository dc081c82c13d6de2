//! The meshes of labels and chess pieces: one rectangle for each glyph, which shows its part of the atlas.

use bevy::prelude::*;

use super::{
    ToMesh,
    atlas::{Glyph, GlyphAtlas},
    solid::quad,
    triangles,
};
use crate::{
    document::{
        drawing::Mark,
        theme::{Rgb, Typeface},
    },
    kit3d::components::{ChessPiece, Detail, linear},
    module_api::face::{Fit, Label},
};

/// Lettering that is smaller than this is left out at coarse detail, where it would be a smudge.
const MIN_COARSE_HEIGHT: f32 = 0.042;

impl ToMesh for Label {
    fn to_mesh(&self, detail: Detail, atlas: &mut GlyphAtlas) -> Option<Mesh> {
        if matches!(self.fit, Fit::Line { height, .. } if height < MIN_COARSE_HEIGHT && detail == Detail::Coarse) {
            return None;
        }
        let mut quads = Quads::default();
        quads.write(self, Vec2::ZERO, 0xffffff, atlas);
        quads.into_mesh()
    }
}

impl ToMesh for ChessPiece {
    fn to_mesh(&self, _: Detail, atlas: &mut GlyphAtlas) -> Option<Mesh> {
        let mut quads = Quads::default();
        for mark in self.0?.drawing().marks {
            match mark {
                // The only slabs of a piece are the discs of its badge.
                Mark::Slab { at, size, color, .. } => quads.write(&Label::sign('●', size[0]), at.into(), color, atlas),
                Mark::Text { at, size, text, typeface, color } => {
                    let label = Label::new(text, size * capital_height(typeface, atlas));
                    quads.write(&Label { typeface, ..label }, at.into(), color, atlas);
                }
                Mark::Line { .. } => {}
            }
        }
        quads.into_mesh()
    }
}

/// Returns the height of a capital in ems. A line of text is centred on half of it.
fn capital_height(typeface: Typeface, atlas: &mut GlyphAtlas) -> f32 {
    // The square of a chess piece has its middle 0.4 em above the baseline.
    if typeface == Typeface::Pieces { 0.8 } else { atlas.glyph(typeface, '8').map_or(1.0, |glyph| glyph.ink.max.y) }
}

#[derive(Default)]
struct Quads {
    positions: Vec<Vec3>,
    uvs: Vec<Vec2>,
    colors: Vec<Vec4>,
}

impl Quads {
    fn write(&mut self, label: &Label, at: Vec2, color: Rgb, atlas: &mut GlyphAtlas) {
        let mut width = 0.0;
        let mut line: Vec<(Vec2, Glyph)> = Vec::new();
        for glyph in label.text.chars().filter_map(|char| atlas.glyph(label.typeface, char)) {
            line.extend((!glyph.ink.is_empty()).then_some((Vec2::X * width, glyph)));
            width += glyph.advance;
        }
        let inks =
            line.iter().map(|&(origin, glyph)| Rect { min: glyph.ink.min + origin, max: glyph.ink.max + origin });
        let Some(ink) = inks.reduce(|all, ink| all.union(ink)) else { return };
        let (centre, scale) = match label.fit {
            Fit::Line { height, max_width } => {
                let capital = capital_height(label.typeface, atlas);
                (vec2(width, capital) / 2.0, (height / capital).min(max_width / width))
            }
            Fit::Square(size) => (ink.center(), size / ink.size().max_element()),
        };
        let corners = |Rect { min, max }| [min, vec2(max.x, min.y), max, vec2(min.x, max.y)];
        for (origin, glyph) in line {
            let place = |corner: Vec2| (at + (origin + corner - centre) * scale).extend(0.0);
            self.positions.extend(corners(glyph.quad).map(place));
            self.uvs.extend(corners(glyph.uv));
            self.colors.extend([linear(color).extend(1.0); 4]);
        }
    }

    fn into_mesh(mut self) -> Option<Mesh> {
        let indices = (0..self.positions.len()).step_by(4).flat_map(quad).collect();
        // Bevy sorts translucent meshes by the centres of their bounds. Two unused vertices put that on the origin, so
        // that labels in the same place are drawn in the order of their heights.
        let reach = self.positions.iter().map(|position| position.abs()).reduce(Vec3::max)?;
        self.positions.extend([reach, -reach]);
        self.uvs.extend([Vec2::ZERO; 2]);
        self.colors.extend([Vec4::ZERO; 2]);
        let mesh = triangles(self.positions, vec![Vec3::Z; self.uvs.len()], indices);
        let mesh = mesh.with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs);
        Some(mesh.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colors))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bounds(label: &Label) -> Rect {
        let mut quads = Quads::default();
        quads.write(label, Vec2::ZERO, 0, &mut GlyphAtlas::from_world(&mut World::new()));
        quads.positions.iter().fold(Rect::EMPTY, |all, position| all.union_point(position.truncate()))
    }

    #[test]
    fn a_sign_is_centred_on_its_ink() {
        for sign in ['✔', '✖', '▶', '★'] {
            assert!(bounds(&Label::sign(sign, 1.0)).center().length() < 0.02, "{sign}");
        }
    }

    #[test]
    fn a_long_line_shrinks_to_its_width() {
        let width = bounds(&Label::new("DETONATE", 1.0).no_wider_than(2.0)).width();
        assert!((1.9..2.15).contains(&width), "{width}");
    }
}
