//! How the player wants to talk with a bot.

use std::{ops::RangeInclusive, path::PathBuf};

use serde::{Deserialize, Serialize};

use crate::text::named_enum;

named_enum! {
    #[derive(Default)]
    pub enum Listening as "a way to listen" {
        #[default]
        PushToTalk = "push-to-talk",
        /// The microphone is ignored while the bot speaks, because it would hear the loudspeaker.
        HandsFree = "hands-free",
        /// This is hands-free too, and the player's voice stops the bot's.
        Headphones = "headphones",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct VoiceSettings {
    /// Whether the bots are talked to aloud.
    pub enabled: bool,
    /// Whether a drill calls its stages aloud.
    pub in_drills: bool,
    pub listening: Listening,
    /// The name of a microphone, or a part of it. Without one, the system chooses.
    pub microphone: Option<String>,
    /// How fast the bots speak, in percent.
    pub rate: u16,
    /// A folder with the player's own copies of the models.
    pub models: Option<PathBuf>,
}

impl VoiceSettings {
    pub const RATES: RangeInclusive<u16> = 50..=200;

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for VoiceSettings {
    fn default() -> Self {
        Self {
            enabled: false,
            in_drills: false,
            listening: Listening::default(),
            microphone: None,
            rate: 100,
            models: None,
        }
    }
}
