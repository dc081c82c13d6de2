//! The options for talking aloud, which several commands share.

use std::path::PathBuf;

use super::{CliError, voice};
use crate::{
    terminal::Speech,
    voice::{Listening, VoiceSettings},
};

#[derive(clap::Args, Default)]
pub struct VoiceArgs {
    /// Talk aloud with the bot, or have a drill call its stages
    #[arg(long)]
    pub voice: bool,
    #[command(flatten)]
    pub options: VoiceOptions,
}

#[derive(clap::Args, Default)]
pub struct VoiceOptions {
    /// When you are heard: push-to-talk, hands-free, or headphones, which lets you talk over the bot [default: push-to-talk]
    #[arg(long, value_name = "HOW")]
    listen: Option<Listening>,
    /// A part of the microphone's name, as zeitnot voice microphones lists them
    #[arg(long, value_name = "NAME")]
    microphone: Option<String>,
    /// How fast the bot speaks, 50 to 200 [default: 100]
    #[arg(long, value_name = "PERCENT")]
    #[arg(value_parser = clap::value_parser!(u16).range(i64::from(*VoiceSettings::RATES.start())..=i64::from(*VoiceSettings::RATES.end())))]
    speech_rate: Option<u16>,
    /// A folder with your own copies of the speech models
    #[arg(long, value_name = "DIR")]
    models: Option<PathBuf>,
}

impl VoiceOptions {
    pub fn settings(&self) -> VoiceSettings {
        VoiceSettings {
            enabled: true,
            in_drills: true,
            listening: self.listen.unwrap_or_default(),
            microphone: self.microphone.clone(),
            rate: self.speech_rate.unwrap_or(VoiceSettings::default().rate),
            models: self.models.clone(),
        }
    }
}

impl VoiceArgs {
    /// Returns the settings if the player wants to talk aloud, after offering to download the models.
    pub fn settings(&self) -> Result<Option<VoiceSettings>, CliError> {
        let VoiceOptions { listen, microphone, speech_rate, .. } = &self.options;
        if !self.voice && (listen.is_some() || microphone.is_some() || speech_rate.is_some()) {
            return Err(CliError::because(
                "--listen, --microphone and --speech-rate are for talking aloud; add --voice",
            ));
        }
        let settings = self.voice.then(|| self.options.settings());
        settings.iter().for_each(voice::offer_download);
        Ok(settings)
    }
}

/// Opens the devices for a prompt. In a build that cannot, says so and returns `None`.
pub fn speech(settings: Option<VoiceSettings>) -> Option<Speech> {
    let settings = settings?;
    let voice = voice::for_prompt(&settings).map_err(crate::terminal::warn).ok()?;
    Some(Speech { voice, listening: settings.listening })
}
