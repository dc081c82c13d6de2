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
    use crate::{bomb::Mode, document::theme};

    /// The colours that players know the modes by.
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
