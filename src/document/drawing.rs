//! Flat drawings for the manual. The window and the web each paint the same marks.

use super::theme::{self, Rgb, Typeface};

/// A position relative to the middle of the drawing, with y up, or a size. A module's face is one unit wide.
pub type Point = [f32; 2];

#[derive(Debug, Clone, PartialEq)]
pub enum Mark {
    /// A filled rectangle with rounded corners.
    Slab {
        at: Point,
        size: Point,
        corner: f32,
        color: Rgb,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
        color: Rgb,
    },
    Text {
        at: Point,
        size: f32,
        text: String,
        typeface: Typeface,
        color: Rgb,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Drawing {
    pub caption: String,
    pub size: Point,
    /// The marks in painting order, so later ones lie on top.
    pub marks: Vec<Mark>,
}

impl Drawing {
    pub fn new(size: Point) -> Self {
        Self { caption: String::new(), size, marks: Vec::new() }
    }

    /// Makes a drawing that is filled with a rounded plate.
    pub fn plate(size: Point, color: Rgb) -> Self {
        Self::new(size).slab([0.0; 2], size, 0.04, color)
    }

    pub fn captioned(self, caption: impl ToString) -> Self {
        Self { caption: caption.to_string(), ..self }
    }

    fn with(mut self, mark: Mark) -> Self {
        self.marks.push(mark);
        self
    }

    pub fn slab(self, at: Point, size: Point, corner: f32, color: Rgb) -> Self {
        self.with(Mark::Slab { at, size, corner, color })
    }

    pub fn line(self, from: Point, to: Point, width: f32, color: Rgb) -> Self {
        self.with(Mark::Line { from, to, width, color })
    }

    pub fn text(self, at: Point, size: f32, text: impl ToString, color: Rgb) -> Self {
        self.text_in(Typeface::Bold, at, size, text, color)
    }

    pub fn text_in(self, typeface: Typeface, at: Point, size: f32, text: impl ToString, color: Rgb) -> Self {
        self.with(Mark::Text { at, size, text: text.to_string(), typeface, color })
    }

    /// Adds the marks of `other`, centred on `at` and with its lengths multiplied by `scale`.
    pub fn inset(self, at: Point, scale: f32, other: Self) -> Self {
        let place = |[x, y]: Point| [at[0] + scale * x, at[1] + scale * y];
        other.marks.into_iter().fold(self, |all, mark| match mark {
            Mark::Slab { at, size, corner, color } => {
                all.slab(place(at), size.map(|side| scale * side), scale * corner, color)
            }
            Mark::Line { from, to, width, color } => all.line(place(from), place(to), scale * width, color),
            Mark::Text { at, size, text, typeface, color } => {
                all.text_in(typeface, place(at), scale * size, text, color)
            }
        })
    }

    pub fn disc(self, at: Point, radius: f32, color: Rgb) -> Self {
        self.slab(at, [2.0 * radius; 2], radius, color)
    }

    /// Draws a slab in a metal rim.
    pub fn rimmed(self, at: Point, size: Point, color: Rgb) -> Self {
        self.slab(at, size, 0.025, theme::GUNMETAL).slab(at, size.map(|side| side - 0.018), 0.018, color)
    }

    /// Draws dark glass in a metal rim, with text that is as large as fits.
    pub fn screen(self, at: Point, size: Point, text: &str, light: Rgb) -> Self {
        let font_size = (0.6 * size[1]).min(1.1 * size[0] / text.chars().count().max(2) as f32);
        self.rimmed(at, size, theme::GLASS).text(at, font_size, text, light)
    }

    /// Draws a disc in a metal rim.
    pub fn lamp(self, at: Point, radius: f32, color: Rgb) -> Self {
        self.disc(at, radius + 0.012, theme::GUNMETAL).disc(at, radius, color)
    }
}
