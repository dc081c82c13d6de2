//! The sound between the two bots of `simulate --voice`.

use std::time::Duration;

use crate::{
    cli::CliError,
    language::Expectation,
    mission::Plan,
    module_api::Catalog,
    session::{Channel, Session, simulate_aloud},
    voice::{
        Transcript, VoiceSettings,
        engine::{ModelFolder, Recognizer, Synthesizer},
    },
};

pub struct SpokenSimulation {
    synthesizer: Synthesizer,
    recognizer: Recognizer,
    error: Option<CliError>,
}

impl SpokenSimulation {
    pub fn load(settings: &VoiceSettings) -> Result<Self, CliError> {
        let folder = ModelFolder::new(settings.models.as_deref());
        Ok(Self {
            synthesizer: Synthesizer::load(&folder).map_err(CliError::because)?,
            recognizer: Recognizer::load(&folder).map_err(CliError::because)?,
            error: None,
        })
    }

    pub fn play(&mut self, plan: &Plan, catalog: &Catalog) -> Result<Session, CliError> {
        let session = simulate_aloud(plan, catalog, self);
        self.error.take().map_or(Ok(session), Err)
    }
}

impl Channel for SpokenSimulation {
    fn carry(&mut self, sentences: &[String], rate: u16, expectation: &Expectation) -> (Transcript, Duration) {
        match self.synthesizer.speak_all(sentences, rate) {
            Ok(clip) => (self.recognizer.recognize(&clip, expectation), clip.duration()),
            Err(error) => {
                self.error = Some(CliError::because(error));
                Default::default()
            }
        }
    }
}
