//! The interface's icons. They are characters of the Phosphor font, so they can stand in any text.

use std::fmt;

/// Each value is the icon's code point in Phosphor Bold. Run `scripts/fonts` after adding one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter)]
#[allow(dead_code)]
pub enum Icon {
    Learn = 0xe62c,
    Bomb = 0xee0a,
    Rehearse = 0xe68e,
    Drill = 0xe47c,
    Chess = 0xe2b0,
    Binder = 0xe34e,
    Manual = 0xe8f2,
    Scratchpad = 0xe34c,
    List = 0xe2f2,
    Progress = 0xe156,
    Import = 0xe20c,
    Settings = 0xe272,
    Keyboard = 0xe2d8,
    Gamepad = 0xe26e,
    Quit = 0xe3da,
    Play = 0xe3d0,
    Pause = 0xe39e,
    Resume = 0xe1a0,
    Retry = 0xe036,
    Undo = 0xe08a,
    Redo = 0xe08c,
    Back = 0xe138,
    Forward = 0xe13a,
    First = 0xe132,
    Last = 0xe130,
    Up = 0xe13c,
    Down = 0xe136,
    Flip = 0xe098,
    Clock = 0xe492,
    Calendar = 0xe7b4,
    Dice = 0xe1ee,
    Trophy = 0xe67e,
    Star = 0xe46a,
    Check = 0xe182,
    Cross = 0xe4f6,
    Warning = 0xe4e0,
    Help = 0xe3e8,
    Hint = 0xe2dc,
    Bot = 0xe762,
    Person = 0xe4c2,
    Phone = 0xe1e0,
    Chat = 0xe17a,
    Send = 0xe396,
    Pin = 0xe3e2,
    Copy = 0xe1ca,
    Save = 0xe248,
    Trash = 0xe4a6,
    Home = 0xe2c2,
    Flag = 0xe244,
    Eye = 0xe220,
    Lock = 0xe308,
    Volume = 0xe44a,
    Screen = 0xe32e,
    Battery = 0xe0c0,
    Plug = 0xe946,
    Tag = 0xe478,
    Module = 0xe464,
    Cut = 0xeae0,
    Plus = 0xe3d4,
    Minus = 0xe32a,
    Search = 0xe30c,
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
