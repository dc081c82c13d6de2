//! The few widgets that every screen is made of.

pub mod board;
pub mod page;
mod table;

use bevy_egui::egui::*;

use super::theme::{AMBER, BAD, BODY, LAYOUT, LINE, PANEL, SMALL, TEXT, bold, font, note, primary};
use crate::{kit3d::Typeface, random::Seed, text::sentence};

/// The longest text that a field accepts. It has room for the code of a bomb of 500 modules.
const MAX_FIELD_CHARS: usize = 2000;

pub fn card() -> Frame {
    let shadow = Shadow { offset: [0, 4], blur: 18, spread: 0, color: Color32::from_black_alpha(110) };
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, LINE)).corner_radius(10).inner_margin(16).shadow(shadow)
}

/// Shows a modal card in the middle of the window.
pub fn dialog<T>(
    context: &Context,
    name: &str,
    backdrop_alpha: u8,
    add: impl FnOnce(&mut Ui) -> T,
) -> ModalResponse<T> {
    let modal = Modal::new(Id::new(name))
        .frame(card().inner_margin(24))
        .backdrop_color(Color32::from_black_alpha(backdrop_alpha));
    modal.show(context, |ui| scroll_if_too_large(ui, 60.0, add))
}

const SHEET: Vec2 = vec2(1190.0, 650.0);
const SHEET_MARGIN: f32 = 52.0;

/// Shows a card that fills the window except for a margin.
pub fn sheet(context: &Context, name: &'static str, add: impl FnOnce(&mut Ui)) {
    centred(context, name, |ui| scroll_if_too_large(ui, SHEET_MARGIN, |ui| column(ui, SHEET, add)));
}

/// Shows a sheet that shrinks with the window, for content that adapts to the room that it gets.
pub fn fitted_sheet(context: &Context, name: &'static str, add: impl FnOnce(&mut Ui)) {
    let room = context.content_rect().size() - Vec2::splat(SHEET_MARGIN);
    centred(context, name, |ui| column(ui, SHEET.min(room), add));
}

fn centred(context: &Context, name: &'static str, add: impl FnOnce(&mut Ui)) {
    let area = Area::new(name.into()).anchor(Align2::CENTER_CENTER, Vec2::ZERO);
    area.show(context, |ui| card().inner_margin(20).show(ui, add));
}

/// Scrolls in the room that is left above a last row of buttons.
pub fn scroll_above_buttons(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui)) {
    column(ui, ui.available_size() - vec2(0.0, 42.0), |ui| scroll(ui, name, add));
}

/// Makes the content scroll if an enlarged interface no longer fits in the window.
pub fn scroll_if_too_large<T>(ui: &mut Ui, margin: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    let window = ui.ctx().content_rect().size();
    if window.x > LAYOUT.x - 2.0 && window.y > LAYOUT.y - 2.0 {
        return add(ui);
    }
    let room = window - Vec2::splat(margin);
    let area =
        ScrollArea::both().max_width(room.x).max_height(room.y).min_scrolled_width(room.x).min_scrolled_height(room.y);
    area.show(ui, |ui| keep_focus_in_view(ui, add)).inner
}

fn keep_focus_in_view<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    let result = add(ui);
    let focused = ui.memory(Memory::focused);
    let has_moved = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), focused) != focused);
    let widget = focused.filter(|_| has_moved).and_then(|id| ui.ctx().read_response(id));
    if let Some(widget) =
        widget.filter(|widget| widget.layer_id == ui.layer_id() && ui.min_rect().contains_rect(widget.rect))
    {
        ui.scroll_to_rect(widget.rect.expand(12.0), None);
    }
    result
}

/// Shows a scroll area in the remaining room. The page keys scroll it, and it follows the focus.
pub fn scroll<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let pages = ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
    let page = 0.8 * ui.available_height();
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
        ui.scroll_with_delta(vec2(0.0, pages * page));
        keep_focus_in_view(ui, add)
    });
    area.inner
}

/// Draws the button that leaves a screen. Returns whether it was clicked or Esc was pressed.
pub fn back_button(ui: &mut Ui, title: &str) -> bool {
    ui.button(title).clicked() || ui.input(|input| input.key_pressed(Key::Escape))
}

/// Focuses `field`, and puts its cursor after `text`.
pub fn focus_at_end(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(text::CCursorRange::one(text::CCursor::new(text.chars().count()))));
    state.store(&field.ctx, field.id);
    if !field.has_focus() {
        field.request_focus();
    }
}

/// Lays out a column of exactly `size`, whatever is put in it.
pub fn column(ui: &mut Ui, size: Vec2, add: impl FnOnce(&mut Ui)) {
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    add(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))));
}

