//! Whisper's decoder, which gives the chance of each next token after some tokens and a clip.

use rten_simd::SimdOp;
use rten_tensor::prelude::*;
use rten_vecmath::LogSoftmax;

use super::{
    encoder::POSITIONS,
    layers::{
        Attention, BadTensor, FeedForward, KeysAndValues, LayerNorm, Linear, Matrix, PackedHeads, Weights, numbers, row,
    },
    tokens::Token,
};

/// The most tokens that a prompt and a transcript can have together.
pub const MAX_TOKENS: usize = 448;

pub struct Decoder {
    embeddings: Matrix,
    positions: Matrix,
    layers: Vec<Layer>,
    norm: LayerNorm,
    output: Linear,
}

struct Layer {
    to_text: Attention,
    to_sound: Attention,
    feed_forward: FeedForward,
    silence: KeysAndValues,
}

/// What each layer can attend to in one clip.
pub struct Sound(Vec<PackedHeads>);

/// What each layer has kept of the tokens so far.
#[derive(Clone)]
pub struct Cache {
    layers: Vec<KeysAndValues>,
    length: usize,
}

impl Decoder {
    /// `silence` is the encoding of 30 seconds without sound.
    pub fn load(weights: &Weights, silence: &Matrix) -> Result<Self, BadTensor> {
        let (width, embeddings) = (silence.size(1), weights.at("embed_tokens.weight"));
        let embeddings = embeddings.matrix([embeddings.rows()?, width])?;
        let layer = |layer| {
            let to_sound = Attention::load(&layer, "encoder_attn", width)?;
            Ok(Layer {
                to_text: Attention::load(&layer, "self_attn", width)?,
                silence: to_sound.keys_and_values(silence),
                to_sound,
                feed_forward: FeedForward::load(&layer, width)?,
            })
        };
        Ok(Self {
            output: Linear::new(&embeddings),
            embeddings,
            positions: weights.at("embed_positions.weight").matrix([MAX_TOKENS, width])?,
            layers: super::layers_of(weights).map(layer).collect::<Result<_, _>>()?,
            norm: LayerNorm::load(&weights.at("layer_norm"), width)?,
        })
    }

    pub fn token_count(&self) -> usize {
        self.embeddings.size(0)
    }

    pub fn sound(&self, encoded: &Matrix) -> Sound {
        let [length, width] = encoded.shape();
        let with_silence = |layer: &Layer| {
            let mut attended = layer.to_sound.keys_and_values(encoded);
            attended.extend(&layer.silence, length..POSITIONS, width);
            attended.packed(width)
        };
        Sound(self.layers.iter().map(with_silence).collect())
    }

    pub fn empty_cache(&self) -> Cache {
        Cache { layers: vec![KeysAndValues::default(); self.layers.len()], length: 0 }
    }

    /// Appends as many of `tokens` to each cache, in order. Returns for each the log-probability of every next token.
    pub fn advance(&self, caches: &mut [Cache], tokens: &[Token], sound: &Sound) -> Matrix {
        let (width, each) = (self.embeddings.size(1), tokens.len() / caches.len());
        let embedded = tokens.iter().enumerate().flat_map(|(index, token)| {
            let position = row(&self.positions, caches[index / each].length + index % each);
            row(&self.embeddings, token.0).iter().zip(position).map(|(token, position)| token + position)
        });
        let mut state = Matrix::from_data([tokens.len(), width], Vec::from_iter(embedded));
        for (depth, Layer { to_text, to_sound, feed_forward, .. }) in self.layers.iter().enumerate() {
            let input = to_text.norm.apply(&state);
            let (new, queries) = (to_text.keys_and_values(&input), to_text.query.apply(&input));
            let found = (0..tokens.len()).flat_map(|index| {
                let earlier = &mut caches[index / each].layers[depth];
                earlier.extend(&new, index..index + 1, width);
                earlier.attend(queries.slice(index..index + 1))
            });
            to_text.add_to(&mut state, found.collect());
            let queries = to_sound.query.apply(&to_sound.norm.apply(&state));
            to_sound.add_to(&mut state, sound.0[depth].attend(queries.view()));
            feed_forward.add_to(&mut state);
        }
        caches.iter_mut().for_each(|cache| cache.length += each);
        let last = Vec::from_iter((1..=caches.len()).map(|count| row(&state, count * each - 1))).concat();
        let mut chances = self.output.apply(&self.norm.apply(&Matrix::from_data([caches.len(), width], last)));
        numbers(&mut chances).chunks_mut(self.token_count()).for_each(|row| _ = LogSoftmax::new_mut(row).dispatch());
        chances
    }
}
