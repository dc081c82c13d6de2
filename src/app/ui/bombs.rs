//! The screen on which a bomb is chosen: a mission, free play, or one module alone.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{UiSystems, page, theme};
use crate::{
    app::{
        Modules, Screen,
        company::Company,
        round::{self, ChosenBombs},
    },
    bomb::{Mode, TimeLimit},
    dice::Seed,
    mission::{
        Mission, MissionFile, Roster, Series,
        community::{Profile, allows},
        seed_of_the_day, shipped,
    },
    modules::{Catalog, Kind},
    text::{Named, capitalised, count},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_observer(choose).add_observer(use_profile);
    app.add_systems(EguiPrimaryContextPass, draw_bombs.run_if(in_state(Screen::Bombs)).in_set(UiSystems::Panels));
}

/// Plays them, or with a partner goes back to the lobby with them.
#[derive(Event)]
pub struct Choose(pub Series);

fn choose(choice: On<Choose>, company: Res<Company>, mut commands: Commands) {
    if company.partner().is_some() {
        commands.insert_resource(ChosenBombs(choice.0.clone()));
        commands.set_state(Screen::Lobby);
    } else {
        round::play(&mut commands, choice.0.clone());
    }
}

/// Limits free play by it, and goes there.
#[derive(Event)]
pub struct UseProfile(pub Profile);

