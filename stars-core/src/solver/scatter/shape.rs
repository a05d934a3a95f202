//! How the tiles of each kind lie, counted column by column so that a pop recounts only a few.

use core::array;

use crate::solver::columns::{Column, Columns, Lane, Pop};

/// The number of measures in a shape.
pub const MEASURES: usize = 10;
/// The measure that counts groups.
pub const PIECES: usize = 0;
/// The measure that counts runs of neighbouring columns.
pub const SPANS: usize = 1;
/// The sets of tiles that are measured: each of the first seven kinds, and all tiles together.
pub(super) const SETS: usize = 8;
/// The widest board, with two empty columns on either side.
const PADDED: usize = 36;

/// For each set of tiles, in this order:
///
/// - its groups, its runs of neighbouring columns, its columns, and its runs within a column;
/// - its lone tiles, and those of them that no fall of one row would join, that have none of the
///   set in the columns beside, and that are in the two lowest rows;
/// - summed over the columns, the height of its top tile and half the square of its count.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape(pub(super) [[i16; SETS]; MEASURES]);

impl Shape {
    const NONE: Self = Self([[0; SETS]; MEASURES]);

    // On its own this compiles to vector instructions, with a lane for each set.
    #[inline(never)]
    fn add_column<L: Lane>(&mut self, near: &[[L; SETS]]) {
        let [left, own, right] = [near[0], near[1], near[2]];
        let [
            pieces,
            spans,
            columns,
            runs,
            lone,
            remote,
            stranded,
            grounded,
            heights,
            stacks,
        ] = &mut self.0;
        for set in 0..SETS {
            let (left, own) = (left[set], own[set]);
            let links = own & left;
            let own_runs = (own & !(own << 1)).count();
            // Euler's count: the groups, less the holes in them.
            pieces[set] += own_runs - (links & !(links << 1)).count();
            spans[set] += i16::from((own != L::NONE) & (left == L::NONE));
            columns[set] += i16::from(own != L::NONE);
            runs[set] += own_runs;
            heights[set] += own.filled_down().count();
            stacks[set] += (own.count() * own.count()) >> 1;
        }
        for set in 0..SETS {
            let (own, beside) = (own[set], left[set] | right[set]);
            let alone = own & !(own << 1 | own >> 1 | beside);
            lone[set] += alone.count();
            remote[set] += (alone & !(own << 2 | own >> 2 | beside << 1 | beside >> 1)).count();
            stranded[set] += alone.count() & -i16::from(beside == L::NONE);
            grounded[set] += (alone & (L::BOTTOM | L::BOTTOM << 1)).count();
        }
    }
}

#[inline]
fn sets_of<L: Lane>(column: Column<L>) -> [L; SETS] {
    let mut sets = column.by_kind();
    sets[SETS - 1] = column.occupied();
    sets
}

/// The shape of one board, kept so that the shape after any pop is quick to find.
#[derive(Clone, Debug)]
pub(super) struct Survey<L> {
    /// Column `x` is at `x + 2`.
    sets: [[L; SETS]; PADDED],
    /// The shape of all before each place of `sets`.
    before: [Shape; PADDED],
    /// The columns round a pop, as it leaves them.
    window: [[L; SETS]; PADDED],
    width: usize,
}

impl<L: Lane> Survey<L> {
    pub(super) fn new() -> Self {
        Self {
            sets: [[L::NONE; SETS]; PADDED],
            before: [Shape::NONE; PADDED],
            window: [[L::NONE; SETS]; PADDED],
            width: 0,
        }
    }

    /// Turns to `board`.
    pub(super) fn look_at<const N: usize>(&mut self, board: &Columns<L, N>) {
        self.width = board.width();
        for (cells, column) in self.sets[2..].iter_mut().zip(&board.0[..self.width]) {
            *cells = sets_of(*column);
        }
        self.sets[self.width + 2..self.width + 4].fill([L::NONE; SETS]);
        let mut shape = Shape::NONE;
        for at in 2..self.width + 3 {
            let near = &self.sets[at - 1..at + 2];
            shape.add_column(near);
            self.before[at + 1] = shape;
        }
    }

    /// The shape after `pop` on the `board` last looked at.
    #[inline]
    pub(super) fn after<const N: usize>(
        &mut self,
        board: &Columns<L, N>,
        pop: &Pop<L, N>,
        collapse: bool,
    ) -> Shape {
        self.window[..2].copy_from_slice(&self.sets[pop.first..pop.first + 2]);
        let mut end = 2;
        for x in pop.first..pop.last + 1 {
            let column = board.0[x].without(pop.cells[x]);
            self.window[end] = sets_of(column);
            end += usize::from(!collapse || column != Column::EMPTY);
        }
        self.window[end..end + 2].copy_from_slice(&self.sets[pop.last + 3..pop.last + 5]);

        let [left, through, whole] =
            [pop.first + 1, pop.last + 4, self.width + 3].map(|at| &self.before[at].0);
        let mut shape = Shape(array::from_fn(|measure| {
            array::from_fn(|set| whole[measure][set] - through[measure][set] + left[measure][set])
        }));
        for near in self.window[..end + 2].windows(3) {
            shape.add_column(near);
        }
        shape
    }
}
