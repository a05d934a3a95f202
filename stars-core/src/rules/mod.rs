//! What is allowed and what it is worth.

mod builder;
#[cfg(feature = "serde")]
mod file;
mod power_up;
mod presets;
mod scoring;

use alloc::sync::Arc;
use core::time::Duration;

pub use builder::{RulesBuilder, RulesError};
pub use power_up::PowerUp;
pub(crate) use power_up::Stock;
pub use scoring::{EndBonus, Levels, Scoring};

use crate::board::{Board, Cell, Group};

/// A rule set that is known to be playable: a preset, or one changed through its builder.
///
/// ```
/// use stars_core::Rules;
///
/// let rules = Rules::timed().to_builder().kinds(5).min_group(2).build()?;
/// assert_eq!(rules.points(4), 80);
/// assert!(rules.to_builder().width(33).build().is_err());
/// # Ok::<(), stars_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules(Arc<Options>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Options {
    width: u8,
    height: u8,
    kinds: u8,
    min_group: usize,
    scoring: Scoring,
    time_limit: Option<Duration>,
    bonus_min_group: usize,
    bonus_per_tile: Duration,
    allow_pause: bool,
    refill: bool,
    collapse: bool,
    clearable: bool,
    end_bonus: EndBonus,
    levels: Levels,
    move_limit: Option<u32>,
    allow_undo: bool,
    stock: Stock,
}

impl Rules {
    /// The most entries in a table of points, bonuses or targets.
    pub const MAX_TABLE_LEN: usize = Board::MAX_CELLS + 1;

    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder(Options::clone(&self.0))
    }

    /// A board of these rules' size, with no tile.
    pub fn empty_board(&self) -> Board {
        Board::empty(self.0.width, self.0.height)
    }

    /// Makes a move on a bare board: pops the group at `cell`, lets the tiles fall and closes
    /// empty columns if the rules say so. No new tile enters. Returns the group as it stood, or
    /// `None`, with the board unchanged, if there is none that pops.
    ///
    /// ```
    /// use stars_core::{Board, Rules};
    ///
    /// let rules = Rules::samegame();
    /// let mut board: Board = "ABBBA".parse()?;
    /// let mut score = 0;
    /// while let Some(cell) = board.groups(rules.min_group()).map(|group| group.cell()).min() {
    ///     score += rules.points(rules.pop(&mut board, cell).unwrap().size());
    /// }
    /// assert_eq!(score + rules.end_points(board.tile_count()), 1001);
    /// # Ok::<(), stars_core::BoardError>(())
    /// ```
    #[inline]
    pub fn pop(&self, board: &mut Board, cell: Cell) -> Option<Group> {
        let group = board.pop(cell, self.0.min_group)?;
        if self.0.collapse {
            board.close_columns();
        }
        Some(group)
    }

    /// The bonus for a level that ends with this many tiles on the board.
    #[inline]
    pub fn end_points(&self, tiles_left: usize) -> u64 {
        self.0.end_bonus.points(tiles_left)
    }

    /// The total score that passes `level`, from 1; `None` for level 0 and without levels.
    pub fn target(&self, level: u32) -> Option<u64> {
        self.0.levels.target(level)
    }

    /// The points for popping a group of `size` tiles.
    #[inline]
    pub fn points(&self, size: usize) -> u64 {
        self.0.scoring.points(size)
    }

    /// The time that popping a group of `size` tiles adds; zero in a game without a clock.
    #[inline]
    pub fn time_bonus(&self, size: usize) -> Duration {
        if self.0.time_limit.is_none() || size < self.0.bonus_min_group {
            return Duration::ZERO;
        }
        self.0
            .bonus_per_tile
            .saturating_mul(size.try_into().unwrap_or(u32::MAX))
    }

    /// The number of columns, from 1 to 32.
    #[inline]
    pub fn width(&self) -> u8 {
        self.0.width
    }

    /// The number of rows, from 1 to 32.
    #[inline]
    pub fn height(&self) -> u8 {
        self.0.height
    }

    /// How many kinds of tile are dealt, each equally often: from 2 to 9.
    #[inline]
    pub fn kinds(&self) -> u8 {
        self.0.kinds
    }

    /// The size of the smallest group that pops, from 1 to the number of cells.
    #[inline]
    pub fn min_group(&self) -> usize {
        self.0.min_group
    }

    /// The formula or table for the points of a group.
    #[inline]
    pub fn scoring(&self) -> &Scoring {
        &self.0.scoring
    }

    /// The time on the clock at the start, above zero; `None` for a game without a clock.
    #[inline]
    pub fn time_limit(&self) -> Option<Duration> {
        self.0.time_limit
    }

    /// The size of the smallest group that earns time, from 1 to 1,024.
    #[inline]
    pub fn bonus_min_group(&self) -> usize {
        self.0.bonus_min_group
    }

    /// The time that each tile of such a group adds to the clock.
    #[inline]
    pub fn bonus_per_tile(&self) -> Duration {
        self.0.bonus_per_tile
    }

    /// Whether the player may pause.
    #[inline]
    pub fn allow_pause(&self) -> bool {
        self.0.allow_pause
    }

    /// Whether new tiles keep the board full. If so, a board without a move is dealt again;
    /// if not, it ends the level.
    #[inline]
    pub fn refill(&self) -> bool {
        self.0.refill
    }

    /// Whether the columns to the right of an empty one slide left, before any refill.
    #[inline]
    pub fn collapse(&self) -> bool {
        self.0.collapse
    }

    /// Whether every board that is dealt can be cleared, given moves enough. It takes a smallest
    /// group of 2, collapse and no refill.
    #[inline]
    pub fn clearable(&self) -> bool {
        self.0.clearable
    }

    /// The points for a level that ends, because no group or no move of the limit is left. A
    /// game that the clock or the host ends earns none.
    #[inline]
    pub fn end_bonus(&self) -> &EndBonus {
        &self.0.end_bonus
    }

    /// The targets. A level that ends with the score at its target or above leads to the next;
    /// score, clock and stock carry over. With refills, only a limit of moves ends a level.
    #[inline]
    pub fn levels(&self) -> &Levels {
        &self.0.levels
    }

    /// The pops that each level allows, above zero; `None` for no limit.
    #[inline]
    pub fn move_limit(&self) -> Option<u32> {
        self.0.move_limit
    }

    /// Whether the player may [take moves back](crate::Action::Undo).
    #[inline]
    pub fn allow_undo(&self) -> bool {
        self.0.allow_undo
    }

    /// How many of this power-up the player starts with.
    pub fn stock(&self, power_up: PowerUp) -> u32 {
        self.0.stock[power_up as usize]
    }
}
