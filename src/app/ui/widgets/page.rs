//! Draws the blocks of a manual page or a debrief.

use bevy_egui::egui::{text::LayoutJob, *};

use super::{board, table};
use crate::{
    app::ui::theme::{self, AMBER, BODY, MUTED, SMALL, TEXT},
    document::{
        self, Block, Span,
        drawing::{Drawing, Mark},
    },
    kit3d::Typeface,
};

pub fn blocks(ui: &mut Ui, mut blocks: &[Block]) {
    // A module's face stands beside the first words of its page.
    if let [Block::Drawings(faces), opening @ Block::Paragraph(_), rest @ ..] = blocks {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            faces.iter().for_each(|face| drawing(ui, face));
            ui.with_layout(Layout::top_down(Align::Min), |ui| self::blocks(ui, std::slice::from_ref(opening)));
        });
        blocks = rest;
    }
    for block in blocks {
        match block {
            Block::Heading(text) => heading(ui, text),
            Block::Paragraph(spans) => _ = ui.label(prose(spans)),
            Block::Item { marker, spans } => {
                ui.horizontal_top(|ui| {
                    let (place, _) = ui.allocate_exact_size(vec2(18.0, BODY), Sense::hover());
                    let font = theme::font(Typeface::Bold, BODY);
                    ui.painter().text(place.right_top(), Align2::RIGHT_TOP, marker, font, AMBER);
                    ui.add(Label::new(prose(spans)).wrap());
                });
            }
            Block::Table(content) => table::show(ui, content),
            Block::Mazes(mazes) => {
                for row in mazes.chunks(3) {
                    ui.horizontal(|ui| row.iter().for_each(|rows| maze(ui, rows)));
                }
            }
            Block::Drawings(drawings) => {
                for row in drawings.chunks(3) {
                    ui.horizontal(|ui| row.iter().for_each(|each| drawing(ui, each)));
                }
            }
            Block::Boards(diagrams) => {
                let side = ((ui.available_width() + 16.0) / diagrams.len() as f32 - 16.0).min(340.0);
                ui.horizontal_top(|ui| diagrams.iter().for_each(|diagram| board::diagram(ui, diagram, side)));
            }
        }
    }
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(theme::bold(text, theme::HEADING).color(AMBER));
}

fn drawing(ui: &mut Ui, drawing: &Drawing) {
    const UNIT: f32 = 136.0;
    let size = UNIT * Vec2::from(drawing.size);
    let caption = if drawing.caption.is_empty() { 0.0 } else { 20.0 };
    let (response, painter) = ui.allocate_painter(size + vec2(0.0, caption), Sense::hover());
    let place = |[x, y]: [f32; 2]| response.rect.min + size / 2.0 + UNIT * vec2(x, -y);
    for mark in &drawing.marks {
        match *mark {
            Mark::Slab { at, size, corner, color } => {
                let rect = Rect::from_center_size(place(at), UNIT * Vec2::from(size));
                painter.rect_filled(rect, UNIT * corner, theme::rgb(color));
            }
            Mark::Line { from, to, width, color } => {
                _ = painter.line_segment([place(from), place(to)], (UNIT * width, theme::rgb(color)))
            }
            Mark::Text { at, size, ref text, typeface, color } => {
                let font = theme::font(typeface, UNIT * size);
                painter.text(place(at), Align2::CENTER_CENTER, text, font, theme::rgb(color));
            }
        }
    }
    let font = theme::font(Typeface::Sans, SMALL);
    painter.text(response.rect.center_bottom(), Align2::CENTER_BOTTOM, &drawing.caption, font, MUTED);
}

fn maze(ui: &mut Ui, rows: &[String]) {
    const STEP: f32 = 11.0;
    let (response, painter) = ui.allocate_painter(Vec2::splat(STEP * rows.len() as f32), Sense::hover());
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            let centre = response.rect.min + STEP * vec2(x as f32 + 0.5, y as f32 + 0.5);
            let reach = STEP * vec2((x % 2) as f32, (y % 2) as f32);
            match symbol {
                '#' => painter.line_segment([centre - reach, centre + reach], Stroke::new(2.0, TEXT)),
                'O' => painter.circle_stroke(centre, 6.0, Stroke::new(2.5, theme::GOOD)),
                '.' => painter.circle_filled(centre, 1.5, MUTED),
                _ => continue,
            };
        }
    }
}

fn prose(spans: &[Span]) -> LayoutJob {
    let mut job = LayoutJob::default();
    for span in spans {
        let (typeface, color) = match span.style {
            document::Style::Plain => (Typeface::Sans, TEXT),
            document::Style::Strong => (Typeface::Bold, Color32::WHITE),
            document::Style::Literal => (Typeface::Bold, AMBER),
        };
        job.append(
            &span.text,
            0.0,
            TextFormat { line_height: Some(21.0), ..TextFormat::simple(theme::font(typeface, BODY), color) },
        );
    }
    job
}
