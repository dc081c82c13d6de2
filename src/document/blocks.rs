//! What a manual page or a debrief is made of. The window, the terminal and the web each draw these.

use std::fmt;

use super::drawing::Drawing;
use crate::{
    chess::{BitBoard, Color, File, Piece, Position, Rank, Square, letter, piece_name, side_name},
    text::{is_plain, join, or_else},
};

#[derive(Debug, Clone, PartialEq)]
pub enum Block {
    Heading(String),
    Paragraph(Vec<Span>),
    /// One entry of a list, after its bullet or number.
    Item {
        marker: String,
        spans: Vec<Span>,
    },
    Table(Table),
    /// Chess boards, side by side.
    Boards(Vec<Diagram>),
    /// Mazes, each in rows of `#` for a wall, `.` for a cell and `O` for a ringed cell. Cells are at odd places.
    Mazes(Vec<Vec<String>>),
    /// Drawings, side by side. A terminal leaves them out.
    Drawings(Vec<Drawing>),
}

impl Block {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Paragraph(vec![Span::plain(text)])
    }

    pub fn heading(text: impl Into<String>) -> Self {
        Self::Heading(text.into())
    }

    /// Makes a list entry that starts with `lead` in bold.
    pub fn item(marker: impl Into<String>, lead: impl Into<String>, text: impl Into<String>) -> Self {
        Self::Item {
            marker: marker.into(),
            spans: vec![Span { text: lead.into(), style: Style::Strong }, Span::plain(text)],
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Span {
    pub text: String,
    pub style: Style,
}

impl Span {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), style: Style::Plain }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Strong,
    /// Something read off the bomb or typed.
    Literal,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    /// Makes a table of one list, which is read row by row.
    pub fn in_columns(title: &str, columns: usize, entries: impl IntoIterator<Item = String>) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        let filled = |row: &[String]| {
            (0..columns).map(|column| row.get(column).cloned().unwrap_or_default()).collect::<Vec<_>>()
        };
        Self::new(filled(&[title.to_owned()]), entries.chunks(columns).map(filled))
    }

    pub fn new<C: Into<Cell>>(
        head: impl IntoIterator<Item = impl ToString>,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = C>>,
    ) -> Self {
        Self {
            head: head.into_iter().map(|title| title.to_string()).collect(),
            rows: rows.into_iter().map(|row| row.into_iter().map(Into::into).collect()).collect(),
        }
    }
}

impl From<Table> for Vec<Block> {
    fn from(table: Table) -> Self {
        vec![Block::Table(table)]
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Cell {
    Text(String),
    /// A symbol that is recognised by its shape, and what players call it.
    Glyph {
        glyph: char,
        name: String,
    },
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// A chess board with a1 at the bottom left.
#[derive(Debug, Clone, PartialEq)]
pub struct Diagram {
    pub caption: String,
    pub tokens: Vec<(Square, Token)>,
    /// Squares that the reader should look at.
    pub marked: BitBoard,
    pub set: Set,
}

impl Diagram {
    pub fn of_position(caption: impl Into<String>, position: &Position, marked: BitBoard) -> Self {
        let tokens =
            position.men().map(|(color, piece, square)| (square, Token { color, piece, number: None })).collect();
        Self { caption: caption.into(), tokens, marked, set: Set::Men }
    }

    /// Describes the board with a sentence for each side, and one for the marked squares.
    pub fn in_words(&self) -> String {
        let side = |color| {
            let mut own: Vec<_> = self.tokens.iter().filter(|(_, token)| token.color == color).collect();
            own.sort_by_key(|(_, token)| (std::cmp::Reverse(token.piece as u8), token.number));
            let named = own.into_iter().map(|(square, Token { piece, number, .. })| {
                format!(
                    "{}{} on {square}",
                    piece_name(*piece),
                    number.map_or(String::new(), |number| format!(" {number}"))
                )
            });
            format!("{}: {}.", side_name(color), or_else(join(named, ", "), "nothing"))
        };
        let marked = (!self.marked.is_empty()).then(|| format!("Marked: {}.", join(self.marked, ", ")));
        join(Color::ALL.map(side).into_iter().chain(marked), "\n")
    }
}

/// The style of pieces on a diagram.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Set {
    /// The numbered pieces of Shoddy Chess, on its blue board.
    Tokens,
    /// Ordinary chess pieces.
    Men,
}

/// Prints the board as plain text, with marked squares in brackets and without the caption.
impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if is_plain() {
            return f.write_str(&self.in_words());
        }
        for rank in Rank::ALL.into_iter().rev() {
            let cells = File::ALL.map(|file| {
                let square = Square::new(file, rank);
                let token = self.tokens.iter().find(|(at, _)| *at == square);
                let name = token.map_or(" . ".to_owned(), |(_, token)| token.to_string());
                if self.marked.has(square) { format!("[{name:3}]") } else { format!(" {name:3} ") }
            });
            writeln!(f, "{rank} {}", cells.concat().trim_end())?;
        }
        f.write_str(&File::ALL.map(|file| format!("    {file}")).concat())
    }
}

/// A piece on a [`Diagram`]. The number tells pieces of the same kind apart.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Token {
    pub color: Color,
    pub piece: Piece,
    pub number: Option<u8>,
}

/// Prints as in `WP6` and `BK`.
impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(self.color).to_ascii_uppercase(), letter(self.piece))?;
        self.number.map_or(Ok(()), |number| write!(f, "{number}"))
    }
}
