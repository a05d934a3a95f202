//! The transposition table: what the search has already worked out.

use alloc::vec;
use alloc::vec::Vec;

use super::cell::Cell;
use super::score::PROVEN;

const NO_MOVE: u16 = Cell::COUNT as u16 - 1;
const AGES: u16 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    /// The score without search.
    pub(super) evaluation: i32,
    pub(super) best: Option<Cell>,
}

impl Entry {
    /// Whether the score answers a search between `alpha` and `beta`.
    pub(super) fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::AtMost => self.score <= alpha,
            Bound::AtLeast => self.score >= beta,
            Bound::Exact => true,
        }
    }

    /// Whether the entry holds at any depth.
    pub(super) fn is_proof(&self) -> bool {
        self.score >= PROVEN && self.bound != Bound::AtMost
            || self.score <= -PROVEN && self.bound != Bound::AtLeast
    }
}

/// The check bits of the key; the score and the evaluation; the depth and, in 16 bits, the move,
/// the bound and the age. All zeros is an empty slot, so a new table costs nothing until it is used.
type Slot = [u32; 3];

/// Each key has two slots: the first keeps deep results, and the second takes the rest.
#[derive(Clone, Debug)]
pub(super) struct TranspositionTable {
    buckets: Vec<[Slot; 2]>,
    age: u16,
}

impl TranspositionTable {
    /// Takes 24 bytes times two to the power of `bits`.
    pub(super) fn new(bits: u32) -> Self {
        Self {
            buckets: vec![[[0; 3]; 2]; 1 << bits],
            age: 0,
        }
    }

    /// Lets the results of earlier searches give way.
    pub(super) fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    fn locate(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.buckets.len() - 1), (key >> 32) as u32)
    }

    /// Starts to bring the slots for `key` into the cache.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        core::hint::black_box(self.buckets[self.locate(key).0][0][0]);
    }

    /// The entry for a position that is `ply` moves from the root.
    #[inline]
    pub(super) fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let (bucket, check) = self.locate(key);
        let &[_, scores, rest] = self.buckets[bucket].iter().find(|slot| slot[0] == check)?;
        let best = rest as u16 & NO_MOVE;
        Some(Entry {
            score: shifted((scores as i16).into(), -ply),
            bound: match rest >> 10 & 3 {
                0 => return None,
                1 => Bound::AtMost,
                2 => Bound::AtLeast,
                _ => Bound::Exact,
            },
            depth: rest as i32 >> 16,
            evaluation: scores as i32 >> 16,
            best: (best != NO_MOVE).then(|| Cell::from_index(best.into())),
        })
    }

    #[inline]
    pub(super) fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let (bucket, check) = self.locate(key);
        let [deep, other] = &mut self.buckets[bucket];
        let best = entry.best.map_or(NO_MOVE, |cell| cell.index() as u16);
        let slot = [
            check,
            (entry.evaluation << 16 | shifted(entry.score, ply) & 0xFFFF) as u32,
            (entry.depth << 16) as u32
                | u32::from(self.age << 12 | (entry.bound as u16) << 10 | best),
        ];
        let is_stale = deep[2] as u16 >> 12 != self.age;
        if deep[0] == check {
            *deep = slot;
        } else if is_stale || entry.depth >= deep[2] as i32 >> 16 {
            (*deep, *other) = (slot, *deep);
        } else {
            *other = slot;
        }
    }
}

/// The table counts the moves to a five from the position, and the search from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    match score.abs() >= PROVEN {
        true => score + score.signum() * plies,
        false => score,
    }
}
