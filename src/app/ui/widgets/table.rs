//! Draws a table whose columns share the width by what they need.

use std::sync::Arc;

use bevy_egui::egui::{text::LayoutJob, *};

use super::Inks;
use crate::{
    app::ui::theme::{self, SMALL},
    document::{Cell, Table},
    kit3d::Typeface,
};

pub fn show(ui: &mut Ui, table: &Table) {
    const PADDING: Vec2 = vec2(4.0, 2.0);
    let inks = Inks::of(ui);
    let name_size = if ui.available_width() < 420.0 { 11.0 } else { 13.0 };
    // A table of symbols is searched column by column, so its stripes run down.
    let is_read_by_columns = table.rows.iter().flatten().all(|cell| matches!(cell, Cell::Glyph { .. }));
    let title = |text: &String| {
        LayoutJob::single_section(text.clone(), TextFormat::simple(theme::font(Typeface::Bold, SMALL), inks.muted))
    };
    let head: Vec<_> = table.head.iter().map(title).collect();
    let rows: Vec<Vec<_>> = [head]
        .into_iter()
        .chain(table.rows.iter().map(|row| row.iter().map(|cell| cell_text(cell, inks, name_size)).collect()))
        .collect();
    let painter = ui.painter().clone();
    let lay_out = |job: &LayoutJob, width: f32| -> Arc<Galley> {
        let mut job = job.clone();
        job.wrap.max_width = width;
        painter.layout_job(job)
    };

    let natural_width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|job| lay_out(job, f32::INFINITY).size().x)
            .fold(0.0, f32::max)
    };
    let natural_widths: Vec<_> =
        (0..table.head.len()).map(|column| natural_width(column) + 2.0 * PADDING.x + 1.0).collect();
    let widths = share_width(&natural_widths, ui.available_width());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, row) in rows.iter().enumerate() {
            let cells: Vec<_> =
                row.iter().zip(&widths).map(|(job, width)| lay_out(job, width - 2.0 * PADDING.x)).collect();
            let height = cells.iter().map(|cell| cell.size().y).fold(0.0, f32::max) + 2.0 * PADDING.y;
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            if index % 2 == 1 && !is_read_by_columns {
                painter.rect_filled(rect, 3, inks.fill);
            }
            let mut corner = rect.min + PADDING;
            for (column, (cell, &width)) in cells.into_iter().zip(&widths).enumerate() {
                if column % 2 == 0 && is_read_by_columns {
                    painter.rect_filled(Rect::from_min_size(corner - PADDING, vec2(width, height)), 0, inks.fill);
                }
                painter.galley(corner, cell, inks.text);
                corner.x += width;
            }
        }
    });
}

fn cell_text(cell: &Cell, inks: Inks, name_size: f32) -> LayoutJob {
    match cell {
        Cell::Text(text) => {
            LayoutJob::single_section(text.clone(), TextFormat::simple(theme::font(Typeface::Sans, 14.0), inks.text))
        }
        Cell::Glyph { glyph, name } => {
            let mut job = LayoutJob::single_section(
                format!("{glyph}\n"),
                TextFormat::simple(theme::font(Typeface::Sans, 28.0), inks.text),
            );
            job.append(name, 0.0, TextFormat::simple(theme::font(Typeface::Sans, name_size), inks.muted));
            job
        }
    }
}

/// Returns the column widths. Narrow columns get what they need, and the wide ones share the rest.
fn share_width(natural_widths: &[f32], mut room: f32) -> Vec<f32> {
    let mut order: Vec<usize> = (0..natural_widths.len()).collect();
    order.sort_by(|&a, &b| natural_widths[a].total_cmp(&natural_widths[b]));
    let mut widths = natural_widths.to_vec();
    for (served, column) in order.into_iter().enumerate() {
        widths[column] = natural_widths[column].min(room / (natural_widths.len() - served) as f32);
        room -= widths[column];
    }
    widths.into_iter().map(|width| width + room / natural_widths.len() as f32).collect()
}
