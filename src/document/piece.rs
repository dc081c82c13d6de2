//! What a chess piece looks like. The bomb, the window and the web all paint these marks.

use super::{
    blocks::Token,
    drawing::{Drawing, Point},
    theme::{self, Typeface},
};
use crate::chess::{self, Color};

const BADGE: Point = [0.26, -0.26];
const BADGE_RADIUS: f32 = 0.225;

impl Token {
    /// Draws the piece on a square of size 1: white for White and black for Black, with its number on a badge.
    pub fn drawing(self) -> Drawing {
        let (body, edge) = match self.color {
            Color::White => (theme::WHITE_PIECE, theme::INK),
            Color::Black => (theme::INK, theme::BLACK_PIECE_EDGE),
        };
        // The font has each piece's silhouette in the place of the outlined figure.
        let silhouette = ['♙', '♘', '♗', '♖', '♕', '♔'][self.piece as usize];
        let at = if self.number.is_some() { [-0.07, 0.0] } else { [0.0; 2] };
        let figure = Drawing::new([1.0; 2]).text_in(Typeface::Pieces, at, 0.98, silhouette, edge);
        let figure = figure.text_in(Typeface::Pieces, at, 0.98, chess::figure(self.piece), body);
        let Some(number) = self.number else { return figure };
        let digit = if self.color == Color::White { theme::INK } else { theme::WHITE_PIECE };
        figure.disc(BADGE, BADGE_RADIUS, edge).disc(BADGE, BADGE_RADIUS - 0.03, body).text(BADGE, 0.37, number, digit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chess::Piece, document::drawing::Mark};

    #[test]
    fn the_figure_has_its_sides_colour_and_the_badge_its_number() {
        for (color, paint) in [(Color::White, theme::WHITE_PIECE), (Color::Black, theme::INK)] {
            let marks = Token { color, piece: Piece::Knight, number: Some(2) }.drawing().marks;
            let texts: Vec<_> = (marks.iter())
                .filter_map(
                    |mark| if let Mark::Text { text, color, .. } = mark { Some((&**text, *color)) } else { None },
                )
                .map(|(text, color)| (text, color == paint))
                .collect();
            assert_eq!(texts, [("♘", false), ("♞", true), ("2", false)]);
        }
    }
}
