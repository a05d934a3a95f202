//! The logical values of a game: what is saved and checksummed.

use super::{Controls, Outcome, Supply};
use crate::board::{Board, Placement};
use crate::rules::{Handling, Ratio};

/// Everything that changes in a game, and nothing that can be worked out from the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) board: Board,
    pub(crate) stage: Stage,
    /// Never set once the game is over.
    pub(crate) paused: bool,
    pub(crate) supply: Supply,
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
    /// `waited` is below the line-clear delay.
    Clearing {
        waited: u16,
    },
    /// `waited` is below the entry delay.
    Entering {
        waited: u16,
    },
    Over(Outcome),
}

/// The piece under the player's control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Active {
    /// It always fits the board.
    pub(crate) placement: Placement,
    /// The way to the next row, as a numerator below the denominator of the level's speed.
    pub(crate) fall: u32,
}

impl Active {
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
