//! The screen on which a bomb is chosen: a mission, free play, or one module alone.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::free_play::FreePlay;
use crate::{
    app::{
        round::{ChooseSeries, ChosenPartner},
        state::{ModuleCatalog, Screen},
        ui::{UiSystems, theme, widgets},
    },
    bomb::Role,
    import::Profile,
    mission::{Mission, MissionFile, Roster, Series, seed_of_the_day, shipped},
    module_api::{Catalog, ModuleDef},
    random::Seed,
    text::count,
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

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Missions,
    FreePlay,
    OneModule,
}

#[derive(Resource)]
struct BombsScreen {
    tab: Tab,
    missions: Vec<MissionFile>,
    free_play: FreePlay,
}

impl FromWorld for BombsScreen {
    fn from_world(world: &mut World) -> Self {
        let missions = shipped(world.resource::<ModuleCatalog>()).map(|(_, file)| file).collect();
        Self { tab: Tab::Missions, missions, free_play: default() }
    }
}

fn draw_bombs(
    mut contexts: EguiContexts,
    modules: Res<ModuleCatalog>,
    partner: Res<ChosenPartner>,
    mut form: ResMut<BombsScreen>,
    mut commands: Commands,
) -> Result {
    widgets::fitted_sheet(contexts.ctx_mut()?, "bombs", |ui| {
        ui.horizontal(|ui| {
            ui.label(theme::bold("Bombs", theme::TITLE));
            ui.add_space(20.0);
            widgets::toggle_group(
                ui,
                &mut form.tab,
                [(Tab::Missions, "Missions"), (Tab::FreePlay, "Free play"), (Tab::OneModule, "One module")],
            );
        });
        let mut chosen = None;
        widgets::scroll_above_buttons(ui, "bombs", |ui| {
            chosen = match form.tab {
                Tab::Missions => missions(ui, &form.missions, &modules),
                Tab::FreePlay => form.free_play.show(ui, &modules, &mut commands),
                Tab::OneModule => one_module(ui, &modules),
            };
        });
        if let Some(series) = chosen {
            commands.trigger(ChooseSeries(series));
        }
        if widgets::back_button(ui, "Back") {
            commands.set_state(if partner.role().is_some() { Screen::Lobby } else { Screen::Menu });
        }
    });
    Ok(())
}

/// Draws a grid of tiles, and returns the index of the one that was clicked.
fn tiles(ui: &mut egui::Ui, min_width: f32, tiles: impl Iterator<Item = Tile>) -> Option<usize> {
    let columns = ((ui.available_width() / min_width) as usize).max(1);
    ui.columns(columns, |uis| {
        let is_clicked = |(index, Tile { title, line, remark }): &(usize, Tile)| {
            widgets::tile(&mut uis[index % columns], false, title, line, remark).clicked()
        };
        tiles.enumerate().filter(is_clicked).last().map(|(index, _)| index)
    })
}

struct Tile {
    title: String,
    line: String,
    remark: String,
}

fn missions(ui: &mut egui::Ui, files: &[MissionFile], catalog: &Catalog) -> Option<Series> {
    let size = |modules| count(modules, "module");
    let mission_tiles = (1..).zip(files).map(|(number, file): (u8, _)| Tile {
        title: format!("{number}  {}", file.name),
        line: file.about.clone(),
        remark: size(file.missions[0].roster.len()),
    });
    let daily = Tile {
        title: "Bomb of the day".to_owned(),
        line: "The same bomb for everyone, until midnight UTC.".to_owned(),
        remark: size(Mission::DEFAULT_SIZE),
    };
    tiles(ui, 560.0, mission_tiles.chain([daily])).map(|index| match files.get(index) {
        Some(file) => file.series(),
        None => Series::of(Mission::usual(catalog, Mission::DEFAULT_SIZE), seed_of_the_day()),
    })
}

fn one_module(ui: &mut egui::Ui, catalog: &Catalog) -> Option<Series> {
    // A boss module cannot be played alone. The drills cover it.
    let defs: Vec<_> = catalog.defs().filter(|def| def.info.role != Role::Boss).collect();
    let remark = |def: &ModuleDef| if def.info.role.is_solvable() { "" } else { "survive two minutes" }.to_owned();
    let tile =
        |def: &&ModuleDef| Tile { title: def.info.name.clone(), line: def.info.handling.clone(), remark: remark(def) };
    let index = tiles(ui, 370.0, defs.iter().map(tile));
    ui.label(theme::note("Shoddy Chess is practised alone under Drills."));
    index.map(|index| Series::of(Mission::of(Roster::listed([defs[index].clone()])), Seed::fresh()))
}
