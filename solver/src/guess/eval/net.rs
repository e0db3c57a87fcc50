//! A small neural net with two hidden layers.

use mines_engine::simd::{add_scaled, places_above, rectify};

use crate::lists::ones;

/// The width of the first hidden layer.
pub const WIDE: usize = 64;
/// The width of the second.
pub const NARROW: usize = 32;

/// A vector of weights or of sums, aligned for the widest vector path.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

impl<const N: usize> Row<N> {
    /// All zeros.
    pub const ZERO: Self = Self([0.0; N]);

    /// This row plus each of `rows` times its factor. It multiplies and adds in separate steps and
    /// in one order, so that every vector path gives the same bits.
    #[inline(always)]
    #[must_use]
    pub fn plus(self, rows: &[Self], factors: impl IntoIterator<Item = f32, IntoIter: Clone>) -> Self {
        self.plus_each(rows.iter().zip(factors))
    }

    #[inline(always)]
    fn plus_each<'a>(self, terms: impl Iterator<Item = (&'a Self, f32)> + Clone) -> Self {
        // WebAssembly has too few registers for more sums.
        match cfg!(target_family = "wasm") {
            true => self.plus_in_parts::<16>(terms),
            false => self.plus_in_parts::<N>(terms),
        }
    }

    #[inline(always)]
    fn plus_in_parts<'a, const PART: usize>(
        mut self,
        terms: impl Iterator<Item = (&'a Self, f32)> + Clone,
    ) -> Self {
        for (at, part) in self.0.as_chunks_mut::<PART>().0.iter_mut().enumerate() {
            let mut sums = *part;
            for (row, factor) in terms.clone() {
                add_scaled(&mut sums, &row.0.as_chunks().0[at], factor);
            }
            *part = sums;
        }
        self
    }

    /// With negative entries set to zero.
    #[inline(always)]
    #[must_use]
    pub fn rectified(mut self) -> Self {
        rectify(&mut self.0);
        self
    }
}

fn header(inputs: usize) -> String {
    format!("mines net 1 inputs {:016x}\n", super::inputs::hash_of(inputs))
}

/// The weights. Each layer has a row for each of its inputs, after a row of biases.
#[derive(Clone, Debug, PartialEq)]
pub struct Net<const FIRST: usize = WIDE, const SECOND: usize = NARROW> {
    /// From the inputs to the first hidden layer.
    pub first: Vec<Row<FIRST>>,
    /// From there to the second.
    pub second: Vec<Row<SECOND>>,
    /// From there to the output, with no bias.
    pub last: Row<SECOND>,
}

impl<const FIRST: usize, const SECOND: usize> Net<FIRST, SECOND> {
    /// A net whose output is always zero.
    pub fn zero(inputs: usize) -> Self {
        Self { first: vec![Row::ZERO; 1 + inputs], second: vec![Row::ZERO; 1 + FIRST], last: Row::ZERO }
    }

    /// Reads a net's file. `None` if it is of another version, made for other inputs or cut short.
    pub fn from_bytes(inputs: usize, bytes: &[u8]) -> Option<Self> {
        let (mut net, bytes) = (Self::zero(inputs), bytes.strip_prefix(header(inputs).as_bytes())?);
        let fits = 4 * net.weights().count() == bytes.len();
        net.weights()
            .zip(bytes.as_chunks().0)
            .for_each(|(weight, &bytes)| *weight = f32::from_le_bytes(bytes));
        fits.then_some(net)
    }

    /// The net's file: a header line, then the weights as little-endian floats.
    #[cfg(feature = "lab")]
    pub fn into_bytes(mut self) -> Vec<u8> {
        let header = header(self.first.len() - 1).into_bytes();
        header.into_iter().chain(self.weights().flat_map(|weight| weight.to_le_bytes())).collect()
    }

    /// Every weight, in the order of a file.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let first = self.first.iter_mut().flat_map(|row| &mut row.0);
        first.chain(self.second.iter_mut().flat_map(|row| &mut row.0)).chain(&mut self.last.0)
    }

    /// The first layer's sums over the first inputs, which several outcomes can share.
    #[inline(always)]
    pub fn begin(&self, inputs: &[f32]) -> Row<FIRST> {
        self.first[0].plus(&self.first[1..], inputs.iter().copied())
    }

    /// Both hidden layers, given the sums over the first `given` inputs, and the rest of them.
    #[inline(always)]
    pub fn hidden(
        &self,
        begun: Row<FIRST>,
        given: usize,
        rest: impl IntoIterator<Item = f32, IntoIter: Clone>,
    ) -> (Row<FIRST>, Row<SECOND>) {
        let wide = begun.plus(&self.first[1 + given..], rest).rectified();
        // Most units are off, and adding their zeros would change nothing.
        let (units, rows) = (ones(places_above(&wide.0, 0.0)), &self.second[1..][..FIRST]);
        let terms = units.map(|unit| (&rows[unit % FIRST], wide.0[unit % FIRST]));
        (wide, self.second[0].plus_each(terms).rectified())
    }

    /// The output for as many of the inputs as it takes.
    #[inline(always)]
    pub fn run(&self, inputs: &[f32]) -> f32 {
        self.output(&self.hidden(self.begin(inputs), self.first.len() - 1, []).1)
    }

    /// The output for a second hidden layer.
    #[inline(always)]
    pub fn output(&self, narrow: &Row<SECOND>) -> f32 {
        let mut sums = [0.0; 8];
        for (weights, values) in self.last.0.as_chunks::<8>().0.iter().zip(narrow.0.as_chunks::<8>().0) {
            sums.iter_mut()
                .zip(weights.iter().zip(values))
                .for_each(|(sum, (weight, value))| *sum += weight * value);
        }
        sums.iter().sum()
    }
}
