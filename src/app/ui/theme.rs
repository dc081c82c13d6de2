//! The shared colours and fonts, converted for egui.

use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, Res, Result, Single, Window};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::*};

use super::UiSystems;
use crate::{
    app::state::{Settings, fraction},
    document::theme,
    kit3d::{Paint, Typeface},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, apply_theme.in_set(UiSystems::Theme));
}

pub const NIGHT: Color32 = rgb(theme::NIGHT);
pub const PANEL: Color32 = rgb(theme::PANEL);
pub const RAISED: Color32 = rgb(theme::RAISED);
pub const LINE: Color32 = rgb(theme::LINE);
pub const TEXT: Color32 = rgb(theme::TEXT);
pub const MUTED: Color32 = rgb(theme::MUTED);
pub const AMBER: Color32 = rgb(theme::AMBER);
pub const GOOD: Color32 = rgb(theme::GOOD);
pub const BAD: Color32 = rgb(theme::BAD);
pub const PAPER: Color32 = rgb(theme::PAPER);
pub const PAPER_SHADE: Color32 = rgb(theme::PAPER_SHADE);
pub const PAPER_LINE: Color32 = rgb(theme::PAPER_LINE);
pub const INK: Color32 = rgb(theme::INK);
pub const FADED_INK: Color32 = rgb(theme::FADED_INK);
pub const MANILA: Color32 = rgb(theme::MANILA);
pub const BINDER: Color32 = rgb(theme::BINDER);
pub const STAMP_RED: Color32 = rgb(theme::STAMP_RED);
pub const STAMP_GREEN: Color32 = rgb(theme::STAMP_GREEN);

pub use super::icon::Icon;
pub use crate::document::theme::{BODY, HEADING, SMALL, TITLE};

/// Screens are laid out for this size, and scaled to the window.
pub const LAYOUT: Vec2 = vec2(1280.0, 720.0);

pub const fn rgb(rgb: theme::Rgb) -> Color32 {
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
        _ => FontFamily::Name(format!("{typeface:?}").into()),
    }
}

pub fn font(typeface: Typeface, size: f32) -> FontId {
    FontId::new(size, family(typeface))
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(font(Typeface::Bold, size))
}

pub fn title(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(font(Typeface::Title, size))
}

pub fn note(text: impl Into<String>) -> RichText {
    RichText::new(text).size(SMALL).weak()
}

/// Returns whether text can be drawn yet. egui loads fonts one frame after they are set.
pub fn are_fonts_loaded(
    context: Option<Single<&bevy_egui::EguiContextSettings>>,
    mut frames: bevy::prelude::Local<u8>,
) -> bool {
    *frames = frames.saturating_add(u8::from(context.is_some()));
    *frames > 2
}

fn apply_theme(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    settings: Res<Settings>,
    mut is_applied: bevy::prelude::Local<bool>,
) -> Result {
    let context = contexts.ctx_mut()?;
    context.set_zoom_factor(
        (vec2(window.width(), window.height()) / LAYOUT).min_elem().max(0.5) * fraction(settings.ui_scale),
    );
    if !std::mem::replace(&mut *is_applied, true) {
        context.set_fonts(fonts());
        context.set_theme(Theme::Dark);
        context.all_styles_mut(style);
        // On a slow machine, a press and its release can be more than egui's 0.8 seconds apart.
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.input_options.max_click_duration = 3.0;
        });
    }
    Ok(())
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for typeface in Typeface::ALL {
        let name = format!("{typeface:?}");
        // Barlow sits low in its line.
        let y_offset_factor = if matches!(typeface, Typeface::Sans | Typeface::Bold) { -0.04 } else { 0.0 };
        let data = FontData::from_static(typeface.bytes()).tweak(FontTweak { y_offset_factor, ..Default::default() });
        fonts.font_data.insert(name, Arc::new(data));
        let fallbacks = [typeface, Typeface::Icons, Typeface::Signs];
        fonts.families.insert(family(typeface), fallbacks.map(|typeface| format!("{typeface:?}")).into());
    }
    fonts.families.insert(FontFamily::Monospace, fonts.families[&FontFamily::Proportional].clone());
    fonts
}

fn style(style: &mut Style) {
    for (text_style, font) in &mut style.text_styles {
        font.size = if *text_style == TextStyle::Small { SMALL } else { BODY };
    }
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = Vec2::splat(theme::GAP);
    style.spacing.icon_width = 19.0;
    style.spacing.icon_width_inner = 11.0;
    style.spacing.icon_spacing = 7.0;
    style.spacing.button_padding = vec2(13.0, 6.0);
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
        widget.corner_radius = theme::CORNER.into();
        widget.expansion = 0.0;
    }
    // A box that is not ticked, and a slider's rail, must show on a panel.
    widgets.inactive.bg_fill = LINE;
    visuals.window_stroke = Stroke::new(1.0, LINE);
    visuals.weak_text_color = Some(MUTED);
    visuals.text_cursor.stroke.color = AMBER;
    // A blinking cursor would have to wake a window that is at rest.
    visuals.text_cursor.blink = false;
}

/// Draws the highlighted button for the main action of a screen.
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
