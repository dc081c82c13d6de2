//! Small pictures of modules and of whole bombs, made from the drawings of the manual.

use std::collections::HashMap;

use bevy_egui::egui::*;

use super::board::paint_drawing;
use crate::{
    app::ui::theme::{self, AMBER},
    document::drawing::{Drawing, Mark},
    manual::draw_face,
    module_api::ModuleDef,
};

/// The drawing of each kind of module, by its id. A drawing is made once, because it deals a module.
#[derive(Default)]
pub struct Faces(HashMap<String, Drawing>);

impl Faces {
    pub fn paint(&mut self, painter: &Painter, rect: Rect, def: &ModuleDef) {
        /// Marks that would be smaller than this many points are left out.
        const SMALLEST: f32 = 3.0;
        if !painter.clip_rect().intersects(rect) {
            return;
        }
        let face = self.0.entry(def.info.id.clone()).or_insert_with(|| draw_face(def));
        let is_visible = |mark: &&Mark| match **mark {
            Mark::Slab { size: [width, height], .. } => width.max(height) * rect.width() >= SMALLEST,
            Mark::Text { size, .. } => size * rect.width() >= SMALLEST,
            Mark::Line { .. } => true,
        };
        let marks = face.marks.iter().filter(is_visible).cloned().collect();
        paint_drawing(painter, rect, &Drawing { marks, ..Drawing::new(face.size) });
    }

    /// Paints a case with `modules` in it, as large as fits in `room`.
    pub fn paint_bomb(&mut self, painter: &Painter, room: Rect, modules: &[ModuleDef]) {
        const RIM: f32 = 0.12;
        let grid = |columns: usize| vec2(columns as f32, modules.len().div_ceil(columns) as f32);
        let pitch = |columns: usize| (room.size() / (grid(columns) + Vec2::splat(2.0 * RIM))).min_elem();
        let Some(columns) = (1..=modules.len()).max_by(|&a, &b| pitch(a).total_cmp(&pitch(b))) else { return };
        let (pitch, grid) = (pitch(columns).floor(), grid(columns));
        let bays = Rect::from_center_size(room.center(), grid * pitch);
        let case = bays.expand(RIM * pitch);
        painter.rect_filled(case, RIM * pitch, theme::rgb(crate::document::theme::RECESS));
        for corner in [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM] {
            let guard = corner.align_size_within_rect(Vec2::splat(2.2 * RIM * pitch), case);
            painter.rect_filled(guard, RIM * pitch * 0.7, AMBER.lerp_to_gamma(Color32::BLACK, 0.2));
        }
        for index in 0..(grid.x * grid.y) as usize {
            let corner = bays.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
            let bay = Rect::from_min_size(corner, Vec2::splat(pitch)).shrink(0.03 * pitch);
            match modules.get(index) {
                Some(def) => self.paint(painter, bay, def),
                None => _ = painter.rect_filled(bay, 0.04 * pitch, theme::rgb(crate::document::theme::GUNMETAL)),
            }
        }
    }
}
