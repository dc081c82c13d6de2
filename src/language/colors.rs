//! The colours that people name, each with the shade in which a swatch or a user's module shows it.

use crate::{document::theme::Rgb, text::named_enum};

named_enum! {
    pub enum Color as "a colour" {
        Red = "red",
        Orange = "orange",
        Yellow = "yellow",
        Green = "green",
        Blue = "blue",
        Purple = "purple",
        White = "white",
        Black = "black",
    }
}

impl Color {
    pub fn rgb(self) -> Rgb {
        [0xe3302a, 0xf58a1f, 0xf5d515, 0x2fbf55, 0x2a64ea, 0x9447d6, 0xf4f3ee, 0x121316][self as usize]
    }
}
