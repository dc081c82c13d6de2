//! Pages as plain text for a terminal 80 columns wide.

use qrcode::{QrCode, render::unicode::Dense1x2};
use textwrap::{Options, WordSplitter, core::display_width};

use crate::{
    document::{Block, Cell, Diagram, Span, Table},
    text::{is_plain, join, list, or_else},
};

const WIDTH: usize = 80;
/// A column is not wrapped to less than this.
const NARROWEST: usize = 30;

pub fn render(blocks: &[Block]) -> String {
    let blocks: Vec<_> = blocks.iter().filter(|block| !matches!(block, Block::Drawings(_))).collect();
    let mut text = String::new();
    for (index, &block) in blocks.iter().enumerate() {
        match (index.checked_sub(1).map(|previous| blocks[previous]), block) {
            (None, _) => {}
            (Some(Block::Heading(_)), _) | (Some(Block::Item { .. }), Block::Item { .. }) => text.push('\n'),
            _ => text.push_str("\n\n"),
        }
        text.push_str(&match block {
            Block::Heading(title) if is_plain() => format!("{title}."),
            Block::Table(table) if is_plain() => rows_in_words(table),
            Block::Mazes(mazes) if is_plain() => {
                join((1..).zip(mazes).map(|(number, rows)| maze_in_words(number, rows)), "\n")
            }
            Block::Heading(title) => format!("{title}\n{}", "-".repeat(display_width(title))),
            Block::Paragraph(spans) => wrap(spans, ""),
            Block::Item { marker, spans } => wrap(spans, &format!("{marker} ")),
            Block::Table(table) => columns(table),
            Block::Mazes(mazes) => join(mazes.chunks(3).map(side_by_side), "\n\n"),
            Block::Drawings(_) => String::new(),
            Block::Boards(boards) => join(boards.iter().map(captioned), "\n\n"),
        });
    }
    text
}

/// For an expert who is to join: the addresses, the likeliest on the first line, and at a terminal its QR code.
pub fn invitation(addresses: &[String], with_picture: bool) -> String {
    let picture = QrCode::new(&addresses[0]).ok().filter(|_| with_picture).map(|code| {
        // Black on white, whatever the terminal's own colours are.
        join(code.render::<Dense1x2>().build().lines().map(|line| format!("\x1b[30;107m{line}\x1b[0m")), "\n")
    });
    join(addresses.iter().cloned().chain(picture), "\n")
}

fn wrap(spans: &[Span], marker: &str) -> String {
    let indent = " ".repeat(marker.chars().count());
    let options = Options::new(WIDTH)
        .initial_indent(marker)
        .subsequent_indent(&indent)
        .word_splitter(WordSplitter::NoHyphenation);
    // No-break spaces have done their work by now, and would only trip up a search.
    textwrap::fill(&join(spans.iter().map(|span| &span.text), ""), options).replace('\u{a0}', " ")
}

fn side_by_side(mazes: &[Vec<String>]) -> String {
    let widen = |row: &String| join(row.chars(), " ");
    join((0..mazes[0].len()).map(|row| join(mazes.iter().map(|maze| widen(&maze[row])), "  ")), "\n")
}

fn captioned(board: &Diagram) -> String {
    format!("{}\n{board}", board.caption)
}

/// A glyph goes by its name alone: one of them would make a terminal reorder the whole row.
fn text((Cell::Text(text) | Cell::Glyph { name: text, .. }): &Cell) -> String {
    text.clone()
}

/// Each row as a sentence, in which every cell comes after its title. A table of signs is read downwards.
fn rows_in_words(table: &Table) -> String {
    if matches!(table.rows.concat()[..], [Cell::Glyph { .. }, ..]) {
        let column =
            |(index, title)| format!("Column {title}: {}.", join(table.rows.iter().map(|row| text(&row[index])), ", "));
        return join(table.head.iter().enumerate().map(column), "\n");
    }
    let is_titled = table.head.iter().skip(1).any(|title| !title.is_empty());
    let cell = |(title, cell): (&String, &Cell)| {
        let words = [("●", "lit"), ("○", "dark"), ("•", "dot"), ("—", "dash")];
        let spoken = words.into_iter().fold(text(cell), |text, (sign, word)| text.replace(sign, word));
        let title = title.split(" (").next().filter(|title| is_titled && !title.is_empty());
        (!spoken.is_empty()).then(|| title.map_or(spoken.clone(), |title| format!("{title}: {spoken}")))
    };
    let rows = table.rows.iter().map(|row| join(table.head.iter().zip(row).filter_map(cell), "; ") + ".");
    join((!is_titled).then(|| table.head.concat() + ":").into_iter().chain(rows), "\n")
}

/// `rows` are as in [`Block::Mazes`].
fn maze_in_words(number: usize, rows: &[String]) -> String {
    let size = rows.len() / 2;
    let sign = |x: usize, y: usize| rows[y].as_bytes()[x];
    let cells = (1..=size).flat_map(|row| (1..=size).map(move |column| (column, row)));
    let rings = cells.filter(|&(column, row)| sign(2 * column - 1, 2 * row - 1) == b'O');
    let rings = list(rings.map(|(column, row)| format!("column {column} row {row}")), "and");
    let row = |row: usize| {
        let walled = |dx: usize, dy: usize| {
            let columns = (1..=size - dx)
                .filter(|column| row + dy <= size && sign(2 * column - 1 + dx, 2 * row - 1 + dy) == b'#');
            or_else(join(columns, ", "), "none")
        };
        format!("Row {row}: walls to the right of {}; below {}.", walled(1, 0), walled(0, 1))
    };
    format!("Maze {number} has rings at {rings}.\n{}", join((1..=size).map(row), "\n"))
}

fn columns(table: &Table) -> String {
    let body = table.rows.iter().map(|row| row.iter().map(text).collect());
    let rows: Vec<Vec<String>> = std::iter::once(table.head.clone()).chain(body).collect();
    let width = |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let mut widths: Vec<usize> = (0..table.head.len()).map(width).collect();
    // The widest column gives way, and wraps.
    let excess = widths.iter().map(|width| width + 2).sum::<usize>().saturating_sub(WIDTH + 2);
    if let Some(widest) = widths.iter_mut().max() {
        *widest = widest.saturating_sub(excess).max(NARROWEST.min(*widest));
    }
    let line = |row: &Vec<String>| {
        let cells: Vec<_> =
            row.iter().zip(&widths).map(|(cell, &width)| (textwrap::wrap(cell, width), width)).collect();
        let part = |index: usize| {
            cells.iter().map(move |(lines, width)| format!("{:width$}", lines.get(index).map_or("", |line| line)))
        };
        let height = cells.iter().map(|(lines, _)| lines.len()).max().unwrap_or(0);
        join((0..height).map(|index| join(part(index), "  ").trim_end().to_owned()), "\n")
    };
    join(rows.iter().map(line), "\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{manual::Page, module_api::Catalog};

    #[test]
    fn every_manual_page_fits_the_width() {
        for page in Catalog::built_in().defs().map(Page::of_module).chain([Page::of_bomb()]) {
            for line in render(&page.blocks).lines() {
                assert!(display_width(line) <= WIDTH, "{}: {line}", page.title);
            }
        }
    }
}
