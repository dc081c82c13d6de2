//! Flat drawings for the manual. The window and the web each paint the same marks.

use super::theme::{self, Rgb};

/// From the middle of the drawing, with y up. A module's face reaches from -0.5 to 0.5, as in three dimensions.
pub type Point = [f32; 2];

#[derive(Debug, Clone, PartialEq)]
pub enum Mark {
    Slab { at: Point, size: Point, corner: f32, color: Rgb },
    Line { from: Point, to: Point, width: f32, color: Rgb },
    Text { at: Point, size: f32, text: String, color: Rgb },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Drawing {
    pub caption: String,
    pub size: Point,
    /// Later ones lie on top.
    pub marks: Vec<Mark>,
}

impl Drawing {
    pub fn plate(size: Point, color: Rgb) -> Self {
        Self { caption: String::new(), size, marks: Vec::new() }.slab([0.0; 2], size, 0.04, color)
    }

    /// The usual grey plate of a module.
    pub fn face() -> Self {
        Self::plate([1.0; 2], theme::PLATE)
    }

    pub fn captioned(self, caption: impl ToString) -> Self {
        Self { caption: caption.to_string(), ..self }
    }

    fn with(mut self, mark: Mark) -> Self {
        self.marks.push(mark);
        self
    }

    /// Draws each item, which comes with its place in the row: 0.0, 1.0 and so on.
    pub fn each<T>(self, items: impl IntoIterator<Item = T>, draw: impl Fn(Self, f32, T) -> Self) -> Self {
        items.into_iter().enumerate().fold(self, |drawing, (nth, item)| draw(drawing, nth as f32, item))
    }

    /// Draws each item, which comes with its column and row.
    pub fn grid<T>(
        self,
        columns: u8,
        items: impl IntoIterator<Item = T>,
        draw: impl Fn(Self, Point, T) -> Self,
    ) -> Self {
        let columns = f32::from(columns);
        self.each(items, |drawing, nth, item| draw(drawing, [nth % columns, (nth / columns).floor()], item))
    }

    pub fn slab(self, at: Point, size: Point, corner: f32, color: Rgb) -> Self {
        self.with(Mark::Slab { at, size, corner, color })
    }

    pub fn disc(self, at: Point, radius: f32, color: Rgb) -> Self {
        self.slab(at, [2.0 * radius; 2], radius, color)
    }

    pub fn text(self, at: Point, size: f32, text: impl ToString, color: Rgb) -> Self {
        self.with(Mark::Text { at, size, text: text.to_string(), color })
    }

    /// Lettering as large as fits in `room`.
    pub fn legend(self, at: Point, room: Point, text: impl ToString, color: Rgb) -> Self {
        let text = text.to_string();
        self.text(at, (0.6 * room[1]).min(1.1 * room[0] / text.chars().count().max(2) as f32), text, color)
    }

    pub fn key(self, at: Point, size: Point, legend: impl ToString) -> Self {
        self.rimmed(at, size, theme::IVORY).legend(at, size, legend, theme::INK)
    }

    pub fn screen(self, at: Point, size: Point, text: impl ToString, light: Rgb) -> Self {
        self.rimmed(at, size, theme::GLASS).legend(at, size, text, light)
    }

    pub fn rimmed(self, at: Point, size: Point, color: Rgb) -> Self {
        self.slab(at, size, 0.025, theme::GUNMETAL).slab(at, size.map(|side| side - 0.018), 0.018, color)
    }

    pub fn lamp(self, at: Point, radius: f32, color: Rgb) -> Self {
        self.disc(at, radius + 0.012, theme::GUNMETAL).disc(at, radius, color)
    }

    pub fn wire(self, from: Point, to: Point, color: Rgb) -> Self {
        self.with(Mark::Line { from, to, width: 0.05, color: theme::INK })
            .with(Mark::Line { from, to, width: 0.036, color })
            .lamp(from, 0.028, theme::BRASS)
            .lamp(to, 0.028, theme::BRASS)
    }

    /// The column of stage lamps, with the first one lit.
    pub fn stages(self, stages: usize) -> Self {
        let pitch = 0.64 / stages as f32;
        self.each(0..stages, |drawing, nth, stage| {
            let light = if stage == 0 { theme::LAMP_GREEN } else { theme::LAMP_OFF };
            drawing.rimmed([0.405, -0.38 + pitch * (nth + 0.5)], [0.09, pitch - 0.03], light)
        })
    }
}
