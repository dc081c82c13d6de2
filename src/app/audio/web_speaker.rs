//! Sends sounds to the page, which plays them through Web Audio. A slow frame then cannot make them crackle.

use std::{collections::HashMap, sync::Mutex};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::synth;
use crate::kit3d::Sound;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = addSound)]
    fn add_sound(samples: &[f32], sample_rate: u32) -> u32;
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(index: u32, gain: f32);
}

/// Keeps the page's index of each sound that has been played.
#[derive(Resource)]
pub struct Speaker(Mutex<HashMap<Sound, u32>>);

impl Speaker {
    pub fn start() -> Self {
        Self(Mutex::default())
    }

    pub fn play(&self, sound: Sound, gain: f32) {
        let mut indices = self.0.lock().expect("a page has one thread");
        play_sound(
            *indices.entry(sound).or_insert_with(|| add_sound(&synth::samples(sound), synth::SAMPLE_RATE)),
            gain,
        );
    }
}
