//! What parts are made of.

use bevy::prelude::*;

/// A colour, as `0xRRGGBB`, and how it takes the light.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
#[require(super::looks::Highlighted)]
pub enum Paint {
    Matte(u32),
    Gloss(u32),
    Metal(u32),
    /// Shines by itself.
    Lit(u32),
    /// Adds its light to what is behind it.
    Haze(u32),
    /// Darkens what is behind it.
    Shade,
    /// Of the room, which has a light of its own.
    Room(u32),
}

impl Paint {
    pub fn rgb(self) -> [u8; 3] {
        use Paint::*;
        let (Matte(rgb) | Gloss(rgb) | Metal(rgb) | Lit(rgb) | Haze(rgb) | Room(rgb)) = self else { return [0; 3] };
        let [_, red, green, blue] = rgb.to_be_bytes();
        [red, green, blue]
    }

    /// The faint light that a display of this colour throws on its glass.
    pub fn glow(self) -> Self {
        let [red, green, blue] = self.rgb().map(|channel| channel / 3);
        Self::Haze(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The haze around a lamp of this colour.
    pub fn haze(self) -> Self {
        let [red, green, blue] = self.rgb();
        Self::Haze(u32::from_be_bytes([0, red, green, blue]))
    }
}

/// The shared colours, each with its finish.
pub mod palette {
    use super::Paint::{self, *};
    use crate::{bomb::Mode, look};

    /// The colours that players know the modes by.
    pub fn clock(mode: Mode) -> Paint {
        [LAMP_RED, Lit(0x3fe0f0), Lit(0xff9327), LAMP_GREEN][mode as usize]
    }

    pub const PLATE: Paint = Matte(look::PLATE);
    pub const RECESS: Paint = Matte(look::RECESS);
    pub const STEEL: Paint = Metal(look::STEEL);
    pub const GUNMETAL: Paint = Metal(look::GUNMETAL);
    pub const BRASS: Paint = Metal(look::BRASS);
    pub const RUBBER: Paint = Matte(0x1b1d20);
    pub const GLASS: Paint = Matte(look::GLASS);
    pub const IVORY: Paint = Gloss(look::IVORY);
    pub const INK: Paint = Matte(look::INK);
    pub const CHALK: Paint = Lit(look::CHALK);

    pub const BLACK: Paint = Gloss(look::BLACK);
    pub const BLUE: Paint = Gloss(look::BLUE);
    pub const RED: Paint = Gloss(look::RED);
    pub const WHITE: Paint = Gloss(look::WHITE);
    pub const YELLOW: Paint = Gloss(look::YELLOW);

    pub const LAMP_OFF: Paint = Gloss(look::LAMP_OFF);
    pub const LAMP_AMBER: Paint = Lit(look::AMBER);
    pub const LAMP_GREEN: Paint = Lit(look::LAMP_GREEN);
    pub const LAMP_RED: Paint = Lit(look::LAMP_RED);

    pub const LIGHT_SQUARE: Paint = Matte(look::LIGHT_SQUARE);
    pub const LIGHT_WOOD: Paint = Matte(look::LIGHT_WOOD);
    pub const DARK_WOOD: Paint = Matte(look::DARK_WOOD);
    pub const DARK_SQUARE: Paint = Matte(look::DARK_SQUARE);
}
