//! The [`Voice`] of a desktop. The microphone, the recogniser and the loudspeaker each have a thread.

use std::{
    error::Error,
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    clip::{Clip, RECOGNITION_RATE},
    detection::{FRAME, Gate, PhraseCutter},
    devices::{Loudspeaker, Microphone, Queue, quiet_library},
    models::ModelFolder,
    synthesizer::Synthesizer,
    whisper::Recognizer,
};
use crate::{
    language::Expectation,
    voice::{Listening, Status, TalkKey, Transcript, Voice, VoiceEvent, VoiceFault, VoiceSettings},
};

/// The bot's voice may reach the microphone until this long after it was due to end.
const ECHO: Duration = Duration::from_millis(350);

/// Which devices a voice opens. It can hear files with neither.
#[derive(Clone, Copy)]
pub struct Devices {
    pub microphone: bool,
    pub loudspeaker: bool,
}

pub struct LocalVoice {
    shared: Shared,
    phrases: Sender<Phrase>,
    /// Each sentence goes with the number of interruptions before it.
    sentences: Sender<(u64, String)>,
}

/// A phrase to recognise. One from a file has somebody waiting for the result.
struct Phrase(Clip, Option<Sender<Transcript>>);

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    events: std::collections::VecDeque<VoiceEvent>,
    expectation: Arc<Expectation>,
    key: Option<TalkKey>,
    level: f32,
    is_loading: bool,
    has_microphone: bool,
    recognizer_fault: Option<VoiceFault>,
    is_recording: bool,
    phrases_waiting: usize,
    has_loudspeaker: bool,
    sentences_waiting: usize,
    speaks_until: Option<Instant>,
    interruptions: u64,
    sound: Queue,
    is_closed: bool,
}

impl State {
    fn is_speaking(&self) -> bool {
        self.has_loudspeaker
            && (self.sentences_waiting > 0 || self.speaks_until.is_some_and(|end| Instant::now() < end + ECHO))
    }

    fn stop_speaking(&mut self) {
        self.interruptions += 1;
        self.sentences_waiting = 0;
        self.speaks_until = self.speaks_until.map(|end| end.min(Instant::now()));
        self.sound.lock().iter_mut().for_each(|sound| sound.clear());
    }

    fn gate(&self, listening: Listening) -> Gate {
        let is_players_turn = self.is_recording || !self.is_speaking();
        match (self.key, listening) {
            (Some(TalkKey::Held), _) => Gate::Held,
            (Some(TalkKey::Tapped), _) if is_players_turn => Gate::Waiting,
            (_, Listening::Headphones) => Gate::Open,
            (_, Listening::HandsFree) if is_players_turn => Gate::Open,
            _ => Gate::Closed,
        }
    }

