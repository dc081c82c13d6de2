//! Speech from text, with a Piper voice. The sounds of the words come from the CMU Pronouncing Dictionary.

use std::collections::HashMap;

use piper_plus_g2p::{Phonemizer, english::EnglishPhonemizer};
use rten::{Model, NodeId, Value};
use serde::Deserialize;

use super::{
    accent::Accent,
    clip::Clip,
    models::{Cause, ModelError, ModelFolder},
};

/// The bots' words that the dictionary lacks or says in another sense, each in words that it has. A hyphen joins two.
const RESPELLINGS: [(&str, &str); 8] = [
    ("colour", "color"),
    ("colours", "colors"),
    ("cursive", "cur-sieve"),
    ("edgework", "edge work"),
    ("lima", "lema"),
    ("read", "reed"),
    ("unlit", "un-lit"),
    ("unscrew", "un-screw"),
];

/// The parts of a voice's JSON file that are used.
#[derive(Deserialize)]
struct Config {
    audio: Audio,
    espeak: Training,
    inference: Inference,
    phoneme_id_map: HashMap<char, Vec<i32>>,
}

#[derive(Deserialize)]
struct Audio {
    sample_rate: std::num::NonZeroU16,
}

/// Says in which accent the sounds were written when the voice was trained, whatever accent it speaks in.
#[derive(Deserialize)]
struct Training {
    voice: Accent,
}

#[derive(Deserialize)]
struct Inference {
    noise_scale: f32,
    length_scale: f32,
    noise_w: f32,
}

pub struct Synthesizer {
    model: Model,
    inputs: [NodeId; 3],
    config: Config,
    phonemizer: EnglishPhonemizer,
}

#[derive(Debug, thiserror::Error)]
#[error("the voice cannot speak: {0}")]
pub struct SynthesisError(Cause);

impl Synthesizer {
    pub fn load(folder: &ModelFolder) -> Result<Self, ModelError> {
        let name = folder.voice();
        let (inputs, model) = folder.load(&name, |bytes| {
            let model = Model::load(bytes)?;
            Ok(([model.node_id("input")?, model.node_id("input_lengths")?, model.node_id("scales")?], model))
        })?;
        let config = folder.load(&format!("{name}.json"), |bytes| Ok(serde_json::from_slice(&bytes)?))?;
        let phonemizer = EnglishPhonemizer::new_bundled().expect("the dictionary is part of the program");
        Ok(Self { model, inputs, config, phonemizer })
    }

    /// Speaks one sentence at a rate in percent, with a pause after it.
    pub fn speak(&self, sentence: &str, rate_percent: u16) -> Result<Clip, SynthesisError> {
        self.run(sentence, rate_percent).map_err(SynthesisError)
    }

    pub fn speak_all(&self, sentences: &[String], rate_percent: u16) -> Result<Clip, SynthesisError> {
        let spoken = sentences.iter().map(|sentence| Ok(self.speak(sentence, rate_percent)?.samples));
        let samples = spoken.collect::<Result<Vec<_>, _>>()?.concat();
        Ok(Clip { samples, rate: self.config.audio.sample_rate.get().into() })
    }

    fn run(&self, sentence: &str, rate_percent: u16) -> Result<Clip, Cause> {
        let Config { audio, espeak, inference, phoneme_id_map } = &self.config;
        let respelled = |word| RESPELLINGS.into_iter().find(|&(own, _)| own == word).map_or(word, |(_, other)| other);
        let words = sentence.split_inclusive(|c: char| !c.is_alphabetic()).flat_map(|piece| {
            let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
            [respelled(word), &piece[word.len()..]]
        });
        let sounds =
            espeak.voice.rewrite(&self.phonemizer.phonemize_with_prosody(&String::from_iter(words))?.0.concat());
        // A voice wants a start mark, an end mark, and padding after each sound.
        let sounds = ['^'].into_iter().chain(sounds.chars());
        let marked = sounds.filter(|sound| phoneme_id_map.contains_key(sound)).flat_map(|sound| [sound, '_']);
        let ids = Vec::from_iter(marked.chain(['$']).filter_map(|sound| phoneme_id_map.get(&sound)).flatten().copied());
        let length_scale = inference.length_scale * 100.0 / f32::from(rate_percent);
        let [id_input, length_input, scale_input] = self.inputs;
        let inputs = vec![
            (length_input, Value::from_shape([1], vec![ids.len() as i32])?.into()),
            (id_input, Value::from_shape([1, ids.len()], ids)?.into()),
            (scale_input, Value::from_shape([3], vec![inference.noise_scale, length_scale, inference.noise_w])?.into()),
        ];
        let [output] = self.model.run_n(inputs, [self.model.node_id("output")?], None)?;
        let samples = rten_tensor::Tensor::<f32>::try_from(output)?.into_data();
        let peak = samples.iter().fold(0.01, |peak, sample| sample.abs().max(peak));
        let pause = std::iter::repeat_n(0.0, usize::from(audio.sample_rate.get()) / 5);
        let samples = samples.into_iter().map(|sample| 0.8 * sample / peak).chain(pause).collect();
        Ok(Clip { samples, rate: audio.sample_rate.get().into() })
    }
}
