//! Text fields and forms.

use bevy_egui::egui::*;

use super::Inks;
use crate::{
    app::ui::theme::{note, primary},
    random::Seed,
    text::sentence,
};

/// The longest text that a field accepts. It has room for the code of a bomb of 500 modules.
const MAX_FIELD_CHARS: usize = 2000;

/// Returns a one-line text field as wide as the room that is left.
pub fn text_field<'a>(text: &'a mut String, hint: &str) -> TextEdit<'a> {
    TextEdit::singleline(text).hint_text(hint).margin(7).char_limit(MAX_FIELD_CHARS).desired_width(f32::INFINITY)
}

/// Draws a text field that keeps the focus, and returns its text when Enter is pressed.
pub fn line_input(ui: &mut Ui, line: &mut String, hint: &str) -> (Response, Option<String>) {
    // An automatic id would change with the number of widgets above the field, and the focus would be lost.
    let response = ui.add(text_field(line, hint).id_salt("line input").return_key(None));
    let is_sent = response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    (response, is_sent.then(|| std::mem::take(line)))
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

pub type Row<'a> = &'a mut dyn FnMut(&str, &mut dyn FnMut(&mut Ui));

/// Lays out rows that each have a title and controls. Controls that do not fit go on to another line.
pub fn form(ui: &mut Ui, name: &str, add: impl FnOnce(Row)) {
    const TITLE: Vec2 = vec2(130.0, 32.0);
    ui.push_id(name, |ui| {
        ui.spacing_mut().slider_width = (ui.available_width() - TITLE.x - 100.0).clamp(100.0, 300.0);
        ui.spacing_mut().interact_size.y = TITLE.y;
        add(&mut |title, controls| {
            ui.horizontal_top(|ui| {
                ui.allocate_ui_with_layout(TITLE, Layout::left_to_right(Align::Center), |ui| {
                    ui.set_min_size(TITLE);
                    ui.label(title);
                });
                ui.vertical(|ui| ui.horizontal_wrapped(controls));
            });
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
    match (options, seed) {
        (Ok(options), Ok(seed)) => return is_clicked.then_some((options, seed)),
        (Err(error), _) => error_label(ui, error),
        (_, Err(error)) => error_label(ui, error),
    }
    None
}

pub fn error_label(ui: &mut Ui, error: impl ToString) {
    ui.add(Label::new(note(sentence(error)).color(Inks::of(ui).bad)).wrap());
}
