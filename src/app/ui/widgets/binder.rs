//! The ring binder that holds the paperwork: every screen that is read at leisure is a page of it.

use bevy_egui::egui::*;

use super::layout::{card, child, full_window};
use crate::{
    app::ui::theme::{self, BINDER, BODY, FADED_INK, INK, MANILA, NIGHT, PAPER, PAPER_LINE, PAPER_SHADE},
    kit3d::Typeface,
};

const TAB_HEIGHT: f32 = 34.0;
const BUTTONS_HEIGHT: f32 = 36.0;

pub struct Binder {
    /// The strip above the page, after the title. It is the place for [`tabs`].
    pub top: Ui,
    pub page: Ui,
    /// The row at the foot of the page, which never scrolls away.
    pub buttons: Ui,
}

impl Binder {
    /// Returns the right end of the row of buttons, which is the place for the one that starts a game.
    pub fn right_end(buttons: &mut Ui) -> Ui {
        let room = buttons.available_rect_before_wrap();
        let mut end = buttons
            .new_child(UiBuilder::new().id_salt("end").max_rect(room).layout(Layout::right_to_left(Align::Center)));
        end.spacing_mut().button_padding.x = 48.0;
        end
    }
}

pub fn binder(context: &Context, title: &'static str, add: impl FnOnce(&mut Binder)) {
    full_window(context, title, |ui, cover| {
        let sheet = Rect::from_min_max(cover.min + vec2(24.0, TAB_HEIGHT + 10.0), cover.max - vec2(14.0, 13.0));
        paint_binder(ui.painter(), cover, sheet);
        let row = |ui: &mut Ui, name: &str, rect, align| {
            ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::left_to_right(align)))
        };
        let content = Rect::from_min_max(sheet.min + vec2(34.0, 12.0), sheet.max - vec2(16.0, 8.0));
        let mut top = row(ui, "top", content.with_min_y(cover.top() + 3.0).with_max_y(sheet.top()), Align::Max);
        top.label(theme::title(title, 24.0).color(MANILA));
        top.add_space(16.0);

        use_paper(ui);
        let foot = content.with_min_y(content.bottom() - BUTTONS_HEIGHT);
        ui.painter().hline(foot.x_range(), foot.top() - 6.0, (1.0, PAPER_LINE));
        let page = child(ui, "page", content.with_max_y(foot.top() - 10.0));
        add(&mut Binder { top, page, buttons: row(ui, "buttons", foot, Align::Center) });
    });
}

fn paint_binder(painter: &Painter, cover: Rect, sheet: Rect) {
    let steel = theme::rgb(crate::document::theme::STEEL);
    painter.add(card().shadow.as_shape(cover, 12));
    painter.rect(cover, 12, BINDER, (1.5, BINDER.lerp_to_gamma(NIGHT, 0.6)), StrokeKind::Inside);
    let seam = cover.shrink(5.0);
    let corners = [seam.left_top(), seam.right_top(), seam.right_bottom(), seam.left_bottom(), seam.left_top()];
    painter.extend(Shape::dashed_line(&corners, (1.0, BINDER.lerp_to_gamma(PAPER, 0.22)), 5.0, 4.0));
    for (offset, color) in [(4.0, PAPER_LINE), (2.0, PAPER_SHADE), (0.0, PAPER)] {
        painter.rect_filled(sheet.translate(Vec2::splat(offset)), 3, color);
    }
    for share in [0.16, 0.5, 0.84] {
        let hole = pos2(sheet.left() + 15.0, lerp(sheet.y_range(), share));
        painter.circle_filled(hole, 7.0, BINDER.lerp_to_gamma(NIGHT, 0.6));
        let ring = Rect::from_min_max(pos2(cover.left() + 9.0, hole.y - 3.5), hole + vec2(2.0, 3.5));
        painter.rect_filled(ring.translate(vec2(0.0, 3.0)), 4, Color32::from_black_alpha(70));
        painter.rect_filled(ring, 4, steel.lerp_to_gamma(NIGHT, 0.35));
        painter.rect_filled(ring.shrink(1.0).with_max_y(hole.y), 3, steel);
    }
}

/// Draws the dividers that stand out above a page. The one for `value` is joined to the page.
pub fn tabs<T: PartialEq>(ui: &mut Ui, value: &mut T, options: impl IntoIterator<Item = (T, impl AsRef<str>)>) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for (option, title) in options {
        let (title, is_open) = (title.as_ref(), *value == option);
        let text = ui.painter().layout_no_wrap(title.to_owned(), theme::font(Typeface::Bold, BODY), INK);
        let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 26.0, TAB_HEIGHT), Sense::click());
        let rect = if is_open || response.hovered() { rect } else { rect.with_min_y(rect.top() + 4.0) };
        let fill = if is_open { PAPER } else { MANILA.lerp_to_gamma(BINDER, 0.2) };
        ui.painter().rect_filled(rect, CornerRadius { nw: 8, ne: 8, sw: 0, se: 0 }, fill);
        ui.painter().galley(rect.center() - text.size() / 2.0, text, INK);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_open, title));
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            *value = option;
        }
    }
}

/// Lays a loose sheet of paper over the room that is left, and returns a [`Ui`] that writes on it.
pub fn paper(ui: &mut Ui) -> Ui {
    let sheet = ui.available_rect_before_wrap();
    ui.painter().rect_filled(sheet, 3, PAPER);
    let mut page = child(ui, "paper", sheet.shrink2(vec2(10.0, 8.0)));
    use_paper(&mut page);
    page
}

/// Makes the text and the widgets of `ui` ink on paper. The caller fills the background with [`PAPER`].
fn use_paper(ui: &mut Ui) {
    let scroll = &mut ui.spacing_mut().scroll;
    (scroll.foreground_color, scroll.fade.strength) = (false, 0.0);
    let visuals = ui.visuals_mut();
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (PAPER.lerp_to_gamma(Color32::WHITE, 0.6), PAPER_SHADE);
    visuals.selection.bg_fill = MANILA;
    visuals.selection.stroke = Stroke::new(1.5, INK);
    visuals.weak_text_color = Some(FADED_INK);
    visuals.text_cursor.stroke.color = INK;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, PAPER, PAPER_LINE),
        (&mut widgets.inactive, PAPER_SHADE, PAPER_LINE),
        (&mut widgets.hovered, MANILA, INK),
        (&mut widgets.active, MANILA, INK),
        (&mut widgets.open, PAPER_SHADE, INK),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        (widget.bg_stroke.color, widget.fg_stroke.color) = (edge, INK);
    }
    // This is the colour of a scroll bar's handle, a slider's rail and a box that is not ticked.
    widgets.inactive.bg_fill = PAPER_LINE;
}
