//! Sets up hearing on a desktop: the download of the models, the choice of a microphone, and its test.

use std::{
    ops::ControlFlow,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use bevy::prelude::*;
use bevy_egui::egui;

use crate::{
    app::{
        state::{KeepRedrawing, Notice, Overlay},
        ui::{
            theme,
            widgets::{self, Inks, page},
        },
    },
    voice::{
        Listening, MicrophoneTest, Status, TalkKey, Voice, VoiceEvent, VoiceFault, VoiceSettings,
        engine::{Devices, LocalVoice, ModelError, ModelFolder, microphone_names},
    },
};

pub const WHAT_THE_BOTS_DO: &str = "They hear you and answer aloud, with nothing sent anywhere.";

pub fn plugin(app: &mut App) {
    app.init_resource::<HearingSetup>().add_systems(Update, follow_work);
}

pub fn needs_download(settings: &VoiceSettings) -> bool {
    ModelFolder::new(settings.models.as_deref()).bytes_to_download() > 0
}

#[derive(Resource, Default)]
pub struct HearingSetup {
    download: Option<Download>,
    /// The names of the microphones, which a thread finds when their list is opened.
    microphones: Option<Arc<OnceLock<Vec<String>>>>,
    test: Option<LocalVoice>,
    verdict: Option<Result<&'static str, VoiceFault>>,
}

/// Dropping this stops the download.
struct Download {
    bytes_done: Arc<AtomicU64>,
    bytes: u64,
    thread: JoinHandle<Result<(), ModelError>>,
}

impl Download {
    fn start(folder: ModelFolder) -> Self {
        let (bytes, bytes_done) = (folder.bytes_to_download(), Arc::<AtomicU64>::default());
        let counter = Arc::downgrade(&bytes_done);
        let on_bytes = move |bytes| match counter.upgrade() {
            Some(counter) => ControlFlow::Continue(_ = counter.fetch_add(bytes, Relaxed)),
            None => ControlFlow::Break(()),
        };
        Self { bytes, bytes_done, thread: thread::spawn(move || folder.download(on_bytes)) }
    }
}

fn follow_work(mut setup: ResMut<HearingSetup>, overlay: Res<Overlay>, mut commands: Commands) {
    if *overlay != Overlay::Voice {
        (setup.microphones, setup.test, setup.verdict) = (None, None, None);
    }
    if setup.download.is_some() || setup.test.is_some() {
        commands.write_message(KeepRedrawing);
    }
    if let Some(Ok(Err(error))) =
        setup.download.take_if(|download| download.thread.is_finished()).map(|download| download.thread.join())
    {
        commands.write_message(Notice::new(error));
    }
    if let Some(event) = setup.test.as_mut().and_then(Voice::next_event) {
        setup.test = None;
        setup.verdict = Some(match event {
            VoiceEvent::Heard(transcript) => MicrophoneTest::judge(transcript),
            VoiceEvent::Fault(fault) => Err(fault),
        });
    }
}

impl HearingSetup {
    pub fn models(&mut self, ui: &mut egui::Ui, settings: &mut VoiceSettings) {
        page::heading(ui, "Speech models");
        let folder = ModelFolder::new(settings.models.as_deref());
        if let Some(Download { bytes_done, bytes, .. }) = &self.download {
            let done = bytes_done.load(Relaxed);
            let (rect, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 10.0), egui::Sense::hover());
            page::bar(ui, rect, done as f32 / *bytes as f32, Inks::of(ui).accent);
            ui.label(format!("{} of {} MB", done / 1_000_000, (bytes / 1_000_000).max(1)));
            self.download.take_if(|_| ui.button("Stop the download").clicked());
        } else if folder.bytes_to_download() > 0 {
            ui.label(folder.offer());
            self.download = theme::primary(ui, "Download").clicked().then(|| Download::start(folder));
        } else if settings.models.is_none() {
            ui.label("The recogniser and the voice are on this computer.");
        }
        let mut named = settings.models.as_ref().map(|path| path.to_string_lossy().into_owned()).unwrap_or_default();
        if ui.add(widgets::text_field(&mut named, "Or a folder with your own models").id_salt("models")).changed() {
            settings.models = (!named.trim().is_empty()).then(|| named.into());
        }
    }

    pub fn microphone(&mut self, ui: &mut egui::Ui, settings: &mut VoiceSettings) {
        const WAYS: [(Listening, &str, &str); 3] = [
            (Listening::PushToTalk, "Push to talk", "Hold the talk key while you speak. It also stops the bot."),
            (Listening::HandsFree, "Hands-free", "A pause ends what you say. You are not heard while the bot speaks."),
            (Listening::Headphones, "Headphones", "This is hands-free too, and your voice stops the bot."),
        ];
        page::heading(ui, "Microphone");
        ui.horizontal_wrapped(|ui| {
            widgets::toggle_group(ui, &mut settings.listening, WAYS.map(|(way, title, _)| (way, title)))
        });
        ui.label(theme::note(WAYS[settings.listening as usize].2));
        let title = |name: &Option<String>| name.clone().unwrap_or_else(|| "The system's microphone".to_owned());
        let list = egui::ComboBox::from_id_salt("microphone").selected_text(title(&settings.microphone));
        list.width(ui.available_width()).truncate().show_ui(ui, |ui| {
            let found = self.microphones.get_or_insert_with(|| {
                let found = Arc::<OnceLock<_>>::default();
                let to_fill = found.clone();
                thread::spawn(move || to_fill.set(microphone_names()));
                found
            });
            for name in [None].into_iter().chain(found.get().into_iter().flatten().cloned().map(Some)) {
                ui.selectable_value(&mut settings.microphone, name.clone(), title(&name));
            }
        });
        self.test(ui, settings);
    }

    fn test(&mut self, ui: &mut egui::Ui, settings: &VoiceSettings) {
        page::heading(ui, "Does it hear you?");
        if ui.add_enabled(!needs_download(settings), egui::Button::new("Test the microphone")).clicked() {
            let mut voice = LocalVoice::start(settings, Devices { microphone: true, loudspeaker: false });
            MicrophoneTest::prepare(&mut voice);
            voice.set_talk_key(TalkKey::Tapped);
            (self.test, self.verdict) = (Some(voice), None);
        }
        if let Some(voice) = &self.test {
            widgets::level_meter(ui, ui.available_width(), voice.level(), voice.status() == Status::Recording);
            ui.label(theme::bold(MicrophoneTest::INSTRUCTION, theme::BODY));
        }
        match &self.verdict {
            Some(Ok(praise)) => _ = ui.colored_label(Inks::of(ui).good, *praise),
            Some(Err(advice)) => widgets::error_label(ui, advice),
            None => {}
        }
    }
}
