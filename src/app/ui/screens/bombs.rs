//! The binder in which a bomb is chosen: a mission, one of the user's own, one module alone, free play or a code.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{
    briefing,
    free_play::FreePlay,
    mission_list::{MissionList, Source},
};
use crate::{
    app::{
        round::{ChooseSeries, ChosenPartner},
        state::{ModuleCatalog, Screen},
        ui::{
            UiSystems, theme,
            widgets::{self, Binder, page, picture::Faces},
        },
    },
    bomb::Mode,
    import::Profile,
    mission::{Plan, Series},
    module_api::Catalog,
    random::Seed,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<BombsScreen>().add_observer(use_profile);
    app.add_systems(EguiPrimaryContextPass, draw_bombs.run_if(in_state(Screen::Bombs)).in_set(UiSystems::Panels));
}

/// Applies a profile to free play, and opens that tab.
#[derive(Event)]
pub struct UseProfile(pub Profile);

fn use_profile(profile: On<UseProfile>, mut form: ResMut<BombsScreen>, mut commands: Commands) {
    form.free_play.add_profile(profile.0.clone());
    form.tab = Tab::FreePlay;
    commands.set_state(Screen::Bombs);
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
enum Tab {
    #[default]
    Missions,
    Own,
    OneModule,
    FreePlay,
    Code,
}

impl Tab {
    fn listing(source: Source) -> Self {
        match source {
            Source::Daily | Source::Shipped => Self::Missions,
            Source::Own => Self::Own,
            Source::OneModule => Self::OneModule,
        }
    }
}

#[derive(Resource, Default)]
struct BombsScreen {
    tab: Tab,
    /// The index in the [`MissionList`] of the mission whose briefing is open.
    selected: usize,
    mode: Option<Mode>,
    free_play: FreePlay,
    code: String,
    faces: Faces,
}

fn draw_bombs(
    mut contexts: EguiContexts,
    (modules, list, partner): (Res<ModuleCatalog>, Res<MissionList>, Res<ChosenPartner>),
    screen: ResMut<BombsScreen>,
    mut commands: Commands,
) -> Result {
    let screen = screen.into_inner();
    widgets::binder(contexts.ctx_mut()?, "Defuse", |binder| {
        let tabs = [
            (Tab::Missions, "Missions"),
            (Tab::Own, "My missions"),
            (Tab::OneModule, "One module"),
            (Tab::FreePlay, "Free play"),
            (Tab::Code, "Bomb code"),
        ];
        widgets::tabs(&mut binder.top, &mut screen.tab, tabs);
        if widgets::back_button(&mut binder.buttons, "Back") {
            commands.set_state(if partner.role().is_some() { Screen::Lobby } else { Screen::Menu });
        }
        let chosen = match screen.tab {
            Tab::FreePlay => screen.free_play.show(binder, &modules, &mut screen.faces, &mut commands),
            Tab::Code => screen.bomb_code(binder, &modules),
            Tab::Missions | Tab::Own | Tab::OneModule => screen.missions(binder, &list),
        };
        if let Some(series) = chosen {
            commands.trigger(ChooseSeries(series));
        }
    });
    Ok(())
}

impl BombsScreen {
    /// Draws the cards of this tab beside the briefing of one, and returns its bombs when Start is clicked.
    fn missions(&mut self, binder: &mut Binder, list: &MissionList) -> Option<Series> {
        let indices = 0..list.missions.len();
        let listed: Vec<_> = indices.filter(|&index| Tab::listing(list.missions[index].source) == self.tab).collect();
        let width = binder.page.available_width();
        let [mut cards, mut right] = widgets::split(&mut binder.page, width - (0.36 * width).max(330.0));
        let mut is_chosen_by_key = false;
        widgets::scroll(&mut cards, &format!("{:?}", self.tab), |ui| {
            widgets::grid(ui, briefing::CARD_WIDTH, &listed, |ui, &index, width| {
                let mission = (&list.missions[index], list.record(index));
                if briefing::card(ui, mission, width, index == self.selected, &mut self.faces).clicked() {
                    (self.selected, self.mode) = (index, None);
                    is_chosen_by_key = ui.input(|input| !input.pointer.any_click());
                }
            });
            if self.tab == Tab::Own {
                explain_own_missions(ui, list);
            }
        });
        if !listed.contains(&self.selected) {
            (self.selected, self.mode) = (*listed.first()?, None);
        }
        let (mission, record) = (&list.missions[self.selected], list.record(self.selected));
        widgets::scroll(&mut right, "briefing", |ui| {
            briefing::show(ui, (mission, record), &mut self.mode, &mut self.faces)
        });
        let start = theme::primary(&mut Binder::right_end(&mut binder.buttons), "Start");
        // Start is many steps away from a card, for a keyboard or a gamepad.
        if is_chosen_by_key {
            start.request_focus();
        }
        start.clicked().then(|| briefing::series(mission, self.mode, mission.file.seed.unwrap_or_else(Seed::fresh)))
    }

    fn bomb_code(&mut self, binder: &mut Binder, catalog: &Catalog) -> Option<Series> {
        let ui = &mut binder.page;
        page::heading(ui, "Play the same bomb as someone else");
        ui.label("Every bomb has a code, which the pause menu and the debrief can copy. Paste one here.");
        let field = ui.add(widgets::text_field(&mut self.code, "Bomb code, then Enter").return_key(None));
        let is_entered = field.has_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let series = match Plan::from_code(&self.code, catalog).map(Series::from) {
            Ok(series) => Some(series).inspect(|series| _ = ui.label(theme::bold(series.in_words(), theme::BODY))),
            Err(_) if self.code.trim().is_empty() => None,
            Err(error) => {
                widgets::error_label(ui, error);
                None
            }
        };
        let start =
            Binder::right_end(&mut binder.buttons).add_enabled_ui(series.is_some(), |ui| theme::primary(ui, "Start"));
        series.filter(|_| is_entered || start.inner.clicked())
    }
}

fn explain_own_missions(ui: &mut egui::Ui, list: &MissionList) {
    for error in &list.errors {
        ui.label(theme::note(error).color(widgets::Inks::of(ui).bad));
    }
    if let Some(folder) = list.own_folder.as_ref().map(|folder| folder.display().to_string()) {
        ui.label("Missions that you put in this folder, as YAML or as DMG text, are listed here.");
        widgets::copy_button(ui, &folder, &folder);
    } else {
        ui.label("Drop a mission on this page to play it. Those in a backup from the desktop game are listed here.");
    }
}
