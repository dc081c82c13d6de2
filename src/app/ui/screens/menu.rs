//! The main menu: three ways in, under the bomb on its table. A newcomer is pointed to the first.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    app::{
        round::{ChoosePartner, ChooseSeries, NextSession, OpenLobby, fresh_rules_series, starter_series},
        scene::FreeArea,
        state::{GameHistory, ModuleCatalog, Overlay, Screen, Site},
        ui::{
            UiSystems,
            theme::{self, AMBER, Icon},
            widgets,
        },
    },
    game::PartnerRole,
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<IsNewcomer>().add_systems(OnEnter(Screen::Menu), detect_newcomer);
    app.add_systems(EguiPrimaryContextPass, draw_menu.run_if(in_state(Screen::Menu)).in_set(UiSystems::Panels));
}

/// Whether no game is on record yet.
#[derive(Resource, Default)]
struct IsNewcomer(bool);

fn detect_newcomer(history: Res<GameHistory>, mut is_newcomer: ResMut<IsNewcomer>) {
    is_newcomer.0 = history.archive.ended_ids().unwrap_or_default().is_empty();
}

#[derive(Clone, Copy)]
enum Choice {
    StarterBomb,
    Partner(PartnerRole),
    Open(Screen),
}

struct WayIn {
    icon: Icon,
    title: &'static str,
    line: &'static str,
    buttons: [(&'static str, Choice); 2],
}

const WAYS_IN: [WayIn; 3] = [
    WayIn {
        icon: Icon::Learn,
        title: "Learn",
        line: "Shoddy Chess, one rule at a time.",
        buttons: [("Course", Choice::Open(Screen::Course)), ("Drills", Choice::Open(Screen::Drills))],
    },
    WayIn {
        icon: Icon::Bomb,
        title: "Defuse",
        line: "Alone, with the manual at hand.",
        buttons: [("Missions", Choice::Open(Screen::Bombs)), ("Play a bomb", Choice::StarterBomb)],
    },
    WayIn {
        icon: Icon::Rehearse,
        title: "Rehearse",
        line: "One has the bomb, one the manual.",
        buttons: [
            ("With a friend", Choice::Partner(PartnerRole::Expert)),
            ("With a bot", Choice::Partner(PartnerRole::BotExpert)),
        ],
    },
];

fn draw_menu(
    mut contexts: EguiContexts,
    (modules, unfinished, is_newcomer): (Res<ModuleCatalog>, Res<NextSession>, Res<IsNewcomer>),
    (mut free, site): (ResMut<FreeArea>, Option<Res<Site>>),
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    let window = context.content_rect();
    let margin = if widgets::is_compact(context) { 12.0 } else { 28.0 };
    let area = |name: &'static str, corner: egui::Align2| {
        egui::Area::new(name.into()).pivot(corner).fixed_pos(corner.pos_in_rect(&window.shrink(margin)))
    };
    shade_corner(context);
    let mut choice = None;
    let ways_in = area("ways in", egui::Align2::CENTER_BOTTOM).show(context, |ui| {
        ui.set_width((window.width() - 2.0 * margin).min(1080.0));
        ui.spacing_mut().item_spacing.x = 0.6 * margin;
        ui.columns(WAYS_IN.len(), |uis| {
            for (index, (ui, way)) in uis.iter_mut().zip(&WAYS_IN).enumerate() {
                let is_suggested = index == usize::from(!is_newcomer.0);
                choice = way_in(ui, way, is_suggested, is_suggested && is_newcomer.0).or(choice);
            }
        });
    });
    area("title", egui::Align2::LEFT_TOP).show(context, |ui| title(ui, unfinished.0.as_ref(), &mut commands));
    area("more", egui::Align2::RIGHT_TOP)
        .show(context, |ui| other_screens(ui, &modules, site.is_none(), &mut commands));
    free.set_if_neq(FreeArea(Rect::new(
        0.2,
        0.08,
        0.88,
        ways_in.response.rect.top().max(0.5 * window.height()) / window.height(),
    )));

    match choice {
        Some(Choice::StarterBomb) => commands.trigger(ChooseSeries(starter_series(&modules))),
        Some(Choice::Partner(role)) => commands.trigger(ChoosePartner(role)),
        Some(Choice::Open(screen)) => commands.set_state(screen),
        None => {}
    }
    Ok(())
}

/// Darkens the top left corner, so that the title can be read against whatever stands there.
fn shade_corner(context: &egui::Context) {
    let (window, mut shade) = (context.content_rect(), egui::Mesh::default());
    for (place, alpha) in [([0.0, 0.0], 255), ([0.34, 0.0], 190), ([0.0, 0.4], 190), ([0.55, 0.0], 0), ([0.0, 0.66], 0)]
    {
        shade.colored_vertex(window.lerp_inside(place), egui::Color32::from_black_alpha(alpha));
    }
    shade.indices = vec![0, 1, 2, 1, 3, 2, 2, 3, 4];
    context.layer_painter(egui::LayerId::background()).add(shade);
}

fn way_in(ui: &mut egui::Ui, way: &WayIn, is_suggested: bool, is_first_step: bool) -> Option<Choice> {
    let card = widgets::card().inner_margin(14).stroke((1.0, if is_first_step { AMBER } else { theme::LINE }));
    let contents = |ui: &mut egui::Ui| {
        ui.spacing_mut().item_spacing = egui::vec2(8.0, 4.0);
        ui.horizontal(|ui| {
            ui.label(egui::RichText::new(way.icon.to_string()).size(28.0).color(AMBER));
            ui.label(theme::title(way.title, 28.0));
            if is_first_step {
                let right_to_left = egui::Layout::right_to_left(egui::Align::Center);
                ui.with_layout(right_to_left, |ui| ui.label(theme::bold("Start here", theme::SMALL).color(AMBER)));
            }
        });
        ui.add(egui::Label::new(theme::note(way.line)).truncate());
        ui.add_space(4.0);
        ui.spacing_mut().button_padding = egui::vec2(4.0, 8.0);
        ui.columns(2, |uis| {
            let mut choice = None;
            for (index, (ui, &(title, action))) in uis.iter_mut().zip(&way.buttons).enumerate() {
                let button = |ui: &mut egui::Ui| {
                    if is_suggested && index == 0 { theme::primary(ui, title) } else { ui.button(title) }
                };
                choice = choice.or(ui.vertical_centered_justified(button).inner.clicked().then_some(action));
            }
            choice
        })
    };
    card.show(ui, contents).inner
}

fn title(ui: &mut egui::Ui, unfinished: Option<&Session>, commands: &mut Commands) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.label(theme::title("ZEITNOT", if widgets::is_compact(ui.ctx()) { 44.0 } else { 68.0 }).color(AMBER));
    ui.label("Defuse the bomb.\nKeep the chess game in your head.");
    let Some(session) = unfinished else { return };
    ui.add_space(14.0);
    let what = match session.game().spec.drill() {
        _ if session.game().exercise().is_some() => "the course".to_owned(),
        Some(drill) => format!("“{}”", drill.options.kind.title()),
        None => "your bomb".to_owned(),
    };
    if theme::primary(ui, &format!("Resume {what}")).clicked() {
        match session.partner() {
            Some(_) => commands.trigger(OpenLobby),
            None => commands.set_state(Screen::Bomb),
        }
    }
}

fn other_screens(ui: &mut egui::Ui, modules: &ModuleCatalog, can_quit: bool, commands: &mut Commands) {
    let button = |ui: &mut egui::Ui, icon: Icon, title: &str| {
        let response = ui.button(format!("{icon}   {title}"));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, title));
        response.clicked()
    };
    ui.set_width(132.0);
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.visuals_mut().widgets.inactive.weak_bg_fill = theme::PANEL;
    ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
        if button(ui, Icon::Bomb, "Fresh rules") {
            commands.trigger(ChooseSeries(fresh_rules_series(modules)));
        }
        let screens = [
            (Icon::Progress, "Progress", Screen::Progress),
            (Icon::Chess, "Play chess", Screen::ChessLevels),
            (Icon::Folder, "Open file", Screen::Import),
        ];
        for (icon, title, screen) in screens {
            if button(ui, icon, title) {
                commands.set_state(screen);
            }
        }
        if button(ui, Icon::Settings, "Settings") {
            commands.insert_resource(Overlay::Settings);
        }
        if can_quit && button(ui, Icon::Quit, "Quit") {
            commands.write_message(AppExit::Success);
        }
    });
}
