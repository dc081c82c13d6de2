//! Colours, type and the few widgets that every screen is made of.

use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, Result, Single, Window};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::*};

use super::UiSystems;
use crate::{
    dice::Seed,
    look,
    parts::{Paint, Typeface},
    text::capitalised,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, dress.in_set(UiSystems::Theme));
}

pub const NIGHT: Color32 = rgb(look::NIGHT);
pub const PANEL: Color32 = rgb(look::PANEL);
pub const RAISED: Color32 = rgb(look::RAISED);
pub const LINE: Color32 = rgb(look::LINE);
pub const TEXT: Color32 = rgb(look::TEXT);
pub const MUTED: Color32 = rgb(look::MUTED);
pub const AMBER: Color32 = rgb(look::AMBER);
pub const GOOD: Color32 = rgb(look::GOOD);
pub const BAD: Color32 = rgb(look::BAD);

pub use crate::look::{BODY, HEADING, SMALL, TITLE};

/// Screens are laid out for this size, and scaled to the window.
const LAYOUT: Vec2 = vec2(1280.0, 720.0);

pub const fn rgb(rgb: look::Rgb) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn color(paint: Paint) -> Color32 {
    let [red, green, blue] = paint.rgb();
    Color32::from_rgb(red, green, blue)
}

fn family(typeface: Typeface) -> FontFamily {
    match typeface {
        Typeface::Sans => FontFamily::Proportional,
        Typeface::Bold => FontFamily::Name("bold".into()),
        Typeface::Segments => FontFamily::Name("segments".into()),
    }
}

pub fn font(typeface: Typeface, size: f32) -> FontId {
    FontId::new(size, family(typeface))
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(font(Typeface::Bold, size))
}

pub fn note(text: impl Into<String>) -> RichText {
    RichText::new(text).size(SMALL).color(MUTED)
}

pub fn card() -> Frame {
    let shadow = Shadow { offset: [0, 4], blur: 18, spread: 0, color: Color32::from_black_alpha(110) };
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, LINE)).corner_radius(10).inner_margin(16).shadow(shadow)
}

/// A card in the middle of the window, with everything else out of reach.
pub fn dialog(name: &str, veil: u8) -> Modal {
    Modal::new(Id::new(name)).frame(card().inner_margin(24)).backdrop_color(Color32::from_black_alpha(veil))
}

/// A card that fills the window but for a margin.
pub fn sheet(context: &Context, name: &'static str, add: impl FnOnce(&mut Ui)) {
    const SIZE: Vec2 = vec2(1190.0, 650.0);
    Area::new(name.into()).anchor(Align2::CENTER_CENTER, Vec2::ZERO).show(context, |ui| {
        card().inner_margin(20).show(ui, |ui| column(ui, SIZE, add));
    });
}

/// Takes exactly `size`, whatever is put in it.
pub fn column(ui: &mut Ui, size: Vec2, add: impl FnOnce(&mut Ui)) {
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    add(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))));
}

/// A line of text that is sent with Enter, and keeps the keyboard.
pub fn entry(ui: &mut Ui, line: &mut String, hint: &str) -> (Response, Option<String>) {
    let field = TextEdit::singleline(line).hint_text(hint).margin(7).char_limit(2000).return_key(None);
    let response = ui.add(field.desired_width(f32::INFINITY));
    let is_sent = response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    (response, is_sent.then(|| std::mem::take(line)))
}

/// A row of buttons of which one is down.
pub fn choice<T: PartialEq>(ui: &mut Ui, value: &mut T, options: impl IntoIterator<Item = (T, impl Into<String>)>) {
    for (option, title) in options {
        if ui.add(Button::selectable(*value == option, title.into()).frame_when_inactive(true)).clicked() {
            *value = option;
        }
    }
}

pub type Row<'a> = &'a mut dyn FnMut(&str, &mut dyn FnMut(&mut Ui));

/// Rows of a title and its controls.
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
    ui.add(TextEdit::singleline(seed).hint_text("Random").margin(7).char_limit(20).desired_width(200.0));
}

pub fn read_seed(text: &str) -> std::result::Result<Seed, String> {
    let seed = if text.trim().is_empty() { Ok(Seed::fresh()) } else { text.trim().parse().map(Seed) };
    seed.map_err(|_| "the seed is a whole number, or empty for a new game each time".to_owned())
}

pub fn complaint(cause: impl ToString) -> RichText {
    note(format!("{}.", capitalised(&cause.to_string()))).color(BAD)
}

/// A large button with a title, a line under it, and a remark on the right.
pub fn tile(ui: &mut Ui, is_lit: bool, title: &str, line: &str, remark: &str) -> Response {
    let response = ui.add_sized([ui.available_width(), 70.0], Button::selectable(is_lit, "").frame_when_inactive(true));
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

/// The button that most players want.
pub fn primary(ui: &mut Ui, text: &str) -> Response {
    ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.weak_bg_fill = AMBER;
        widgets.hovered.weak_bg_fill = AMBER.lerp_to_gamma(Color32::WHITE, 0.3);
        widgets.active.weak_bg_fill = AMBER.lerp_to_gamma(Color32::WHITE, 0.5);
        ui.button(bold(text, BODY).color(NIGHT))
    })
    .inner
}

/// Fonts arrive one frame after they are set.
pub fn is_ready(
    context: Option<Single<&bevy_egui::EguiContextSettings>>,
    mut frames: bevy::prelude::Local<u8>,
) -> bool {
    *frames = frames.saturating_add(u8::from(context.is_some()));
    *frames > 2
}

fn dress(mut contexts: EguiContexts, window: Single<&Window>, mut dressed: bevy::prelude::Local<bool>) -> Result {
    let context = contexts.ctx_mut()?;
    context.set_zoom_factor((vec2(window.width(), window.height()) / LAYOUT).min_elem().max(0.5));
    if !std::mem::replace(&mut *dressed, true) {
        context.set_fonts(fonts());
        context.set_theme(Theme::Dark);
        context.all_styles_mut(style);
        context.options_mut(|options| options.zoom_with_keyboard = false);
    }
    Ok(())
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for typeface in Typeface::ALL {
        let name = format!("{typeface:?}");
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(typeface.bytes())));
        fonts.families.insert(family(typeface), vec![name, format!("{:?}", Typeface::Sans)]);
    }
    fonts.families.insert(FontFamily::Monospace, fonts.families[&FontFamily::Proportional].clone());
    fonts
}

fn style(style: &mut Style) {
    for (text_style, font) in &mut style.text_styles {
        font.size = if *text_style == TextStyle::Small { SMALL } else { BODY };
    }
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = Vec2::splat(look::GAP);
    style.spacing.button_padding = vec2(13.0, 7.0);
    style.spacing.scroll = style::ScrollStyle { bar_width: 7.0, foreground_color: true, ..style::ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    (visuals.window_fill, visuals.panel_fill, visuals.extreme_bg_color) = (PANEL, PANEL, NIGHT);
    visuals.selection.bg_fill = AMBER.lerp_to_gamma(PANEL, 0.72);
    visuals.selection.stroke = Stroke::new(1.0, AMBER);
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, LINE),
        (&mut widgets.inactive, RAISED, LINE),
        (&mut widgets.hovered, LINE, AMBER),
        (&mut widgets.active, LINE, AMBER),
        (&mut widgets.open, RAISED, AMBER),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.fg_stroke = Stroke::new(1.5, TEXT);
        widget.corner_radius = look::CORNER.into();
        widget.expansion = 0.0;
    }
}
