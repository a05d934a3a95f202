//! The bot's network in floating point, and how it learns.

use game_support::Deal;
use tetris_core::bot::training::{BYTES, FEATURES, HIDDEN, SCALE};

type Row = [f32; HIDDEN];

/// A feature's step is this, over the root of how often it has been seen: rare ones learn quickly.
const STEP: f32 = 0.06;
const FIRST_SIGHTINGS: f32 = 400.0;
const OUTPUT_STEP: f32 = 1e-5;
/// A lost game is so far off that it would throw the weights about.
const LARGEST_ERROR: f32 = 20.0;
/// The share of the newest weights in those that the search uses.
const FRESHNESS: f32 = 0.1;

/// What a position should be worth.
pub struct Sample {
    pub features: Vec<u16>,
    /// In lines.
    pub target: f32,
    /// How far the target is to be trusted, up to 1.
    pub weight: f32,
}

pub struct Model {
    /// A row for each feature, and one for the output.
    rows: Vec<Row>,
    /// A moving average of `rows`, which is less noisy.
    smooth: Vec<Row>,
    sightings: Vec<f32>,
    /// The share of a full step that it takes.
    pub pace: f32,
}

impl Model {
    pub fn random(deal: &mut Deal) -> Self {
        let mut small = |_| (deal.below(2001) as f32 - 1000.0) / 20_000.0;
        let mut rows: Vec<Row> = (0..FEATURES)
            .map(|_| std::array::from_fn(&mut small))
            .collect();
        rows.push(std::array::from_fn(|neuron| [0.5, -0.5][neuron % 2]));
        Self::of(rows, 0.0)
    }

    /// Trained weights, which go on in small steps.
    pub fn from_bytes(bytes: &[u8; BYTES]) -> Self {
        let row = |bytes: &[u8]| {
            let weight = |at: usize| i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
            std::array::from_fn(|at| f32::from(weight(at)) / SCALE as f32)
        };
        Self::of(bytes.chunks(2 * HIDDEN).map(row).collect(), 4_000.0)
    }

    fn of(rows: Vec<Row>, sightings: f32) -> Self {
        Self {
            smooth: rows.clone(),
            rows,
            sightings: vec![FIRST_SIGHTINGS + sightings; FEATURES],
            pace: 1.0,
        }
    }

    /// Takes the newest weights into the average, and gives that as the bot reads it.
    pub fn publish(&mut self, bytes: &mut [u8; BYTES]) {
        let weights = self
            .smooth
            .as_flattened_mut()
            .iter_mut()
            .zip(self.rows.as_flattened());
        for ((smooth, newest), bytes) in weights.zip(bytes.chunks_mut(2)) {
            *smooth += FRESHNESS * (newest - *smooth);
            bytes.copy_from_slice(&((*smooth * SCALE as f32).round() as i16).to_le_bytes());
        }
    }

    /// One step of gradient descent. Returns the error before it.
    pub fn learn(&mut self, sample: &Sample) -> f32 {
        let (features, target, weight) = (&sample.features, sample.target, sample.weight);
        let mut hidden = [0.0; HIDDEN];
        for &feature in features {
            add(&mut hidden, &self.rows[usize::from(feature)], 1.0);
        }
        let (hidden, output) = (hidden.map(|sum| sum.max(0.0)), self.rows[FEATURES]);
        let value: f32 = hidden.iter().zip(output).map(|(a, b)| a * b).sum();
        let error = (target - value).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let slopes = std::array::from_fn(|at| if hidden[at] > 0.0 { output[at] } else { 0.0 });
        for feature in features.iter().map(|&feature| usize::from(feature)) {
            self.sightings[feature] += weight;
            let step = self.pace * STEP / self.sightings[feature].sqrt();
            add(&mut self.rows[feature], &slopes, step * weight * error);
        }
        add(
            &mut self.rows[FEATURES],
            &hidden,
            self.pace * OUTPUT_STEP * weight * error,
        );
        error
    }
}

fn add(sums: &mut Row, row: &Row, factor: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += factor * weight;
    }
}
