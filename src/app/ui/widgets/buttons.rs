//! Buttons, and the keys that stand in for them.

use bevy_egui::egui::*;

use super::Inks;
use crate::{
    app::ui::theme::{self, HEADING, Icon, SMALL},
    kit3d::Typeface,
};

/// Makes the buttons of `ui` small and close together.
pub fn use_small_buttons(ui: &mut Ui) {
    ui.spacing_mut().button_padding = vec2(7.0, 3.0);
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    ui.spacing_mut().interact_size = vec2(20.0, 24.0);
    ui.style_mut().text_styles.insert(TextStyle::Button, theme::font(Typeface::Sans, SMALL));
}

/// Draws the button that leaves a screen. Returns whether it was clicked, or Esc was pressed outside a text field.
pub fn back_button(ui: &mut Ui, title: &str) -> bool {
    let id = Id::new("was typing");
    // egui has taken the focus away by the time that Esc is seen here.
    let is_typing = ui.ctx().text_edit_focused();
    let was_typing = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<bool>(id), is_typing));
    ui.button(title).clicked() || (!was_typing && ui.input(|input| input.key_pressed(Key::Escape)))
}

/// Draws a button with only an icon. `name` is for its tooltip and for screen readers.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let response = ui.button(icon.to_string());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), name));
    response.on_hover_text(name)
}

/// Draws a row of buttons, of which the one for `value` is selected.
pub fn toggle_group<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
) {
    for (option, title) in options {
        let button = Button::selectable(*value == option, title.into()).frame_when_inactive(true);
        if ui.add(button.wrap_mode(TextWrapMode::Extend)).clicked() {
            *value = option;
        }
    }
}

/// Draws a large button with a title, a line under it, and a remark on the right.
pub fn tile(ui: &mut Ui, is_selected: bool, title: &str, line: &str, remark: &str) -> Response {
    const PADDING: Vec2 = vec2(14.0, 9.0);
    let (inks, width) = (Inks::of(ui), ui.available_width());
    let heading = ui.painter().layout_no_wrap(title.to_owned(), theme::font(Typeface::Bold, HEADING), inks.text);
    let small = theme::font(Typeface::Sans, SMALL);
    let body = ui.painter().layout(line.to_owned(), small, inks.text, width - 2.0 * PADDING.x);
    let size = vec2(width, heading.size().y + body.size().y + 2.0 * PADDING.y + 2.0);
    let response = ui.add_sized(size, Button::selectable(is_selected, "").frame_when_inactive(true));
    let inside = response.rect.shrink2(PADDING);
    ui.painter().text(inside.right_top(), Align2::RIGHT_TOP, remark, theme::font(Typeface::Bold, SMALL), inks.accent);
    ui.painter().galley(inside.left_bottom() - vec2(0.0, body.size().y), body, inks.text);
    ui.painter().galley(inside.min, heading, inks.text);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_selected, title));
    response
}

/// Draws a tile that turns `is_on` on and off.
pub fn switch(ui: &mut Ui, is_on: &mut bool, title: &str, line: &str) {
    *is_on ^= tile(ui, *is_on, title, line, if *is_on { "On" } else { "Off" }).clicked();
}

/// Returns whether `key` was pressed while no widget has the focus.
pub fn is_pressed(ui: &Ui, key: Key) -> bool {
    ui.memory(Memory::focused).is_none() && ui.input(|input| input.key_pressed(key))
}

/// Draws a button that copies `text`, and then shows a tick.
pub fn copy_button(ui: &mut Ui, title: &str, text: &str) {
    let (id, copied) = (Id::new("last copied"), Id::new(text));
    let icon = if ui.data(|data| data.get_temp(id)) == Some(copied) { Icon::Check } else { Icon::Copy };
    let response = ui.add(Button::new(RichText::new(format!("{icon}  {title}")).size(SMALL)).truncate());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, title));
    if response.clicked() {
        ui.ctx().copy_text(text.to_owned());
        ui.data_mut(|data| data.insert_temp(id, copied));
    }
}
