//! Text on the bomb.

use crate::document::theme::Typeface;

/// One line of text, centred on its place.
#[derive(Debug, Clone, PartialEq)]
pub struct Label {
    pub text: String,
    pub typeface: Typeface,
    pub fit: Fit,
}

/// How the size of a [`Label`] is chosen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fit {
    /// Capitals are `height` tall, unless that makes the line wider than `max_width`.
    Line { height: f32, max_width: f32 },
    /// The glyph fills a square of this size.
    Square(f32),
}

impl Label {
    pub fn new(text: impl ToString, height: f32) -> Self {
        Self { text: text.to_string(), typeface: Typeface::Bold, fit: Fit::Line { height, max_width: f32::INFINITY } }
    }

    /// Makes a label that gets its text from a binding.
    pub fn blank(height: f32) -> Self {
        Self::new("", height)
    }

    /// Makes a label in seven-segment digits.
    pub fn segments(text: impl ToString, height: f32) -> Self {
        Self { typeface: Typeface::Segments, ..Self::new(text, height) }
    }

    /// Makes a label in the letters of a dot matrix.
    pub fn dots(text: impl ToString, height: f32) -> Self {
        Self { typeface: Typeface::Dots, ..Self::new(text, height) }
    }

    /// Makes a label in stencilled letters.
    pub fn stencil(text: impl ToString, height: f32) -> Self {
        Self { typeface: Typeface::Title, ..Self::new(text, height) }
    }

    /// Returns a label like this one in which every dot or segment of `cells` characters is on.
    pub fn all_lit(&self, cells: usize) -> Self {
        Self { text: if self.typeface == Typeface::Dots { "█" } else { "8" }.repeat(cells), ..*self }
    }

    /// Makes a label of one symbol, which fills a square of `size`.
    pub fn sign(symbol: char, size: f32) -> Self {
        Self { text: symbol.to_string(), typeface: Typeface::Signs, fit: Fit::Square(size) }
    }

    pub fn no_wider_than(mut self, width: f32) -> Self {
        if let Fit::Line { max_width, .. } = &mut self.fit {
            *max_width = max_width.min(width);
        }
        self
    }
}
