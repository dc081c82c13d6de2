//! A card for one module: its picture, its strikes, and a bar for the time that it took.

use std::time::Duration;

use bevy_egui::egui::*;

use super::{Inks, page, picture::Faces};
use crate::{
    app::ui::theme::{self, BODY, SMALL},
    kit3d::Typeface,
    module_api::ModuleDef,
    text::count,
};

pub struct ModuleCard<'a> {
    pub def: &'a ModuleDef,
    pub title: String,
    pub state: String,
    pub strikes: usize,
    pub time: Duration,
    /// The colour of the bar.
    pub color: Color32,
}

impl ModuleCard<'_> {
    /// The bar is full at the `longest` time.
    pub fn show(self, ui: &mut Ui, size: Vec2, longest: Duration, faces: &mut Faces) {
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{}: {}", self.title, self.state)));
        let (painter, inks) = (ui.painter().with_clip_rect(rect), Inks::of(ui));
        painter.rect_filled(rect, 4, inks.fill);
        let face = Rect::from_min_size(rect.min, Vec2::splat(size.y)).shrink(5.0);
        faces.paint(&painter, face, self.def);
        let rows = Rangef::point(rect.center().y).expand(26.0);
        let text = Rect::from_x_y_ranges(face.right() + 9.0..=rect.right() - 9.0, rows);
        painter.text(text.min, Align2::LEFT_TOP, self.title, theme::font(Typeface::Bold, BODY), inks.text);
        let line = text.translate(vec2(0.0, 4.0));
        painter.text(
            line.left_center(),
            Align2::LEFT_CENTER,
            self.state,
            theme::font(Typeface::Sans, SMALL),
            inks.text,
        );
        if self.strikes > 0 {
            let font = theme::font(Typeface::Bold, SMALL);
            painter.text(line.right_center(), Align2::RIGHT_CENTER, count(self.strikes, "strike"), font, inks.bad);
        }
        let share = self.time.as_secs_f32() / longest.as_secs_f32().max(1.0);
        page::bar(ui, text.with_min_y(text.bottom() - 7.0), share, self.color);
    }
}
