//! What chance does to the value that a search finds, so that the network learns less of it.

use tetris_core::bot::training::FEATURES;

use crate::model::Sample;

const LUCK_STEP: f32 = 2e-5;
const SPREAD_STEP: f32 = 1e-4;
/// A position whose targets are off by no more than so many lines has full weight.
const USUAL_SPREAD: f32 = 1.0;

/// Two estimates, each a sum over the features of a position.
pub struct Noise {
    /// What a line of garbage is worth there.
    luck: Vec<f32>,
    /// How far its targets are off, on average.
    spread: Vec<f32>,
}

fn sum(shares: &[f32], features: &[u16]) -> f32 {
    features.iter().map(|&at| shares[usize::from(at)]).sum()
}

impl Noise {
    pub fn new() -> Self {
        Self {
            luck: vec![0.0; FEATURES],
            spread: vec![0.0; FEATURES],
        }
    }

    /// Takes out of `value` what it owes to `surprise` more lines of garbage than usual. That is 0
    /// on average, so the target stays true. A stack near the top, whose value is a toss-up, gets
    /// little weight, or it would drown what the others teach.
    pub fn sample(&self, features: Vec<u16>, value: f32, surprise: f32) -> Sample {
        let calm = USUAL_SPREAD / sum(&self.spread, &features).max(USUAL_SPREAD);
        Sample {
            target: value - surprise * sum(&self.luck, &features),
            weight: calm * calm.sqrt(),
            features,
        }
    }

    /// Learns from the network's `error` on a sample.
    pub fn learn(&mut self, sample: &Sample, surprise: f32, error: f32) {
        let excess = error.abs() - sum(&self.spread, &sample.features);
        for feature in sample.features.iter().map(|&at| usize::from(at)) {
            self.luck[feature] += LUCK_STEP * surprise * error;
            self.spread[feature] += SPREAD_STEP * excess;
        }
    }
}
