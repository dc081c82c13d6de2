//! What pages are made of: blocks of text and tables, flat drawings, and the colours and fonts that all screens share.

mod blocks;
pub mod drawing;
mod piece;
pub mod theme;

pub use blocks::{Block, Cell, Diagram, Set, Span, Style, Table, Token};
