//! The logical values of a game: what is saved and checksummed.

use super::{Controls, Garbage, Outcome, Supply};
use crate::board::{Board, Piece, Placement};
use crate::rules::{Handling, LockRule, Ratio, Spin, Streak};

/// Everything that changes in a game, and nothing that can be worked out from the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) board: Board,
    pub(crate) stage: Stage,
    /// Never set once the game is over.
    pub(crate) paused: bool,
    pub(crate) supply: Supply,
    pub(crate) held: Option<Piece>,
    /// Whether hold has been used since the last lock.
    pub(crate) hold_used: bool,
    pub(crate) streak: Streak,
    pub(crate) garbage: Garbage,
    pub(crate) handling: Handling,
    pub(crate) controls: Controls,
    pub(crate) score: u64,
    pub(crate) lines: u32,
    pub(crate) pieces_locked: u64,
    pub(crate) ticks: u64,
}

/// Where a game is in the life of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Active(Active),
    /// The line-clear delay, and the length of the entry delay that follows it.
    Clearing(Wait, u16),
    Entering(Wait),
    Over(Outcome),
}

/// A delay that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wait {
    /// Below `length`.
    pub(crate) waited: u16,
    pub(crate) length: u16,
}

impl Wait {
    pub(super) const fn new(length: u16) -> Self {
        Self { waited: 0, length }
    }

    /// Counts a tick. Returns whether it was the last.
    pub(super) fn count(&mut self) -> bool {
        self.waited += 1;
        self.waited == self.length
    }
}

/// The piece under the player's control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Active {
    /// It fits the board, unless it has just appeared under `BlockOutRule::AtLock`.
    pub(crate) placement: Placement,
    /// The way to the next row, as a numerator below the denominator of the level's speed.
    pub(crate) fall: u32,
    /// The ticks left of the first piece's delay.
    pub(crate) hang: u16,
    /// The ticks of the lock delay that have passed.
    pub(crate) rested: u16,
    /// The resets of the lock delay that have been used.
    pub(crate) resets: u8,
    /// The lowest `y` that its corner has had.
    pub(crate) lowest: u8,
    /// The rows of the unbroken soft drop that it is in.
    pub(crate) soft_rows: u8,
    pub(crate) spin: Spin,
}

impl Active {
    #[inline]
    pub(super) fn new(placement: Placement) -> Self {
        Self {
            placement,
            fall: 0,
            hang: 0,
            rested: 0,
            resets: 0,
            lowest: placement.corner().y(),
            soft_rows: 0,
            spin: Spin::None,
        }
    }

    /// Follows a shift or a turn.
    #[inline]
    pub(super) fn steer(&mut self, to: Placement, spin: Spin, rule: LockRule) {
        if matches!(rule, LockRule::Delay { resets, .. } if self.resets < resets) {
            self.resets += 1;
            self.rested = 0;
        }
        self.move_to(to, spin);
    }

    #[inline]
    pub(super) fn move_to(&mut self, to: Placement, spin: Spin) {
        (self.placement, self.spin) = (to, spin);
        if to.corner().y() < self.lowest {
            (self.lowest, self.resets, self.rested) = (to.corner().y(), 0, 0);
        }
    }

    /// Counts a tick of gravity, unless that would reach the next row. Returns whether it did.
    #[inline]
    pub(super) fn sink_within_row(&mut self, speed: Ratio) -> bool {
        let stays = speed.numerator() < speed.denominator() - self.fall;
        if stays {
            self.fall += speed.numerator();
        }
        stays
    }
}
