//! From a board and a falling piece to its moves, in the smallest planes that will do.

use super::corners::Cornered;
use super::plane::{Plane, Rows16, Rows32, Rows64};
use super::search::{Search, all_empty, each, leads_into};
use super::{Move, Moves};
use crate::board::{Orientation, Piece, Shape, Stack, Turn};
use crate::rules::kicks::Kicks;
use crate::rules::{RotationSystem, Rules, Spin};
use crate::unroll::unroll;

/// The most that a turn moves a corner up or down.
const TURN_RISE: u8 = 4;

/// A place that is under an overhang is two rows or more below the top of the stack. With the rest
/// of [`TURN_RISE`], no turn from more than this far above the top leads there.
const KICK_RANGE: u8 = 2;

/// A piece this far above the stack can get to any column, facing any way, and still be
/// [`KICK_RANGE`] above it. So it reaches all that is open to the sky, and higher places do not
/// matter.
const HEADROOM: u8 = KICK_RANGE + TURN_RISE;

/// With a ceiling this far above the stack, no turn that it hinders ends near the stack.
const OPEN_SKY: u8 = HEADROOM + TURN_RISE;

/// The most that a turn of SRS or SRS+ lowers a corner, by the orientation before it.
const TURN_FALL: [u8; 4] = [3, 1, 3, 1];

/// What a search is for, and where its planes lie.
#[derive(Clone, Copy)]
struct Task<'a> {
    rules: &'a Rules,
    board: &'a Stack,
    from: Move,
    /// Whether the piece reaches all that is open to the sky.
    from_sky: bool,
    /// The row of the board that is the lowest of the planes.
    floor: u8,
}

/// For a standard tetromino that fits at `from`, and is not immobile there.
///
/// Never inlined, or every crate that lists moves would compile the whole search again.
#[inline(never)]
pub(super) fn generate(rules: &Rules, board: &Stack, from: Move) -> Moves {
    let (top, y) = (board.stack_height(), from.placement().corner().y());
    let mut task = Task {
        rules,
        board,
        from,
        from_sky: top + HEADROOM <= y,
        floor: 0,
    };
    if !task.from_sky || top + KICK_RANGE >= Rows16::ROWS {
        if !is_srs(rules.rotation_system()) || top + OPEN_SKY > board.height() {
            return on_whole_board(rules, board, from, task.from_sky);
        }
        // Once its box is above the stack, a piece kicks only sideways, off the walls. So it gets
        // everywhere, and the top of even a high stack is searched in the smallest planes.
        task.from_sky = top + u8::from(from.placement().piece() == Piece::I) < y;
        task.floor = (top + KICK_RANGE + 1).saturating_sub(Rows16::ROWS);
        let is_inside = y >= task.floor;
        if !is_inside {
            return on_whole_board(rules, board, from, false);
        }
    }
    moves_in(Rows16::window(board, task.floor), task)
}

#[inline(never)]
fn on_whole_board(rules: &Rules, board: &Stack, from: Move, from_sky: bool) -> Moves {
    let task = Task {
        rules,
        board,
        from,
        from_sky,
        floor: 0,
    };
    // A piece that is not in the sky starts inside these planes, and cannot climb out of them
    // without gaining its headroom.
    match board.stack_height() + OPEN_SKY <= Rows32::ROWS {
        true => generate_in::<Rows32>(task),
        false => generate_in::<Rows64>(task),
    }
}

#[inline(never)]
fn generate_in<P: Plane>(task: Task) -> Moves {
    moves_in(P::stack(task.board), task)
}

