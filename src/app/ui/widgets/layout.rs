//! Containers that share out the room. No screen has a fixed size: each fits the window, and only its lists scroll.

use bevy_egui::egui::*;

use crate::app::ui::theme::{LINE, PANEL};

/// The space between two columns.
const GUTTER: f32 = 20.0;

/// Whether the interface is enlarged so much that a screen should leave out what it can spare.
pub fn is_compact(context: &Context) -> bool {
    context.content_rect().height() < 590.0 || context.content_rect().width() < 1050.0
}

pub fn card() -> Frame {
    let shadow = Shadow { offset: [0, 4], blur: 18, spread: 0, color: Color32::from_black_alpha(110) };
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, LINE)).corner_radius(8).inner_margin(16).shadow(shadow)
}

/// Shows a modal card in the middle of the window.
pub fn dialog<T>(
    context: &Context,
    name: &str,
    backdrop_alpha: u8,
    add: impl FnOnce(&mut Ui) -> T,
) -> ModalResponse<T> {
    let backdrop = Color32::from_black_alpha(backdrop_alpha);
    Modal::new(Id::new(name)).frame(card().inner_margin(20)).backdrop_color(backdrop).show(context, add)
}

/// Shows an area that fills the window except for a margin. `add` gets its rectangle.
pub(super) fn full_window(context: &Context, name: &'static str, add: impl FnOnce(&mut Ui, Rect)) {
    const LARGEST: Vec2 = vec2(1236.0, 684.0);
    let window = context.content_rect();
    let rect = Rect::from_center_size(window.center(), LARGEST.min(window.size() - Vec2::splat(14.0)));
    Area::new(name.into()).fixed_pos(rect.min).show(context, |ui| {
        ui.allocate_rect(rect, Sense::hover());
        add(ui, rect);
    });
}

/// Shows a dark card that fills the window.
pub fn dark_sheet(context: &Context, name: &'static str, add: impl FnOnce(&mut Ui)) {
    full_window(context, name, |ui, rect| {
        ui.painter().add(card().paint(rect - card().total_margin()));
        add(&mut child(ui, "sheet", rect.shrink(14.0)));
    });
}

/// Returns a top-down [`Ui`] for `rect`, which takes no room from `ui`.
pub fn child(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// Lays out a column of exactly `size`, whatever is put in it.
pub fn column(ui: &mut Ui, size: Vec2, add: impl FnOnce(&mut Ui)) {
    let (rect, _) = ui.allocate_exact_size(size.max(Vec2::ZERO), Sense::hover());
    add(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))));
}

/// Divides the room that is left into a column of `left_width` and another beside it.
pub fn split(ui: &mut Ui, left_width: f32) -> [Ui; 2] {
    let room = ui.available_rect_before_wrap();
    let edge = room.left() + left_width;
    [child(ui, "left", room.with_max_x(edge)), child(ui, "right", room.with_min_x(edge + GUTTER))]
}

/// Puts what `add` draws at the bottom of the room that is left, and returns the room above it.
pub fn footer(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui)) -> Ui {
    let (id, room) = (ui.id().with(name), ui.available_rect_before_wrap());
    let height = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let mut below = child(ui, name, room.with_min_y(room.bottom() - height));
    add(&mut below);
    let measured = below.min_rect().height();
    if (measured - height).abs() > 0.6 {
        ui.data_mut(|data| data.insert_temp(id, measured));
        ui.ctx().request_discard("a footer has changed its height");
    }
    let bottom = (room.bottom() - height - ui.spacing().item_spacing.y).max(room.top());
    child(ui, &format!("above {name}"), room.with_max_y(bottom))
}

/// Shows a scroll area in the remaining room. The page keys scroll it, and it follows the focus.
pub fn scroll<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let pages = ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
    let page = 0.8 * ui.available_height();
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.scroll_with_delta(vec2(0.0, pages * page));
        let result = add(ui);
        keep_focus_in_view(ui);
        result
    });
    area.inner
}

fn keep_focus_in_view(ui: &Ui) {
    let focused = ui.memory(Memory::focused);
    let has_moved = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), focused) != focused);
    let widget = focused.filter(|_| has_moved).and_then(|id| ui.ctx().read_response(id));
    if let Some(widget) =
        widget.filter(|widget| widget.layer_id == ui.layer_id() && ui.min_rect().contains_rect(widget.rect))
    {
        ui.scroll_to_rect(widget.rect.expand(12.0), None);
    }
}

/// Lays out `items` row by row, in as many columns of at least `min_width` as fit. `add` gets the width of one.
pub fn grid<T>(ui: &mut Ui, min_width: f32, items: &[T], mut add: impl FnMut(&mut Ui, &T, f32)) {
    let gap = ui.spacing().item_spacing.x;
    let columns = (((ui.available_width() + gap) / (min_width + gap)) as usize).max(1);
    let width = ((ui.available_width() + gap) / columns as f32 - gap).floor();
    for row in items.chunks(columns) {
        ui.horizontal_top(|ui| row.iter().for_each(|item| add(ui, item, width)));
    }
}

/// Lays out two equal columns, or one above the other if there is too little room. Calls `add` for each.
pub fn two_columns(ui: &mut Ui, mut add: impl FnMut(&mut Ui, Half)) {
    if ui.available_width() < 860.0 {
        ui.scope(|ui| add(ui, Half::First));
        ui.scope(|ui| add(ui, Half::Second));
        return;
    }
    ui.spacing_mut().item_spacing.x += GUTTER;
    ui.columns_const(|[left, right]| {
        for (ui, half) in [(left, Half::First), (right, Half::Second)] {
            ui.spacing_mut().item_spacing.x -= GUTTER;
            // egui's columns would stretch each line of text to fill them.
            ui.with_layout(Layout::top_down(Align::Min), |ui| add(ui, half));
        }
    });
    ui.spacing_mut().item_spacing.x -= GUTTER;
}

#[derive(Clone, Copy)]
pub enum Half {
    First,
    Second,
}
