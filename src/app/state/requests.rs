//! What the screens and the platform ask of each other.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::random::RuleSeed;

/// Shows what a file holds.
#[derive(Event)]
pub struct OpenFile {
    pub path: PathBuf,
    /// A browser hands over a file's content, and of its path only the name.
    pub content: Option<Vec<u8>>,
}

impl OpenFile {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), content: None }
    }
}

/// Asks the player for a file, and then triggers [`OpenFile`].
#[derive(Event)]
pub struct PickFile;

/// Offers the player a file to save.
#[derive(Event)]
pub struct SaveFile {
    pub name: String,
    pub text: String,
}

/// Opens an address in a browser.
#[derive(Event)]
pub struct OpenAddress(pub String);

/// The address of the site's front page, which ends in a slash. It exists only when the game runs in a browser.
#[derive(Resource)]
pub struct Site(pub String);

impl Site {
    pub fn game_link(&self, fragment: &str) -> String {
        format!("{}play/#{fragment}", self.0)
    }

    /// Returns the link that opens the expert's page with the tables of a rule seed.
    pub fn expert_manual(&self, rule_seed: RuleSeed) -> String {
        format!("{}expert/#rules={rule_seed}", self.0)
    }

    /// Returns the link that opens the debrief of a bomb on the expert's page.
    pub fn expert_debrief(&self, code: &str) -> String {
        format!("{}expert/#bomb={code}", self.0)
    }
}
