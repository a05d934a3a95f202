//! A number for each move, for the output layer of an agent.

use super::Move;
use crate::board::{Cell, Orientation, Piece, Placement};
use crate::rules::{Rules, Spin};

const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

impl Rules {
    /// How many values a [`move_index`](Self::move_index) can take: 12 for each cell of the field.
    pub fn move_index_count(&self) -> usize {
        SPINS.len() * 4 * usize::from(self.total_rows()) * usize::from(self.width())
    }

    /// A number for a move of any piece, the same in every release:
    /// `((y * width + x) * 4 + orientation) * 3 + spin`. `x` and `y` are those of its
    /// [`corner`](Placement::corner), the orientation is the first from north that covers its cells,
    /// and the spins count none, mini, full. `None` if the corner is off the field.
    ///
    /// ```
    /// use tetris_core::{Piece, Rules};
    ///
    /// let rules = Rules::guideline();
    /// for target in rules.moves(&rules.empty_board(), Piece::T) {
    ///     let index = rules.move_index(target).unwrap();
    ///     assert_eq!(rules.move_at_index(Piece::T, index), Some(target));
    /// }
    /// ```
    pub fn move_index(&self, target: Move) -> Option<usize> {
        let placement = target.placement().listed();
        let (x, y) = (placement.corner().x(), placement.corner().y());
        let cell = usize::from(y) * usize::from(self.width()) + usize::from(x);
        let index = (cell * 4 + placement.orientation() as usize) * 3 + target.spin() as usize;
        (x < self.width() && y < self.total_rows()).then_some(index)
    }

    /// The move of `piece` that has this [`move_index`](Self::move_index), legal or not; `None` if
    /// none has.
    pub fn move_at_index(&self, piece: Piece, index: usize) -> Option<Move> {
        let (cell, width) = (index / 12, usize::from(self.width()));
        let corner = Cell::new((cell % width) as u8, u8::try_from(cell / width).ok()?);
        let placement = Placement::new(piece, Orientation::ALL[index / 3 % 4], corner);
        let target = Move::new(placement, SPINS[index % 3]);
        (self.move_index(target) == Some(index)).then_some(target)
    }
}
