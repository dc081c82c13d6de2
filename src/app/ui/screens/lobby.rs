//! The screen before a game with a partner. It shows the partner, the bomb and the station's address.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use qrcode::QrCode;

use crate::{
    app::{
        round::{ChoosePartner, ChosenPartner, ChosenSeries, NextSession},
        state::{Notice, Screen},
        ui::{
            UiSystems, theme,
            widgets::{self, page},
        },
    },
    game::PartnerRole,
    station::Station,
    text::count,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_lobby.run_if(in_state(Screen::Lobby)).in_set(UiSystems::Panels));
}

const PARTNERS: [(PartnerRole, &str, &str); 3] = [
    (
        PartnerRole::Expert,
        "A friend is my expert",
        "They open the manual on a phone or laptop on your network. Nothing to install.",
    ),
    (PartnerRole::BotExpert, "A bot is my expert", "You describe each module, and it answers from what you told it."),
    (
        PartnerRole::BotDefuser,
        "I am the expert",
        "A bot has the bomb. You have the manual in your browser, and never see it.",
    ),
];

fn draw_lobby(
    mut contexts: EguiContexts,
    partner: Res<ChosenPartner>,
    (chosen, next): (Res<ChosenSeries>, Res<NextSession>),
    mut commands: Commands,
) -> Result {
    const HEIGHT: f32 = 430.0;
    widgets::dialog(contexts.ctx_mut()?, "lobby", 60, |ui| {
        ui.label(theme::bold("Defuser and expert", theme::TITLE));
        ui.horizontal_top(|ui| {
            widgets::column(ui, egui::vec2(400.0, HEIGHT), |ui| {
                for (role, title, line) in PARTNERS {
                    let is_chosen = partner.role() == Some(role);
                    if widgets::tile(ui, is_chosen, title, line, "").clicked() && !is_chosen {
                        commands.trigger(ChoosePartner(role));
                    }
                }
                page::heading(ui, "The bomb");
                ui.label(chosen.in_words());
                if ui.button("Choose another").clicked() {
                    commands.set_state(Screen::Bombs);
                }
            });
            ui.add_space(20.0);
            widgets::column(ui, egui::vec2(500.0, HEIGHT), |ui| match &*partner {
                ChosenPartner::Expert(station) => human_expert_panel(ui, station),
                ChosenPartner::BotDefuser(host) => bot_defuser_panel(ui, &host.station, &mut commands),
                ChosenPartner::BotExpert => {
                    ui.label("You have no manual and no scratchpad. You talk to the bot, with buttons or in your own words.");
                    ui.label("It cannot see the bomb. It asks for the edgework when it needs it, and a wrong description gets a wrong answer.");
                    ui.label("Start with the number on Shoddy Chess, and read it each square after a solve.");
                }
                ChosenPartner::Nobody => {}
            });
        });
        ui.horizontal(|ui| {
            if let Some(session) = &next.0
                && theme::primary(ui, if session.is_resumed() { "Resume" } else { "Start" }).clicked()
            {
                commands.set_state(Screen::Bomb);
            }
            if widgets::back_button(ui, "Back") {
                commands.set_state(Screen::Menu);
            }
        });
    });
    Ok(())
}

fn human_expert_panel(ui: &mut egui::Ui, station: &Station) {
    let addresses = station.addresses();
    ui.horizontal_top(|ui| {
        qr_code(ui, &addresses[0]);
        ui.vertical(|ui| {
            ui.label("Scan this, or type the address below. Whoever has it can join.");
            let experts = station.experts();
            let joined = if experts == 0 {
                "Nobody has joined yet".to_owned()
            } else {
                format!("{} joined", count(experts, "expert"))
            };
            ui.label(theme::bold(joined, theme::BODY).color(if experts == 0 { theme::AMBER } else { theme::GOOD }));
            let mut is_shared = station.shares_clock();
            if ui.checkbox(&mut is_shared, "Share the clock and strikes").changed() {
                station.share_clock(is_shared);
            }
        });
    });
    addresses.iter().take(3).for_each(|address| widgets::copy_button(ui, address, address));
    ui.label(theme::note(
        "On a call? Your expert runs “zeitnot station” at home, and afterwards you give them the bomb's code.",
    ));
}

fn bot_defuser_panel(ui: &mut egui::Ui, station: &Station, commands: &mut Commands) {
    let address = &station.addresses()[0];
    ui.label("The game is played in your browser. Leave this screen open meanwhile.");
    if theme::primary(ui, "Open the station").clicked() && open::that_detached(address).is_err() {
        commands.write_message(Notice::new("No browser could be opened. Copy the address into one."));
    }
    widgets::copy_button(ui, address, address);
}

fn qr_code(ui: &mut egui::Ui, address: &str) {
    const SIDE: f32 = 240.0;
    const MARGIN: usize = 3;
    let (response, painter) = ui.allocate_painter(egui::Vec2::splat(SIDE), egui::Sense::hover());
    let Ok(code) = QrCode::new(address) else { return };
    let step = SIDE / (code.width() + 2 * MARGIN) as f32;
    // A bare mesh has no soft edges, which would show as a grid between the dots.
    let mut dots = egui::Mesh::default();
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|&(_, color)| color == qrcode::Color::Dark) {
        let corner = egui::vec2((MARGIN + index % code.width()) as f32, (MARGIN + index / code.width()) as f32);
        dots.add_colored_rect(
            egui::Rect::from_min_size(response.rect.min + step * corner, egui::Vec2::splat(step)),
            egui::Color32::BLACK,
        );
    }
    painter.rect_filled(response.rect, 6, egui::Color32::WHITE);
    painter.add(dots);
}
