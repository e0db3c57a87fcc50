//! A small convolutional net that names the glyph in a patch. `mines-trainer pictures train` remakes it.

use std::sync::LazyLock;

use super::patch::SIDE;

/// What a cell shows, apart from its ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Glyph {
    Digit(u8),
    Blank,
    Flag,
    Question,
    Mine,
    /// A wrong flag, as a lost game shows it.
    Crossed,
    /// Anything else: a letter, a pointer, ink, or no cell at all.
    Other,
}

impl Glyph {
    /// In the order of the net's outputs.
    #[rustfmt::skip]
    pub const ALL: [Self; 15] = [
        Self::Digit(0), Self::Digit(1), Self::Digit(2), Self::Digit(3), Self::Digit(4), Self::Digit(5), Self::Digit(6),
        Self::Digit(7), Self::Digit(8), Self::Blank, Self::Flag, Self::Question, Self::Mine, Self::Crossed, Self::Other,
    ];
}

/// The chance of each of [`Glyph::ALL`].
pub type Chances = [f32; Glyph::ALL.len()];

/// A convolution of a square of `side` by `side` by `depth` values, with no padding.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Layer {
    pub side: usize,
    pub depth: usize,
    pub kernel: usize,
    pub stride: usize,
    pub outputs: usize,
}

/// Each but the last is followed by a rectifier.
pub const LAYERS: [Layer; 5] = [
    Layer { side: SIDE, depth: 3, kernel: 4, stride: 2, outputs: 16 },
    Layer { side: 11, depth: 16, kernel: 3, stride: 2, outputs: 32 },
    Layer { side: 5, depth: 32, kernel: 3, stride: 1, outputs: 48 },
    Layer { side: 3, depth: 48, kernel: 3, stride: 1, outputs: 64 },
    Layer { side: 1, depth: 64, kernel: 1, stride: 1, outputs: 16 },
];

/// The file holds each weight times this, as a little-endian `i16`.
pub const WEIGHT_UNIT: f32 = 4096.0;

impl Layer {
    /// How many values a window holds.
    pub const fn inputs(&self) -> usize {
        self.kernel * self.kernel * self.depth
    }

    /// A row of weights for each input, and then one of biases.
    pub const fn weights(&self) -> usize {
        (self.inputs() + 1) * self.outputs
    }

    /// For each window, the places of its rows in the input.
    pub fn windows(self) -> impl Iterator<Item = impl Iterator<Item = std::ops::Range<usize>> + Clone> {
        let count = (self.side - self.kernel) / self.stride + 1;
        (0..count * count).map(move |window| {
            let (left, top) = (window % count * self.stride, window / count * self.stride);
            let starts = (top..top + self.kernel).map(move |y| (y * self.side + left) * self.depth);
            starts.map(move |start| start..start + self.kernel * self.depth)
        })
    }

    /// With the width known, the sums stay in registers.
    fn apply<const OUTPUTS: usize>(self, weights: &[f32], input: &[f32]) -> Vec<f32> {
        let (weights, mut output) = (weights.as_chunks::<OUTPUTS>().0, Vec::new());
        for window in self.windows() {
            let mut sums = weights[self.inputs()];
            for (row, weights) in window.zip(weights.chunks_exact(self.kernel * self.depth)) {
                for (value, weights) in input[row].iter().zip(weights) {
                    (0..OUTPUTS).for_each(|output| sums[output] += value * weights[output]);
                }
            }
            output.extend_from_slice(&sums);
        }
        output
    }
}

/// The weights of each layer.
#[derive(Clone, Debug)]
pub struct Net(pub [Vec<f32>; LAYERS.len()]);

impl Net {
    /// The one that is built in.
    pub fn shipped() -> &'static Self {
        static NET: LazyLock<Net> = LazyLock::new(|| {
            let pairs = include_bytes!("glyphs.net").as_chunks().0;
            let expected: usize = LAYERS.iter().map(Layer::weights).sum();
            assert_eq!(pairs.len(), expected, "the file fits the layers");
            let mut weights = pairs.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / WEIGHT_UNIT);
            Net(LAYERS.map(|layer| weights.by_ref().take(layer.weights()).collect()))
        });
        &NET
    }

    /// The input of each layer, and the chances that come of the last.
    pub fn run(&self, features: Vec<f32>) -> ([Vec<f32>; LAYERS.len()], Chances) {
        let rectified = |mut values: Vec<f32>| {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
            values
        };
        let first = rectified(LAYERS[0].apply::<{ LAYERS[0].outputs }>(&self.0[0], &features));
        let second = rectified(LAYERS[1].apply::<{ LAYERS[1].outputs }>(&self.0[1], &first));
        let third = rectified(LAYERS[2].apply::<{ LAYERS[2].outputs }>(&self.0[2], &second));
        let fourth = rectified(LAYERS[3].apply::<{ LAYERS[3].outputs }>(&self.0[3], &third));
        let scores = LAYERS[4].apply::<{ LAYERS[4].outputs }>(&self.0[4], &fourth);
        let top = scores[..Glyph::ALL.len()].iter().copied().fold(f32::MIN, f32::max);
        let odds: Chances = std::array::from_fn(|glyph| (scores[glyph] - top).exp());
        let total: f32 = odds.iter().sum();
        ([features, first, second, third, fourth], odds.map(|odds| odds / total))
    }
}
