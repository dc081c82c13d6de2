//! The manual beside the bomb. It turns to the page of the module that the player moves in on.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui, input::egui_wants_any_keyboard_input};

use super::{UiSystems, page, theme};
use crate::{
    app::{Phase, Screen, bomb::Grip, round::Round},
    manual::Page,
    parts::{LiveBomb, ModuleFace},
};

pub fn plugin(app: &mut App) {
    let playing = || in_state(Phase::LeadIn).or_else(in_state(Phase::Ticking));
    app.insert_resource(ManualPanel { open: true, pages: Vec::new(), page: 0, notes: String::new() });
    app.add_systems(OnEnter(Screen::Bomb), gather_pages);
    app.add_systems(Update, (toggle.run_if(not(egui_wants_any_keyboard_input)), follow_focus).run_if(playing()));
    app.add_systems(EguiPrimaryContextPass, draw_manual.run_if(playing()).in_set(UiSystems::Panels));
}

const WIDTH: f32 = 500.0;
const MARGIN: f32 = 10.0;

#[derive(Resource)]
pub struct ManualPanel {
    pub open: bool,
    pages: Vec<Page>,
    page: usize,
    notes: String,
}

impl ManualPanel {
    /// How much of the window it takes.
    pub fn width(&self) -> f32 {
        if self.open { WIDTH + MARGIN } else { 0.0 }
    }
}

fn gather_pages(round: Res<Round>, mut manual: ResMut<ManualPanel>) {
    let pages = [Page::of_bomb()].into_iter().chain(round.0.kinds().into_iter().map(Page::of_module)).collect();
    *manual = ManualPanel { open: manual.open, pages, page: 0, notes: String::new() };
}

fn toggle(keys: Res<ButtonInput<KeyCode>>, mut manual: ResMut<ManualPanel>) {
    manual.open ^= keys.just_pressed(KeyCode::KeyM);
}

fn follow_focus(
    bomb: Res<LiveBomb>,
    grip: Single<&Grip>,
    faces: Query<&ModuleFace>,
    mut manual: ResMut<ManualPanel>,
    mut followed: Local<Option<Entity>>,
) {
    if std::mem::replace(&mut *followed, grip.focus) != grip.focus
        && let Some(face) = grip.focus.and_then(|face| faces.get(face).ok())
        && let Some(page) = manual.pages.iter().position(|page| page.title == bomb.module(face.0).info.name)
    {
        manual.page = page;
    }
}

fn draw_manual(mut contexts: EguiContexts, manual: ResMut<ManualPanel>) -> Result {
    const NOTES_HEIGHT: f32 = 70.0;
    let ManualPanel { open: true, pages, page, notes } = manual.into_inner() else { return Ok(()) };
    let context = contexts.ctx_mut()?;
    let size = egui::vec2(WIDTH, context.content_rect().height() - 2.0 * MARGIN) - theme::card().total_margin().sum();
    egui::Area::new("manual".into()).anchor(egui::Align2::RIGHT_TOP, [-MARGIN, MARGIN]).show(context, |ui| {
        theme::card().show(ui, |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().button_padding.x = 9.0;
                ui.spacing_mut().item_spacing.x = 4.0;
                for (index, Page { title, .. }) in pages.iter().enumerate() {
                    ui.selectable_value(page, index, title);
                }
            });
            ui.separator();
            let Page { title, blocks } = &pages[*page];
            let text = egui::ScrollArea::vertical().id_salt(title).auto_shrink(false);
            text.max_height(ui.available_height() - NOTES_HEIGHT - 8.0).show(ui, |ui| page::blocks(ui, blocks));
            egui::ScrollArea::vertical().id_salt("notes").max_height(NOTES_HEIGHT).show(ui, |ui| {
                let field = egui::TextEdit::multiline(notes).hint_text("Your notes").desired_rows(3).margin(8);
                ui.add(field.desired_width(f32::INFINITY));
            });
        });
    });
    Ok(())
}
