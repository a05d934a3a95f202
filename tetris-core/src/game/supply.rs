//! Where the next piece comes from: a fixed queue first, then the seed.

use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::board::Piece;
use crate::rules::Randomizer;

/// The most pieces that a fixed queue holds.
pub(crate) const MAX_QUEUE: usize = 100_000;

/// What happens when a fixed queue runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AfterQueue {
    /// Pieces are drawn from the seed.
    #[default]
    Continue,
    /// The game ends with [`Outcome::OutOfPieces`](super::Outcome::OutOfPieces).
    End,
}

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

/// All future pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Supply {
    pub(crate) queue: Queue,
    pub(crate) after_queue: AfterQueue,
    pub(crate) seed: u64,
    /// How many pieces have come from the seed.
    pub(crate) drawn: u64,
}

impl Supply {
    #[inline]
    pub(super) fn next(&mut self, randomizer: &Randomizer) -> Option<Piece> {
        self.queue.take().or_else(|| match self.after_queue {
            AfterQueue::Continue => Some(self.draw(randomizer)),
            AfterQueue::End => None,
        })
    }

    #[inline]
    fn draw(&mut self, randomizer: &Randomizer) -> Piece {
        let piece = randomizer.draw(self.seed, self.drawn);
        self.drawn = self.drawn.saturating_add(1);
        piece
    }

    /// Keeps only how many pieces are left, if that is limited.
    pub(super) fn reseed(&mut self, seed: u64, randomizer: &Randomizer) {
        self.seed = seed;
        // The count would tell how many of the pieces so far came from a fixed queue.
        self.drawn = 0;
        let left = match self.after_queue {
            AfterQueue::Continue => 0,
            AfterQueue::End => self.queue.remaining().len(),
        };
        let pieces: Vec<_> = (0..left).map(|_| self.draw(randomizer)).collect();
        self.queue = Queue::new(&pieces);
    }
}
