//! A key as the settings store it and the screens show it.

use serde::{Deserialize, Serialize};

/// A key, identified by what is printed on it, so that bindings work in any layout.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub enum KeyName {
    #[serde(rename = "Esc")]
    #[strum(to_string = "Esc")]
    Escape,
    Enter,
    Backspace,
    Delete,
    F2,
    /// An upper-case letter, a digit, a symbol or an arrow.
    #[serde(untagged)]
    #[strum(to_string = "{0}")]
    Char(char),
    #[serde(untagged)]
    #[strum(to_string = "{0}")]
    Other(String),
}
