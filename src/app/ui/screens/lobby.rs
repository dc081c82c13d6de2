//! The screen before a game with a partner. It shows the partner, the bomb and the station's address.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use qrcode::QrCode;

use super::voice_settings;
use crate::{
    app::{
        round::{ChoosePartner, ChosenPartner, ChosenSeries, HostBotAtStation, NextSession},
        state::{OpenAddress, Overlay, Screen, Settings, Site},
        ui::{
            UiSystems,
            theme::{self, Icon},
            widgets::{self, Binder, Inks, page},
        },
    },
    bots::{DefuserStyle, Pace},
    game::PartnerRole,
    kit3d::Typeface,
    random::RuleSeed,
    station::Station,
    text::{Named, capitalised, count},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_lobby.run_if(in_state(Screen::Lobby)).in_set(UiSystems::Panels));
}

const PARTNERS: [(PartnerRole, &str, &str); 3] = [
    (PartnerRole::Expert, "A friend is my expert", "They open the manual on a phone or a laptop. Nothing to install."),
    (PartnerRole::BotExpert, "A bot is my expert", "You describe each module, and it answers from what you told it."),
    (PartnerRole::BotDefuser, "I am the expert", "A bot has the bomb. You have the manual, and never see it."),
];

const WITH_EXPERT_ON_CALL: [&str; 3] = [
    "Your expert scans this, or opens the address below.",
    "Talk in the room or on a call. Their page never sees the bomb.",
    "Afterwards, send them the link from your debrief. It shows what the bomb held, beside what they wrote.",
];

const WITH_BOT_EXPERT: [&str; 3] = [
    "You have no manual and no scratchpad. You talk to the bot, with buttons or in your own words.",
    "It cannot see the bomb. It asks for the edgework when it needs it, and a wrong description gets a wrong answer.",
    "Start with the number on Shoddy Chess, and read it each square after a solve.",
];

const WITH_BOT_DEFUSER: [&str; 3] = [
    "Ask the bot what it sees, or about the edgework, in your own words.",
    "Look the answer up, and tell it what to do. It does exactly as you say, right or wrong.",
    "It reads out Shoddy Chess after each solve, and looks after the needy modules by itself.",
];

fn draw_lobby(
    mut contexts: EguiContexts,
    (partner, site): (Res<ChosenPartner>, Option<Res<Site>>),
    (chosen, next): (Res<ChosenSeries>, Res<NextSession>),
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) -> Result {
    widgets::binder(contexts.ctx_mut()?, "Rehearse", |Binder { page, buttons, .. }| {
        let width = page.available_width();
        let [mut left, mut right] = widgets::split(page, 0.42 * width);
        widgets::scroll(&mut left, "partners", |ui| {
            for (role, title, line) in PARTNERS {
                let is_chosen = partner.role() == Some(role);
                if widgets::tile(ui, is_chosen, title, line, "").clicked() && !is_chosen {
                    commands.trigger(ChoosePartner(role));
                }
            }
            if matches!(*partner, ChosenPartner::BotExpert | ChosenPartner::BotDefuser) {
                let mut is_on = settings.voice.enabled;
                voice_settings::bot_switch(ui, &mut is_on);
                let has_changed =
                    settings.reborrow().map_unchanged(|settings| &mut settings.voice.enabled).set_if_neq(is_on);
                if has_changed && is_on && voice_settings::needs_download(&settings.voice) {
                    commands.insert_resource(Overlay::Voice);
                }
            }
            page::heading(ui, "The bomb");
            ui.label(chosen.in_words());
        });
        widgets::scroll(&mut right, "partner", |ui| {
            if let Some(role) = partner.role().filter(|_| !widgets::is_compact(ui.ctx())) {
                seats(ui, role);
            }
            match &*partner {
                ChosenPartner::Expert(station) => human_expert_panel(ui, station),
                ChosenPartner::ExpertOnCall => {
                    site.iter().for_each(|site| expert_on_call_panel(ui, site, chosen.plan().rule_seed))
                }
                ChosenPartner::BotExpert => steps(ui, "You have the bomb", &WITH_BOT_EXPERT),
                ChosenPartner::BotDefuser => {
                    steps(ui, "You have the manual", &WITH_BOT_DEFUSER);
                    let style = defuser_style(ui, settings.bot_defuser);
                    settings.reborrow().map_unchanged(|settings| &mut settings.bot_defuser).set_if_neq(style);
                    if site.is_none() && ui.button("Use a browser instead").clicked() {
                        commands.trigger(HostBotAtStation);
                    }
                }
                ChosenPartner::BotDefuserAtStation(host) => station_panel(ui, &host.station, &mut commands),
                ChosenPartner::Nobody => {}
            }
        });
        if widgets::back_button(buttons, "Back") {
            commands.set_state(Screen::Menu);
        }
        if buttons.button("Choose another bomb").clicked() {
            commands.set_state(Screen::Bombs);
        }
        if let Some(session) = &next.0
            && theme::primary(&mut Binder::right_end(buttons), if session.is_resumed() { "Resume" } else { "Start" })
                .clicked()
        {
            commands.set_state(Screen::Bomb);
        }
    });
    Ok(())
}

