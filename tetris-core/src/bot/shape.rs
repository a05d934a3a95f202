//! How good a stack is to play on, under any rules.

use super::columns::Columns;
use crate::board::{Cell, Orientation, Piece, Placement, top};

// The DT-10 weights of Gabillon, Ghavamzadeh and Scherrer (2013), in hundredths. A hole costs
// through the transitions and the row that it spoils.
const ROW_TRANSITION: i32 = -217;
const COLUMN_TRANSITION: i32 = -331;
const HOLE: i32 = 95;
const WELL_CELL: i32 = -222;
const CELL_OVER_HOLE: i32 = -81;
const ROW_WITH_HOLE: i32 = -965;
const KIND_OF_STEP: i32 = 127;

/// By the number of lines that a T would clear there.
const T_SLOT: [i32; 3] = [0, 500, 1900];
const READY_ROW: i32 = 330;
const MAX_READY_ROWS: u32 = 6;

/// How easy it is to go on clearing lines. It is below 0 but for the flattest stacks.
#[inline]
pub(super) fn tidiness(stack: &Columns) -> i32 {
    const WALL: u64 = !0;
    let count = |cells: u64| cells.count_ones() as i32;
    let columns = stack.columns();
    let (mut value, mut rows_with_holes, mut steps) = (0, 0, 0_u64);
    let (mut left, mut left_height) = (WALL, u8::MAX);
    // Rows without a cell have two transitions, at the walls. They are the zero of the scale.
    let mut row_transitions = -2 * u64::BITS as i32;
    for (x, &column) in columns.iter().enumerate() {
        let right = columns.get(x + 1).copied().unwrap_or(WALL);
        row_transitions += count(left ^ column);

        let mut wells = left & right & !column;
        while wells != 0 {
            let y = wells.trailing_zeros();
            let floor = top(column & ((1 << y) - 1));
            value += WELL_CELL * (1 + y as i32 - i32::from(floor));
            wells &= wells - 1;
        }

        let height = top(column);
        if column & column.wrapping_add(1) != 0 {
            let holes = !column & !0 >> column.leading_zeros();
            rows_with_holes |= holes;
            value += HOLE * count(holes)
                + COLUMN_TRANSITION * 2 * count(holes & column >> 1)
                + CELL_OVER_HOLE * count(column >> holes.trailing_zeros());
        }

        let step = height.wrapping_sub(left_height).wrapping_add(2);
        steps |= u64::from(x > 0 && step <= 4) << (step % 8);
        (left, left_height) = (column, height);
    }
    row_transitions += count(left ^ WALL);
    value
        + ROW_TRANSITION * row_transitions
        + ROW_WITH_HOLE * count(rows_with_holes)
        + KIND_OF_STEP * count(steps)
}

/// As [`tidiness`], but a slot for a T-spin and a well for four lines count as assets: each earns
/// a bonus, and the stack is judged as it would be once they are used.
pub(super) fn promise(mut stack: Columns, t_spins: bool) -> i32 {
    let mut bonus = 0;
    if let Some(slot) = t_spins.then(|| t_slot(&stack)).flatten() {
        let mut after = stack.clone();
        let rows = after.fill(slot);
        let lines = rows.count_ones().min(2) as usize;
        bonus += T_SLOT[lines];
        if lines > 0 {
            after.remove(rows);
            stack = after;
        }
    }
    let ready = ready_rows(&stack);
    stack.remove(ready);
    bonus + READY_ROW * ready.count_ones().min(MAX_READY_ROWS) as i32 + tidiness(&stack)
}

/// A T that points down into a notch, with a roof over one arm and open sky over the rest.
fn t_slot(stack: &Columns) -> Option<Placement> {
    stack.columns().windows(3).zip(0..).find_map(|(three, x)| {
        let (open, roofed) = (three[0].min(three[2]), three[0].max(three[2]));
        let y = top(open).checked_sub(1)?;
        let is_slot = three[1] >> y == 0 && roofed >> y & 0b111 == 0b101;
        is_slot.then(|| Placement::new(Piece::T, Orientation::South, Cell::new(x, y)))
    })
}

/// The rows, from the floor of the lowest column up, that lack nothing but that column.
fn ready_rows(stack: &Columns) -> u64 {
    let (mut lowest, mut others) = (!0, !0);
    for &column in stack.columns() {
        others &= column.max(lowest);
        lowest = column.min(lowest);
    }
    let floor = 1_u64.checked_shl(top(lowest).into()).unwrap_or(0);
    others & !others.wrapping_add(floor)
}
