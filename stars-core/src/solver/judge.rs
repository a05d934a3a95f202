//! What a beam needs to know of the boards ahead.

use core::fmt::Debug;

use rand::Rng;

use super::columns::{Columns, Pop};
use super::problem::Problem;

/// Estimates what boards will still earn. Only boards with as many tiles need to compare.
pub(super) trait Judge<L, const N: usize>: Clone + Debug {
    /// A judge for a pass over about so many `boards`. Passes that judge alike fail alike, so each
    /// draws a taste of its own.
    fn new(problem: &Problem, boards: usize, random: &mut impl Rng) -> Self;

    /// Turns to `board`.
    fn look_at(&mut self, board: &Columns<L, N>);

    /// The value of what `pop` leaves of the `board` last looked at: so many `tiles`, of which
    /// `counts` has each kind.
    fn promise(
        &mut self,
        problem: &Problem,
        board: &Columns<L, N>,
        pop: &Pop<L, N>,
        tiles: usize,
        counts: &[u16],
    ) -> i64;

    /// The work since the last call, where that of looking at a pop is 1.
    fn take_work(&mut self) -> u64;
}
