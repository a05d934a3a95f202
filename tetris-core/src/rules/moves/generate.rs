//! From a board and a falling piece to its moves, in the smallest planes that will do.

use super::plane::{Plane, Rows16, Rows32, Rows64};
use super::search::{Arrivals, Search, all_empty, each, leads_into};
use super::{Move, Moves};
use crate::board::{Orientation, Piece, Shape, Stack, Turn};
use crate::rules::kicks::Kicks;
use crate::rules::spin::corners;
use crate::rules::{RotationSystem, Rules, Spin, SpinRule};
use crate::unroll::unroll;

/// The most that a turn moves a corner up or down.
const TURN_RISE: u8 = 4;

/// A place that is under an overhang is two rows or more below the top of the stack, so no turn
/// from more than this far above the top leads there.
const KICK_RANGE: u8 = TURN_RISE - 2;

/// A piece this far above the stack can get to any column, facing any way, and still be
/// [`KICK_RANGE`] above it. So it reaches all that is open to the sky, and higher places do not
/// matter.
const HEADROOM: u8 = KICK_RANGE + TURN_RISE;

/// For a standard tetromino that fits at `from`, and is not immobile there.
///
/// Never inlined, or every crate that lists moves would compile the whole search again.
#[inline(never)]
pub(super) fn generate(rules: &Rules, board: &Stack, from: Move) -> Moves {
    let (top, y) = (board.stack_height(), from.placement().corner().y());
    let from_sky = top + HEADROOM <= y;
    if from_sky && top + KICK_RANGE < Rows16::ROWS {
        moves_in::<Rows16>(rules, board, from, true)
    } else if top + HEADROOM + TURN_RISE <= Rows32::ROWS {
        // A piece that is not in the sky starts inside these planes, and cannot climb out of them
        // without gaining its headroom.
        generate_in::<Rows32>(rules, board, from, from_sky)
    } else {
        generate_in::<Rows64>(rules, board, from, from_sky)
    }
}

#[inline(never)]
fn generate_in<P: Plane>(rules: &Rules, board: &Stack, from: Move, from_sky: bool) -> Moves {
    moves_in::<P>(rules, board, from, from_sky)
}

#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
fn moves_in<P: Plane>(rules: &Rules, board: &Stack, from: Move, from_sky: bool) -> Moves {
    let piece = from.placement().piece();
    let stack = P::stack(board);
    let mut free = [P::empty(); 4];
    unroll!(fixed in [Piece::I, Piece::O, Piece::L, Piece::J, Piece::T, Piece::Z, Piece::S] {
        if piece == fixed {
            unroll!(facing in [0, 1, 2, 3] {
                free[facing] = room(stack, board, Shape::of(fixed, Orientation::ALL[facing]));
            });
        }
    });
    let mut start;
    if from_sky {
        let top_row = !P::below(P::ROWS - 1);
        start = each(|facing| (free[facing] & top_row).fallen(free[facing]));
    } else if let Some(rows) = open_rows(rules, board, from) {
        let row = |y: u8| P::below(y + 1) & !P::below(y);
        start = each(|facing| (free[facing] & row(rows[facing])).fallen(free[facing]));
    } else {
        start = each(|facing| place_of(from, facing));
    }
    // A higher ceiling is beyond every piece whose corner is in these planes.
    if board.height() < P::ROWS + 3 {
        for facing in 0..4 {
            let height = Shape::of(piece, Orientation::ALL[facing]).height;
            let under_ceiling = P::below((board.height() + 1).saturating_sub(height));
            free[facing] = free[facing] & under_ceiling;
            start[facing] = start[facing] & under_ceiling;
        }
    }

    let search = Search {
        free,
        reached: start,
        piece,
        system: rules.rotation_system(),
        width: board.width(),
    };
    let spins = rules.spin_rule();
    if spins.counts_corners_of(piece) || spins.when_immobile(piece) != Spin::None {
        let copy = Search {
            free: each(|facing| free[facing]),
            reached: each(|facing| start[facing]),
            ..search
        };
        return with_spins(copy, spins, board, from);
    }
    Moves::new(piece, [without_twins(piece, search.find_resting())])
}

