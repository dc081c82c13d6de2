//! The form for a custom bomb.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::{
    app::{
        state::Screen,
        ui::{
            theme,
            widgets::{self, Binder, Half, page, picture::Faces},
        },
    },
    bomb::{Mode, TimeLimit},
    import::{Profile, allows},
    mission::{Mission, ModulePool, Roster, Series, pool_with_user_modules},
    module_api::{Catalog, ModuleDef},
    random::{RuleSeed, Seed},
    text::{Named, capitalised},
};

pub struct FreePlay {
    size: usize,
    needy: usize,
    /// With `None`, the time limit is chosen to fit the modules.
    minutes: Option<u64>,
    strikes: u8,
    mode: Mode,
    pool: Option<ModulePool>,
    excluded: HashSet<String>,
    profiles: Vec<Profile>,
    seed: String,
    rule_seed: String,
}

impl Default for FreePlay {
    fn default() -> Self {
        Self {
            size: Mission::DEFAULT_SIZE,
            needy: 0,
            minutes: None,
            strikes: 3,
            mode: Mode::Normal,
            pool: None,
            excluded: default(),
            profiles: default(),
            seed: default(),
            rule_seed: default(),
        }
    }
}

impl FreePlay {
    /// Adds a profile, replacing any of the same name.
    pub fn add_profile(&mut self, profile: Profile) {
        self.profiles.retain(|known| known.name != profile.name);
        self.profiles.push(profile);
    }

    /// Draws the form, and returns the bombs when Start is clicked.
    pub fn show(
        &mut self,
        binder: &mut Binder,
        catalog: &Catalog,
        faces: &mut Faces,
        commands: &mut Commands,
    ) -> Option<Series> {
        let is_allowed = |def: &ModuleDef| !self.excluded.contains(&def.info.id) && allows(&self.profiles, &def.info);
        let roster = Roster::usual(catalog, self.pool, self.size, self.needy, is_allowed);
        widgets::scroll(&mut binder.page, "free play", |ui| {
            widgets::two_columns(ui, |ui, half| match half {
                Half::First => {
                    self.limits(ui);
                    roster.iter().for_each(|roster| sample_picture(ui, roster, faces));
                }
                Half::Second => self.pool(ui, catalog, commands),
            })
        });
        let rule_seed = if self.rule_seed.trim().is_empty() { Ok(RuleSeed::ORDINARY) } else { self.rule_seed.parse() };
        let start = &mut Binder::right_end(&mut binder.buttons);
        let (rule_seed, (roster, seed)) = match rule_seed {
            Ok(rule_seed) => (rule_seed, widgets::start_button(start, roster, &self.seed)?),
            Err(error) => {
                return widgets::start_button::<Series>(start, Err(error), &self.seed).map(|(series, _)| series);
            }
        };
        let time = self.minutes.and_then(|minutes| TimeLimit::from_seconds(60 * minutes));
        Some(Series::of(
            Mission { time, strikes: self.strikes, mode: self.mode, rule_seed, ..Mission::of(roster) },
            seed,
        ))
    }

    fn limits(&mut self, ui: &mut egui::Ui) {
        page::heading(ui, "The bomb");
        widgets::form(ui, "free play", |row| {
            row("Modules", &mut |ui| _ = ui.add(egui::Slider::new(&mut self.size, 1..=101).logarithmic(true)));
            row("Needy ones", &mut |ui| _ = ui.add(egui::Slider::new(&mut self.needy, 0..=(self.size - 1).min(9))));
            row("Minutes", &mut |ui| {
                let mut is_fitted = self.minutes.is_none();
                let mut minutes = self.minutes.unwrap_or(10);
                ui.spacing_mut().slider_width = 170.0;
                ui.checkbox(&mut is_fitted, "To fit");
                ui.add_enabled(!is_fitted, egui::Slider::new(&mut minutes, 1..=240).logarithmic(true));
                self.minutes = (!is_fitted).then_some(minutes);
            });
            row("Strikes", &mut |ui| {
                _ = ui.add_enabled(self.mode.limits_strikes(), egui::Slider::new(&mut self.strikes, 1..=20))
            });
            row("Mode", &mut |ui| {
                widgets::toggle_group(
                    ui,
                    &mut self.mode,
                    Mode::ALL.iter().map(|&mode| (mode, capitalised(mode.name()))),
                )
            });
            row("Seed", &mut |ui| widgets::seed_field(ui, &mut self.seed));
            row("Rule seed", &mut |ui| {
                ui.add(widgets::text_field(&mut self.rule_seed, "Ordinary").char_limit(11).desired_width(110.0));
                if ui.button("Fresh rules").clicked() {
                    self.rule_seed = RuleSeed::fresh().to_string();
                }
            });
        });
        ui.label(theme::note(self.mode.purpose()));
    }

    fn pool(&mut self, ui: &mut egui::Ui, catalog: &Catalog, commands: &mut Commands) {
        page::heading(ui, "Drawn from");
        let pools = ModulePool::ALL.iter().map(|&pool| (Some(pool), capitalised(pool.name())));
        ui.horizontal_wrapped(|ui| {
            widgets::toggle_group(ui, &mut self.pool, [(None, "Usual".to_owned())].into_iter().chain(pools))
        });
        ui.columns(2, |uis| {
            for (index, def) in pool_with_user_modules(catalog, self.pool).enumerate() {
                if !allows(&self.profiles, &def.info) {
                    uis[index % 2].add_enabled(false, egui::Checkbox::new(&mut false, &def.info.name));
                    continue;
                }
                let mut is_included = !self.excluded.remove(&def.info.id);
                uis[index % 2].checkbox(&mut is_included, &def.info.name);
                self.excluded.extend((!is_included).then(|| def.info.id.clone()));
            }
        });

        page::heading(ui, "Mod Selector profiles");
        ui.horizontal_wrapped(|ui| {
            self.profiles
                .retain(|profile| !ui.button(format!("{}  ×", profile.name)).on_hover_text("Stop using it").clicked());
            if ui.button("Add a profile").clicked() {
                commands.set_state(Screen::Import);
            }
        });
    }
}

/// Draws one of the bombs that `roster` could deal.
fn sample_picture(ui: &mut egui::Ui, roster: &Roster, faces: &mut Faces) {
    let (room, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 230.0), egui::Sense::hover());
    faces.paint_bomb(ui.painter(), room, &Mission::of(roster.clone()).plan(Seed(0)).modules);
}