    /// Tells of a fault, unless the same one is waiting to be told. Two threads find that the models are missing.
    fn report(&mut self, fault: VoiceFault) {
        if !self.events.iter().any(|event| matches!(event, VoiceEvent::Fault(told) if *told == fault)) {
            self.events.push_back(VoiceEvent::Fault(fault));
        }
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `work` on a thread. If that fails, `on_fault` notes it in the state.
    fn spawn(
        &self,
        work: impl FnOnce(&Self) -> Result<(), Box<dyn Error>> + Send + 'static,
        on_fault: impl FnOnce(&mut State, String) + Send + 'static,
    ) {
        let shared = self.clone();
        thread::spawn(move || {
            let _quiet = quiet_library();
            work(&shared).unwrap_or_else(|error| on_fault(&mut shared.lock(), error.to_string()));
        });
    }
}

impl LocalVoice {
    /// Returns at once. What cannot be opened is reported as an event, and the other parts go on.
    pub fn start(settings: &VoiceSettings, devices: Devices) -> Self {
        let (shared, folder) = (Shared::default(), ModelFolder::new(settings.models.as_deref()));
        let ((phrases, to_recognize), (sentences, to_speak)) = (mpsc::channel(), mpsc::channel());
        let is_complete = folder.bytes_to_download() == 0;
        let [has_microphone, has_loudspeaker] = [devices.microphone, devices.loudspeaker].map(|is| is && is_complete);
        *shared.lock() = State { is_loading: true, has_microphone, has_loudspeaker, ..State::default() };
        let (own_folder, to_recognize) = (folder.clone(), Arc::new(Mutex::new(to_recognize)));
        let (kept_open, is_wanted) = (to_recognize.clone(), devices.microphone || devices.loudspeaker);
        shared.spawn(
            move |shared| recognize_all(&own_folder, &to_recognize, shared),
            // Whoever waits for a file learns of the fault when the channel closes, so that must come last.
            move |state, cause| {
                (state.is_loading, state.recognizer_fault) = (false, Some(VoiceFault::new(&cause)));
                is_wanted.then(|| state.report(VoiceFault::new(format!("{cause}. Type instead"))));
                drop(kept_open);
            },
        );
        if has_microphone {
            let (settings, phrases) = (settings.clone(), phrases.clone());
            shared.spawn(
                move |shared| listen(&settings, &phrases, shared),
                |state, cause| {
                    (state.has_microphone, state.is_recording, state.level) = (false, false, 0.0);
                    state.report(VoiceFault::new(format!("{cause}. Type instead")));
                },
            );
        }
        if has_loudspeaker {
            let rate = settings.rate;
            shared.spawn(
                move |shared| speak_all(&folder, rate, &to_speak, shared),
                |state, cause| {
                    state.has_loudspeaker = false;
                    state.report(VoiceFault::new(format!("{cause}. The bot will only write")));
                },
            );
        }
        Self { shared, phrases, sentences }
    }
}

fn recognize_all(
    folder: &ModelFolder,
    phrases: &Mutex<Receiver<Phrase>>,
    shared: &Shared,
) -> Result<(), Box<dyn Error>> {
    let recognizer = Recognizer::load(folder)?;
    shared.lock().is_loading = false;
    for Phrase(clip, waiting) in phrases.lock().unwrap_or_else(PoisonError::into_inner).iter() {
        let expectation = shared.lock().expectation.clone();
        let transcript = recognizer.recognize(&clip, &expectation);
        match waiting {
            Some(waiting) => _ = waiting.send(transcript),
            None => {
                let mut state = shared.lock();
                state.phrases_waiting -= 1;
                state.events.push_back(VoiceEvent::Heard(transcript));
            }
        }
    }
    Ok(())
}

fn listen(settings: &VoiceSettings, phrases: &Sender<Phrase>, shared: &Shared) -> Result<(), Box<dyn Error>> {
    let mut microphone = Microphone::open(settings.microphone.as_deref())?;
    let (mut cutter, mut sound) = (PhraseCutter::new(), Vec::new());
    loop {
        sound.extend(microphone.read()?);
        for frame in sound.chunks_exact(FRAME) {
            let gate = shared.lock().gate(settings.listening);
            let phrase = cutter.push(frame, gate);
            let mut state = shared.lock();
            if state.is_closed {
                return Ok(());
            }
            state.level = loudness(frame).max(state.level - 0.03);
            if !std::mem::replace(&mut state.is_recording, cutter.is_in_phrase()) && cutter.is_in_phrase() {
                state.stop_speaking();
            }
            if let Some(samples) = phrase {
                state.key.take_if(|key| *key == TalkKey::Tapped);
                let is_sent = phrases.send(Phrase(Clip { samples, rate: RECOGNITION_RATE }, None)).is_ok();
                state.phrases_waiting += usize::from(is_sent);
            }
        }
        sound.drain(..sound.len() / FRAME * FRAME);
    }
}

/// Returns 0 at 60 dB below full scale, and 1 at full scale.
fn loudness(frame: &[f32]) -> f32 {
    let peak = frame.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    (1.0 + peak.log10() / 3.0).clamp(0.0, 1.0)
}

fn speak_all(
    folder: &ModelFolder,
    rate: u16,
    sentences: &Receiver<(u64, String)>,
    shared: &Shared,
) -> Result<(), Box<dyn Error>> {
    let sound = shared.lock().sound.clone();
    let loudspeaker = Loudspeaker::open(sound)?;
    let synthesizer = Synthesizer::load(folder)?;
    for (interruptions, sentence) in sentences {
        if shared.lock().interruptions != interruptions {
            continue;
        }
        let clip = synthesizer.speak(&sentence, rate)?;
        let samples = loudspeaker.prepare(&clip)?;
        // The bot does not start in the middle of the player's phrase.
        while shared.lock().is_recording {
            thread::sleep(Duration::from_millis(20));
        }
        let mut state = shared.lock();
        if state.interruptions == interruptions {
            loudspeaker.play(samples);
            state.speaks_until = state.speaks_until.max(Some(Instant::now())).map(|start| start + clip.duration());
            state.sentences_waiting -= 1;
        }
    }
    Ok(())
}

impl Voice for LocalVoice {
    fn say(&mut self, sentences: Vec<String>) {
        let mut state = self.shared.lock();
        for sentence in sentences {
            state.sentences_waiting += usize::from(self.sentences.send((state.interruptions, sentence)).is_ok());
        }
    }

