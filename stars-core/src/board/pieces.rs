//! A board's gaps, covers and pieces of every sort.

use alloc::boxed::Box;
use core::iter;

use game_support::{Checksum, Fold};

use super::cell::{Cell, Kind};
use super::error::BoardError;
use super::extras::Extras;
use super::piece::{Booster, Cover, Piece, Slot};
use super::position::Board;

impl Board {
    /// The tile, booster or obstacle at `cell`, whether or not a cover holds it.
    ///
    /// ```
    /// use stars_core::{Board, Booster, Cell, Piece};
    ///
    /// let board: Board = "# [A] * x2".parse()?;
    /// assert!(board.is_gap(Cell::new(0, 0)));
    /// assert!(board.cover(Cell::new(1, 0)).is_some_and(|cover| cover.is_tight()));
    /// assert_eq!(board.piece(Cell::new(2, 0)), Some(Piece::Booster(Booster::Bomb)));
    /// # Ok::<(), stars_core::BoardError>(())
    /// ```
    #[inline]
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.slot(cell).piece
    }

    /// The cover over `cell`.
    #[inline]
    pub fn cover(&self, cell: Cell) -> Option<Cover> {
        self.extra(cell)?.cover
    }

    /// Whether `cell` is a hole in the board's shape. Pieces fall through it, and none stops there.
    #[inline]
    pub fn is_gap(&self, cell: Cell) -> bool {
        self.extra(cell).is_some_and(|slot| slot.is_gap)
    }

    /// Puts a piece at `cell`, or empties it. Its cover stays, a gap becomes a cell, and an
    /// obstacle without hit points counts as none. Nothing falls.
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if the cell is not on the board.
    pub fn set_piece(&mut self, cell: Cell, piece: Option<Piece>) -> Result<(), BoardError> {
        self.require(cell)?;
        let is_gone = matches!(piece, Some(Piece::Obstacle(obstacle)) if obstacle.hp == 0);
        self.put_piece(cell, piece.filter(|_| !is_gone));
        Ok(())
    }

    /// Lays a cover over `cell`, or takes it away. Its piece stays, a gap becomes a cell, and a
    /// cover without hit points counts as none.
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if the cell is not on the board.
    pub fn set_cover(&mut self, cell: Cell, cover: Option<Cover>) -> Result<(), BoardError> {
        self.require(cell)?;
        let cover = cover.filter(|cover| cover.obstacle.hp > 0);
        let slot = Slot::of(self.piece(cell));
        self.put_slot(cell, Slot { cover, ..slot });
        Ok(())
    }

    /// Makes `cell` a gap, with no piece and no cover.
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if the cell is not on the board.
    pub fn set_gap(&mut self, cell: Cell) -> Result<(), BoardError> {
        self.require(cell)?;
        self.put_slot(cell, Slot::GAP);
        Ok(())
    }

    /// Every booster that no cover holds, column by column and from the bottom up.
    #[inline]
    pub fn boosters(&self) -> impl Iterator<Item = (Cell, Booster)> {
        self.extras()
            .filter_map(|(cell, slot)| match slot.free_piece()? {
                Piece::Booster(booster) => Some((cell, booster)),
                _ => None,
            })
    }

    /// All that is at `cell`. One off the board is empty.
    #[inline]
    pub(crate) fn slot(&self, cell: Cell) -> Slot {
        let plain = || Slot::of(self.free_tile(cell).map(Piece::Tile));
        self.extra(cell).unwrap_or_else(plain)
    }

    /// Every cell that is not plain, in order.
    #[inline]
    pub(crate) fn extras(&self) -> impl Iterator<Item = (Cell, Slot)> {
        let extras = self.extras.as_deref();
        let (mut next_x, mut rest) = (0, 0_u32);
        iter::from_fn(move || {
            let extras = extras?;
            while rest == 0 {
                rest = (next_x < self.width()).then(|| extras.column(next_x))?;
                next_x += 1;
            }
            let (x, y) = (next_x - 1, rest.trailing_zeros() as u8);
            rest &= rest - 1;
            Some((Cell::new(x, y), extras.get(x, y)?))
        })
    }

    /// The tiles that no cover holds, in order.
    pub(crate) fn free_tiles(&self) -> impl Iterator<Item = (Cell, Kind)> {
        let column = |x| {
            self.column(x)
                .tiles(u32::MAX)
                .map(move |(y, kind)| (Cell::new(x, y), kind))
        };
        (0..self.width()).flat_map(column)
    }

    /// Bit `y` is set for each cell of column `x` that is not plain.
    #[inline]
    pub(crate) fn extra_rows(&self, x: u8) -> u32 {
        self.extras.as_ref().map_or(0, |extras| extras.column(x))
    }

    /// [`set_piece`](Self::set_piece) for a cell that is known to be on the board.
    #[inline]
    pub(crate) fn put_piece(&mut self, cell: Cell, piece: Option<Piece>) {
        match (self.extra(cell), piece) {
            (None, None) => self.put(cell, None),
            (None, Some(Piece::Tile(kind))) => self.put(cell, Some(kind)),
            (extra, _) => {
                let (cover, slot) = (extra.and_then(|slot| slot.cover), Slot::of(piece));
                self.put_slot(cell, Slot { cover, ..slot });
            }
        }
    }

    pub(crate) fn put_slot(&mut self, cell: Cell, slot: Slot) {
        let tile = match slot.free_piece() {
            Some(Piece::Tile(kind)) => Some(kind),
            _ => None,
        };
        self.put(cell, tile);
        if !slot.is_plain() || self.extra(cell).is_some() {
            self.put_extra(cell, Some(slot).filter(|slot| !slot.is_plain()));
        }
    }

    fn put_extra(&mut self, cell: Cell, slot: Option<Slot>) {
        let (width, height) = (self.width(), self.height());
        let extras = (self.extras).get_or_insert_with(|| Box::new(Extras::new(width, height)));
        extras.set(cell.x(), cell.y(), slot);
        if slot.is_none() && extras.is_empty() {
            self.extras = None;
        }
    }
}

impl Fold for Board {
    fn fold_into(&self, sum: &mut Checksum) {
        for x in 0..self.width() {
            let (column, extra_rows) = (self.column(x), self.extra_rows(x));
            for y in 0..self.height() {
                match (extra_rows >> y) & 1 {
                    0 => sum.add(column.code(y)),
                    _ => sum.add(self.slot(Cell::new(x, y)).code()),
                };
            }
        }
        sum.add(u64::from(self.width()) * u64::from(self.height()));
    }
}
