//! The logical values of a game: what is saved and checksummed.

use super::{Controls, Garbage, Outcome, Supply};
use crate::board::{Board, Cell, Orientation, Piece, Placement, Rows};
use crate::rules::{Handling, LockRule, Ratio, Spin, Streak, Targeting};

game_support::fields! {
    /// Everything that changes in a game, and nothing that can be worked out from the rest.
    pub(crate) struct State {
        format_1(14) {
            board: Board = Board::blank(10, 20),
            stage: Stage = Stage::Entering(Wait::new(1)),
            /// Never set once the game is over.
            paused: bool = false,
            supply: Supply = Supply::default(),
            held: Option<Piece> = None,
            /// Whether hold has been used since the last lock.
            hold_used: bool = false,
            streak: Streak = Streak::default(),
            garbage: Garbage = Garbage::default(),
            handling: Handling = Handling::new(25, 3),
            controls: Controls = Controls::default(),
            score: u64 = 0,
            lines: u32 = 0,
            pieces_locked: u64 = 0,
            ticks: u64 = 0,
        }
        later {
            /// The full rows that edits have filled during a line clear, and that it leaves standing.
            spared: Rows = Rows::default(),
            /// The levels that pieces have added, under `Leveling::Tgm`.
            piece_levels: u16 = 0,
            /// How many of the checks for Grand Master have been passed, with none failed.
            checks_passed: u8 = 0,
            /// Counted only under rules with cheese or a goal of garbage rows.
            garbage_cleared: u32 = 0,
            /// The player's choice, where it differs from the rules'.
            targeting: Option<Targeting> = None,
            /// Kept by a match of three or more: the lines that attackers add to a clear.
            bonus_lines: u8 = 0,
            /// Likewise: the quarters that are added to each attack.
            badges: u8 = 0,
        }
    }
}

impl State {
    /// The lines as the level counts them.
    #[inline]
    pub(crate) fn level_lines(&self) -> u32 {
        self.lines.saturating_add(self.piece_levels.into())
    }
}

/// Where a game is in the life of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
pub(crate) enum Stage {
    Active(Active),
    /// The line-clear delay, and the length of the entry delay that follows it.
    Clearing(Wait, u16),
    Entering(Wait),
    Over(Outcome),
}

game_support::whole_settings!(Stage);

/// A delay that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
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

game_support::fields! {
    /// The piece under the player's control.
    #[derive(Copy)]
    pub(crate) struct Active {
        format_1(8) {
            /// It fits the board, unless it has just appeared under `BlockOutRule::AtLock`.
            placement: Placement = Placement::new(Piece::T, Orientation::North, Cell::new(0, 0)),
            /// The way to the next row, as a numerator below the denominator of the level's speed.
            fall: u32 = 0,
            /// The ticks left of the first piece's delay.
            hang: u16 = 0,
            /// The ticks of the lock delay that have passed.
            rested: u16 = 0,
            /// The resets of the lock delay that have been used.
            resets: u8 = 0,
            /// The lowest `y` that its corner has had.
            lowest: u8 = 0,
            /// The rows of the unbroken soft drop that it is in.
            soft_rows: u8 = 0,
            spin: Spin = Spin::default(),
        }
        later {
            /// Its ticks of soft drop, under `Multiplier::Tgm`.
            soft_ticks: u16 = 0,
        }
    }
}

impl Active {
    #[inline]
    pub(super) fn new(placement: Placement) -> Self {
        Self {
            placement,
            lowest: placement.corner().y(),
            ..Self::default()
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

    /// Counts a tick of gravity, unless the piece hangs or would reach the next row. Returns
    /// whether it did.
    #[inline]
    pub(super) fn sink_within_row(&mut self, speed: Ratio) -> bool {
        let stays = self.hang == 0 && speed.numerator() < speed.denominator() - self.fall;
        if stays {
            self.fall += speed.numerator();
        }
        stays
    }
}
