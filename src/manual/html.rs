//! Pages as HTML. `maud` escapes every piece of text, so nothing that a user wrote can become markup.

use maud::{DOCTYPE, Markup, html};

use super::svg;
use crate::document::{Block, Cell, Span, Style, Table};

/// Returns a whole HTML file, with the shared style sheets and then `head`.
pub fn document(title: &str, head: Markup, body: Markup) -> String {
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="icon.svg";
                link rel="stylesheet" href="look.css";
                link rel="stylesheet" href="manual.css";
                script defer src="manual.js" {}
                (head)
            }
            body { (body) }
        }
    };
    markup.into_string()
}

pub fn blocks(blocks: &[Block]) -> Markup {
    html! { @for each in blocks { (block(each)) } }
}

fn block(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Heading(text) => h3 { (text) },
            Block::Paragraph(spans) => p { (prose(spans)) },
            Block::Item { marker, spans } => p.item { b { (marker) } span { (prose(spans)) } },
            Block::Table(content) => (table(content)),
            Block::Boards(boards) => div.boards {
                @for board in boards { figure { figcaption { (board.caption) } (svg::board(board)) } }
            },
            Block::Mazes(mazes) => div.mazes { @for rows in mazes { (svg::maze(rows)) } },
            Block::Drawings(drawings) => div.drawings {
                @for drawing in drawings { figure { (svg::drawing(drawing)) figcaption { (drawing.caption) } } }
            },
        }
    }
}

fn prose(spans: &[Span]) -> Markup {
    html! {
        @for Span { text, style } in spans {
            @match style {
                Style::Plain => (text),
                Style::Strong => strong { (text) },
                Style::Literal => code { (text) },
            }
        }
    }
}

fn table(table: &Table) -> Markup {
    // A list in columns has one title for them all.
    let has_one_title = table.head.iter().skip(1).all(String::is_empty);
    html! {
        div.table { table {
            thead { tr {
                @if has_one_title {
                    th colspan=(table.head.len()) { (table.head.concat()) }
                } @else {
                    @for title in &table.head { th { (title) } }
                }
            } }
            tbody {
                @for row in &table.rows { tr {
                    @for cell in row {
                        @match cell {
                            Cell::Text(text) => td { (text) },
                            Cell::Glyph { glyph, name } => td.glyph { bdi { (glyph) } small { (name) } },
                        }
                    }
                } }
            }
        } }
    }
}
