//! What a network is told of a position: a few dozen facts, each a number below [`FEATURES`].

use super::position::Position;
use super::slots::{self, Field, Slot};
use crate::board::Piece;
use crate::rules::Bag;

pub(super) use super::slots::WIDTH;

const CHEESE_ROWS: u32 = 9;

/// What a network counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// The lines sent or cancelled.
    Attack,
    /// The rows of garbage cleared.
    Dig,
}

// Where each kind of fact starts. The factors are its parts, in the order in which they are joined.
/// A column, and how far it is above the lowest.
const RISE: usize = 0;
/// Three columns side by side, and the two steps between them.
const SURFACE: usize = RISE + WIDTH * 12;
/// The open cells in two rows, counted from the lowest column up.
const OPEN: usize = SURFACE + (WIDTH - 2) * 9 * 9;
/// A hole: how many rows with holes are above it, its cover, its depth, whether a piece can get in
/// from the side, and whether its row lacks nothing else.
const HOLE: usize = OPEN + 2 * WIDTH * WIDTH;
/// The column of one of the two highest holes, and its height beside the lowest column.
const HOLE_PLACE: usize = HOLE + 6 * 8 * 3 * 2 * 2;
/// The first or second T slot, its kind, and where the next T is.
const SLOT: usize = HOLE_PLACE + 2 * WIDTH * 8;
/// The rows that lack only the lowest column, and where the next I is.
const READY: usize = SLOT + 2 * Slot::KINDS * 3;
/// The lowest, the highest and the highest middle column, with the garbage that is to rise.
const HEIGHT: usize = READY + 9 * 3;
/// The cells of a stack that could be on its way to a perfect clear.
const LOW_CELLS: usize = HEIGHT + 3 * 24;
const SPARE: usize = LOW_CELLS + 21;
/// The pieces in the bag, and whether a T and an I are among them.
const BAG: usize = SPARE + 8;
const CHAIN: usize = BAG + 8 * 2 * 2;
const COMBO: usize = CHAIN + 24;
/// The lines that wait, and those that have risen unseen.
const INCOMING: usize = COMBO + 8;
const GARBAGE_ROWS: usize = INCOMING + 2 * 13;
/// The highest hole of a column, if it is open to a side: its roof and depth, and the heights of the
/// two columns before it and of the one behind. That tells a tuck or half a T slot from a blunder.
const OVERHANG: usize = GARBAGE_ROWS + 10;
/// How many facts there are.
pub const FEATURES: usize = OVERHANG + 3 * 3 * 4 * 7 * 3;

#[inline]
fn at_most(value: impl Into<u32>, most: u32) -> usize {
    value.into().min(most) as usize
}

/// Tells each fact of `position`, which is [`WIDTH`] columns wide.
#[inline]
pub(super) fn each(position: &Position, bag: Bag, aim: Aim, mut tell: impl FnMut(usize)) {
    let mut field = Field::new(position.columns.columns());
    let (mut garbage_rows, mut risen) = (position.garbage.count_ones(), position.risen.into());
    // The network knows only endless cheese, which fills up after each lock without a clear.
    if aim == Aim::Dig {
        let missing = CHEESE_ROWS.saturating_sub(garbage_rows);
        if position.to_dig <= CHEESE_ROWS {
            (field, garbage_rows, risen) = (field.on_cheese(missing), CHEESE_ROWS, 0);
        } else if position.streak.combo() == 0 {
            risen = missing;
        }
    }
    let lift = risen + u32::from(position.waiting);
    let [lowest, highest] = field.lowest_and_highest();
    let middle = field.heights[3..7].iter().fold(0, |a, &b| b.max(a));
    for (kind, height) in [lowest, highest, middle].into_iter().enumerate() {
        tell(HEIGHT + kind * 24 + at_most(height + lift, 23));
    }
    if highest <= 4 && lift == 0 {
        let cells: u32 = field.columns.iter().map(|rows| rows.count_ones()).sum();
        if cells % 2 == 0 {
            tell(LOW_CELLS + cells as usize / 2);
        }
    }

    let whereabouts = |piece| match position.spare == Some(piece) {
        true => 2,
        false => usize::from(bag.contains(piece)),
    };
    // A stack with a slot is judged as it will be once the T is in.
    for number in 0..2 * usize::from(aim == Aim::Attack) {
        let Some(slot) = slots::find(&field) else {
            break;
        };
        let fact = |kind| SLOT + (number * Slot::KINDS + kind) * 3 + whereabouts(Piece::T);
        tell(fact(slot.kind));
        // Taken for a double too, a triple looks worth trying before the bot has ever made one.
        if let Some(double) = slot.kind.checked_sub(Slot::KINDS / 2) {
            tell(fact(double));
        }
        match slot.after {
            Some(after) => field = after,
            None => break,
        }
    }
    let ready = stack_facts(&field, &mut tell);
    tell(READY + at_most(ready, 8) * 3 + whereabouts(Piece::I));

    let [t, i] = [Piece::T, Piece::I].map(|piece| usize::from(bag.contains(piece)));
    tell(BAG + (at_most(bag.bits().count_ones(), 7) * 2 + t) * 2 + i);
    tell(SPARE + position.spare.map_or(7, |piece| at_most(piece as u8, 7)));
    if aim == Aim::Attack {
        tell(CHAIN + at_most(position.streak.chain(), 23));
        tell(COMBO + at_most(position.streak.combo(), 7));
    }
    tell(INCOMING + at_most(position.waiting, 12));
    tell(INCOMING + 13 + at_most(risen, 12));
    if garbage_rows > 0 {
        tell(GARBAGE_ROWS + at_most(garbage_rows, 9));
    }
}