/// The moves of a piece that can spin.
#[inline(never)]
fn with_spins<P: Plane>(search: Search<P>, spins: SpinRule, board: &Stack, from: Move) -> Moves {
    let (piece, resting) = (search.piece, search.resting());
    let cornered = match spins.counts_corners_of(piece) {
        true => Cornered::find(P::stack(board), board, resting),
        false => None,
    };
    let (mut layers, mut stuck) = ([[P::empty(); 4]; 3], [P::empty(); 4]);
    match cornered {
        // Every way into a spin has to be found, not just the first.
        Some(cornered) => layers = cornered.classify(search.find_all(), resting, from),
        None => layers[0] = without_twins(piece, search.find_resting()),
    }
    let when_immobile = spins.when_immobile(piece);
    if when_immobile != Spin::None {
        // Only a turn leads to such a place, so it is never listed without a spin.
        stuck = each(|facing| layers[0][facing] & immobile(search.free[facing]));
    }
    let spun = when_immobile as usize;
    layers[0] = each(|facing| layers[0][facing] & !stuck[facing]);
    layers[spun] = each(|facing| layers[spun][facing] | stuck[facing]);
    match all_empty(layers[1]) && all_empty(layers[2]) {
        true => Moves::new(piece, [layers[0]]),
        false => Moves::new(piece, layers),
    }
}

/// The row of its corner in each orientation, if the piece can turn without a kick and cross the
/// whole field in those rows. That spares a search the slides and turns in the open.
#[inline]
fn open_rows(rules: &Rules, board: &Stack, from: Move) -> Option<[u8; 4]> {
    let (system, at) = (rules.rotation_system(), from.placement());
    if !matches!(system, RotationSystem::Srs | RotationSystem::SrsPlus) {
        return None;
    }
    let (mut rows, mut facing, mut y) = ([0; 4], at.orientation(), at.corner().y());
    for _ in 0..4 {
        if y < board.stack_height() || y + Shape::of(at.piece(), facing).height > board.height() {
            return None;
        }
        rows[facing as usize] = y;
        let kicks = Kicks::of(system, at.piece(), facing, Turn::Clockwise);
        (facing, y) = (kicks.to, y.checked_add_signed(kicks.offsets()[0].1)?);
    }
    Some(rows)
}

/// The places from which a piece can move neither sideways nor up.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
fn immobile<P: Plane>(free: P) -> P {
    !(free.sideways(1) | free.sideways(-1) | leads_into(free, (0, 1)))
}

/// The place of `piece` in the plane of one orientation.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
fn place_of<P: Plane>(piece: Move, facing: usize) -> P {
    match piece.placement().orientation() as usize == facing {
        true => P::only(piece.placement().corner()),
        false => P::empty(),
    }
}

/// Where `shape` is clear of the stack, the walls and the floor.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
fn room<P: Plane>(stack: P, board: &Stack, shape: &Shape) -> P {
    let mut free = P::left_of(board.width() + 1 - shape.width);
    unroll!(cell in [0, 1, 2, 3] {
        let (dx, dy) = shape.cells[cell];
        free = free & !stack.sideways(-(dx as i8)).raised(-(dy as i8));
    });
    free
}

/// Lists placements that cover the same cells under the first of their orientations.
#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
fn without_twins<P: Plane>(piece: Piece, [north, east, south, west]: [P; 4]) -> [P; 4] {
    let none = P::empty();
    match piece.distinct_orientations() {
        1 => [north | east | south | west, none, none, none],
        2 => [north | south, east | west, none, none],
        _ => [north, east, south, west],
    }
}

/// The resting places of a T at which a turn is a spin.
struct Cornered<P> {
    three_corners: [P; 4],
    both_front: [P; 4],
}

impl<P: Plane> Cornered<P> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn find(stack: P, board: &Stack, resting: [P; 4]) -> Option<Self> {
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

    /// Sorts the `resting` places that a whole search has reached into no spin, mini and full.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn classify(
        &self,
        (reached, turned): ([P; 4], Arrivals<[P; 4]>),
        resting: [P; 4],
        from: Move,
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
        let layer = &mut layers[from.spin() as usize];
        *layer =
            each(|facing| layer[facing] | place_of::<P>(from, facing) & self.three_corners[facing]);
        layers
    }
}
