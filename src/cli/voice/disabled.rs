//! Replaces `mod.rs` in a build without the `voice` feature.

mod args;

use std::io::Write;

pub use args::Args;

use super::CliError;
use crate::{
    mission::Plan,
    module_api::Catalog,
    session::Session,
    voice::{Voice, VoiceFault, VoiceSettings},
};

const NOT_BUILT: &str = "this build of Zeitnot cannot hear or speak, because it lacks the voice feature";

pub fn run(_: Args, _: &Catalog, _: &mut impl Write) -> Result<(), CliError> {
    Err(CliError::because(NOT_BUILT))
}

pub fn offer_download(_: &VoiceSettings) {}

pub fn for_prompt(_: &VoiceSettings) -> Result<Box<dyn Voice>, VoiceFault> {
    Err(VoiceFault::new(NOT_BUILT))
}

pub use for_prompt as for_files;

pub enum SpokenSimulation {}

impl SpokenSimulation {
    pub fn load(_: &VoiceSettings) -> Result<Self, CliError> {
        Err(CliError::because(NOT_BUILT))
    }

    pub fn play(&mut self, _: &Plan, _: &Catalog) -> Result<Session, CliError> {
        match *self {}
    }
}