#[cfg_attr(not(debug_assertions), inline(always))]
#[cfg_attr(debug_assertions, inline)]
fn moves_in<P: Plane>(stack: P, task: Task) -> Moves {
    let (rules, board, piece) = (task.rules, task.board, task.from.placement().piece());
    let mut free = [P::empty(); 4];
    if P::IS_RARE {
        free = Orientation::ALL.map(|facing| room(stack, board, Shape::of(piece, facing)));
    } else {
        unroll!(fixed in [Piece::I, Piece::O, Piece::L, Piece::J, Piece::T, Piece::Z, Piece::S] {
            if piece == fixed {
                unroll!(facing in [0, 1, 2, 3] {
                    free[facing] = room(stack, board, Shape::of(fixed, Orientation::ALL[facing]));
                });
            }
        });
    }
    let mut start;
    if task.from_sky {
        let top_row = !P::below(P::ROWS - 1);
        start = each(|facing| (free[facing] & top_row).fallen(free[facing]));
    } else if let Some(rows) = (P::ROWS != Rows16::ROWS).then(|| open_rows(task)).flatten() {
        let row = |y: u8| P::below(y + 1) & !P::below(y);
        start = each(|facing| (free[facing] & row(rows[facing])).fallen(free[facing]));
    } else {
        start = each(|facing| task.start(facing));
    }
    if meets_ceiling::<P>(board) {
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
    if spins.counts_corners_of(piece) {
        if let Some(cornered) = Cornered::find(stack, board, search.resting()) {
            return with_t_spins(search.copy(), cornered, Task { ..task });
        }
    }
    let resting = without_twins(piece, search.find_resting());
    if spins.when_immobile(piece) != Spin::None {
        let stuck = each(|facing| resting[facing] & immobile(free[facing]));
        if !all_empty(stuck) {
            let none = [P::empty(); 4];
            return with_immobile([resting, none, none], stuck, Task { ..task });
        }
    }
    task.finish([resting])
}

/// The moves of a T that may spin. Every way into a spin has to be found, not just the first.
#[inline(never)]
fn with_t_spins<P: Plane>(search: Search<P>, cornered: Cornered<P>, task: Task) -> Moves {
    let start = each(|facing| task.start(facing));
    let layers = cornered.classify(search.find_all(), search.resting(), start, task.from.spin());
    let stuck = each(|facing| layers[0][facing] & immobile(search.free[facing]));
    with_immobile(layers, stuck, task)
}

/// Gives the `stuck` places of the first layer the spin that the rules have for them. Only a turn
/// leads to such a place, so it is never listed without.
#[inline(never)]
fn with_immobile<P: Plane>(mut layers: [[P; 4]; 3], stuck: [P; 4], task: Task) -> Moves {
    let piece = task.from.placement().piece();
    let spun = task.rules.spin_rule().when_immobile(piece) as usize;
    layers[0] = each(|facing| layers[0][facing] & !stuck[facing]);
    layers[spun] = each(|facing| layers[spun][facing] | stuck[facing]);
    match all_empty(layers[1]) && all_empty(layers[2]) {
        true => task.finish([layers[0]]),
        false => task.finish(layers),
    }
}

impl Task<'_> {
    /// The place of the piece in the plane of one orientation.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn start<P: Plane>(self, facing: usize) -> P {
        let at = self.from.placement();
        match at.orientation() as usize == facing {
            true => P::only(at.lowered(self.floor).corner()),
            false => P::empty(),
        }
    }

    /// The moves in `layers`, unless the piece got so deep that it may leave the planes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn finish<P: Plane, const SPINS: usize>(self, layers: [[P; 4]; SPINS]) -> Moves {
        let deep = |layer: &[P; 4]| each(|facing| layer[facing] & P::below(TURN_FALL[facing]));
        let has_floor = P::ROWS == Rows16::ROWS && self.floor > 0;
        if has_floor && !layers.iter().all(|layer| all_empty(deep(layer))) {
            return on_whole_board(self.rules, self.board, self.from, self.from_sky);
        }
        Moves::new(self.from.placement().piece(), self.floor, layers)
    }
}

/// Whether a piece whose corner is in these planes can stick out above the board.
#[inline]
fn meets_ceiling<P: Plane>(board: &Stack) -> bool {
    board.height() < P::ROWS + 3
}

#[inline]
fn is_srs(system: RotationSystem) -> bool {
    matches!(system, RotationSystem::Srs | RotationSystem::SrsPlus)
}

/// The row of its corner in each orientation, if the piece can turn without a kick and cross the
/// whole field in those rows. That spares a search the slides and turns in the open.
#[inline]
fn open_rows(task: Task) -> Option<[u8; 4]> {
    let (system, board, at) = (
        task.rules.rotation_system(),
        task.board,
        task.from.placement(),
    );
    if !is_srs(system) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Cell, Placement};

    /// Level, but for a well at the left wall.
    fn stack(top: u8, height: u8) -> Stack {
        let mut board = Board::new(10, height).unwrap();
        board.add_garbage(top, 0).unwrap();
        Stack::from(&board)
    }

    fn flat(piece: Piece, y: u8) -> Move {
        Move::new(
            Placement::new(piece, Orientation::North, Cell::new(3, y)),
            Spin::None,
        )
    }

    #[test]
    fn a_search_takes_the_smallest_planes_that_will_do() {
        let (srs, nes) = (Rules::guideline(), Rules::nes());
        for (rules, top, piece, y, rows) in [
            // Any rules search a low stack from the sky.
            (&nes, 13, Piece::T, 19, 0..16),
            (&nes, 13, Piece::T, 18, 0..32),
            (&nes, 14, Piece::T, 20, 0..32),
            (&nes, 22, Piece::T, 30, 0..32),
            (&nes, 23, Piece::T, 30, 0..64),
            // SRS searches the top of any stack that is far below the ceiling.
            (&srs, 13, Piece::T, 14, 0..16),
            (&srs, 14, Piece::T, 20, 1..17),
            (&srs, 30, Piece::T, 31, 17..33),
            (&srs, 31, Piece::T, 32, 0..64),
            // The I goes down the well.
            (&srs, 13, Piece::I, 19, 0..16),
            (&srs, 14, Piece::I, 19, 0..32),
        ] {
            let moves = generate(rules, &stack(top, 40), flat(piece, y));
            assert_eq!(moves.rows(), rows, "{top}, {piece}, {y}");
        }
    }

    #[test]
    fn rows_are_open_under_srs_where_every_orientation_clears_the_stack_and_the_ceiling() {
        let (srs, nes) = (Rules::guideline(), Rules::nes());
        for (rules, top, height, expected) in [
            (&srs, 18, 21, Some([19, 18, 18, 18])),
            (&srs, 19, 21, None),
            (&srs, 18, 20, None),
            (&nes, 10, 40, None),
        ] {
            let task = Task {
                rules,
                board: &stack(top, height),
                from: flat(Piece::T, 19),
                from_sky: false,
                floor: 0,
            };
            assert_eq!(open_rows(task), expected, "{top}, {height}");
        }
    }

    #[test]
    fn the_ceiling_counts_until_an_upright_i_fits_in_the_top_row_of_the_planes() {
        assert!(meets_ceiling::<Rows16>(&stack(1, 18)));
        assert!(!meets_ceiling::<Rows16>(&stack(1, 19)));
    }
}
