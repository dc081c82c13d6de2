//! The colours and finishes of parts.

use crate::document::theme::Rgb;

/// A colour, and how it takes the light.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Matte(Rgb),
    Gloss(Rgb),
    Metal(Rgb),
    /// Shines by itself.
    Lit(Rgb),
    /// Adds its light to what is behind it.
    Haze(Rgb),
    /// Darkens what is behind it.
    Shade,
    /// Is lit by the room's light instead of the bomb's.
    Room(Rgb),
}

impl Paint {
    pub fn color(self) -> Rgb {
        use Paint::*;
        let (Matte(color) | Gloss(color) | Metal(color) | Lit(color) | Haze(color) | Room(color)) = self else {
            return 0;
        };
        color
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.color().to_be_bytes();
        [red, green, blue]
    }

    /// Returns the paint for lettering on this one: dark on a light colour, and light on a dark one.
    pub fn ink(self) -> Self {
        let [red, green, blue] = self.rgb().map(f32::from);
        if 0.299 * red + 0.587 * green + 0.114 * blue > 150.0 { palette::INK } else { palette::CHALK }
    }

    /// Returns the faint light that a display of this colour throws on its glass.
    pub fn glow(self) -> Self {
        let [red, green, blue] = self.rgb().map(|channel| channel / 3);
        Self::Haze(u32::from_be_bytes([0, red, green, blue]))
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
        [LAMP_RED, Lit(0x3fe0f0), Lit(0xff9327), LAMP_GREEN][mode as usize]
    }

    pub const PLATE: Paint = Matte(theme::PLATE);
    pub const RECESS: Paint = Matte(theme::RECESS);
    pub const STEEL: Paint = Metal(theme::STEEL);
    pub const GUNMETAL: Paint = Metal(theme::GUNMETAL);
    pub const BRASS: Paint = Metal(theme::BRASS);
    pub const RUBBER: Paint = Matte(0x1b1d20);
    pub const GLASS: Paint = Matte(theme::GLASS);
    pub const IVORY: Paint = Gloss(theme::IVORY);
    pub const INK: Paint = Matte(theme::INK);
    pub const CHALK: Paint = Lit(theme::CHALK);

    pub const BLACK: Paint = Gloss(theme::BLACK);
    pub const BLUE: Paint = Gloss(theme::BLUE);
    pub const RED: Paint = Gloss(theme::RED);
    pub const WHITE: Paint = Gloss(theme::WHITE);
    pub const YELLOW: Paint = Gloss(theme::YELLOW);

    pub const LAMP_OFF: Paint = Gloss(theme::LAMP_OFF);
    pub const LAMP_AMBER: Paint = Lit(theme::AMBER);
    pub const LAMP_GREEN: Paint = Lit(theme::LAMP_GREEN);
    pub const LAMP_RED: Paint = Lit(theme::LAMP_RED);

    pub const LIGHT_SQUARE: Paint = Matte(theme::LIGHT_SQUARE);
    pub const LIGHT_WOOD: Paint = Matte(theme::LIGHT_WOOD);
    pub const DARK_WOOD: Paint = Matte(theme::DARK_WOOD);
    pub const DARK_SQUARE: Paint = Matte(theme::DARK_SQUARE);
}
