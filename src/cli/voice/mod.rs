//! `zeitnot voice`, and the voices that the other commands use.

mod args;
mod simulation;

use std::{
    io::{self, IsTerminal, Write},
    ops::ControlFlow,
    path::Path,
    thread,
    time::Duration,
};

pub use args::Args;
pub use simulation::SpokenSimulation;

use super::{CliError, progress::bar};
use crate::{
    module_api::Catalog,
    terminal::{SignalGuard, warn},
    text::printable,
    voice::{
        Dictation, Listening, MicrophoneTest, Status, TalkKey, Voice, VoiceEvent, VoiceFault, VoiceSettings,
        engine::{Clip, Devices, LocalVoice, ModelFolder, Recognizer, Synthesizer, microphone_names},
    },
};

const POLL_INTERVAL: Duration = Duration::from_millis(40);

pub fn run(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    match args {
        Args::Download => {
            let folder = ModelFolder::new(None);
            download(&folder)?;
            Ok(writeln!(out, "The speech models are in {}", printable(&folder.path().to_string_lossy()))?)
        }
        Args::Microphones => match &microphone_names()[..] {
            [] => Err(CliError::because("no microphone was found")),
            names => Ok(names.iter().try_for_each(|name| writeln!(out, "{}", printable(name)))?),
        },
        Args::Test(options) => test(&options.settings(), out),
        Args::Say { line, out, options } => say(Dictation::new(&line, catalog), out.as_deref(), &options.settings()),
        Args::Baseline(options) => {
            let folder = ModelFolder::new(options.settings().models.as_deref());
            let recognizer = Recognizer::load(&folder).map_err(CliError::because)?;
            for path in io::stdin().lines() {
                let clip = Clip::read_wav(Path::new(&path?)).map_err(CliError::because)?;
                writeln!(out, "{}", recognizer.recognize_plainly(&clip).likeliest().unwrap_or_default())?;
                out.flush()?;
            }
            Ok(())
        }
    }
}

/// Asks a person at the keyboard whether to download the models that are missing. Without them the game goes on by typing.
pub fn offer_download(settings: &VoiceSettings) {
    let folder = ModelFolder::new(settings.models.as_deref());
    if folder.bytes_to_download() == 0 || !io::stdin().is_terminal() {
        return;
    }
    write!(io::stderr(), "{}\nDownload them now? [y/N] ", folder.offer()).ok();
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    if ["y", "yes"].contains(&&*answer.trim().to_lowercase()) {
        download(&folder).unwrap_or_else(warn);
    }
}

fn download(folder: &ModelFolder) -> Result<(), CliError> {
    // A signal ends the process only after the unfinished file is removed.
    let (signals, progress) =
        (SignalGuard::new(), bar(folder.bytes_to_download(), "{decimal_bytes} of {decimal_total_bytes}"));
    let result = folder.download(|bytes| {
        progress.inc(bytes);
        if signals.has_signal() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    progress.finish_and_clear();
    result.map_err(CliError::because)
}

/// Without a keyboard there is no talk key, so the microphone is opened only if it listens by itself.
pub fn for_prompt(settings: &VoiceSettings) -> Result<Box<dyn Voice>, VoiceFault> {
    let microphone = io::stdin().is_terminal() || settings.listening != Listening::PushToTalk;
    Ok(Box::new(LocalVoice::start(settings, Devices { microphone, loudspeaker: true })))
}

pub fn for_files(settings: &VoiceSettings) -> Result<Box<dyn Voice>, VoiceFault> {
    Ok(Box::new(LocalVoice::start(settings, Devices { microphone: false, loudspeaker: false })))
}

fn test(settings: &VoiceSettings, out: &mut impl Write) -> Result<(), CliError> {
    offer_download(settings);
    let mut voice = LocalVoice::start(settings, Devices { microphone: true, loudspeaker: false });
    MicrophoneTest::prepare(&mut voice);
    voice.set_talk_key(TalkKey::Tapped);
    writeln!(out, "{}", MicrophoneTest::INSTRUCTION)?;
    out.flush()?;
    let meter = bar(100, "level {pos}");
    let event = loop {
        meter.set_position((100.0 * voice.level()) as u64);
        match voice.next_event() {
            Some(event) => break event,
            None => thread::sleep(POLL_INTERVAL),
        }
    };
    meter.finish_and_clear();
    match event {
        VoiceEvent::Heard(transcript) => {
            Ok(writeln!(out, "{}", MicrophoneTest::judge(transcript).map_err(CliError::because)?)?)
        }
        VoiceEvent::Fault(fault) => Err(CliError::because(fault)),
    }
}

fn say(dictation: Dictation, file: Option<&Path>, settings: &VoiceSettings) -> Result<(), CliError> {
    offer_download(settings);
    let sentences = dictation.into_groups().concat();
    if let Some(file) = file {
        let synthesizer =
            Synthesizer::load(&ModelFolder::new(settings.models.as_deref())).map_err(CliError::because)?;
        let clip = synthesizer.speak_all(&sentences, settings.rate).map_err(CliError::because)?;
        return clip.write_wav(file).map_err(CliError::because);
    }
    let mut voice = LocalVoice::start(settings, Devices { microphone: false, loudspeaker: true });
    voice.say(sentences);
    while matches!(voice.status(), Status::Speaking | Status::Loading) {
        thread::sleep(POLL_INTERVAL);
    }
    match voice.next_event() {
        Some(VoiceEvent::Fault(fault)) => Err(CliError::because(fault)),
        _ => Ok(()),
    }
}
