//! The parts that a user's face is laid out from.

use serde::Deserialize;

use crate::{document::theme::Rgb, text::named_enum};

named_enum! {
    pub enum PartKind as "a part" { Key = "key", Display = "display", Lamp = "lamp", Wire = "wire", Label = "label" }
}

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

    /// Whether lettering on it must be dark.
    pub fn is_light(self) -> bool {
        matches!(self, Self::Yellow | Self::White | Self::Orange)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub part: PartKind,
    /// The legend of a key, the text of a label, or the value that any other part shows.
    pub name: String,
    pub at: [f32; 2],
    pub size: Option<[f32; 2]>,
    /// Of a key.
    pub color: Option<Color>,
}

impl Part {
    pub fn size(&self) -> [f32; 2] {
        self.size.unwrap_or(match self.part {
            PartKind::Key => [0.22, 0.18],
            PartKind::Display => [0.4, 0.22],
            PartKind::Lamp => [0.16, 0.16],
            PartKind::Wire => [0.6, 0.1],
            PartKind::Label => [0.6, 0.06],
        })
    }

    pub fn fits(&self) -> bool {
        self.at.into_iter().zip(self.size()).all(|(centre, size)| size >= 0.03 && centre.abs() + size / 2.0 <= 0.5)
    }

    pub fn shows_value(&self) -> bool {
        matches!(self.part, PartKind::Display | PartKind::Lamp | PartKind::Wire)
    }
}
