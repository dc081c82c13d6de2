//! Drawings, boards and mazes as SVG. Labels are part of the picture, so no zoom can move them off their lines.

use maud::{Markup, html};

use crate::{
    chess::{BitBoard, File, Rank, Square},
    document::{
        Diagram, Token,
        drawing::{Drawing, Mark},
        theme::{Typeface, hex},
    },
    text::join,
};

/// Converts a length on a drawing. Browsers lay very small text out badly, so a face is 1,000 units wide.
fn unit(length: f32) -> f32 {
    (1000.0 * length).round()
}

pub fn drawing(drawing: &Drawing) -> Markup {
    let [width, height] = drawing.size.map(unit);
    html! {
        svg.drawing viewBox=(join([-width / 2.0, -height / 2.0, width, height], " ")) aria-hidden="true" {
            (marks(drawing))
        }
    }
}

fn marks(drawing: &Drawing) -> Markup {
    html! {
        @for mark in &drawing.marks {
            @match *mark {
                Mark::Slab { at: [x, y], size: [width, height], corner, color } => {
                    rect x=(unit(x - width / 2.0)) y=(unit(-y - height / 2.0)) width=(unit(width))
                        height=(unit(height)) rx=(unit(corner)) fill=(hex(color)) {}
                }
                Mark::Line { from, to, width, color } => {
                    line x1=(unit(from[0])) y1=(unit(-from[1])) x2=(unit(to[0])) y2=(unit(-to[1]))
                        stroke=(hex(color)) stroke-width=(unit(width)) {}
                }
                Mark::Text { at: [x, y], size, ref text, typeface, color } => {
                    text class=(format!("{typeface:?}").to_lowercase()) x=(unit(x)) y=(unit(-y))
                        font-size=(unit(size)) fill=(hex(color)) {
                        (text)
                        // Some phones would draw the pawn as an emoji.
                        @if typeface == Typeface::Pieces { "\u{fe0e}" }
                    }
                }
            }
        }
    }
}

const SQUARE: u32 = 40;
const GUTTER: u32 = 18;

fn corner(square: Square) -> (u32, u32) {
    (GUTTER + SQUARE * square.file() as u32, SQUARE * (7 - square.rank() as u32))
}

fn token(square: Square, token: Token) -> Markup {
    let (x, y) = corner(square);
    let (x, y, scale) = (x + SQUARE / 2, y + SQUARE / 2, SQUARE as f32 / unit(1.0));
    html! { g transform={ "translate(" (x) " " (y) ") scale(" (scale) ")" } { (marks(&token.drawing())) } }
}

pub fn board(diagram: &Diagram) -> Markup {
    board_with_targets(diagram, |_| None)
}

/// Draws a board. `target` may return more SVG to lie on top of a square, in a box of 40 by 40.
pub fn board_with_targets(diagram: &Diagram, target: impl Fn(Square) -> Option<Markup>) -> Markup {
    let side = GUTTER + 8 * SQUARE;
    let fill = |square| match (diagram.marked.has(square), BitBoard::DARK_SQUARES.has(square)) {
        (true, _) => "marked",
        (false, true) => "dark",
        (false, false) => "light",
    };
    html! {
        svg.board viewBox={ "0 0 " (side) " " (side) } role="group" aria-label=(diagram.caption) {
            @for square in Square::ALL {
                @let (x, y) = corner(square);
                rect class=(fill(square)) x=(x) y=(y) width=(SQUARE) height=(SQUARE) {}
            }
            @for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
                @let (x, y) = corner(Square::new(file, rank));
                text.label x=(x + SQUARE / 2) y=(side - GUTTER / 2 + 1) { (file) }
                text.label x=(GUTTER / 2 - 1) y=(y + SQUARE / 2) { (rank) }
            }
            @for &(square, piece) in &diagram.tokens { (token(square, piece)) }
            @for square in Square::ALL {
                @if let Some(target) = target(square) {
                    @let (x, y) = corner(square);
                    g transform={ "translate(" (x) " " (y) ")" } { (target) }
                }
            }
        }
    }
}

/// Draws one maze of a [`Block::Mazes`](crate::document::Block::Mazes).
pub fn maze(rows: &[String]) -> Markup {
    const STEP: usize = 12;
    let chars = (1..).zip(rows).flat_map(|(y, row)| (1..).zip(row.chars()).map(move |(x, char)| (x + 1, y + 1, char)));
    let side = STEP * (rows.len() + 2);
    html! {
        svg.maze viewBox={ "0 0 " (side) " " (side) } role="img" aria-label="A maze" {
            @for line in 1..=rows.len() / 2 {
                text.label x=(STEP * (2 * line + 1)) y=(STEP) { (line) }
                text.label x=(STEP) y=(STEP * (2 * line + 1)) { (line) }
            }
            @for (x, y, char) in chars {
                @let (dx, dy): (usize, usize) = (x % 2, y % 2);
                @match char {
                    '#' => line x1=(STEP * (x - dx)) y1=(STEP * (y - dy)) x2=(STEP * (x + dx)) y2=(STEP * (y + dy)) {},
                    'O' => circle.ring cx=(STEP * x) cy=(STEP * y) r="7" {},
                    '.' => circle cx=(STEP * x) cy=(STEP * y) r="1.6" {},
                    _ => {}
                }
            }
        }
    }
}
