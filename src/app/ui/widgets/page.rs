//! Draws the blocks of a manual page or a debrief.

use bevy_egui::egui::{text::LayoutJob, *};

use super::{Inks, board, table};
use crate::{
    app::ui::theme::{self, BODY, SMALL},
    document::{self, Block, Span, drawing::Drawing},
    kit3d::Typeface,
};

pub fn blocks(ui: &mut Ui, mut blocks: &[Block]) {
    loop {
        blocks = match blocks {
            // A module's face stands beside the first words of its page.
            [Block::Drawings(faces), Block::Paragraph(opening), rest @ ..] if faces.len() == 1 => {
                ui.horizontal_top(|ui| {
                    drawing(ui, &faces[0]);
                    ui.vertical(|ui| ui.label(prose(ui, opening)));
                });
                rest
            }
            [first, rest @ ..] => {
                block(ui, first);
                rest
            }
            [] => return,
        };
    }
}

fn block(ui: &mut Ui, block: &Block) {
    match block {
        Block::Heading(text) => heading(ui, text),
        Block::Paragraph(spans) => _ = ui.label(prose(ui, spans)),
        Block::Item { marker, spans } => {
            ui.horizontal_top(|ui| {
                let (place, _) = ui.allocate_exact_size(vec2(18.0, BODY), Sense::hover());
                let font = theme::font(Typeface::Bold, BODY);
                ui.painter().text(place.right_top(), Align2::RIGHT_TOP, marker, font, Inks::of(ui).accent);
                ui.add(Label::new(prose(ui, spans)).wrap());
            });
        }
        Block::Table(content) => table::show(ui, content),
        Block::Mazes(mazes) => {
            let side = ((ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0).min(150.0).floor();
            for row in mazes.chunks(3) {
                ui.horizontal(|ui| row.iter().for_each(|rows| maze(ui, rows, side)));
            }
        }
        Block::Drawings(drawings) => _ = ui.horizontal_wrapped(|ui| drawings.iter().for_each(|each| drawing(ui, each))),
        Block::Boards(diagrams) => {
            let side = ((ui.available_width() + 16.0) / diagrams.len() as f32 - 16.0).min(380.0);
            ui.horizontal_top(|ui| diagrams.iter().for_each(|diagram| board::diagram(ui, diagram, side)));
        }
    }
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(2.0);
    ui.label(theme::bold(text, theme::HEADING).color(Inks::of(ui).accent));
}

/// Draws a numbered list.
pub fn steps(ui: &mut Ui, steps: &[&str]) {
    for (number, &step) in (1u8..).zip(steps) {
        block(ui, &Block::item(format!("{number}."), "", step));
    }
}

/// Draws a large number with what it counts under it.
pub fn figure(ui: &mut Ui, value: &str, meaning: &str) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(theme::bold(value, 26.0)).extend());
        ui.add(Label::new(theme::note(meaning)).extend());
    });
    ui.add_space(14.0);
}

/// Paints a bar in `rect` that is filled to `share` of its length.
pub fn bar(ui: &Ui, rect: Rect, share: f32, color: Color32) {
    ui.painter().rect_filled(rect, 2, Inks::of(ui).line.gamma_multiply(0.45));
    ui.painter().rect_filled(rect.with_max_x(lerp(rect.x_range(), share)), 2, color);
}

fn drawing(ui: &mut Ui, drawing: &Drawing) {
    const UNIT: f32 = 136.0;
    let size = UNIT * Vec2::from(drawing.size);
    let caption = if drawing.caption.is_empty() { 0.0 } else { 20.0 };
    let (response, painter) = ui.allocate_painter(size + vec2(0.0, caption), Sense::hover());
    board::paint_drawing(&painter, Rect::from_min_size(response.rect.min, size), drawing);
    let font = theme::font(Typeface::Sans, SMALL);
    painter.text(response.rect.center_bottom(), Align2::CENTER_BOTTOM, &drawing.caption, font, Inks::of(ui).muted);
}

fn maze(ui: &mut Ui, rows: &[String], side: f32) {
    let (step, inks) = (side / rows.len() as f32, Inks::of(ui));
    let (response, painter) = ui.allocate_painter(Vec2::splat(side), Sense::hover());
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            let centre = response.rect.min + step * vec2(x as f32 + 0.5, y as f32 + 0.5);
            let reach = step * vec2((x % 2) as f32, (y % 2) as f32);
            match symbol {
                '#' => painter.line_segment([centre - reach, centre + reach], Stroke::new(2.0, inks.text)),
                'O' => painter.circle_stroke(centre, 6.0, Stroke::new(2.5, inks.good)),
                '.' => painter.circle_filled(centre, 1.5, inks.muted),
                _ => continue,
            };
        }
    }
}

fn prose(ui: &Ui, spans: &[Span]) -> LayoutJob {
    let (mut job, inks) = (LayoutJob::default(), Inks::of(ui));
    for span in spans {
        let (typeface, color) = match span.style {
            document::Style::Plain => (Typeface::Sans, inks.text),
            document::Style::Strong => (Typeface::Bold, inks.text),
            document::Style::Literal => (Typeface::Bold, inks.accent),
        };
        job.append(
            &span.text,
            0.0,
            TextFormat { line_height: Some(21.0), ..TextFormat::simple(theme::font(typeface, BODY), color) },
        );
    }
    job
}
