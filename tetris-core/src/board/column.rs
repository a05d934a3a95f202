//! Half a column as bit planes: bit `y` of each word describes row `y`.

use wide::u32x4;

use super::Tile;

/// The rows of a [`Half`].
pub(super) const HALF_ROWS: u8 = 32;

/// The first word marks the filled cells. The others hold the three bits of each tile's number,
/// and are 0 where a cell is empty, so equal columns have equal words. It fills one vector register.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(16))]
pub(super) struct Half([u32; 4]);

/// The bits of the rows below `y`, for `y` up to 63.
#[inline]
pub(super) const fn below(y: u32) -> u64 {
    (1 << y) - 1
}

impl Half {
    /// With `tile` in every row.
    #[inline]
    pub(super) fn solid(tile: Tile) -> Self {
        const SOLID: &[Half; 8] = &{
            let mut solid = [Half([u32::MAX; 4]); 8];
            let mut index = 0;
            while index < 8 * 3 {
                let (number, bit) = (index / 3, index % 3);
                solid[number].0[1 + bit] *= number as u32 >> bit & 1;
                index += 1;
            }
            solid
        };
        SOLID[usize::from(tile.number())]
    }

    #[inline]
    pub(super) const fn filled(&self) -> u32 {
        self.0[0]
    }

    /// The cells that hold garbage, whose number has every bit set.
    #[inline]
    pub(super) const fn garbage(&self) -> u32 {
        self.0[1] & self.0[2] & self.0[3]
    }

    #[inline]
    pub(super) fn get(&self, y: u8) -> Option<Tile> {
        let [filled, low, middle, high] = self.0.map(|word| (word >> y & 1) as usize);
        (filled == 1).then(|| Tile::from_number(low | middle << 1 | high << 2))
    }

    /// Copies `rows` of `source` into rows that are empty.
    #[inline]
    pub(super) fn fill(&mut self, rows: u32, source: Self) {
        self.change(|words| words | u32x4::new(source.0) & u32x4::splat(rows));
    }

    #[inline]
    pub(super) fn erase(&mut self, rows: u32) {
        self.change(|words| words & u32x4::splat(!rows));
    }

    #[inline]
    fn change(&mut self, change: impl FnOnce(u32x4) -> u32x4) {
        self.0 = change(u32x4::new(self.0)).to_array();
    }

    /// Moves or empties the cells of a whole column, by changing every plane in the same way.
    pub(super) fn rearrange(low: &mut Self, high: &mut Self, change: impl Fn(u64) -> u64) {
        for (low, high) in low.0.iter_mut().zip(&mut high.0) {
            let word = change(join(*low, *high));
            (*low, *high) = (word as u32, (word >> HALF_ROWS) as u32);
        }
    }

    /// Removes the lowest two runs of `rows`, which are below row 31, from each of `halves`. One
    /// lock leaves no more, and a second pass would be a branch to mispredict. Returns the rows that
    /// are still to remove, and those that hold a cell.
    #[inline]
    pub(super) fn close_gaps(halves: &mut [Self], rows: u32) -> (u32, u32) {
        let lowest_run = |rows: u32| {
            let start = (rows | 1 << 31).trailing_zeros();
            let rest = rows & rows.wrapping_add(1 << start);
            (start, (rows >> start).trailing_ones(), rest)
        };
        let (first, near, rest) = lowest_run(rows);
        let (second, count, rest) = lowest_run(rest);
        let far = near + count;
        let (stay, below_second) = ((1 << first) - 1, (1 << (second - near)) - 1);
        let (stay, sink_near, sink_far) = (
            u32x4::splat(stay),
            u32x4::splat(below_second & !stay),
            u32x4::splat(!below_second),
        );
        let mut any = u32x4::splat(0);
        for half in halves {
            half.change(|words| words & stay | words >> near & sink_near | words >> far & sink_far);
            any |= u32x4::new(half.0);
        }
        (rest >> far, any.to_array()[0])
    }
}

/// The rows of a whole column, from those of its halves.
#[inline]
pub(super) const fn join(low: u32, high: u32) -> u64 {
    low as u64 | (high as u64) << HALF_ROWS
}
