//! The [`Voice`] of a desktop. The microphone, the recogniser and the loudspeaker each have a thread.

use std::{
    collections::VecDeque,
    error::Error,
    fmt::Display,
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    clip::{Clip, RECOGNITION_RATE},
    detection::{FRAME, Gate, PhraseCutter},
    devices::{DeviceError, Loudspeaker, Microphone, Queue, quiet_library},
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
const TYPE_INSTEAD: &str = "Type instead";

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

/// Sound to recognise.
enum Phrase {
    /// The channel gets a message when the phrase is known to have ended, and is closed if the player talks on.
    Spoken(Clip, Receiver<()>),
    /// Somebody waits at the channel for the result.
    File(Clip, Sender<Result<Transcript, VoiceFault>>),
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    events: VecDeque<VoiceEvent>,
    expectation: Arc<Expectation>,
    key: Option<TalkKey>,
    level: f32,
    is_loading: bool,
    has_microphone: bool,
    has_recognizer: bool,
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

    fn report(&mut self, cause: impl Display, consequence: &str) {
        self.events.push_back(VoiceEvent::Fault(VoiceFault::new(format!("{cause}. {consequence}"))));
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Opens a device and does `work` with it, on a thread. If either fails, `on_fault` notes that in the state.
    fn spawn<D>(
        &self,
        open: impl FnOnce() -> Result<D, DeviceError> + Send + 'static,
        work: impl FnOnce(&mut D, &Self) -> Result<(), Box<dyn Error>> + Send + 'static,
        on_fault: fn(&mut State, &dyn Error),
    ) {
        let shared = self.clone();
        thread::spawn(move || {
            let _quiet = quiet_library();
            // The fault is told before the device is closed, because closing one that is gone may hang.
            match open() {
                Ok(mut device) => {
                    work(&mut device, &shared).unwrap_or_else(|error| on_fault(&mut shared.lock(), &*error))
                }
                Err(error) => on_fault(&mut shared.lock(), &error),
            }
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
        *shared.lock() =
            State { is_loading: true, has_recognizer: true, has_microphone, has_loudspeaker, ..State::default() };
        let (own_shared, own_folder) = (shared.clone(), folder.clone());
        thread::spawn(move || recognize_all(&own_folder, devices, to_recognize, &own_shared));
        if has_microphone {
            let (name, listening, phrases) = (settings.microphone.clone(), settings.listening, phrases.clone());
            shared.spawn(
                move || Microphone::open(name.as_deref()),
                move |microphone, shared| listen(microphone, listening, &phrases, shared),
                |state, cause| {
                    (state.has_microphone, state.is_recording, state.level) = (false, false, 0.0);
                    state.report(cause, TYPE_INSTEAD);
                },
            );
        }
        if has_loudspeaker {
            let (rate, sound) = (settings.rate, shared.lock().sound.clone());
            shared.spawn(
                move || Loudspeaker::open(sound),
                move |loudspeaker, shared| speak_all(loudspeaker, &folder, rate, &to_speak, shared),
                |state, cause| {
                    state.has_loudspeaker = false;
                    state.report(cause, "The bot will only write");
                },
            );
        }
        Self { shared, phrases, sentences }
    }
}

fn recognize_all(folder: &ModelFolder, devices: Devices, phrases: Receiver<Phrase>, shared: &Shared) {
    let recognizer = Recognizer::load(folder).map_err(VoiceFault::new);
    let mut state = shared.lock();
    (state.is_loading, state.has_recognizer) = (false, recognizer.is_ok());
    // A voice without devices only hears files, and each of those gets the fault as its result.
    if let Some(fault) = recognizer.as_ref().err().filter(|_| devices.microphone || devices.loudspeaker) {
        state.report(fault, TYPE_INSTEAD);
    }
    drop(state);
    let recognize = |clip: &Clip| {
        let expectation = shared.lock().expectation.clone();
        recognizer.as_ref().map(|recognizer| recognizer.recognize(clip, &expectation)).map_err(Clone::clone)
    };
    for phrase in phrases {
        match phrase {
            Phrase::File(clip, waiting) => _ = waiting.send(recognize(&clip)),
            Phrase::Spoken(clip, ending) => {
                let transcript = recognize(&clip);
                if ending.recv().is_ok() {
                    let mut state = shared.lock();
                    state.phrases_waiting -= 1;
                    state.events.extend(transcript.map(VoiceEvent::Heard));
                }
            }
        }
    }
}

fn listen(
    microphone: &mut Microphone,
    listening: Listening,
    phrases: &Sender<Phrase>,
    shared: &Shared,
) -> Result<(), Box<dyn Error>> {
    let (mut cutter, mut sound, mut early) = (PhraseCutter::new(), Vec::new(), None);
    let send = |samples| {
        let (has_ended, ending) = mpsc::channel();
        phrases.send(Phrase::Spoken(Clip { samples, rate: RECOGNITION_RATE }, ending)).ok();
        has_ended
    };
    loop {
        sound.extend(microphone.read()?);
        for frame in sound.chunks_exact(FRAME) {
            let gate = shared.lock().gate(listening);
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
                let has_ended = early.take().unwrap_or_else(|| send(samples));
                state.phrases_waiting += usize::from(has_ended.send(()).is_ok());
            }
            early = early.filter(|_| cutter.is_in_pause()).or_else(|| cutter.early_phrase().map(send));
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
    loudspeaker: &Loudspeaker,
    folder: &ModelFolder,
    rate: u16,
    sentences: &Receiver<(u64, String)>,
    shared: &Shared,
) -> Result<(), Box<dyn Error>> {
    let synthesizer = Synthesizer::load(folder)?;
    loop {
        loudspeaker.check()?;
        let (interruptions, sentence) = match sentences.recv_timeout(Duration::from_secs(1)) {
            Ok(next) if next.0 == shared.lock().interruptions => next,
            Ok(_) | Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        let clip = synthesizer.speak(&sentence, rate)?;
        let samples = loudspeaker.prepare(&clip);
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
        let can_hear = state.has_microphone && state.has_recognizer;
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
        self.phrases.send(Phrase::File(clip, sender)).ok();
        result.recv().unwrap_or_else(|_| Err(VoiceFault::new("the recogniser has stopped")))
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
