//! Measures the panels around the bomb, and tells the camera what they leave free, so that none covers a module.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::app::{
    round::bot_has_bomb,
    scene::FreeArea,
    state::{FocusedSlot, Phase},
    ui::{UiSystems, widgets},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Insets>();
    let setting = set_free_area
        .run_if(is_playing.and_then(not(bot_has_bomb)))
        .after(UiSystems::Overlays)
        .before(UiSystems::Dialog);
    app.add_systems(EguiPrimaryContextPass, setting);
    app.add_systems(OnEnter(Phase::Ending), |mut free: ResMut<FreeArea>| free.0 = Rect::new(0.0, 0.03, 1.0, 0.8));
}

/// The space between a panel and the window's edge.
pub const MARGIN: f32 = 8.0;

pub fn is_playing(phase: Option<Res<State<Phase>>>) -> bool {
    phase.is_some_and(|phase| matches!(**phase, Phase::LeadIn | Phase::Ticking))
}

/// How far the panels reach into the window from each side, in points.
#[derive(Resource, Default)]
pub struct Insets {
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

impl Insets {
    /// Returns the width that is left for a card beside the side panel.
    pub fn card_width(&self, context: &egui::Context) -> f32 {
        context.content_rect().width() - self.right - 2.0 * MARGIN
    }

    /// Shows a card under the bomb.
    pub fn bottom_card(&mut self, context: &egui::Context, name: &'static str, add: impl FnOnce(&mut egui::Ui)) {
        let card = widgets::card().inner_margin(egui::vec2(12.0, 6.0));
        let area = egui::Area::new(name.into()).anchor(egui::Align2::LEFT_BOTTOM, [MARGIN, -MARGIN]);
        let shown = area.show(context, |ui| {
            card.show(ui, |ui| {
                ui.set_width(self.card_width(context) - card.total_margin().sum().x);
                add(ui)
            })
        });
        self.bottom = shown.inner.response.rect.height() + MARGIN;
    }
}

/// Under one module the free area only shrinks, so that a hint that changes its length does not rock the camera.
fn set_free_area(
    mut contexts: EguiContexts,
    (insets, focus): (Res<Insets>, Res<FocusedSlot>),
    mut free: ResMut<FreeArea>,
) -> Result {
    let window = contexts.ctx_mut()?.content_rect();
    let mut area = Rect::new(
        0.0,
        insets.top / window.height(),
        1.0 - insets.right / window.width(),
        1.0 - insets.bottom / window.height(),
    );
    if focus.0.is_some() && !focus.is_changed() && (free.0.min, free.0.max.x) == (area.min, area.max.x) {
        area.max.y = area.max.y.min(free.0.max.y);
    }
    free.set_if_neq(FreeArea(area));
    Ok(())
}
