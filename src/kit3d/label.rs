//! Text on the bomb. Glyph outlines become triangles, so it stays sharp at any distance.

use bevy::{light::NotShadowCaster, prelude::*};
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers,
    math::{Point, point},
    path::{Path, path::Builder},
};
use ttf_parser::OutlineBuilder;

use super::{Detail, Typeface, looks::Outline, shape::triangles};

/// One line, centred on its place.
#[derive(Component, Debug, Clone, PartialEq)]
#[require(Transform, Visibility, NotShadowCaster, Detail)]
pub struct Label {
    text: String,
    typeface: Typeface,
    fit: Fit,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Fit {
    /// Capitals are this tall, unless the line would be too wide.
    Line { height: f32, max_width: f32 },
    /// The ink fills a square of this size.
    Square(f32),
}

impl Label {
    pub fn new(text: impl ToString, height: f32) -> Self {
        Self { text: text.to_string(), typeface: Typeface::Bold, fit: Fit::Line { height, max_width: f32::INFINITY } }
    }

    pub fn segments(text: impl ToString, height: f32) -> Self {
        Self { typeface: Typeface::Segments, ..Self::new(text, height) }
    }

    pub fn sign(sign: char, size: f32) -> Self {
        Self { text: sign.to_string(), typeface: Typeface::Sans, fit: Fit::Square(size) }
    }

    pub fn no_wider_than(mut self, width: f32) -> Self {
        if let Fit::Line { max_width, .. } = &mut self.fit {
            *max_width = width;
        }
        self
    }

    #[cfg(test)]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Counts as a change only if the text is new.
    pub fn write(label: Mut<Self>, text: impl ToString) {
        label.map_unchanged(|label| &mut label.text).set_if_neq(text.to_string());
    }
}

impl Outline for Label {
    fn mesh(&self, detail: Detail) -> Option<Mesh> {
        let font = self.typeface.outlines();
        let mut pen = Pen { path: Path::builder(), x: 0.0 };
        for glyph in self.text.chars().filter_map(|sign| font.glyph_index(sign)) {
            font.outline_glyph(glyph, &mut pen);
            pen.x += f32::from(font.glyph_hor_advance(glyph).unwrap_or(0));
        }

        let mut ink = VertexBuffers::<Vec2, u32>::new();
        let mut output = BuffersBuilder::new(&mut ink, |vertex: FillVertex| Vec2::from(vertex.position().to_array()));
        let options = FillOptions::non_zero()
            .with_tolerance(f32::from(font.units_per_em()) / if detail == Detail::Fine { 200.0 } else { 14.0 });
        FillTessellator::new().tessellate_path(&pen.path.build(), &options, &mut output).ok()?;
        let first = *ink.vertices.first()?;

        let (centre, scale) = match self.fit {
            Fit::Line { height, max_width } => {
                let capital = f32::from(font.glyph_bounding_box(font.glyph_index('8')?)?.y_max);
                (vec2(pen.x, capital) / 2.0, (height / capital).min(max_width / pen.x))
            }
            Fit::Square(size) => {
                let bounds = ink.vertices.iter().fold(Rect::from_corners(first, first), |all, &at| all.union_point(at));
                (bounds.center(), size / bounds.size().max_element())
            }
        };
        // The tessellator's y points down, so its triangles face away from us.
        ink.indices.reverse();
        Some(triangles(ink.vertices.iter().map(|&at| (((at - centre) * scale).extend(0.0), Vec3::Z)), ink.indices))
    }
}

struct Pen {
    path: Builder,
    /// Where the current glyph starts.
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