/// Draws a text field that keeps the focus, and returns its text when Enter is pressed.
pub fn line_input(ui: &mut Ui, line: &mut String, hint: &str) -> (Response, Option<String>) {
    // An automatic id would change with the number of widgets above the field, and the focus would be lost.
    let response = ui.add(text_field(line, hint).id_salt("line input").return_key(None));
    let is_sent = response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    (response, is_sent.then(|| std::mem::take(line)))
}

/// Lays out two equal columns, or one above the other if there is too little room. Calls `add` for each.
pub fn two_columns(ui: &mut Ui, mut add: impl FnMut(&mut Ui, Half)) {
    const GUTTER: f32 = 24.0;
    if ui.available_width() < 1000.0 {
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
}

#[derive(Clone, Copy)]
pub enum Half {
    First,
    Second,
}

/// Draws a row of buttons, of which the one for `value` is selected.
pub fn toggle_group<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
) {
    for (option, title) in options {
        if ui.add(Button::selectable(*value == option, title.into()).frame_when_inactive(true)).clicked() {
            *value = option;
        }
    }
}

pub type Row<'a> = &'a mut dyn FnMut(&str, &mut dyn FnMut(&mut Ui));

/// Lays out rows that each have a title and controls.
pub fn form(ui: &mut Ui, name: &str, add: impl FnOnce(Row)) {
    ui.spacing_mut().slider_width = 280.0;
    ui.spacing_mut().interact_size.y = 32.0;
    Grid::new(name).spacing([16.0, 12.0]).show(ui, |ui| {
        add(&mut |title, controls| {
            ui.label(title);
            ui.horizontal(controls);
            ui.end_row();
        });
    });
}

pub fn seed_field(ui: &mut Ui, seed: &mut String) {
    ui.add(text_field(seed, "Random").char_limit(20).desired_width(200.0));
}

#[derive(Debug, PartialEq, thiserror::Error)]
enum SeedError {
    #[error("the seed must be a whole number, or empty for a random one")]
    NotANumber,
}

fn parse_seed(text: &str) -> Result<Seed, SeedError> {
    if text.trim().is_empty() {
        Ok(Seed::fresh())
    } else {
        text.trim().parse().map(Seed).map_err(|_| SeedError::NotANumber)
    }
}

/// Draws the Start button of a form, and returns its values on a click. While either is wrong, it shows the error.
pub fn start_button<T>(ui: &mut Ui, options: Result<T, impl ToString>, seed: &str) -> Option<(T, Seed)> {
    let seed = parse_seed(seed);
    let is_clicked = ui.add_enabled_ui(options.is_ok() && seed.is_ok(), |ui| primary(ui, "Start")).inner.clicked();
    let error = match (options, seed) {
        (Ok(options), Ok(seed)) => return is_clicked.then_some((options, seed)),
        (Err(error), _) => error_text(error),
        (_, Err(error)) => error_text(error),
    };
    ui.add(Label::new(error).wrap());
    None
}

/// Returns a one-line text field as wide as the room that is left.
pub fn text_field<'a>(text: &'a mut String, hint: &str) -> TextEdit<'a> {
    TextEdit::singleline(text).hint_text(hint).margin(7).char_limit(MAX_FIELD_CHARS).desired_width(f32::INFINITY)
}

pub fn error_text(error: impl ToString) -> RichText {
    note(sentence(error)).color(BAD)
}

/// Draws a large button with a title, a line under it, and a remark on the right.
pub fn tile(ui: &mut Ui, is_selected: bool, title: &str, line: &str, remark: &str) -> Response {
    let response =
        ui.add_sized([ui.available_width(), 70.0], Button::selectable(is_selected, "").frame_when_inactive(true));
    let mut inside = ui.new_child(
        UiBuilder::new().max_rect(response.rect.shrink2(vec2(14.0, 9.0))).layout(Layout::top_down(Align::Min)),
    );
    inside.spacing_mut().item_spacing.y = 3.0;
    inside.painter().text(inside.max_rect().right_top(), Align2::RIGHT_TOP, remark, font(Typeface::Sans, SMALL), AMBER);
    inside.label(bold(title, BODY));
    inside.label(note(line).color(TEXT));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, title));
    response
}

/// Returns whether `key` was pressed while no widget has the focus.
pub fn is_pressed(ui: &Ui, key: Key) -> bool {
    ui.memory(Memory::focused).is_none() && ui.input(|input| input.key_pressed(key))
}

pub fn copy_button(ui: &mut Ui, title: &str, text: &str) {
    const MAX_TITLE_CHARS: usize = 52;
    let title =
        title.char_indices().nth(MAX_TITLE_CHARS).map_or(title.to_owned(), |(end, _)| format!("{}…", &title[..end]));
    if ui.button(note(title).color(TEXT)).on_hover_text("Click to copy").clicked() {
        ui.ctx().copy_text(text.to_owned());
    }
}