    fn stop_speaking(&mut self) {
        self.shared.lock().stop_speaking();
    }

    fn can_speak(&self) -> bool {
        self.shared.lock().has_loudspeaker
    }

    fn status(&self) -> Status {
        let state = self.shared.lock();
        let can_hear = state.has_microphone && state.recognizer_fault.is_none();
        match state.key {
            _ if can_hear && state.is_recording => Status::Recording,
            Some(TalkKey::Tapped) if can_hear => Status::Recording,
            _ if state.is_speaking() => Status::Speaking,
            _ if state.is_loading => Status::Loading,
            _ if can_hear && state.phrases_waiting > 0 => Status::Recognizing,
            _ if can_hear => Status::Ready,
            _ => Status::NotHearing,
        }
    }

    fn expect(&mut self, expectation: Expectation) {
        self.shared.lock().expectation = Arc::new(expectation);
    }

    fn set_talk_key(&mut self, key: TalkKey) {
        let mut state = self.shared.lock();
        if state.key.replace(key) != Some(key) && key != TalkKey::Released {
            state.stop_speaking();
        }
    }

    fn level(&self) -> f32 {
        self.shared.lock().level
    }

    fn next_event(&mut self) -> Option<VoiceEvent> {
        self.shared.lock().events.pop_front()
    }

    fn hear_file(&mut self, path: &Path) -> Result<Transcript, VoiceFault> {
        let (clip, (sender, result)) = (Clip::read_wav(path).map_err(VoiceFault::new)?, mpsc::channel());
        self.phrases.send(Phrase(clip, Some(sender))).ok();
        let fault = || {
            self.shared.lock().recognizer_fault.clone().unwrap_or_else(|| VoiceFault::new("the recogniser has stopped"))
        };
        result.recv().map_err(|_| fault())
    }
}

impl Drop for LocalVoice {
    fn drop(&mut self) {
        let mut state = self.shared.lock();
        (state.is_closed, state.is_recording) = (true, false);
        state.stop_speaking();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_held_key_or_headphones_let_sound_in_while_the_bot_speaks() {
        let gates = |state: &State| {
            [Listening::PushToTalk, Listening::HandsFree, Listening::Headphones].map(|way| state.gate(way))
        };
        let mut state = State { has_loudspeaker: true, ..State::default() };
        assert_eq!(gates(&state), [Gate::Closed, Gate::Open, Gate::Open]);
        state.speaks_until = Some(Instant::now() + Duration::from_secs(3600));
        assert_eq!(gates(&state), [Gate::Closed, Gate::Closed, Gate::Open]);
        state.key = Some(TalkKey::Held);
        assert_eq!(gates(&state), [Gate::Held; 3]);
    }
}
