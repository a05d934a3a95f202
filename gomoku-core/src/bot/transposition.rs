//! Scores, and the table of those already worked out.

use alloc::vec;
use alloc::vec::Vec;

use super::cell::Cell;

/// The score for a five on the board. Each move on the way to it costs one.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up are forced wins.
pub(super) const PROVEN: i32 = WIN - 1_000;

/// 4 MiB.
const ENTRIES: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) depth: i16,
    pub(super) best: Option<Cell>,
}

#[derive(Clone, Debug)]
pub(super) struct TranspositionTable(Vec<Option<(u32, Entry)>>);

impl TranspositionTable {
    pub(super) fn new() -> Self {
        Self(vec![None; ENTRIES])
    }

    /// The entry for a position that is `ply` moves from the root.
    pub(super) fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let (slot, check) = split(key);
        let (_, entry) = self.0[slot].filter(|&(stored, _)| stored == check)?;
        Some(shifted(entry, -ply))
    }

    pub(super) fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let (slot, check) = split(key);
        self.0[slot] = Some((check, shifted(entry, ply)));
    }
}

fn split(key: u64) -> (usize, u32) {
    ((key % ENTRIES as u64) as usize, (key >> 32) as u32)
}

/// The table counts the moves to a win from the position, and the search from its root.
fn shifted(mut entry: Entry, ply: i32) -> Entry {
    if entry.score.abs() >= PROVEN {
        entry.score += entry.score.signum() * ply;
    }
    entry
}
