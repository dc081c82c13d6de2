//! The arguments of `zeitnot voice`.

use std::path::PathBuf;

use crate::cli::voice_args::VoiceOptions;

#[derive(clap::Subcommand)]
pub enum Args {
    /// Download the recogniser and the voice, without asking
    Download,
    /// List the microphones
    Microphones,
    /// Show how loud the microphone is, and say whether it hears you
    Test(VoiceOptions),
    /// Say a line as a bot would
    Say {
        line: String,
        /// Write the sound to this WAV file, in place of playing it
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        #[command(flatten)]
        options: VoiceOptions,
    },
    /// Write down each WAV file that standard input names, as plain Whisper does. The benchmark compares with it
    #[command(hide = true)]
    Baseline(VoiceOptions),
}
