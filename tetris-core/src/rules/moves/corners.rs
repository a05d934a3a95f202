//! The three-corner rule, for every place of a T at once.

use super::plane::Plane;
use super::search::{Arrivals, all_empty, each, leads_into};
use crate::board::{Orientation, Stack};
use crate::rules::Spin;
use crate::rules::spin::corners;
use crate::unroll::unroll;

/// The resting places of a T at which a turn is a spin.
pub(super) struct Cornered<P> {
    three_corners: [P; 4],
    both_front: [P; 4],
}

impl<P: Plane> Cornered<P> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    pub(super) fn find(stack: P, board: &Stack, resting: [P; 4]) -> Option<Self> {
        let open = !stack & P::left_of(board.width()) & P::below(board.height());
        let (mut three_corners, mut both_front) = (resting, resting);
        unroll!(facing in [0, 1, 2, 3] {
            let corners = corners(Orientation::ALL[facing]);
            let mut filled = [open; 4];
            unroll!(corner in [0, 1, 2, 3] {
                filled[corner] = !leads_into(open, corners[corner]);
            });
            let [a, b, c, d] = filled;
            three_corners[facing] = resting[facing] & (a & b & (c | d) | c & d & (a | b));
            both_front[facing] = a & b;
        });
        (!all_empty(three_corners)).then_some(Self {
            three_corners,
            both_front,
        })
    }

    /// Sorts the `resting` places that a whole search has reached into no spin, mini and full. The
    /// piece is at `start` with `spin`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    pub(super) fn classify(
        &self,
        (reached, turned): ([P; 4], Arrivals<[P; 4]>),
        resting: [P; 4],
        start: [P; 4],
        spin: Spin,
    ) -> [[P; 4]; 3] {
        let mut layers = [[P::empty(); 4]; 3];
        for facing in 0..4 {
            let (cornered, front) = (self.three_corners[facing], self.both_front[facing]);
            let (reached, ordinary) = (reached[facing], turned.ordinary[facing]);
            let slid = reached.sideways(-1) | reached.sideways(1) | reached.raised(-1);
            let full = ordinary & front | turned.always_full[facing];
            layers[Spin::None as usize][facing] = reached & resting[facing] & (slid | !cornered);
            layers[Spin::Mini as usize][facing] = cornered & ordinary & !front;
            layers[Spin::Full as usize][facing] = cornered & full;
        }
        // A piece that locks where it is keeps the spin that it has.
        let layer = &mut layers[spin as usize];
        *layer = each(|facing| layer[facing] | start[facing] & self.three_corners[facing]);
        layers
    }
}
