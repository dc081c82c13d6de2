//! The layers that Whisper is built from. Each works on a matrix with one row for each position.

use rten_gemm::{BiasVector, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_tensor::{Matrix as MatrixView, NdTensor, prelude::*};
use rten_vecmath::{Gelu, Softmax};
use safetensors::{Dtype, SafeTensors};

pub type Matrix = NdTensor<f32, 2>;

/// Every size of Whisper has attention heads of this width.
pub const HEAD_WIDTH: usize = 64;

#[derive(Debug, thiserror::Error)]
#[error("its tensor {0} is missing, or is not one of 32-bit numbers in Whisper's shape")]
pub struct BadTensor(String);

/// The tensors of a model file whose names start alike.
#[derive(Clone)]
pub struct Weights<'a> {
    file: &'a SafeTensors<'a>,
    name: String,
}

impl<'a> Weights<'a> {
    pub fn new(file: &'a SafeTensors<'a>) -> Self {
        Self { file, name: "model".to_owned() }
    }

    pub fn at(&self, part: impl std::fmt::Display) -> Self {
        Self { file: self.file, name: format!("{}.{part}", self.name) }
    }

    pub fn exists(&self) -> bool {
        self.file.tensor(&self.name).is_ok()
    }

    pub fn error(&self) -> BadTensor {
        BadTensor(self.name.clone())
    }

    pub fn rows(&self) -> Result<usize, BadTensor> {
        self.file.tensor(&self.name).ok().and_then(|tensor| tensor.shape().first().copied()).ok_or_else(|| self.error())
    }

    pub fn matrix(&self, shape: [usize; 2]) -> Result<Matrix, BadTensor> {
        let tensor = self.file.tensor(&self.name).ok().filter(|tensor| tensor.dtype() == Dtype::F32);
        let numbers = tensor.map(|tensor| tensor.data().as_chunks().0.iter().copied().map(f32::from_le_bytes));
        numbers
            .and_then(|numbers| Matrix::try_from_data(shape, Vec::from_iter(numbers)).ok())
            .ok_or_else(|| self.error())
    }

    fn vector(&self, length: usize) -> Result<Vec<f32>, BadTensor> {
        self.matrix([1, length]).map(Matrix::into_data)
    }
}

pub fn numbers(matrix: &mut Matrix) -> &mut [f32] {
    matrix.data_mut().expect("no matrix here has gaps")
}

pub fn row(matrix: &Matrix, index: usize) -> &[f32] {
    &matrix.data().expect("no matrix here has gaps")[index * matrix.size(1)..][..matrix.size(1)]
}

pub fn add(sum: &mut Matrix, other: &[f32]) {
    numbers(sum).iter_mut().zip(other).for_each(|(sum, other)| *sum += other);
}

pub fn gelu(mut matrix: Matrix) -> Matrix {
    Gelu {}.map_mut(numbers(&mut matrix));
    matrix
}

fn multiply(left: MatrixView, right: GemmInputB<f32>, options: GemmOptions<f32, f32, f32>) -> Matrix {
    let shape = [left.size(0), right.cols()];
    let mut product = vec![0.0; shape[0] * shape[1]];
    GemmExecutor::<f32>::new()
        .gemm(&mut product, GemmInputA::Unpacked(left), right, options)
        .expect("the shapes were checked on loading");
    Matrix::from_data(shape, product)
}

pub struct Linear {
    weight: PackedBMatrix<f32>,
    bias: Option<Vec<f32>>,
}

impl Linear {
    /// `weight` has a row for each output.
    pub fn new(weight: &Matrix) -> Self {
        Self { weight: GemmExecutor::<f32>::new().prepack_b(weight.transposed()), bias: None }
    }

    pub fn load(weights: &Weights, inputs: usize, outputs: usize) -> Result<Self, BadTensor> {
        let bias = Some(weights.at("bias")).filter(Weights::exists).map(|bias| bias.vector(outputs)).transpose()?;
        Ok(Self { bias, ..Self::new(&weights.at("weight").matrix([outputs, inputs])?) })
    }

    pub fn apply(&self, input: &Matrix) -> Matrix {
        let options = GemmOptions { bias: self.bias.as_deref().map(BiasVector::Row), ..Default::default() };
        multiply(input.view(), GemmInputB::Packed(&self.weight), options)
    }

    /// Applies the layer as a convolution over each row and its two neighbours.
    pub fn convolve(&self, input: &Matrix, stride: usize) -> Matrix {
        let [rows, width] = input.shape();
        let mut windows = vec![0.0; rows / stride * 3 * width];
        for (index, window) in windows.chunks_mut(3 * width).enumerate() {
            for tap in 0..3 {
                if let Some(source) = (index * stride + tap).checked_sub(1).filter(|&source| source < rows) {
                    window.chunks_mut(3).zip(row(input, source)).for_each(|(taps, &value)| taps[tap] = value);
                }
            }
        }
        self.apply(&Matrix::from_data([rows / stride, 3 * width], windows))
    }
}

pub struct LayerNorm {
    scale: Matrix,
    bias: Matrix,
}

impl LayerNorm {
    pub fn load(weights: &Weights, width: usize) -> Result<Self, BadTensor> {
        Ok(Self { scale: weights.at("weight").matrix([1, width])?, bias: weights.at("bias").matrix([1, width])? })
    }