fn use_profile(profile: On<UseProfile>, mut form: ResMut<Form>, mut commands: Commands) {
    form.profiles.retain(|known| known.name != profile.0.name);
    form.profiles.push(profile.0.clone());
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
struct Form {
    tab: Tab,
    missions: Vec<MissionFile>,
    size: usize,
    needy: usize,
    /// `None` fits the modules.
    minutes: Option<u64>,
    strikes: u8,
    mode: Mode,
    left_out: HashSet<String>,
    profiles: Vec<Profile>,
    seed: String,
}

impl FromWorld for Form {
    fn from_world(world: &mut World) -> Self {
        let missions = shipped(world.resource::<Modules>()).map(|(_, file)| file).collect();
        let (size, mode) = (Mission::USUAL_SIZE, Mode::Normal);
        Self {
            tab: Tab::Missions,
            missions,
            size,
            needy: 0,
            minutes: None,
            strikes: 3,
            mode,
            left_out: default(),
            profiles: default(),
            seed: default(),
        }
    }
}

fn draw_bombs(
    mut contexts: EguiContexts,
    modules: Res<Modules>,
    company: Res<Company>,
    mut form: ResMut<Form>,
    mut commands: Commands,
) -> Result {
    theme::sheet(contexts.ctx_mut()?, "bombs", |ui| {
        ui.horizontal(|ui| {
            ui.label(theme::bold("Bombs", theme::TITLE));
            ui.add_space(20.0);
            theme::choice(
                ui,
                &mut form.tab,
                [(Tab::Missions, "Missions"), (Tab::FreePlay, "Free play"), (Tab::OneModule, "One module")],
            );
        });
        let mut chosen = None;
        theme::column(ui, egui::vec2(ui.available_width(), 560.0), |ui| {
            theme::scroll(ui, "bombs", |ui| {
                chosen = match form.tab {
                    Tab::Missions => missions(ui, &form.missions, &modules),
                    Tab::FreePlay => free_play(ui, &mut form, &modules, &mut commands),
                    Tab::OneModule => one_module(ui, &modules),
                };
            });
        });
        chosen.into_iter().for_each(|series| commands.trigger(Choose(series)));
        if theme::back(ui, "Back") {
            commands.set_state(if company.partner().is_some() { Screen::Lobby } else { Screen::Menu });
        }
    });
    Ok(())
}

/// Each is a title, a line and a remark. Gives the index of the one that was clicked.
fn tiles(ui: &mut egui::Ui, columns: usize, tiles: impl Iterator<Item = [String; 3]>) -> Option<usize> {
    ui.columns(columns, |uis| {
        let is_clicked = |(index, [title, line, remark]): &(usize, [String; 3])| {
            theme::tile(&mut uis[index % columns], false, title, line, remark).clicked()
        };
        tiles.enumerate().filter(is_clicked).last().map(|(index, _)| index)
    })
}

fn missions(ui: &mut egui::Ui, files: &[MissionFile], catalog: &Catalog) -> Option<Series> {
    let size = |modules| count(modules, "module");
    let path = (1..).zip(files).map(|(number, file): (u8, _)| {
        [format!("{number}  {}", file.name), file.about.clone(), size(file.missions[0].roster.len())]
    });
    let daily = [
        "Bomb of the day".to_owned(),
        "The same bomb for everyone, until midnight UTC.".to_owned(),
        size(Mission::USUAL_SIZE),
    ];
    tiles(ui, 2, path.chain([daily])).map(|index| match files.get(index) {
        Some(file) => file.series(),
        None => {
            let roster = Roster::usual(catalog, Mission::USUAL_SIZE, 0, Kind::is_built_in);
            Series::of(Mission::of(roster.expect("there are built-in modules")), seed_of_the_day())
        }
    })
}

fn one_module(ui: &mut egui::Ui, catalog: &Catalog) -> Option<Series> {
    // A boss has nothing to do on its own. It has the drills.
    let kinds: Vec<_> = catalog.kinds().filter(|kind| kind.info.role != crate::bomb::Role::Boss).collect();
    let remark = |kind: &Kind| if kind.info.role.is_solvable() { "" } else { "last two minutes" }.to_owned();
    let index =
        tiles(ui, 3, kinds.iter().map(|kind| [kind.info.name.clone(), kind.info.handling.clone(), remark(kind)]));
    ui.label(theme::note("Shoddy Chess is practised alone under Drills."));
    index.map(|index| Series::of(Mission::of(Roster::listed([kinds[index].clone()])), Seed::fresh()))
}

fn free_play(ui: &mut egui::Ui, form: &mut Form, catalog: &Catalog, commands: &mut Commands) -> Option<Series> {
    theme::halves(ui, |left, right| {
        page::heading(left, "The bomb");
        theme::form(left, "free play", |row| {
            row("Modules", &mut |ui| _ = ui.add(egui::Slider::new(&mut form.size, 1..=101).logarithmic(true)));
            row("Needy among them", &mut |ui| {
                _ = ui.add(egui::Slider::new(&mut form.needy, 0..=(form.size - 1).min(9)))
            });
            row("Minutes", &mut |ui| {
                let mut is_fitted = form.minutes.is_none();
                let mut minutes = form.minutes.unwrap_or(10);
                ui.spacing_mut().slider_width = 170.0;
                ui.checkbox(&mut is_fitted, "To fit");
                ui.add_enabled(!is_fitted, egui::Slider::new(&mut minutes, 1..=240).logarithmic(true));
                form.minutes = (!is_fitted).then_some(minutes);
            });
            row("Strikes", &mut |ui| {
                _ = ui.add_enabled(form.mode.limits_strikes(), egui::Slider::new(&mut form.strikes, 1..=20))
            });
            row("Mode", &mut |ui| {
                theme::choice(ui, &mut form.mode, Mode::ALL.iter().map(|&mode| (mode, capitalised(mode.name()))))
            });
            row("Seed", &mut |ui| theme::seed_field(ui, &mut form.seed));
        });
        left.label(theme::note(form.mode.purpose()));
        page::heading(right, "Drawn from");
        right.columns(2, |uis| {
            for (index, kind) in catalog.kinds().enumerate() {
                if !allows(&form.profiles, &kind.info) {
                    uis[index % 2].add_enabled(false, egui::Checkbox::new(&mut false, &kind.info.name));
                    continue;
                }
                let mut is_in = !form.left_out.remove(&kind.info.id);
                uis[index % 2].checkbox(&mut is_in, &kind.info.name);
                form.left_out.extend((!is_in).then(|| kind.info.id.clone()));
            }
        });

        page::heading(right, "Mod Selector profiles");
        right.horizontal_wrapped(|ui| {
            form.profiles
                .retain(|profile| !ui.button(format!("{}  ×", profile.name)).on_hover_text("Stop using it").clicked());
            if ui.button("Add a profile").clicked() {
                commands.set_state(Screen::Import);
            }
        });

        let is_allowed = |kind: &Kind| !form.left_out.contains(&kind.info.id) && allows(&form.profiles, &kind.info);
        let roster = Roster::usual(catalog, form.size, form.needy, is_allowed);
        let ready =
            roster.map_err(|error| error.to_string()).and_then(|roster| Ok((roster, theme::read_seed(&form.seed)?)));
        left.add_space(12.0);
        let start =
            left.horizontal(|ui| ui.add_enabled_ui(ready.is_ok(), |ui| theme::primary(ui, "Start")).inner).inner;
        let (roster, seed) =
            ready.map_err(|complaint| left.label(theme::complaint(complaint))).ok().filter(|_| start.clicked())?;
        let time = form.minutes.and_then(|minutes| TimeLimit::from_seconds(60 * minutes));
        Some(Series::of(Mission { time, strikes: form.strikes, mode: form.mode, ..Mission::of(roster) }, seed))
    })
}
