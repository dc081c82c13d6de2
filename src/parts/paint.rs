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
}

impl Paint {
    pub fn rgb(self) -> [u8; 3] {
        let (Self::Matte(rgb) | Self::Gloss(rgb) | Self::Metal(rgb) | Self::Lit(rgb) | Self::Haze(rgb)) = self;
        let [_, red, green, blue] = rgb.to_be_bytes();
        [red, green, blue]
    }

    /// The haze around a lamp of this colour.
    pub fn haze(self) -> Self {
        let [red, green, blue] = self.rgb();
        Self::Haze(u32::from_be_bytes([0, red, green, blue]))
    }
}

/// The colours that the bomb and the screens around it share.
pub mod palette {
    use super::Paint::{self, *};
    use crate::bomb::Mode;

    /// The colours that players know the modes by.
    pub fn clock(mode: Mode) -> Paint {
        [LAMP_RED, Lit(0x3fe0f0), Lit(0xff9327), LAMP_GREEN][mode as usize]
    }

    pub const PLATE: Paint = Matte(0x9aa4ab);
    pub const RECESS: Paint = Matte(0x2a2f35);
    pub const STEEL: Paint = Metal(0xc4cad0);
    pub const GUNMETAL: Paint = Metal(0x59616b);
    pub const BRASS: Paint = Metal(0xd9ae55);
    pub const RUBBER: Paint = Matte(0x1b1d20);
    pub const GLASS: Paint = Matte(0x08090b);
    pub const IVORY: Paint = Gloss(0xece4cf);
    pub const INK: Paint = Matte(0x14161a);
    pub const CHALK: Paint = Lit(0xf2efe6);

    pub const BLACK: Paint = Gloss(0x121316);
    pub const BLUE: Paint = Gloss(0x1f56d8);
    pub const RED: Paint = Gloss(0xd3231e);
    pub const WHITE: Paint = Gloss(0xf4f3ee);
    pub const YELLOW: Paint = Gloss(0xf5c915);

    pub const LAMP_OFF: Paint = Gloss(0x30363a);
    pub const LAMP_AMBER: Paint = Lit(0xffb53d);
    pub const LAMP_GREEN: Paint = Lit(0x4be36e);
    pub const LAMP_RED: Paint = Lit(0xff4134);

    pub const LIGHT_SQUARE: Paint = Matte(0xdde5ec);
    pub const LIGHT_WOOD: Paint = Matte(0xe8d3ae);
    pub const DARK_WOOD: Paint = Matte(0xa97c55);
    pub const DARK_SQUARE: Paint = Matte(0x5585bd);
}
