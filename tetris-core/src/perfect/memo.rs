//! What is known of the positions that have been searched.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

const FIRST_SLOTS: usize = 1 << 10;
/// 64 MB.
const MAX_SLOTS: usize = 1 << 21;

/// The open cells, and all else about a position in the highest 127 bits. It is not all zeros.
pub(super) type Key = [u128; 2];

/// Whether positions can be cleared. It may forget one, but never mistakes one for another.
#[derive(Clone, Debug)]
pub(super) struct Memo {
    /// Keys, with the answer in the lowest bit.
    slots: Vec<Key>,
    stored: usize,
}

impl Default for Memo {
    fn default() -> Self {
        Self {
            slots: vec![[0; 2]; FIRST_SLOTS],
            stored: 0,
        }
    }
}

impl Memo {
    #[inline]
    fn slot(&self, [open, rest]: Key) -> usize {
        let words = [open >> 64, open, rest >> 64, rest & !1];
        let hash = words.into_iter().fold(0, |hash: u64, word| {
            (hash.rotate_left(29) ^ word as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        });
        (hash >> (64 - self.slots.len().ilog2())) as usize
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<bool> {
        let [open, rest] = self.slots[self.slot(key)];
        ([open, rest & !1] == key).then_some(rest & 1 == 1)
    }

    #[inline]
    pub(super) fn insert(&mut self, [open, rest]: Key, can_be_cleared: bool) {
        self.stored = self.stored.saturating_add(1);
        if self.stored > self.slots.len() / 2 && self.slots.len() < MAX_SLOTS {
            let larger = vec![[0; 2]; 2 * self.slots.len()];
            let known = mem::replace(&mut self.slots, larger).into_iter();
            known
                .filter(|&entry| entry != [0; 2])
                .for_each(|entry| self.put(entry));
        }
        self.put([open, rest | u128::from(can_be_cleared)]);
    }

    #[inline]
    fn put(&mut self, entry: Key) {
        let slot = self.slot(entry);
        self.slots[slot] = entry;
    }
}
