//! A rubber stamp: a word in a double frame, set a little askew.

use bevy_egui::egui::{epaint::TextShape, *};

use crate::{app::ui::theme, kit3d::Typeface};

const ANGLE: f32 = -0.09;

pub struct Stamp<'a> {
    pub word: &'a str,
    pub color: Color32,
    /// The size of the letters.
    pub size: f32,
}

impl Stamp<'_> {
    /// Paints the stamp around `centre`. As `landed` goes from 0 to 1, it comes down on the paper.
    pub fn paint(&self, painter: &Painter, centre: Pos2, landed: f32) {
        let ink = self.color.gamma_multiply(landed);
        let text = painter.layout_no_wrap(self.word.to_uppercase(), theme::font(Typeface::Title, self.size), ink);
        let half = vec2(text.size().x / 2.0 + 0.4 * self.size, 0.72 * self.size);
        let turned = |offset: Vec2| centre + emath::Rot2::from_angle(ANGLE) * offset;
        let frame = |inset: f32, width: f32| {
            let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
            let points = corners.map(|corner| turned(corner * (half - Vec2::splat(inset * self.size))));
            Shape::closed_line(points.into(), (width * self.size, ink))
        };
        let letters = TextShape::new(turned(-text.size() / 2.0), text, ink).with_angle(ANGLE);
        let mut shape = Shape::Vec(vec![frame(0.0, 0.09), frame(0.13, 0.03), letters.into()]);
        let scale = 1.0 + 0.8 * (1.0 - landed).powi(2);
        shape.transform(emath::TSTransform::new(centre.to_vec2() * (1.0 - scale), scale));
        painter.add(shape);
    }

    /// Stamps a row of its own, as wide as `ui`.
    pub fn show(&self, ui: &mut Ui, landed: f32) {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 2.3 * self.size), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, self.word));
        self.paint(ui.painter(), rect.center(), landed);
    }
}
