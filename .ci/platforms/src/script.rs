//! What the three games share: the player's whims, and the lines of the report.

use std::fmt::{Debug, Write};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Both ends of the range, and both sides of 2^32 and 2^53.
pub const SEEDS: [u64; 6] = [0, 7, (1 << 32) - 1, 1 << 32, (1 << 53) + 1, u64::MAX];

/// One game's share of the report.
pub struct Script<'a> {
    report: &'a mut String,
    name: String,
    whims: Xoshiro256PlusPlus,
}

impl<'a> Script<'a> {
    pub fn new(report: &'a mut String, game: &str, rules: &str, seed: u64) -> Self {
        Self {
            report,
            name: format!("{game} {rules} {seed}"),
            whims: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.whims.next_u32() % bound
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        let index = self.below(items.len().max(1) as u32) as usize;
        (!items.is_empty()).then(|| items.swap_remove(index))
    }

    pub fn note(&mut self, label: &str, value: impl Debug) {
        writeln!(self.report, "{} {label} {value:x?}", self.name).unwrap();
    }

    /// Notes the stored bytes, which must load again.
    pub fn note_stored<T>(&mut self, label: &str, value: &T)
    where
        T: Serialize + DeserializeOwned + PartialEq + Debug,
    {
        let bytes = postcard::to_stdvec(value).unwrap();
        assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
        self.note(label, bytes);
    }
}
