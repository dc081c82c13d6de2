//! Speech recognition with OpenAI's Whisper, from its published weights, on the kernels of `rten`.

mod decoder;
mod encoder;
mod layers;
mod search;
mod spectrogram;
mod tokens;

use decoder::Decoder;
use encoder::{Encoder, POSITIONS};
use layers::{HEAD_WIDTH, Weights};
use safetensors::SafeTensors;
use search::Search;
use spectrogram::{HOP, Spectrogram};
use tokens::Tokens;

use super::{
    clip::{Clip, RECOGNITION_RATE},
    detection::{is_noisy, spoken_part},
    models::{ModelError, ModelFolder},
};
use crate::{language::Expectation, voice::Transcript};

const BEAM_WIDTH: usize = 6;
/// This much of the silence after a clip is encoded with it, in the encoder's positions of 20 ms.
const SILENCE_AFTER: usize = 50;

pub struct Recognizer {
    spectrogram: Spectrogram,
    encoder: Encoder,
    decoder: Decoder,
    tokens: Tokens,
}

impl Recognizer {
    pub fn load(folder: &ModelFolder) -> Result<Self, ModelError> {
        let (encoder, decoder) = folder.load(ModelFolder::WHISPER_WEIGHTS, |bytes| {
            let file = SafeTensors::deserialize(&bytes)?;
            let weights = Weights::new(&file);
            let first = weights.at("encoder.conv1.weight");
            let width = Some(first.rows()?).filter(|&width| width > 0 && width % HEAD_WIDTH == 0);
            let (encoder, silence) = Encoder::load(&weights.at("encoder"), width.ok_or_else(|| first.error())?)?;
            Ok((encoder, Decoder::load(&weights.at("decoder"), &silence)?))
        })?;
        let tokens = folder.load(ModelFolder::WHISPER_TOKENS, |bytes| {
            let tokens = Tokens::new(serde_json::from_slice(&bytes)?, decoder.token_count());
            Ok(tokens.ok_or("it belongs to another model")?)
        })?;
        Ok(Self { spectrogram: Spectrogram::new(), encoder, decoder, tokens })
    }

    /// Returns what may have been said in `clip`, which is nothing if it has no speech.
    pub fn recognize(&self, clip: &Clip, expectation: &Expectation) -> Transcript {
        let clip = clip.resampled(RECOGNITION_RATE);
        let Some(speech) = spoken_part(&clip.samples) else { return Transcript::default() };
        let positions = (speech.len() / (2 * HOP) + SILENCE_AFTER).min(POSITIONS);
        // Inside the pool, no multiplication has to wake a thread.
        rten::thread_pool().run(|| {
            let search =
                Search { known: Some(&expectation.words), width: BEAM_WIDTH, ..self.search(speech, positions) };
            // The first words of a long phrase may name a module, which then has a better prompt.
            let may_name_module = speech.len() > 2 * RECOGNITION_RATE as usize;
            let start = if may_name_module { search.first_words(&expectation.prompt) } else { String::new() };
            Transcript::new(search.run(&expectation.prompt_after(&start))).in_noise(is_noisy(speech))
        })
    }

    /// Runs Whisper as it is published, for the benchmark: on 30 seconds, with no prompt, taking the likeliest token.
    pub fn recognize_plainly(&self, clip: &Clip) -> Transcript {
        let clip = clip.resampled(RECOGNITION_RATE);
        rten::thread_pool().run(|| Transcript::new(self.search(&clip.samples, POSITIONS).run("")))
    }

    /// Encodes `samples` in so many positions, and returns the plainest search of them.
    fn search(&self, samples: &[f32], positions: usize) -> Search<'_> {
        const MAX_TOKENS_A_SECOND: usize = 8;
        let Self { spectrogram, encoder, decoder, tokens } = self;
        let sound = decoder.sound(&encoder.encode(&spectrogram.of(samples, 2 * positions)));
        let max_length = MAX_TOKENS_A_SECOND * (2 + samples.len() / RECOGNITION_RATE as usize);
        Search { decoder, tokens, sound, known: None, width: 1, max_length }
    }
}

fn layers_of<'a>(weights: &Weights<'a>) -> impl Iterator<Item = Weights<'a>> {
    (0..).map(|index| weights.at("layers").at(index)).take_while(|layer| layer.at("fc1.weight").exists())
}
