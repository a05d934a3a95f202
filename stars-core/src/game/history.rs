//! The moves that can be taken back, in a list that clones share.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::time::Duration;
use core::{fmt, iter};

use game_support::Checksum;

use super::dealer::Counts;
use crate::board::Board;
use crate::rules::{PowerUp, Stock};

game_support::fields! {
    /// What it takes to undo a pop or a power-up, with the edits that rode on it. Gains are kept in
    /// the place of totals, so that what the host adds later outlasts the undo.
    pub(crate) struct PastMove {
        format_1(6) {
            board: Board = Board::empty(1, 1),
            moves_left: Option<u32> = None,
            points: u64 = 0,
            time: Duration = Duration::ZERO,
            power_up: Option<PowerUp> = None,
            drawn: Counts = Counts::default(),
        }
        later {
            points_lost: u64 = 0,
            /// Beside the power-up that the move spent.
            stock_lost: Stock = Stock::default(),
            stock_gained: Stock = Stock::default(),
            /// Whether an edit that rode on it ended the game.
            ended: bool = false,
            goals_left: Vec<u32> = Vec::new(),
            entered: Vec<u32> = Vec::new(),
        }
    }
}

impl PastMove {
    fn add_to(&self, sum: &mut Checksum) {
        sum.fold(&self.board).add(self.moves_left.unwrap_or(0));
        sum.add(self.points).fold(&self.time);
        sum.add(self.power_up.map_or(0, |power_up| power_up as u8 + 1));
        let Counts {
            deals,
            refills,
            shuffles,
        } = self.drawn;
        self.add_later(sum.add(deals).add(refills).add(shuffles));
    }
}

#[derive(Clone, Default)]
pub(crate) struct History(Option<Arc<Node>>);

struct Node {
    latest: PastMove,
    earlier: History,
    len: usize,
    /// Of all moves up to this one, so that a game's checksum need not walk the list.
    sum: Checksum,
}

impl History {
    /// Bounds the memory and the save of a level that never ends.
    pub(crate) const MAX_LEN: usize = 1 << 16;

    pub(crate) fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |node| node.len)
    }

    pub(super) fn sum(&self) -> Checksum {
        self.0.as_ref().map(|node| node.sum).unwrap_or_default()
    }

    /// The moves, latest first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &PastMove> {
        iter::successors(self.0.as_deref(), |node| node.earlier.0.as_deref())
            .map(|node| &node.latest)
    }

    pub(crate) fn push(&mut self, latest: PastMove) {
        if self.len() == Self::MAX_LEN {
            let kept: Vec<_> = self.iter().take(Self::MAX_LEN / 2).cloned().collect();
            *self = Self::default();
            kept.into_iter().rev().for_each(|past| self.push(past));
        }
        let (len, mut sum) = (self.len() + 1, self.sum());
        latest.add_to(&mut sum);
        let earlier = Self(self.0.take());
        self.0 = Some(Arc::new(Node {
            latest,
            earlier,
            len,
            sum,
        }));
    }

    pub(super) fn pop(&mut self) -> Option<PastMove> {
        let node = self.0.take()?;
        *self = node.earlier.clone();
        Some(node.latest.clone())
    }
}

// The derived forms of these three would recurse once a move, and overflow the stack.
impl Drop for History {
    fn drop(&mut self) {
        while let Some(mut node) = self.0.take().and_then(Arc::into_inner) {
            self.0 = node.earlier.0.take();
        }
    }
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for History {}

impl fmt::Debug for History {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