    pub fn apply(&self, input: &Matrix) -> Matrix {
        let (pool, [scale, bias]) = (rten::BufferPool::new(), [&self.scale, &self.bias].map(|row| row.slice(0)));
        let output =
            rten::ops::layer_normalization(&pool, input.as_dyn(), scale.as_dyn(), Some(bias.as_dyn()), -1, None);
        Matrix::from_data(input.shape(), output.expect("the shapes were checked on loading").into_data())
    }
}

pub struct FeedForward {
    norm: LayerNorm,
    widen: Linear,
    narrow: Linear,
}

impl FeedForward {
    pub fn load(layer: &Weights, width: usize) -> Result<Self, BadTensor> {
        Ok(Self {
            norm: LayerNorm::load(&layer.at("final_layer_norm"), width)?,
            widen: Linear::load(&layer.at("fc1"), width, 4 * width)?,
            narrow: Linear::load(&layer.at("fc2"), 4 * width, width)?,
        })
    }

    pub fn add_to(&self, state: &mut Matrix) {
        add(state, &self.narrow.apply(&gelu(self.widen.apply(&self.norm.apply(state)))).into_data());
    }
}

/// What attention looks at: a key and a value for each position, one after another.
#[derive(Clone, Default)]
pub struct KeysAndValues {
    keys: Vec<f32>,
    values: Vec<f32>,
}

impl KeysAndValues {
    /// Appends some positions of `other`.
    pub fn extend(&mut self, other: &Self, positions: std::ops::Range<usize>, width: usize) {
        self.keys.extend(&other.keys[positions.start * width..positions.end * width]);
        self.values.extend(&other.values[positions.start * width..positions.end * width]);
    }

    /// Returns the keys of one head with a column for each position, and its values with a row for each.
    fn of_head(&self, head: usize, width: usize) -> [MatrixView<'_>; 2] {
        let [keys, values] = [&self.keys, &self.values].map(|all| {
            MatrixView::from_data([all.len() / width, width], &all[..])
                .slice((.., head * HEAD_WIDTH..(head + 1) * HEAD_WIDTH))
        });
        [keys.transposed(), values]
    }

    /// Returns what each row of `queries` finds here.
    pub fn attend(&self, queries: MatrixView) -> Vec<f32> {
        attend(queries, |head| self.of_head(head, queries.size(1)).map(GemmInputB::Unpacked))
    }

    pub fn packed(&self, width: usize) -> PackedHeads {
        let pack = |matrix| GemmExecutor::<f32>::new().prepack_b(matrix);
        PackedHeads((0..width / HEAD_WIDTH).map(|head| self.of_head(head, width).map(pack)).collect())
    }
}

/// Keys and values in the layout that multiplies fastest, which pays if they are attended to many times.
pub struct PackedHeads(Vec<[PackedBMatrix<f32>; 2]>);

impl PackedHeads {
    pub fn attend(&self, queries: MatrixView) -> Vec<f32> {
        attend(queries, |head| self.0[head].each_ref().map(GemmInputB::Packed))
    }
}

fn attend<'a>(queries: MatrixView, keys_and_values: impl Fn(usize) -> [GemmInputB<'a, f32>; 2]) -> Vec<f32> {
    let [rows, width] = queries.shape();
    let mut found = vec![0.0; rows * width];
    for (head, start) in (0..width).step_by(HEAD_WIDTH).enumerate() {
        let [keys, values] = keys_and_values(head);
        let scaled = GemmOptions { alpha: (HEAD_WIDTH as f32).powf(-0.5), ..Default::default() };
        let mut scores = multiply(queries.slice((.., start..start + HEAD_WIDTH)), keys, scaled);
        numbers(&mut scores).chunks_mut(keys.cols()).for_each(|row| _ = Softmax::new_mut(row).dispatch());
        let own = multiply(scores.view(), values, GemmOptions::default()).into_data();
        for (all, own) in found.chunks_mut(width).zip(own.chunks(HEAD_WIDTH)) {
            all[start..][..HEAD_WIDTH].copy_from_slice(own);
        }
    }
    found
}

pub struct Attention {
    pub norm: LayerNorm,
    pub query: Linear,
    key: Linear,
    value: Linear,
    output: Linear,
}

impl Attention {
    pub fn load(layer: &Weights, name: &str, width: usize) -> Result<Self, BadTensor> {
        let linear = |part| Linear::load(&layer.at(name).at(part), width, width);
        Ok(Self {
            norm: LayerNorm::load(&layer.at(format!("{name}_layer_norm")), width)?,
            query: linear("q_proj")?,
            key: linear("k_proj")?,
            value: linear("v_proj")?,
            output: linear("out_proj")?,
        })
    }

    pub fn keys_and_values(&self, input: &Matrix) -> KeysAndValues {
        KeysAndValues { keys: self.key.apply(input).into_data(), values: self.value.apply(input).into_data() }
    }

    /// Adds to `state` what its rows have `found`.
    pub fn add_to(&self, state: &mut Matrix, found: Vec<f32>) {
        add(state, &self.output.apply(&Matrix::from_data(state.shape(), found)).into_data());
    }
}
