//! The typefaces, for the bomb and the screens alike.

use crate::document::theme;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Typeface {
    Sans,
    Bold,
    /// Seven segments.
    Segments,
}

impl Typeface {
    pub const ALL: [Self; 3] = [Self::Sans, Self::Bold, Self::Segments];

    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Sans => theme::SANS,
            Self::Bold => theme::BOLD,
            Self::Segments => theme::SEGMENTS,
        }
    }

    pub(super) fn outlines(self) -> ttf_parser::Face<'static> {
        ttf_parser::Face::parse(self.bytes(), 0).expect("the embedded fonts are valid")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{manual::Page, module_api::Catalog};

    #[test]
    fn the_text_faces_have_every_sign_in_the_manual() {
        let pages: Vec<_> = Catalog::built_in()
            .defs()
            .map(Page::of_module)
            .chain([Page::of_bomb(), Page::of_edgework(), Page::of_chess()])
            .collect();
        for typeface in [Typeface::Sans, Typeface::Bold] {
            let outlines = typeface.outlines();
            let missing: String =
                format!("{pages:?}").chars().filter(|&sign| outlines.glyph_index(sign).is_none()).collect();
            assert_eq!(missing, "", "{typeface:?}");
        }
    }
}