/// Offers the settings that make the bot defuser more like a person, and returns them as they now are.
fn defuser_style(ui: &mut egui::Ui, mut style: DefuserStyle) -> DefuserStyle {
    const CHANCES: [(u8, &str); 4] = [(0, "Never"), (5, "1 in 20"), (10, "1 in 10"), (25, "1 in 4")];
    widgets::form(ui, "defuser style", |row| {
        row("Its pace", &mut |ui| {
            widgets::toggle_group(ui, &mut style.pace, Pace::ALL.iter().map(|&pace| (pace, capitalised(pace.name()))))
        });
        row("Misread squares", &mut |ui| widgets::toggle_group(ui, &mut style.misread_percent, CHANCES));
    });
    style
}

/// Draws who has the bomb and who has the manual.
fn seats(ui: &mut egui::Ui, role: PartnerRole) {
    let (you, bot) = ((Icon::Person, "You"), (Icon::Bot, "The bot"));
    let (defuser, expert) = match role {
        PartnerRole::Expert => (you, (Icon::Phone, "Your friend")),
        PartnerRole::BotExpert => (you, bot),
        PartnerRole::BotDefuser => (bot, you),
    };
    let (rect, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 150.0), egui::Sense::hover());
    let (painter, inks) = (ui.painter(), Inks::of(ui));
    let write = |across: f32, down: f32, text: String, size, color| {
        painter.text(
            rect.lerp_inside([across, down]),
            egui::Align2::CENTER_CENTER,
            text,
            theme::font(Typeface::Bold, size),
            color,
        )
    };
    painter.rect_filled(rect, 4, inks.fill);
    write(0.5, 0.4, Icon::Chat.to_string(), 34.0, inks.muted);
    for (across, (icon, name), thing, what) in
        [(0.23, defuser, Icon::Bomb, "bomb"), (0.77, expert, Icon::Manual, "manual")]
    {
        let color = if name == you.1 { inks.accent } else { inks.text };
        write(across, 0.38, format!("{icon} {thing}"), 56.0, color);
        write(across, 0.78, format!("{name}, with the {what}"), theme::BODY, color);
    }
}

fn steps(ui: &mut egui::Ui, title: &str, steps: &[&str]) {
    ui.label(theme::title(title, 26.0));
    page::steps(ui, steps);
}

fn human_expert_panel(ui: &mut egui::Ui, station: &Station) {
    ui.label(theme::title("Invite your expert", 26.0));
    let (addresses, id) = (station.addresses(), ui.id().with("address in the code"));
    let mut chosen = ui.data(|data| data.get_temp(id)).filter(|&index| index < addresses.len()).unwrap_or(0);
    ui.horizontal_top(|ui| {
        qr_code(ui, &addresses[chosen]);
        ui.vertical(|ui| {
            ui.label("Scan this, or type the address below. Whoever has it on your network can join.");
            let experts = station.experts();
            let joined = if experts == 0 {
                "Nobody has joined yet".to_owned()
            } else {
                format!("{} joined", count(experts, "expert"))
            };
            ui.label(theme::bold(joined, theme::BODY).color(if experts == 0 {
                Inks::of(ui).accent
            } else {
                Inks::of(ui).good
            }));
            let mut is_shared = station.shares_clock();
            if ui.checkbox(&mut is_shared, "Share the clock and strikes").changed() {
                station.share_clock(is_shared);
            }
        });
    });
    widgets::copy_button(ui, &addresses[chosen], &addresses[chosen]);
    if addresses.len() > 1 {
        let hosts = addresses.iter().map(|address| address.split('/').nth(2).unwrap_or(address));
        ui.horizontal_wrapped(|ui| widgets::toggle_group(ui, &mut chosen, hosts.enumerate()));
        ui.data_mut(|data| data.insert_temp(id, chosen));
    }
    ui.label(theme::note(Station::IF_UNREACHABLE));
    ui.label(theme::note(
        "On a call? Your expert runs “zeitnot station” at home, and afterwards you give them the bomb's code.",
    ));
}

fn expert_on_call_panel(ui: &mut egui::Ui, site: &Site, rule_seed: RuleSeed) {
    let address = site.expert_manual(rule_seed);
    ui.label(theme::title("Invite your expert", 26.0));
    ui.horizontal_top(|ui| {
        qr_code(ui, &address);
        ui.vertical(|ui| page::steps(ui, &WITH_EXPERT_ON_CALL));
    });
    widgets::copy_button(ui, &address, &address);
}

fn station_panel(ui: &mut egui::Ui, station: &Station, commands: &mut Commands) {
    let address = &station.addresses()[0];
    ui.label("The game is played in your browser. Leave this screen open meanwhile.");
    if theme::primary(ui, "Open the station").clicked() {
        commands.trigger(OpenAddress(address.clone()));
    }
    widgets::copy_button(ui, address, address);
    if ui.button("Use this window instead").clicked() {
        commands.trigger(ChoosePartner(PartnerRole::BotDefuser));
    }
}

fn qr_code(ui: &mut egui::Ui, address: &str) {
    const MARGIN: usize = 3;
    let side = (0.45 * ui.available_width()).min(230.0);
    let (response, painter) = ui.allocate_painter(egui::Vec2::splat(side), egui::Sense::hover());
    let Ok(code) = QrCode::new(address) else { return };
    let step = side / (code.width() + 2 * MARGIN) as f32;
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
