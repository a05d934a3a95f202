//! Where the next piece comes from: a fixed queue first, then the seed.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::iter;

use crate::board::Piece;
use crate::board::letters::as_letters;
use crate::chance::Seed;
use crate::rules::{MAX_PREVIEW, Memory, Rules};

/// The most pieces that a fixed queue holds.
pub(crate) const MAX_QUEUE: usize = 100_000;

/// What happens when a fixed queue runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum AfterQueue {
    /// Pieces are drawn from the seed.
    #[default]
    Continue,
    /// The game ends with [`Outcome::OutOfPieces`](super::Outcome::OutOfPieces).
    End,
}

game_support::whole_settings!(AfterQueue);

/// Pieces chosen in advance. Clones share them, so a long queue does not slow a search.
#[derive(Clone, Debug, Default)]
pub(crate) struct Queue {
    pieces: Option<Arc<[Piece]>>,
    taken: usize,
}

impl Queue {
    pub(crate) fn new(pieces: &[Piece]) -> Self {
        Self {
            pieces: (!pieces.is_empty()).then(|| pieces.into()),
            taken: 0,
        }
    }

    #[inline]
    pub(crate) fn remaining(&self) -> &[Piece] {
        self.pieces
            .as_ref()
            .map_or(&[], |pieces| &pieces[self.taken..])
    }

    #[inline]
    fn take(&mut self) -> Option<Piece> {
        let piece = *self.remaining().first()?;
        self.taken += 1;
        Some(piece)
    }
}

impl PartialEq for Queue {
    fn eq(&self, other: &Self) -> bool {
        self.remaining() == other.remaining()
    }
}

impl Eq for Queue {}

as_letters!(
    Queue,
    MAX_QUEUE,
    |queue| queue.remaining().into(),
    Self::new
);

/// Pieces that have been drawn for the preview. Each takes a byte, the next the lowest, and
/// counts from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ahead(u128);

as_letters!(
    Ahead,
    MAX_PREVIEW,
    |ahead| ahead.iter().collect(),
    Self::new
);

impl Ahead {
    /// The caller keeps to the length of the longest preview.
    pub(crate) fn new(pieces: &[Piece]) -> Self {
        let mut ahead = Self::default();
        pieces.iter().for_each(|&piece| ahead.push(piece));
        ahead
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = Piece> {
        iter::from_fn(move || self.take())
    }

    #[inline]
    fn len(self) -> usize {
        MAX_PREVIEW - self.0.leading_zeros() as usize / 8
    }

    #[inline]
    fn holds(self, count: usize) -> bool {
        count == 0 || self.0 >> (8 * (count - 1)) != 0
    }

    #[inline]
    fn push(&mut self, piece: Piece) {
        self.0 |= (piece as u128 + 1) << (8 * self.len());
    }

    #[inline]
    fn take(&mut self) -> Option<Piece> {
        let piece = *Piece::SHAPES.get(((self.0 & 0xFF) as usize).wrapping_sub(1))?;
        self.0 >>= 8;
        Some(piece)
    }
}

game_support::fields! {
    /// All future pieces: the queue, those drawn ahead, and then the seed's.
    pub(crate) struct Supply {
        format_1(6) {
            queue: Queue = Queue::default(),
            after_queue: AfterQueue = AfterQueue::default(),
            /// Enough to fill the preview behind the queue. Empty if the game ends with the queue.
            ahead: Ahead = Ahead::default(),
            memory: Memory = Memory::default(),
            seed: Seed = Seed(0),
            /// How many pieces have come from the seed.
            drawn: u64 = 0,
        }
        later {}
    }
}

impl Supply {
    /// The pieces that are settled, in order.
    pub(crate) fn known(&self) -> impl Iterator<Item = Piece> {
        self.queue
            .remaining()
            .iter()
            .copied()
            .chain(self.ahead.iter())
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.after_queue == AfterQueue::End && self.queue.remaining().is_empty()
    }

    #[inline]
    pub(super) fn next(&mut self, rules: &Rules) -> Option<Piece> {
        let known = self.queue.take().or_else(|| self.ahead.take());
        if self.after_queue == AfterQueue::End {
            return known;
        }
        let piece = known.unwrap_or_else(|| self.draw(rules));
        self.fill_preview(rules);
        Some(piece)
    }

    #[inline]
    pub(super) fn fill_preview(&mut self, rules: &Rules) {
        let wanted = usize::from(rules.preview()).saturating_sub(self.queue.remaining().len());
        while self.after_queue == AfterQueue::Continue && !self.ahead.holds(wanted) {
            let piece = self.draw(rules);
            self.ahead.push(piece);
        }
    }

    #[inline]
    fn draw(&mut self, rules: &Rules) -> Piece {
        let piece =
            rules
                .randomizer()
                .draw(rules.pieces(), self.seed, self.drawn, &mut self.memory);
        self.drawn = self.drawn.saturating_add(1);
        piece
    }

    /// Keeps the pieces that have been in the preview, and how many are left if that is limited.
    pub(super) fn reseed(&mut self, seed: u64, rules: &Rules) {
        self.seed = Seed(seed);
        // The count would tell how many of the pieces so far came from a fixed queue.
        self.drawn = 0;
        let (preview, left) = (rules.preview().into(), self.queue.remaining().len());
        let shown = self.queue.remaining().iter().copied().take(preview);
        let mut pieces: Vec<_> = shown.chain(self.ahead.iter()).collect();
        match self.after_queue {
            AfterQueue::Continue => {
                self.ahead = Ahead::new(&pieces.split_off(pieces.len().saturating_sub(preview)));
            }
            AfterQueue::End => pieces.resize_with(left, || self.draw(rules)),
        }
        self.queue = Queue::new(&pieces);
    }
}
