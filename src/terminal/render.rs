//! Renders pages as plain text for a terminal that is 80 columns wide.

use comfy_table::{ContentArrangement, presets::NOTHING};
use qrcode::{QrCode, render::unicode::Dense1x2};
use textwrap::{Options, WordSplitter, core::display_width};

use crate::{
    document::{Block, Cell, Diagram, Span, Table},
    text::{is_plain, join, list, or_else},
};

const WIDTH: usize = 80;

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
            Block::Table(table) => format_table(table),
            Block::Mazes(mazes) => join(mazes.chunks(3).map(side_by_side), "\n\n"),
            Block::Drawings(_) => String::new(),
            Block::Boards(boards) => join(boards.iter().map(captioned), "\n\n"),
        });
    }
    text
}

/// Lists the addresses at which an expert can join, and optionally adds a QR code of the first.
pub fn invitation(addresses: &[String], with_picture: bool) -> String {
    let picture = QrCode::new(&addresses[0]).ok().filter(|_| with_picture).map(|code| {
        // The code is black on white, whatever the terminal's own colours are.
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
    // After wrapping, no-break spaces become ordinary ones so that the text can be searched.
    textwrap::fill(&join(spans.iter().map(|span| &span.text), ""), options).replace('\u{a0}', " ")
}

fn side_by_side(mazes: &[Vec<String>]) -> String {
    let widen = |row: &String| join(row.chars(), " ");
    join((0..mazes[0].len()).map(|row| join(mazes.iter().map(|maze| widen(&maze[row])), "  ")), "\n")
}

fn captioned(board: &Diagram) -> String {
    format!("{}\n{board}", board.caption)
}

/// Returns the text of a cell. A glyph is shown by name, because one of them makes terminals reorder the whole row.
fn cell_text((Cell::Text(text) | Cell::Glyph { name: text, .. }): &Cell) -> String {
    text.replace('\u{a0}', " ")
}

/// Writes each row as a sentence, in which every cell follows its title. A table of glyphs is read by columns.
fn rows_in_words(table: &Table) -> String {
    if matches!(table.rows.concat()[..], [Cell::Glyph { .. }, ..]) {
        let column = |(index, title)| {
            format!("Column {title}: {}.", join(table.rows.iter().map(|row| cell_text(&row[index])), ", "))
        };
        return join(table.head.iter().enumerate().map(column), "\n");
    }
    let is_titled = table.head.iter().skip(1).any(|title| !title.is_empty());
    let cell = |(title, cell): (&String, &Cell)| {
        let words = [("●", "lit"), ("○", "dark"), ("•", "dot"), ("—", "dash")];
        let spoken = words.into_iter().fold(cell_text(cell), |text, (symbol, word)| text.replace(symbol, word));
        let title = title.split(" (").next().filter(|title| is_titled && !title.is_empty());
        (!spoken.is_empty()).then(|| title.map_or(spoken.clone(), |title| format!("{title}: {spoken}")))
    };
    let rows = table.rows.iter().map(|row| join(table.head.iter().zip(row).filter_map(cell), "; ") + ".");
    join((!is_titled).then(|| table.head.concat() + ":").into_iter().chain(rows), "\n")
}

/// Describes a maze in sentences. `rows` have the form of [`Block::Mazes`].
fn maze_in_words(number: usize, rows: &[String]) -> String {
    let size = rows.len() / 2;
    let byte_at = |x: usize, y: usize| rows[y].as_bytes()[x];
    let cells = (1..=size).flat_map(|row| (1..=size).map(move |column| (column, row)));
    let rings = cells.filter(|&(column, row)| byte_at(2 * column - 1, 2 * row - 1) == b'O');
    let rings = list(rings.map(|(column, row)| format!("column {column} row {row}")), "and");
    let row = |row: usize| {
        let walled = |dx: usize, dy: usize| {
            let columns = (1..=size - dx)
                .filter(|column| row + dy <= size && byte_at(2 * column - 1 + dx, 2 * row - 1 + dy) == b'#');
            or_else(join(columns, ", "), "none")
        };
        format!("Row {row}: walls to the right of {}; below {}.", walled(1, 0), walled(0, 1))
    };
    format!("Maze {number} has rings at {rings}.\n{}", join((1..=size).map(row), "\n"))
}

fn format_table(table: &Table) -> String {
    // Untitled columns hold the entries of one list, which need more space to be told apart.
    let gap = if table.head.iter().skip(1).all(String::is_empty) { 4 } else { 2 };
    let mut grid = comfy_table::Table::new();
    grid.load_style(NOTHING).set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH as u16);
    grid.add_row(&table.head).add_rows(table.rows.iter().map(|row| Vec::from_iter(row.iter().map(cell_text))));
    grid.column_iter_mut().for_each(|column| _ = column.set_padding((if column.index == 0 { 0 } else { gap }, 0)));
    grid.trim_fmt()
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
