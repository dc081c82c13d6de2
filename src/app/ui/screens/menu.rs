//! The main menu.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    app::{
        round::{ChoosePartner, ChooseSeries, NextSession, OpenLobby, StartDrill, StartGame, starter_series},
        scene::FreeArea,
        state::{ModuleCatalog, Overlay, Screen},
        ui::{UiSystems, theme, widgets},
    },
    game::{GameSpec, PartnerRole},
    mission::{CodeError, Plan},
    trainer::{DrillKind, DrillOptions},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_menu.run_if(in_state(Screen::Menu)).in_set(UiSystems::Panels));
}

const WIDTH: f32 = 345.0;
const MARGIN: f32 = 48.0;

#[derive(Default)]
struct CodeField {
    text: String,
    error: Option<CodeError>,
}

fn draw_menu(
    mut contexts: EguiContexts,
    (modules, unfinished): (Res<ModuleCatalog>, Res<NextSession>),
    mut free: ResMut<FreeArea>,
    mut code: Local<CodeField>,
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    let window = context.content_rect();
    free.set_if_neq(FreeArea(Rect::new((WIDTH + 2.0 * MARGIN) / window.width(), 0.06, 0.98, 0.94)));

    egui::Area::new("menu".into()).anchor(egui::Align2::LEFT_CENTER, [MARGIN, 0.0]).show(context, |ui| {
        widgets::card().inner_margin(24).show(ui, |ui| {
            widgets::scroll_if_too_large(ui, 60.0, |ui| {
                ui.set_width(WIDTH - 24.0);
                ui.label(theme::bold("ZEITNOT", 56.0).color(theme::AMBER));
                ui.label("Defuse the bomb.\nKeep the chess game in your head.");
                ui.add_space(12.0);
                ui.vertical_centered_justified(|ui| {
                    ui.spacing_mut().button_padding.y = 7.0;
                    if let Some(session) = &unfinished.0 {
                        let drill = session.game().spec.drill();
                        let what =
                            drill.map_or("your bomb".to_owned(), |drill| format!("“{}”", drill.options.kind.title()));
                        if ui.button(egui::RichText::new(format!("Resume {what}")).color(theme::AMBER)).clicked() {
                            match session.partner() {
                                Some(_) => commands.trigger(OpenLobby),
                                None => commands.set_state(Screen::Bomb),
                            }
                        }
                    }
                    if theme::primary(ui, "Play a bomb").clicked() {
                        commands.trigger(ChooseSeries(starter_series(&modules)));
                    }
                    if ui.button("Missions and free play").clicked() {
                        commands.set_state(Screen::Bombs);
                    }
                    for (title, partner) in
                        [("Play with an expert", PartnerRole::Expert), ("Play with a bot", PartnerRole::BotExpert)]
                    {
                        if ui.button(title).clicked() {
                            commands.trigger(ChoosePartner(partner));
                        }
                    }
                    ui.add_space(8.0);
                    if ui.button("Learn Shoddy Chess").clicked() {
                        commands.trigger(StartDrill::random(DrillOptions::new(DrillKind::FirstGame)));
                    }
                    for (title, screen) in [
                        ("Drills", Screen::Drills),
                        ("Progress", Screen::Progress),
                        ("Play chess against CLUELESS", Screen::ChessLevels),
                    ] {
                        if ui.button(title).clicked() {
                            commands.set_state(screen);
                        }
                    }
                });
                ui.add_space(8.0);
                if let Some(plan) = code.show(ui, &modules) {
                    commands.trigger(StartGame(GameSpec::Bomb(plan)));
                }
                ui.add_space(8.0);
                ui.columns_const(|[open, settings, quit]| {
                    let button = |ui: &mut egui::Ui, title| {
                        ui.vertical_centered_justified(|ui| ui.button(title)).inner.clicked()
                    };
                    if button(open, "Open file") {
                        commands.set_state(Screen::Import);
                    }
                    if button(settings, "Settings") {
                        commands.insert_resource(Overlay::Settings);
                    }
                    if button(quit, "Quit") {
                        commands.write_message(AppExit::Success);
                    }
                });
            })
        });
    });
    Ok(())
}

impl CodeField {
    fn show(&mut self, ui: &mut egui::Ui, modules: &ModuleCatalog) -> Option<Plan> {
        let response = ui.add(widgets::text_field(&mut self.text, "Bomb code, then Enter").margin(8));
        if response.changed() {
            self.error = None;
        }
        if let Some(error) = &self.error {
            ui.label(widgets::error_text(error));
        }
        if !(response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))) {
            return None;
        }
        Plan::from_code(&self.text, modules).map_err(|error| self.error = Some(error)).ok()
    }
}
