//! What a booster reaches.

use alloc::vec;
use core::ops::RangeInclusive;

use crate::board::{Board, Booster, Cell, CellSet, Kind, Piece, neighbours};

/// What a booster, or a pair of them, does when it fires from a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Blast {
    /// Hits the cell's row: a rocket.
    Row,
    /// Hits the cell's column: an upright rocket.
    Column,
    /// Hits the square around the cell: a bomb, or two.
    #[non_exhaustive]
    Square {
        /// How far it reaches to each side: 1 for 3 x 3 cells.
        radius: u8,
    },
    /// Hits whole rows and columns: a rocket with a rocket or a bomb.
    #[non_exhaustive]
    Cross {
        /// How many rows and columns it hits on each side of the cell's own.
        radius: u8,
    },
    /// Hits every cell: two colour bombs.
    Everything,
    /// Pops the cell and every free tile of this kind: a colour bomb.
    Color(Kind),
}

impl Blast {
    /// Whether `cell` is in its area when it fires from `centre`. That of a colour bomb is the
    /// centre alone; its tiles are in the `Popped` that follows.
    pub fn covers(self, centre: Cell, cell: Cell) -> bool {
        (self.rows(centre, cell.x())).is_some_and(|rows| rows.contains(&cell.y()))
    }

    /// The rows that it hits in column `x`.
    #[inline]
    fn rows(self, centre: Cell, x: u8) -> Option<RangeInclusive<u8>> {
        let away = centre.x().abs_diff(x);
        let band = |radius| centre.y().saturating_sub(radius)..=centre.y().saturating_add(radius);
        match self {
            Self::Row => Some(band(0)),
            Self::Column => (away == 0).then(|| band(u8::MAX)),
            Self::Square { radius } => (away <= radius).then(|| band(radius)),
            Self::Cross { radius } if away > radius => Some(band(radius)),
            Self::Cross { .. } | Self::Everything => Some(band(u8::MAX)),
            Self::Color(_) => (away == 0).then(|| band(0)),
        }
    }

    /// Its area on `board`, in the order of the cells.
    pub(super) fn area(self, centre: Cell, board: &Board) -> impl Iterator<Item = Cell> + use<> {
        let top = board.height() - 1;
        let rows = move |x| Some((x, self.rows(centre, x)?));
        (0..board.width())
            .filter_map(rows)
            .flat_map(move |(x, rows)| {
                (*rows.start()..top.min(*rows.end()) + 1).map(move |y| Cell::new(x, y))
            })
    }

    pub(super) fn of(booster: Booster, bomb_radius: u8) -> Self {
        match booster {
            Booster::Rocket => Self::Row,
            Booster::UprightRocket => Self::Column,
            Booster::Bomb => Self::Square {
                radius: bomb_radius,
            },
            Booster::ColorBomb(kind) => Self::Color(kind),
        }
    }
}

/// What two boosters do together.
pub(super) enum Combination {
    Blast(Blast),
    /// Every free tile of the kind fires as this booster.
    Convert(Kind, Booster),
}

impl Combination {
    /// Of a pair whose stronger booster comes first.
    pub(super) fn of(pair: [Booster; 2], radius: u8) -> Self {
        use Booster::{Bomb, ColorBomb};
        Self::Blast(match pair {
            [ColorBomb(_), ColorBomb(_)] => Blast::Everything,
            [ColorBomb(kind), other] => return Self::Convert(kind, other),
            [Bomb, Bomb] => Blast::Square {
                radius: 2 * radius + 1,
            },
            [Bomb, _] => Blast::Cross { radius },
            _ => Blast::Cross { radius: 0 },
        })
    }
}

pub(super) fn free_booster(board: &Board, cell: Cell) -> Option<Booster> {
    match board.extra(cell)?.free_piece()? {
        Piece::Booster(booster) => Some(booster),
        _ => None,
    }
}

/// The free boosters that are joined to the one at `cell`, with it, and the two strongest if there
/// are several.
pub(super) fn joined_boosters(board: &Board, cell: Cell) -> (CellSet, Option<[Booster; 2]>) {
    let mut joined = CellSet::from_iter([cell]);
    if !neighbours(cell)
        .into_iter()
        .any(|next| free_booster(board, next).is_some())
    {
        return (joined, None);
    }
    let mut open = vec![cell];
    while let Some(cell) = open.pop() {
        let joins = |&next: &Cell| free_booster(board, next).is_some() && joined.insert(next);
        open.extend(neighbours(cell).into_iter().filter(joins));
    }
    let strength = |booster: Option<Booster>| match booster {
        None => 0,
        Some(Booster::Rocket | Booster::UprightRocket) => 1,
        Some(Booster::Bomb) => 2,
        Some(Booster::ColorBomb(_)) => 3,
    };
    let (mut first, mut second) = (None, None);
    for booster in joined.iter().map(|cell| free_booster(board, cell)) {
        if strength(booster) > strength(first) {
            (first, second) = (booster, first);
        } else if strength(booster) > strength(second) {
            second = booster;
        }
    }
    (joined, first.zip(second).map(Into::into))
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn an_area_is_the_cells_of_the_board_that_a_blast_covers() {
        let board = Board::empty(4, 5);
        for blast in [Blast::Row, Blast::Column, Blast::Square { radius: 1 }] {
            for centre in board.cells() {
                let area: Vec<_> = blast.area(centre, &board).collect();
                let covered = board.cells().filter(|&cell| blast.covers(centre, cell));
                assert_eq!(area, Vec::from_iter(covered), "{blast:?} at {centre}");
            }
        }
    }
}
