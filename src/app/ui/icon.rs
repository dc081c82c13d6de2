//! The interface's icons. They are characters of the Phosphor font, so they can stand in any text.

use std::fmt;

/// Each value is the icon's code point in Phosphor Bold. Run `scripts/fonts` after adding one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Icon {
    Learn = 0xe62c,
    Bomb = 0xee0a,
    Rehearse = 0xe68e,
    Chess = 0xe2b0,
    Manual = 0xe8f2,
    Progress = 0xe156,
    Settings = 0xe272,
    Quit = 0xe3da,
    Pause = 0xe39e,
    Undo = 0xe08a,
    Redo = 0xe08c,
    Back = 0xe138,
    Forward = 0xe13a,
    Check = 0xe182,
    Cross = 0xe4f6,
    Bot = 0xe762,
    Person = 0xe4c2,
    Phone = 0xe1e0,
    Chat = 0xe17a,
    Pin = 0xe3e2,
    Copy = 0xe1ca,
    Folder = 0xe256,
}

impl fmt::Display for Icon {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from_u32(*self as u32).unwrap_or_default().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::kit3d::Typeface;

    #[test]
    fn the_subset_font_has_every_icon() {
        let font = ttf_parser::Face::parse(Typeface::Icons.bytes(), 0).unwrap();
        let is_missing = |icon: &Icon| icon.to_string().chars().any(|char| font.glyph_index(char).is_none());
        assert_eq!(Icon::iter().filter(is_missing).collect::<Vec<_>>(), []);
    }
}
