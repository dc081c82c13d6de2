//! Turns labels into meshes. Glyph outlines become triangles, so text stays sharp at any distance.

use bevy::prelude::*;
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers,
    math::{Point, point},
    path::{Path, path::Builder},
};
use ttf_parser::OutlineBuilder;

use super::{
    components::Detail,
    shape::{ToMesh, triangles},
};
use crate::{
    document::theme::Typeface,
    module_api::face::{Fit, Label},
};

fn load_font(typeface: Typeface) -> ttf_parser::Face<'static> {
    ttf_parser::Face::parse(typeface.bytes(), 0).expect("the embedded fonts are valid")
}

impl ToMesh for Label {
    fn mesh(&self, detail: Detail) -> Option<Mesh> {
        let has_all = |font: &ttf_parser::Face| self.text.chars().all(|char| font.glyph_index(char).is_some());
        let font = Some(load_font(self.typeface)).filter(|font| has_all(font) || self.typeface == Typeface::Segments);
        let font = font.unwrap_or_else(|| load_font(Typeface::Signs));
        let mut pen = Pen { path: Path::builder(), x: 0.0 };
        for glyph in self.text.chars().filter_map(|char| font.glyph_index(char)) {
            font.outline_glyph(glyph, &mut pen);
            pen.x += f32::from(font.glyph_hor_advance(glyph).unwrap_or(0));
        }

        let mut buffers = VertexBuffers::<Vec2, u32>::new();
        let mut output =
            BuffersBuilder::new(&mut buffers, |vertex: FillVertex| Vec2::from(vertex.position().to_array()));
        let options = FillOptions::non_zero()
            .with_tolerance(f32::from(font.units_per_em()) / if detail == Detail::Fine { 200.0 } else { 14.0 });
        FillTessellator::new().tessellate_path(&pen.path.build(), &options, &mut output).ok()?;
        let first = *buffers.vertices.first()?;

        let (centre, scale) = match self.fit {
            Fit::Line { height, max_width } => {
                let capital = f32::from(font.glyph_bounding_box(font.glyph_index('8')?)?.y_max);
                (vec2(pen.x, capital) / 2.0, (height / capital).min(max_width / pen.x))
            }
            Fit::Square(size) => {
                let bounds =
                    buffers.vertices.iter().fold(Rect::from_corners(first, first), |all, &at| all.union_point(at));
                (bounds.center(), size / bounds.size().max_element())
            }
        };
        // The tessellator's y points down, so its triangles face away from us.
        buffers.indices.reverse();
        Some(triangles(
            buffers.vertices.iter().map(|&at| (((at - centre) * scale).extend(0.0), Vec3::Z)),
            buffers.indices,
        ))
    }
}

struct Pen {
    path: Builder,
    /// The position at which the current glyph starts.
    x: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Point {
        point(self.x + x, y)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.begin(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quadratic_bezier_to(self.at(x1, y1), self.at(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_bezier_to(self.at(x1, y1), self.at(x2, y2), self.at(x, y));
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{manual::Page, module_api::Catalog};

    #[test]
    fn the_text_fonts_have_every_character_in_the_manual() {
        let reference = [Page::of_bomb(), Page::of_edgework(), Page::of_chess()];
        let pages: Vec<_> = Catalog::built_in().defs().map(Page::of_module).chain(reference).collect();
        for typeface in [Typeface::Signs, Typeface::Signs] {
            let font = load_font(typeface);
            let missing: String =
                format!("{pages:?}").chars().filter(|&char| font.glyph_index(char).is_none()).collect();
            assert_eq!(missing, "", "{typeface:?}");
        }
    }
}
