//! The colours and finishes of parts.

use crate::document::theme::Rgb;

/// A colour, and how it takes the light.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Matte(Rgb),
    Gloss(Rgb),
    /// Paint on metal, which is scratched, and chipped at the edges.
    Enamel(Rgb),
    /// Brushed metal.
    Metal(Rgb),
    Wood(Rgb),
    /// The pane of a screen, with this colour behind it.
    Glass(Rgb),
    /// Plastic or glass that can be seen through.
    Clear(Rgb),
    /// Shines by itself.
    Lit(Rgb),
    /// Adds its light to what is behind it.
    Haze(Rgb),
    /// Darkens what is behind it.
    Shade,
}

impl Paint {
    pub fn color(self) -> Rgb {
        use Paint::*;
        match self {
            Matte(color) | Gloss(color) | Enamel(color) | Metal(color) | Wood(color) => color,
            Glass(color) | Clear(color) | Lit(color) | Haze(color) => color,
            Shade => 0,
        }
    }

    pub fn is_translucent(self) -> bool {
        matches!(self, Self::Clear(_) | Self::Haze(_) | Self::Shade)
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.color().to_be_bytes();
        [red, green, blue]
    }

    /// Returns the paint for lettering on this one: dark on a light colour, and light on a dark one.
    pub fn ink(self) -> Self {
        let [red, green, blue] = self.rgb().map(f32::from);
        if 0.299 * red + 0.587 * green + 0.114 * blue > 150.0 { palette::INK } else { palette::PRINT }
    }

    /// Returns the glass of a display whose text has this colour.
    pub fn backlight(self) -> Self {
        Self::Glass(self.divided_by(13))
    }

    /// Returns the paint of the segments or dots that are off, in a display of this colour.
    pub fn unlit(self) -> Self {
        Self::Lit(self.divided_by(5))
    }

    fn divided_by(self, divisor: u8) -> Rgb {
        u32::from_be_bytes(self.color().to_be_bytes().map(|channel| channel / divisor))
    }

    /// Returns the haze around a lamp of this colour.
    pub fn haze(self) -> Self {
        Self::Haze(self.color())
    }
}

/// The shared colours, each with its finish.
pub mod palette {
    use super::Paint::{self, *};
    use crate::{bomb::Mode, document::theme};

    /// Returns the colour of the timer, by which players recognise the mode.
    pub fn clock(mode: Mode) -> Paint {
        [DISPLAY_RED, Lit(0x3fe0f0), Lit(0xffb030), LAMP_GREEN][mode as usize]
    }

    pub const PLATE: Paint = Metal(theme::PLATE);
    pub const RECESS: Paint = Matte(theme::RECESS);
    pub const STEEL: Paint = Metal(theme::STEEL);
    pub const GUNMETAL: Paint = Metal(theme::GUNMETAL);
    pub const BRASS: Paint = Metal(theme::BRASS);
    pub const RUBBER: Paint = Matte(0x1b1d20);
    pub const GLASS: Paint = Glass(theme::GLASS);
    pub const BAKELITE: Paint = Gloss(0x1d1b1a);
    pub const WARNING: Paint = Enamel(0xe9b423);
    pub const IVORY: Paint = Gloss(theme::IVORY);
    pub const INK: Paint = Matte(theme::INK);
    /// Light lettering that is printed.
    pub const PRINT: Paint = Matte(theme::CHALK);
    /// Light lettering that shines.
    pub const CHALK: Paint = Lit(theme::CHALK);
    /// A chess piece has colours of its own, which this leaves as they are.
    pub const PIECE: Paint = Matte(0xffffff);

    pub const BLACK: Paint = Gloss(theme::BLACK);
    pub const BLUE: Paint = Gloss(theme::BLUE);
    pub const RED: Paint = Gloss(theme::RED);
    pub const WHITE: Paint = Gloss(theme::WHITE);
    pub const YELLOW: Paint = Gloss(theme::YELLOW);

    pub const LAMP_OFF: Paint = Gloss(theme::LAMP_OFF);
    pub const LAMP_AMBER: Paint = Lit(theme::AMBER);
    pub const LAMP_GREEN: Paint = Lit(theme::LAMP_GREEN);
    pub const LAMP_RED: Paint = Lit(theme::LAMP_RED);
    /// A red for digits. It is pale, because a pure red is nearly black to a player with red blindness.
    pub const DISPLAY_RED: Paint = Lit(0xff8570);

    pub const LIGHT_SQUARE: Paint = Matte(theme::LIGHT_SQUARE);
    pub const LIGHT_WOOD: Paint = Matte(theme::LIGHT_WOOD);
    pub const DARK_WOOD: Paint = Matte(theme::DARK_WOOD);
    pub const DARK_SQUARE: Paint = Matte(theme::DARK_SQUARE);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{bomb::Mode, text::Named};

    /// Returns the luminance that a protanope sees, by the model of Machado, Oliveira and Fernandes (2009).
    fn luminance_without_red(paint: Paint) -> f32 {
        let [red, green, blue] = paint.rgb().map(|channel| (f32::from(channel) / 255.0).powf(2.2));
        0.1142 * red + 0.7827 * green + 0.1031 * blue
    }

    #[test]
    fn every_clock_has_a_contrast_of_more_than_four_and_a_half_with_red_blindness() {
        let contrast = |lit: Paint| (luminance_without_red(lit) + 0.05) / (luminance_without_red(lit.unlit()) + 0.05);
        assert!(contrast(palette::LAMP_RED) < 4.5);
        for &mode in Mode::ALL {
            assert!(contrast(palette::clock(mode)) > 4.5, "{mode:?}");
        }
    }
}
