//! Trains the net that names glyphs, with Adam on one thread.

use mines_engine::format::glyphs::{Glyph, LAYERS, Layer, Net, WEIGHT_UNIT};

use super::dice::Dice;
use super::samples::{Sample, sheet};

const SEED: u64 = 1;
const BATCH: usize = 100;
/// Batches are drawn from this many samples, of which each step replaces two sheets' worth.
const POOL: usize = 10_000;
const PEAK_RATE: f32 = 0.002;
const DECAY: f32 = 0.02;

/// The bytes of the net's file.
pub fn train(steps: usize) -> Vec<u8> {
    let dice = &mut Dice::new(SEED, 0);
    let mut net = Net(LAYERS.map(|layer| {
        let reach = (6.0 / layer.inputs() as f32).sqrt();
        (0..layer.weights())
            .map(|place| if place < layer.inputs() * layer.outputs { dice.within(reach) } else { 0.0 })
            .collect()
    }));
    let mut learners: Vec<_> =
        LAYERS.iter().zip(&net.0).map(|(&layer, it)| Learner::new(layer, it)).collect();
    let (mut pool, mut drawn, mut wrong) = (Vec::<Sample>::new(), 0, 0);
    for step in 0..steps {
        for sample in [sheet(dice), sheet(dice)].into_iter().flatten() {
            if pool.len() < POOL {
                pool.push(sample)
            } else {
                pool[drawn % POOL] = sample
            }
            drawn += 1;
        }
        for _ in 0..BATCH {
            let sample = &pool[dice.below(pool.len())];
            let (inputs, chances) = net.run(sample.features.clone());
            let slope = |(&glyph, chance)| chance - f32::from(glyph == sample.glyph);
            let mut slopes: Vec<f32> = Glyph::ALL.iter().zip(chances).map(slope).collect();
            let miss = -slopes.iter().copied().fold(0.0, f32::min);
            wrong += usize::from(miss > 0.5);
            // What is already known teaches next to nothing.
            if miss > 0.0005 {
                slopes.push(0.0);
                for (place, learner) in learners.iter_mut().enumerate().rev() {
                    slopes = learner.learn(&inputs[place], &slopes, place > 0);
                }
            }
        }
        let rate = PEAK_RATE * (step as f32 / 200.0).min(1.0 - step as f32 / steps as f32);
        learners.iter_mut().zip(&mut net.0).for_each(|(learner, weights)| learner.update(weights, rate));
        if step % 2000 == 1999 {
            let percent = std::mem::take(&mut wrong) as f32 / (20 * BATCH) as f32;
            eprintln!("step {}: {percent:.2}% wrong", step + 1);
        }
    }
    net.0.iter().flatten().flat_map(|weight| ((weight * WEIGHT_UNIT).round() as i16).to_le_bytes()).collect()
}

/// One layer's state. Its tables have a row for each output, so that an output that is off costs nothing.
struct Learner {
    layer: Layer,
    weights: Vec<f32>,
    gradient: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Learner {
    fn new(layer: Layer, of_net: &[f32]) -> Self {
        let weights = places(layer).map(|place| of_net[place]).collect();
        let zeros = vec![0.0; layer.weights()];
        Self { layer, weights, gradient: zeros.clone(), means: zeros.clone(), squares: zeros }
    }

    /// Adds to the gradient, and gives the slopes of the loss at the layer's input.
    fn learn(&mut self, input: &[f32], slopes: &[f32], passes_back: bool) -> Vec<f32> {
        let (width, mut back) = (self.layer.inputs() + 1, vec![0.0; input.len()]);
        let (mut values, mut shares) = (Vec::with_capacity(width), vec![0.0; width]);
        for (window, slopes) in self.layer.windows().zip(slopes.chunks_exact(self.layer.outputs)) {
            values.clear();
            window.clone().for_each(|row| values.extend_from_slice(&input[row]));
            values.push(1.0);
            shares.fill(0.0);
            for (output, &slope) in slopes.iter().enumerate().filter(|&(_, &slope)| slope != 0.0) {
                add_scaled(&mut self.gradient[output * width..], &values, slope);
                if passes_back {
                    add_scaled(&mut shares, &self.weights[output * width..], slope);
                }
            }
            for (row, shares) in window.zip(shares.chunks(self.layer.kernel * self.layer.depth)) {
                add_scaled(&mut back[row], shares, 1.0);
            }
        }
        back.into_iter().zip(input).map(|(slope, &value)| if value > 0.0 { slope } else { 0.0 }).collect()
    }

    fn update(&mut self, of_net: &mut [f32], rate: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares).zip(&mut self.gradient);
        for (weight, ((mean, square), gradient)) in self.weights.iter_mut().zip(moments) {
            // The small term keeps the moments of a dead unit from turning subnormal, which is slow.
            let slope = std::mem::take(gradient) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
        }
        places(self.layer).enumerate().for_each(|(at, place)| of_net[place] = self.weights[at]);
    }
}

/// Where the net, which has a row for each input, keeps each of a learner's weights.
fn places(layer: Layer) -> impl Iterator<Item = usize> {
    (0..layer.outputs).flat_map(move |output| (output..layer.weights()).step_by(layer.outputs))
}

fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}
