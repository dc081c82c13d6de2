//! Whisper's encoder, which turns a spectrogram into one vector for every 20 ms.
//!
//! Whisper was trained on 30 seconds at a time. Given less, it repeats itself; given a short phrase and the rest as
//! silence, it spends nearly all its time on the silence. So the silence is encoded once, and stands in for the rest of
//! every clip.

use rten_tensor::prelude::*;

use super::{
    layers::{Attention, BadTensor, FeedForward, KeysAndValues, LayerNorm, Linear, Matrix, Weights, add, gelu},
    spectrogram::{BANDS, SILENCE},
};

/// The number of vectors in 30 seconds.
pub const POSITIONS: usize = 1500;

pub struct Encoder {
    convolutions: [Linear; 2],
    positions: Vec<f32>,
    layers: Vec<(Attention, FeedForward)>,
    norm: LayerNorm,
    /// What each layer attends to in 30 seconds of silence.
    silence: Vec<KeysAndValues>,
}

impl Encoder {
    /// Also returns the encoding of 30 seconds of silence.
    pub fn load(weights: &Weights, width: usize) -> Result<(Self, Matrix), BadTensor> {
        let layer = |layer| Ok((Attention::load(&layer, "self_attn", width)?, FeedForward::load(&layer, width)?));
        let mut encoder = Self {
            convolutions: [
                Linear::load(&weights.at("conv1"), 3 * BANDS, width)?,
                Linear::load(&weights.at("conv2"), 3 * width, width)?,
            ],
            positions: weights.at("embed_positions.weight").matrix([POSITIONS, width])?.into_data(),
            layers: super::layers_of(weights).map(layer).collect::<Result<_, _>>()?,
            norm: LayerNorm::load(&weights.at("layer_norm"), width)?,
            silence: Vec::new(),
        };
        let mut seen = Vec::new();
        let encoded = encoder.run(&Matrix::full([2 * POSITIONS, BANDS], SILENCE), |attended| seen.push(attended));
        encoder.silence = seen;
        Ok((encoder, encoded))
    }

    pub fn encode(&self, spectrogram: &Matrix) -> Matrix {
        self.run(spectrogram, drop)
    }

    fn run(&self, spectrogram: &Matrix, mut keep: impl FnMut(KeysAndValues)) -> Matrix {
        let [first, second] = &self.convolutions;
        let mut state = gelu(second.convolve(&gelu(first.convolve(spectrogram, 1)), 2));
        add(&mut state, &self.positions);
        let [length, width] = state.shape();
        for (index, (attention, feed_forward)) in self.layers.iter().enumerate() {
            let input = attention.norm.apply(&state);
            let mut attended = attention.keys_and_values(&input);
            if let Some(silence) = self.silence.get(index) {
                attended.extend(silence, length..POSITIONS, width);
            }
            attention.add_to(&mut state, attended.attend(attention.query.apply(&input).view()));
            feed_forward.add_to(&mut state);
            keep(attended);
        }
        self.norm.apply(&state)
    }
}