/// Tells of the surface and the holes, and returns the rows that lack only the lowest column.
#[inline]
fn stack_facts(field: &Field, tell: &mut impl FnMut(usize)) -> u32 {
    let Field {
        columns, heights, ..
    } = field;
    let [lowest, _] = field.lowest_and_highest();
    // Four bits for each row from the lowest column up count its open cells.
    let (mut open, mut one_gap, mut two_gaps) = (0_u64, 0, 0);
    for x in 0..WIDTH {
        let rise = at_most(heights[x] - lowest, 11);
        tell(RISE + x * 12 + rise);
        open += 0x1111 << (4 * rise);
        two_gaps |= one_gap & !columns[x];
        one_gap |= !columns[x];
    }
    let open = |row: u32| (open >> (4 * row) & 0xF) as usize - 1;
    tell(OPEN + open(0) * WIDTH + open(1));
    tell(OPEN + (WIDTH + open(2)) * WIDTH + open(3));
    let step = |x: usize| at_most((heights[x + 1] + 4).saturating_sub(heights[x]), 8);
    for x in 0..WIDTH - 2 {
        tell(SURFACE + (x * 9 + step(x)) * 9 + step(x + 1));
    }

    let roofed = |column: u32| !column & column >> 1;
    let roofed_rows = columns
        .iter()
        .fold(0, |rows, &column| rows | roofed(column));
    for x in field.columns_with_holes() {
        let (left, right) = (field.height_beside(x, -1), field.height_beside(x, 1));
        let (beside, mut holes) = (left.min(right), roofed(columns[x]));
        let depth = |y: u32| at_most((columns[x] << (31 - y)).leading_zeros().min(y + 1) - 1, 2);
        if holes >> beside != 0 {
            let (y, side) = (holes.ilog2(), if left < right { -2 } else { 2 });
            let far = field.height_beside(x, side).saturating_add(2);
            let behind = left.max(right).saturating_add(1);
            let kind = (at_most(heights[x] - y - 2, 2) * 3 + depth(y)) * 4 + at_most(y - beside, 3);
            let kind = kind * 7 + at_most(far.saturating_sub(y), 6);
            tell(OVERHANG + kind * 3 + at_most(behind.saturating_sub(heights[x]), 2));
        }
        while holes != 0 {
            let y = holes.trailing_zeros();
            holes &= holes - 1;
            let rank = (roofed_rows >> y).count_ones() - 1;
            let cover = at_most((heights[x] - y - 2).saturating_sub(rank), 7);
            let kind = (at_most(rank, 5) * 8 + cover) * 3 + depth(y);
            tell(HOLE + (kind * 2 + usize::from(beside <= y)) * 2 + (!two_gaps >> y & 1) as usize);
            if rank < 2 {
                let level = at_most((y + 4).saturating_sub(lowest), 7);
                tell(HOLE_PLACE + (rank as usize * WIDTH + x) * 8 + level);
            }
        }
    }
    (!two_gaps >> lowest).trailing_ones()
}
