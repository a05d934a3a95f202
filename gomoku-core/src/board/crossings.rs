//! Finding, for all points at once, where a stone might make two threats.

use super::{Board, Color, PointSet};

/// Empty rows below and above the board, so that no look along a line needs a bounds test.
const MARGIN: usize = 4;

/// Rows are taken this many at a time, which lets the compiler use vectors with no remainder.
const BATCH: usize = 8;

const ROWS: usize = (Board::MAX_SIZE as usize).next_multiple_of(BATCH);

/// A bit for each point, a word for each row.
struct Plane([u32; ROWS + 2 * MARGIN]);

impl Plane {
    const EMPTY: Self = Self([0; ROWS + 2 * MARGIN]);

    #[inline]
    fn row(&mut self, y: usize) -> &mut u32 {
        &mut self.0[MARGIN + y]
    }

    /// For each point of row `y`, the bit that is `steps` of `(DX, DY)` away.
    #[inline]
    fn look<const DX: isize, const DY: isize>(&self, y: usize, steps: isize) -> u32 {
        let row = self.0[(MARGIN + y).wrapping_add_signed(steps * DY)];
        match steps * DX {
            right @ 0.. => row >> right,
            left => row << -left,
        }
    }
}

/// Counts, up to two, the threats that a stone on each point might make.
struct Tally {
    rows: usize,
    own: Plane,
    /// Own stones and empty points.
    free: Plane,
    once: [u32; ROWS],
    twice: [u32; ROWS],
}

impl Tally {
    fn add_direction<const DX: isize, const DY: isize>(&mut self) {
        let rows = self.rows.div_ceil(BATCH).min(ROWS / BATCH) * BATCH;
        let look = Plane::look::<DX, DY>;

        // The first point of each stretch of four with two stones and room on both sides, and of
        // each stretch of five with three stones.
        let (mut threes, mut fours) = (Plane::EMPTY, Plane::EMPTY);
        for y in 0..rows {
            let own = |steps| look(&self.own, y, steps);
            let free = |steps| look(&self.free, y, steps);
            let (near_any, near_both) = (own(0) | own(1), own(0) & own(1));
            let (far_any, far_both) = (own(2) | own(3), own(2) & own(3));
            let two = near_both | far_both | near_any & far_any;
            let three = near_both & far_any | near_any & far_both;
            let room = free(0) & free(1) & free(2) & free(3) & free(4);
            *threes.row(y) = room & free(-1) & two;
            *fours.row(y) = room & (three | two & own(4));
        }

        for y in 0..rows {
            let three = |steps| look(&threes, y, steps);
            let (mut threat, mut two_fours) = (0, 0);
            for steps in -4..1 {
                let four = look(&fours, y, steps);
                two_fours |= threat & four;
                threat |= four;
            }
            threat |= three(0) | three(-1) | three(-2) | three(-3);
            // An overline lies in two stretches of five, unless the new stone is at its end.
            let own = |steps| look(&self.own, y, steps);
            let beside_four =
                own(1) & own(2) & own(3) & own(4) | own(-1) & own(-2) & own(-3) & own(-4);
            self.twice[y] |= beside_four | two_fours | self.once[y] & threat;
            self.once[y] |= threat;
        }
    }
}

impl Board {
    /// A few empty points, among them all those where a stone of `color` makes an overline, two
    /// fours or two threes.
    pub(crate) fn crossings(&self, color: Color) -> PointSet {
        let mut tally = Tally {
            rows: self.size.into(),
            own: Plane::EMPTY,
            free: Plane::EMPTY,
            once: [0; ROWS],
            twice: [0; ROWS],
        };
        for y in 0..tally.rows.min(ROWS) {
            *tally.own.row(y) = self.lines.row(y, color);
            *tally.free.row(y) = self.lines.row(y, color) | self.empty_in_row(y);
        }
        tally.add_direction::<1, 0>();
        tally.add_direction::<0, 1>();
        tally.add_direction::<1, 1>();
        tally.add_direction::<1, -1>();
        PointSet::from_rows(|y| tally.twice[y] & *tally.free.row(y) & !*tally.own.row(y))
    }
}
