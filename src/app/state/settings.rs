//! What the player has chosen under Settings. It is saved when it changes. `docs/formats.md` gives the layout.

use std::{collections::BTreeMap, ops::RangeInclusive};

use bevy::{prelude::*, window::WindowMode};
use serde::{Deserialize, Serialize};

use super::{Intent, Notice};
use crate::{
    kit3d::ShowsColorNames,
    store::{Store, StoreError, Stored},
    text::{Named, named_enum},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (apply.run_if(resource_changed::<Settings>), save));
}

const FILE: &str = "settings";

named_enum! {
    pub enum Quality as "a quality" { Auto = "auto", Low = "low", Full = "full" }
}

/// Numbers are percentages.
#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub volume: u16,
    pub ticking_volume: u16,
    pub alarm_volume: u16,
    pub ui_scale: u16,
    pub clock_speed: u16,
    pub full_screen: bool,
    pub quality: Quality,
    pub color_names: bool,
    pub reduced_motion: bool,
    /// Only those that are not the usual ones.
    pub keys: BTreeMap<Intent, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 100,
            ticking_volume: 100,
            alarm_volume: 100,
            ui_scale: 100,
            clock_speed: 100,
            full_screen: false,
            quality: Quality::Auto,
            color_names: false,
            reduced_motion: false,
            keys: BTreeMap::new(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}

pub fn fraction(percent: u16) -> f32 {
    f32::from(percent) / 100.0
}

/// Where settings go, and how they were when they last went there.
#[derive(Resource)]
pub struct SettingsFile {
    /// `None` if a file is there that must be left alone.
    store: Option<Store>,
    saved: Settings,
}

impl Settings {
    pub const VOLUMES: RangeInclusive<u16> = 0..=100;
    const UI_SCALES: RangeInclusive<u16> = 70..=150;
    pub const CLOCK_SPEEDS: RangeInclusive<u16> = 25..=200;

    /// The usual settings stand in for a file that cannot be read, and the error says why.
    pub fn load(store: Store) -> (Self, SettingsFile, Option<StoreError>) {
        let (settings, error) = match store.read("", FILE, |settings: Self| Ok(settings.clamped())) {
            Ok(settings) => (settings, None),
            Err(error) => (Self::default(), Some(error).filter(|error| !error.is_missing())),
        };
        let may_write = matches!(error, None | Some(StoreError::SetAside { .. }));
        (settings.clone(), SettingsFile { store: may_write.then_some(store), saved: settings }, error)
    }

    /// A file may have been changed by hand.
    fn clamped(mut self) -> Self {
        let volumes =
            [&mut self.volume, &mut self.ticking_volume, &mut self.alarm_volume].map(|volume| (volume, Self::VOLUMES));
        for (value, bounds) in volumes
            .into_iter()
            .chain([(&mut self.ui_scale, Self::UI_SCALES), (&mut self.clock_speed, Self::CLOCK_SPEEDS)])
        {
            *value = (*value).clamp(*bounds.start(), *bounds.end());
        }
        self
    }

    /// With reduced motion the view cuts from one place to the next.
    pub fn easing_rate(&self, normal_rate: f32) -> f32 {
        if self.reduced_motion { 1000.0 } else { normal_rate }
    }

    pub fn key(&self, intent: Intent) -> &str {
        self.keys.get(&intent).map_or(intent.default_key(), String::as_str)
    }

    /// Whatever had that key gets the old one of `intent`, so nothing is left without.
    pub fn bind(&mut self, intent: Intent, key: String) {
        let displaced = self.intent_of(&key).map(|other| (other, self.key(intent).to_owned()));
        self.keys.extend(displaced.into_iter().chain([(intent, key)]));
        self.keys.retain(|intent, key| key != intent.default_key());
    }

    pub fn intent_of(&self, key: &str) -> Option<Intent> {
        Intent::ALL.iter().copied().find(|&intent| self.key(intent) == key)
    }
}

fn apply(settings: Res<Settings>, window: Single<&mut Window>, mut names: ResMut<ShowsColorNames>) {
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
    names.set_if_neq(ShowsColorNames(settings.color_names));
}

/// Not while a slider is being dragged.
fn save(
    settings: Res<Settings>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut file: ResMut<SettingsFile>,
    mut notices: MessageWriter<Notice>,
) {
    if *settings != file.saved && !mouse.pressed(MouseButton::Left) {
        file.saved = settings.clone();
        if let Some(Err(error)) = file.store.as_ref().map(|store| store.write("", FILE, &*settings)) {
            notices.write(Notice::new(format!("the settings were not saved: {error}")));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::TempStore;

    fn load(text: &str) -> (Settings, SettingsFile, Option<StoreError>) {
        let temp = TempStore::new();
        std::fs::create_dir_all(temp.0.folder("").unwrap()).unwrap();
        std::fs::write(temp.0.path("", FILE).unwrap(), text).unwrap();
        Settings::load(temp.0.clone())
    }

    #[test]
    fn settings_of_version_1_open_whole() {
        let text = include_str!("../../../tests/fixtures/settings-v1.json");
        let mut stored: serde_json::Value = serde_json::from_str(text).unwrap();
        stored.as_object_mut().unwrap().remove("version");
        assert_eq!(serde_json::to_value(load(text).0).unwrap(), stored);
    }

    #[test]
    fn a_newer_file_is_never_written_over_and_wild_numbers_are_bounded() {
        assert!(matches!(
            load(r#"{"version":2}"#),
            (_, SettingsFile { store: None, .. }, Some(StoreError::Newer { .. }))
        ));
        assert_eq!(load(r#"{"version":1,"clock_speed":0}"#).0.clock_speed, 25);
    }

    #[test]
    fn taking_a_key_that_is_in_use_swaps_the_two() {
        let mut settings = Settings::default();
        settings.bind(Intent::Flip, "N".to_owned());
        assert_eq!([Intent::Flip, Intent::Next].map(|intent| settings.key(intent)), ["N", "F"]);
    }
}
