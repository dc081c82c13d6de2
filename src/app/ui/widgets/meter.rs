//! The bar that shows how loud the microphone is.

use bevy_egui::egui::*;

use super::{Inks, page};

/// `level` is from 0 to 1. The bar is dull unless the sound is being recorded.
pub fn level_meter(ui: &mut Ui, width: f32, level: f32, is_recording: bool) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 10.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::ProgressIndicator, true, "The microphone's level"));
    page::bar(ui, rect, level, if is_recording { Inks::of(ui).good } else { Inks::of(ui).muted });
}
