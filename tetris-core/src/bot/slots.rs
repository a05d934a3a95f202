//! The slots that a T can spin into, on a field of the usual width.

use core::array::from_fn;
use core::iter;

pub(super) const WIDTH: usize = 10;

/// The lowest 31 rows of a stack, which is more than a player survives.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) columns: [u32; WIDTH],
    pub(super) heights: [u32; WIDTH],
    /// A bit for each column that has a hole.
    holed: u32,
}

impl Field {
    #[inline]
    pub(super) fn new(columns: &[u64]) -> Self {
        let columns = &columns[..WIDTH];
        Self::of(from_fn(|x| columns[x] as u32 & u32::MAX >> 1))
    }

    #[inline]
    fn of(columns: [u32; WIDTH]) -> Self {
        let has_hole = |x: usize| u32::from(columns[x] & (columns[x] + 1) != 0) << x;
        Self {
            columns,
            heights: from_fn(|x| (columns[x] << 1 | 1).ilog2()),
            holed: (0..WIDTH).map(has_hole).sum(),
        }
    }

    /// The same stack on so many made-up rows of cheese.
    pub(super) fn on_cheese(mut self, rows: u32) -> Self {
        for row in 0..rows as usize {
            for (x, column) in self.columns.iter_mut().enumerate() {
                *column = (*column << 1 | u32::from(x != 3 * row % WIDTH)) & u32::MAX >> 1;
            }
        }
        Self::of(self.columns)
    }

    #[inline]
    pub(super) fn lowest_and_highest(&self) -> [u32; 2] {
        let heights = self.heights.iter();
        heights.fold([u32::MAX, 0], |[low, high], &at| {
            [low.min(at), high.max(at)]
        })
    }

    /// The height of the column `dx` to the right of `x`. A wall is higher than any.
    #[inline]
    pub(super) fn height_beside(&self, x: usize, dx: isize) -> u32 {
        *self
            .heights
            .get(x.wrapping_add_signed(dx))
            .unwrap_or(&u32::MAX)
    }

    #[inline]
    pub(super) fn columns_with_holes(&self) -> impl Iterator<Item = usize> + use<> {
        let mut left = self.holed;
        iter::from_fn(move || {
            let x = left.trailing_zeros() as usize;
            left &= left.checked_sub(1)?;
            Some(x)
        })
    }
}

/// A place for a T-spin double or triple.
pub(super) struct Slot {
    /// Its shape, and how near its rows are to full.
    pub(super) kind: usize,
    /// The field after the spin, if that clears two rows or three.
    pub(super) after: Option<Field>,
}

impl Slot {
    pub(super) const KINDS: usize = 2 * 2 * 8;

    /// Puts in a T, given as rows of columns, that lies in so many `rows` from `y` up.
    fn new(field: &Field, t: &[(usize, u32)], y: u32, rows: u32) -> Self {
        let mut columns = field.columns;
        t.iter().for_each(|&(x, cells)| columns[x] |= cells << y);
        let mut full = columns.iter().fold(!0, |rows, column| rows & column);
        let gaps = |column: &u32| (!column >> y & ((1 << rows) - 1)).count_ones();
        let missing = columns.iter().map(gaps).sum::<u32>().min(7);
        let kind = (((rows - 2) * 2 + u32::from(full != 0)) * 8 + missing) as usize;
        let after = (full.count_ones() >= 2).then(|| {
            while full != 0 {
                let kept = (full - 1) & !full;
                columns = columns.map(|column| column & kept | column >> 1 & !kept);
                full = full >> 1 & !kept;
            }
            Field::of(columns)
        });
        Self { kind, after }
    }
}

/// The first slot that is ready, or else any that is being built. Each has its roof over the
/// highest hole of a column.
#[inline]
pub(super) fn find(field: &Field) -> Option<Slot> {
    let mut unready = None;
    for x in field.columns_with_holes() {
        let column = field.columns[x];
        let roof = (!column & ((1 << field.heights[x]) - 1)).ilog2() + 1;
        for side in [-1, 1] {
            let (near, far) = (
                field.height_beside(x, side),
                field.height_beside(x, 2 * side),
            );
            if near.max(far) >= roof || roof < 2 {
                continue;
            }
            let next = x.wrapping_add_signed(side);
            let slot = if near < far && far == roof - 1 && column >> (roof - 2) & 1 == 1 {
                let t = [
                    (x, 0b10),
                    (next, 0b11),
                    (next.wrapping_add_signed(side), 0b10),
                ];
                Slot::new(field, &t, roof - 2, 2)
            } else if roof >= 4
                && column >> (roof - 4) & 0b1111 == 0
                && field.columns[next] >> (roof - 3) == 0b10
            {
                Slot::new(field, &[(x, 0b111), (next, 0b010)], roof - 4, 3)
            } else {
                continue;
            };
            if slot.after.is_some() {
                return Some(slot);
            }
            unready = Some(slot);
        }
    }
    unready
}
