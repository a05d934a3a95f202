//! Where pieces appear and how they turn.

use super::kicks::{Kicks, later_tests};
use super::{CustomPiece, RotationSystem};
use crate::board::{Board, Cell, Orientation, Piece, Placement, Shape, Turn};

impl RotationSystem {
    /// The way a tetromino faces when it appears.
    #[inline]
    pub(super) fn first_facing(self, piece: Piece) -> Orientation {
        match (self, piece) {
            (Self::Basic, Piece::I) => Orientation::East,
            (Self::Nes | Self::Ars, Piece::T | Piece::J | Piece::L) => Orientation::South,
            _ => Orientation::North,
        }
    }

    /// Where a piece appears, whatever lies there, on a field whose visible part has room for it.
    /// It may reach above that part.
    #[inline]
    pub(super) fn spawn(
        self,
        (piece, orientation): (Piece, Orientation),
        width: u8,
        visible: u8,
    ) -> Placement {
        let shape = Shape::of(piece, orientation);
        let (spare, hanging) = (width - shape.width, visible - shape.height);
        let corner = match self {
            Self::Basic => Cell::new(spare.min(width / 2 - 1), hanging),
            Self::Srs | Self::SrsPlus => Cell::new(spare / 2, visible - 1),
            Self::Nes => Cell::new(spare.div_ceil(2), hanging),
            Self::Ars => Cell::new(spare / 2, hanging),
        };
        Placement::new(piece, orientation, corner)
    }

    /// Where a tetromino ends up, and by which test, counted from 0.
    #[inline]
    pub(super) fn rotate(
        self,
        board: &Board,
        from: Placement,
        turn: Turn,
    ) -> Option<(Placement, usize)> {
        let kicks = Kicks::of(self, from.piece(), from.orientation(), turn);
        let turned = Placement::new(from.piece(), kicks.to, from.corner());
        let mut tests = kicks.offsets().iter().enumerate();
        let (to, test) = tests.find_map(|(test, &(dx, dy))| {
            let to = match self {
                Self::Basic => pushed_inside(turned, dy, board.width()),
                _ => turned.offset(dx, dy)?,
            };
            board.fits(to).then_some((to, test))
        })?;
        let is_refused =
            self == Self::Ars && test != 0 && is_blocked_in_the_middle(board, from, kicks);
        (!is_refused).then_some((to, test))
    }

    /// The same for a piece that is not standard.
    #[cold]
    pub(super) fn rotate_custom(
        self,
        custom: &CustomPiece,
        board: &Board,
        from: Placement,
        turn: Turn,
    ) -> Option<(Placement, usize)> {
        if !self.allows(turn) {
            return None;
        }
        let (facing, state) = (
            from.orientation().turned(turn),
            custom.state(from.orientation()),
        );
        let model = if custom.box_size() < 4 {
            Piece::T
        } else {
            Piece::I
        };
        let kicks = match custom.kicks() {
            Some(table) => table.get(state, turn),
            None => later_tests(self, model, state, turn),
        };
        let (before, after) = (custom.corner(from.orientation()), custom.corner(facing));
        let turned = Placement::new(from.piece(), facing, from.corner());
        let mut tests = [(0, 0)].iter().chain(kicks).enumerate();
        tests.find_map(|(test, (dx, dy))| {
            let to = board.moved(turned, after.0 - before.0 + dx, after.1 - before.1 + dy)?;
            Some((to, test))
        })
    }
}

/// The centre-column rule of [`RotationSystem::Ars`].
#[cold]
fn is_blocked_in_the_middle(board: &Board, from: Placement, kicks: &Kicks) -> bool {
    if !matches!(from.piece(), Piece::T | Piece::J | Piece::L) || from.width() != 3 {
        return false;
    }
    let (dx, dy) = kicks.offsets()[0];
    let turned = Placement::new(from.piece(), kicks.to, from.corner()).offset(dx, dy);
    let cells = turned.into_iter().flat_map(Placement::cells);
    let blocked = cells.filter(|&cell| !board.contains(cell) || board.get(cell).is_some());
    let first = blocked.min_by_key(|cell| (!cell.y(), cell.x()));
    first.is_some_and(|cell| cell.x() == from.corner().x() + 1)
}

/// A piece raised by `dy`, and pushed inside the right wall and the floor.
#[inline]
fn pushed_inside(piece: Placement, dy: i8, width: u8) -> Placement {
    let x = piece.corner().x().min(width - piece.width());
    let y = piece.corner().y().saturating_add_signed(dy);
    Placement::new(piece.piece(), piece.orientation(), Cell::new(x, y))
}
