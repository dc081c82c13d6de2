//! Lets the bots speak with the browser's own voices. A page does not listen.

use wasm_bindgen::prelude::*;

use crate::voice::{Status, Voice, VoiceEvent, VoiceFault, VoiceSettings};

#[wasm_bindgen(raw_module = "../expert/voice.js")]
extern "C" {
    fn speak(sentence: &str, rate: f32) -> bool;
    #[wasm_bindgen(js_name = stopSpeaking)]
    fn stop_speaking();
}

pub struct WebVoice {
    rate: f32,
    lacks_voice: bool,
    is_lack_told: bool,
}

impl WebVoice {
    pub fn new(settings: &VoiceSettings) -> Self {
        Self { rate: f32::from(settings.rate) / 100.0, lacks_voice: false, is_lack_told: false }
    }
}

impl Voice for WebVoice {
    fn say(&mut self, sentences: Vec<String>) {
        self.lacks_voice |= !sentences.iter().all(|sentence| speak(sentence, self.rate));
    }

    fn stop_speaking(&mut self) {
        stop_speaking();
    }

    fn can_speak(&self) -> bool {
        !self.lacks_voice
    }

    fn status(&self) -> Status {
        Status::NotHearing
    }

    fn next_event(&mut self) -> Option<VoiceEvent> {
        let is_news = self.lacks_voice && !std::mem::replace(&mut self.is_lack_told, true);
        let fault =
            || VoiceFault::new("this browser has no English voice that works offline, so the bot will only write");
        is_news.then(|| VoiceEvent::Fault(fault()))
    }
}

impl Drop for WebVoice {
    fn drop(&mut self) {
        stop_speaking();
    }
}
