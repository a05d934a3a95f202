//! Seeded chance. Only raw words are taken from `rand`, so no upgrade of it can change a deal.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::checksum::Checksum;

/// The random words of one deal. A game keeps only its seed and a count of deals.
#[derive(Clone, Debug)]
pub struct Deal(Xoshiro256PlusPlus);

impl Deal {
    /// Deal number `count`, from 0, of the stream for `purpose`. A game numbers its purposes for
    /// good.
    #[inline]
    pub fn new(seed: u64, purpose: u64, count: u64) -> Self {
        let mut key = Checksum::default();
        key.add(seed).add(purpose).add(count);
        // Four different inputs to a bijection, so the state is never all zero.
        let mut state = [0; 32];
        for (bytes, lane) in state.chunks_exact_mut(8).zip(0_u64..) {
            let mut word = key;
            bytes.copy_from_slice(&word.add(lane).finish().to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// A number below `bound`, each equally likely; 0 when `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method. A word is rejected less than once in 2^32 draws, and a full-period
        // generator cannot stay in the rejected range.
        let bound = u64::from(bound);
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let fraction = product as u64;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 64) as u32;
            }
        }
    }
}
