//! The serial number.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{random::SeededRng, text::quote};

/// A serial number has six capital letters or digits, and ends in a digit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct SerialNumber([u8; 6]);

impl SerialNumber {
    pub fn deal(rng: &mut SeededRng) -> Self {
        // A second E stands where O would, and Y is left out, as on the original bombs.
        const CHARACTERS: &[u8] = b"ABCDEFGHIJKLMNEPQRSTUVWXZ0123456789";
        let (letters, digits) = CHARACTERS.split_at(25);
        Self([CHARACTERS, CHARACTERS, digits, letters, letters, digits].map(|choices| *rng.pick(choices)))
    }

    pub fn has_vowel(self) -> bool {
        self.0.iter().any(|byte| b"AEIOU".contains(byte))
    }

    pub fn is_odd(self) -> bool {
        self.last_digit() % 2 == 1
    }

    pub fn characters(self) -> [char; 6] {
        self.0.map(char::from)
    }

    pub fn digits(self) -> impl Iterator<Item = u8> {
        self.0.into_iter().filter(u8::is_ascii_digit).map(|digit| digit - b'0')
    }

    pub fn last_digit(self) -> u8 {
        self.0[5] - b'0'
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a serial number; it has six letters or digits and ends in a digit", quote(.0))]
pub struct NotASerialNumber(String);

impl FromStr for SerialNumber {
    type Err = NotASerialNumber;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        <[u8; 6]>::try_from(text.trim().to_ascii_uppercase().as_bytes())
            .ok()
            .filter(|serial| serial.iter().all(u8::is_ascii_alphanumeric) && serial[5].is_ascii_digit())
            .map(Self)
            .ok_or_else(|| NotASerialNumber(text.to_owned()))
    }
}

impl fmt::Display for SerialNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}
