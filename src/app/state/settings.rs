//! What the player has chosen under Settings. It is saved when it changes. `docs/formats.md` gives the layout.

use std::{collections::BTreeMap, ops::RangeInclusive};

use bevy::{prelude::*, window::WindowMode};
use serde::{Deserialize, Serialize};

use super::{Intent, KeyName, Notice};
use crate::{
    bots::DefuserStyle,
    kit3d::ShowsColorNames,
    store::{Store, StoreError, Stored},
    text::{Named, named_enum},
    voice::VoiceSettings,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (apply.run_if(resource_changed::<Settings>), save));
}

const FILE: &str = "settings";

named_enum! {
    pub enum Quality as "a quality" { Auto = "auto", Low = "low", Full = "full" }
}

/// The player's settings. All numbers are percentages.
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
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pin_edgework: bool,
    #[serde(skip_serializing_if = "DefuserStyle::is_default")]
    pub bot_defuser: DefuserStyle,
    #[serde(skip_serializing_if = "VoiceSettings::is_default")]
    pub voice: VoiceSettings,
    /// The bindings that differ from the defaults.
    pub keys: BTreeMap<Intent, KeyName>,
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
            pin_edgework: false,
            bot_defuser: DefuserStyle::default(),
            voice: VoiceSettings::default(),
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

/// The place where the settings are stored, and their value when they were last saved.
#[derive(Resource)]
pub struct SettingsFile {
    /// This is `None` if the existing file must not be overwritten.
    store: Option<Store>,
    saved: Settings,
}

impl SettingsFile {
    /// Uses the command line's `voice` in `settings`. It is saved only if the player goes on to change a setting.
    pub fn override_voice(&mut self, settings: &mut Settings, voice: VoiceSettings) {
        (self.saved.voice, settings.voice) = (voice.clone(), voice);
    }
}

impl Settings {
    pub const VOLUMES: RangeInclusive<u16> = 0..=100;
    const UI_SCALES: RangeInclusive<u16> = 70..=150;
    pub const CLOCK_SPEEDS: RangeInclusive<u16> = 25..=200;

    /// Loads the settings. If the file cannot be read, returns the defaults and the error.
    pub fn load(store: Store) -> (Self, SettingsFile, Option<StoreError>) {
        let (settings, error) = match store.read("", FILE, |settings: Self| Ok(settings.clamped())) {
            Ok(settings) => (settings, None),
            Err(error) => (Self::default(), Some(error).filter(|error| !error.is_missing())),
        };
        let may_write = matches!(error, None | Some(StoreError::SetAside { .. }));
        (settings.clone(), SettingsFile { store: may_write.then_some(store), saved: settings }, error)
    }

    /// Clamps every number to its range, because the file may have been edited by hand.
    fn clamped(mut self) -> Self {
        let volumes =
            [&mut self.volume, &mut self.ticking_volume, &mut self.alarm_volume].map(|volume| (volume, Self::VOLUMES));
        for (value, bounds) in volumes
            .into_iter()
            .chain([(&mut self.ui_scale, Self::UI_SCALES), (&mut self.clock_speed, Self::CLOCK_SPEEDS)])
            .chain([(&mut self.voice.rate, VoiceSettings::RATES)])
        {
            *value = (*value).clamp(*bounds.start(), *bounds.end());
        }
        self
    }

    /// Returns the rate for an animation. With reduced motion it is so high that the view cuts.
    pub fn easing_rate(&self, normal_rate: f32) -> f32 {
        if self.reduced_motion { 1000.0 } else { normal_rate }
    }

    pub fn key(&self, intent: Intent) -> KeyName {
        self.keys.get(&intent).cloned().unwrap_or_else(|| self.free_key(intent.default_key()))
    }

    /// Returns `wanted`, or the key that was given up for it. Older settings may have bound a newer intent's key.
    fn free_key(&self, wanted: KeyName) -> KeyName {
        match self.keys.iter().find(|(_, key)| **key == wanted) {
            Some((taker, _)) => self.free_key(taker.default_key()),
            None => wanted,
        }
    }

    /// Binds `key` to `intent`. An intent that had that key gets the old key of `intent`, so that each keeps one.
    pub fn bind(&mut self, intent: Intent, key: KeyName) {
        let displaced = self.intent_of(&key).map(|other| (other, self.key(intent)));
        self.keys.extend(displaced.into_iter().chain([(intent, key)]));
        self.keys.retain(|intent, key| *key != intent.default_key());
    }

    pub fn intent_of(&self, key: &KeyName) -> Option<Intent> {
        Intent::ALL.iter().copied().find(|&intent| self.key(intent) == *key)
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

/// Saves changed settings, but waits while a slider is being dragged.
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
        settings.bind(Intent::Flip, KeyName::Char('N'));
        assert_eq!([Intent::Flip, Intent::Next].map(|intent| settings.key(intent)), ['N', 'F'].map(KeyName::Char));
    }

    #[test]
    fn a_stored_binding_keeps_its_key_and_a_newer_intent_gets_the_one_that_is_free() {
        let settings = load(r#"{"version":1,"keys":{"up":"W"}}"#).0;
        assert_eq!([Intent::Up, Intent::Note].map(|intent| settings.key(intent)), ['W', '↑'].map(KeyName::Char));
    }

    #[test]
    fn keys_are_stored_and_shown_by_their_names() {
        let keys = [KeyName::Escape, KeyName::Enter, KeyName::Char('↑'), KeyName::Other("Space".to_owned())];
        let names = ["Esc", "Enter", "↑", "Space"];
        assert_eq!(serde_json::json!(keys), serde_json::json!(names));
        assert_eq!(serde_json::from_value::<[KeyName; 4]>(serde_json::json!(names)).unwrap(), keys);
        assert_eq!(keys.map(|key| key.to_string()), names);
    }
}
