//! Moves on a bare board, for a search of the user's own.

use super::blast::free_booster;
use super::events::Events;
use super::turn::Turn;
use crate::board::{Board, Cell, Group};
use crate::rules::Rules;

impl Rules {
    /// Makes a move on a bare board: pops the group at `cell`, lets the tiles fall and closes
    /// empty columns if the rules say so. No new tile enters. Returns the group as it stood, or
    /// `None`, with the board unchanged, if there is none that pops.
    ///
    /// The pop hurts obstacles and leaves a booster as in a game. For the points of that, or to
    /// set off a booster, use [`tap`](Self::tap).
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
        if !self.plays_plainly(board) {
            return self.pop_among_pieces(board, cell);
        }
        board.pop_plain(cell, self.min_group(), self.collapse())
    }

    /// Taps a group or a booster on a bare board, with the whole chain and the settling, and gives
    /// the points. No new piece enters. Returns `None`, with the board unchanged, if the tap is not
    /// legal. An obstacle that these rules lack is a wall.
    ///
    /// ```
    /// use stars_core::{Board, Cell, Rules};
    ///
    /// let mut board: Board = "x3 A >".parse()?;
    /// assert_eq!(Rules::blast().tap(&mut board, Cell::new(2, 0)), Some(70));
    /// assert_eq!(board, "x2 . .".parse()?);
    /// # Ok::<(), stars_core::BoardError>(())
    /// ```
    pub fn tap(&self, board: &mut Board, cell: Cell) -> Option<u64> {
        let group = self.group_at(board, cell);
        if group.is_none() {
            free_booster(board, cell)?;
        }
        let events = &mut Events::default();
        let mut turn = Turn::new(self, board, &mut [], events);
        match group {
            Some(group) => turn.pop_group(cell, &group),
            None => turn.set_off(cell),
        }
        turn.unsettled = u32::MAX;
        turn.settle(None);
        Some(turn.points)
    }

    /// Whether moves on this board concern tiles alone, and so can take the fast path.
    #[inline]
    pub(crate) fn plays_plainly(&self, board: &Board) -> bool {
        self.0.parts.is_plain && board.is_plain()
    }

    #[cold]
    fn pop_among_pieces(&self, board: &mut Board, cell: Cell) -> Option<Group> {
        let group = self.group_at(board, cell)?;
        self.tap(board, cell).map(|_| group)
    }

    fn group_at(&self, board: &Board, cell: Cell) -> Option<Group> {
        (board.group_at(cell)).filter(|group| group.size() >= self.min_group())
    }
}
