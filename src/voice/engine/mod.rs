//! Hearing and speaking on a desktop, with two pretrained models that run in the process. No sound is stored or sent.

mod accent;
mod clip;
mod detection;
mod devices;
mod local;
mod models;
mod synthesizer;
mod wav;
mod whisper;

pub use clip::Clip;
pub use devices::microphone_names;
pub use local::{Devices, LocalVoice};
#[cfg(feature = "gui")]
pub use models::ModelError;
pub use models::ModelFolder;
pub use synthesizer::Synthesizer;
pub use whisper::Recognizer;
