//! Gravity among gaps, covers and obstacles.

use super::cell::{Cell, Kind};
use super::column::rows_of;
use super::piece::{Obstacle, Piece, Slot};
use super::position::Board;

/// Whether a cell's piece holds up those above it.
#[inline]
fn blocks(slot: Slot, is_fixed: &impl Fn(Obstacle) -> bool) -> bool {
    slot.is_held() || matches!(slot.piece, Some(Piece::Obstacle(obstacle)) if is_fixed(obstacle))
}

impl Board {
    /// Drops the pieces of column `x` to the foot of their shafts, and reports each fall. Gives the
    /// row from which the column is empty and open to the top.
    #[inline]
    pub(crate) fn drop_column(
        &mut self,
        x: u8,
        is_fixed: impl Fn(Obstacle) -> bool,
        mut report: impl FnMut(Cell, Cell, Piece),
    ) -> u8 {
        let (mut tiles, extra_rows) = (self.column(x), self.extra_rows(x));
        let is_extra = |y: u8| (extra_rows >> y) & 1 == 1;
        // The tiles at the foot of the column stay, and adding 1 carries through just those.
        let mut landing = tiles.occupied().trailing_ones() as u8;
        let rows = (tiles.occupied() | extra_rows)
            & (tiles.occupied().wrapping_add(1) | !tiles.occupied());
        for from in rows_of(rows).map(|y| Cell::new(x, y)) {
            let piece = if is_extra(from.y()) {
                let slot = self.slot(from);
                let Some(piece) = slot.piece else { continue };
                if blocks(slot, &is_fixed) {
                    landing = from.y();
                }
                piece
            } else {
                Piece::Tile(Kind(tiles.code(from.y()) - 1))
            };
            while landing < from.y() && is_extra(landing) && self.is_gap(Cell::new(x, landing)) {
                landing += 1;
            }
            if landing < from.y() {
                let to = Cell::new(x, landing);
                tiles.lower(from.y(), landing);
                if is_extra(from.y()) || is_extra(landing) {
                    self.put_piece(to, Some(piece));
                    self.put_piece(from, None);
                }
                report(from, to, piece);
            }
            landing += 1;
        }
        self.set_column(x, tiles);
        landing
    }

    /// The slides, from and to, that close the empty columns. A column with a gap, a cover or a
    /// fixed obstacle stays where it is, and none passes it.
    pub(crate) fn slides(
        &self,
        is_fixed: impl Fn(Obstacle) -> bool,
    ) -> impl Iterator<Item = (u8, u8)> {
        let mut vacant = 0;
        (0..self.width()).filter_map(move |x| {
            let mut column = (0..self.height()).map(|y| self.slot(Cell::new(x, y)));
            let anchors =
                |slot: Slot| slot.is_gap || slot.cover.is_some() || blocks(slot, &is_fixed);
            if column.clone().any(anchors) {
                vacant = x;
            } else if column.all(|slot| slot.piece.is_none()) {
                return None;
            }
            let to = vacant;
            vacant += 1;
            (to < x).then_some((x, to))
        })
    }

    pub(crate) fn slide(&mut self, from_x: u8, to_x: u8) {
        for y in 0..self.height() {
            let from = Cell::new(from_x, y);
            let piece = self.piece(from);
            self.put_piece(from, None);
            self.put_piece(Cell::new(to_x, y), piece);
        }
    }
}
