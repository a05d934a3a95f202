//! What the network sees of each tile: its surroundings in its own column and the two beside it.
//!
//! Kinds are numbered by their role. Kind 0 is saved for the largest group and kind 1 for the
//! next; all others are of one class.

use bytemuck::{cast, cast_ref};
use wide::{CmpEq, CmpGt, i8x16};

use crate::solver::columns::Column;

/// Kind 0, kind 1 and the rest, each with rows of its own.
pub const CLASSES: usize = 3;
/// How many rows of weights a tile picks, one from each table.
pub const TABLES: usize = NEAR + FAR;
/// A byte picks the row of a table. The spare rows keep the common ones of different tables from
/// competing for one place in the processor's cache.
pub const TABLE_ROWS: usize = 256 + 6;
/// The rows of one class.
pub const CLASS_ROWS: usize = TABLES * TABLE_ROWS;
/// The tables for the cells round a tile, which are worked out for a whole column at once.
const NEAR: usize = 8;
/// The tables for whole columns.
const FAR: usize = 5;
/// Where each of the three sets of rows in a [`Reach`] starts.
const FIELDS: [u32; 3] = [1, 22, 43];
/// The first of the three.
const NOW: u64 = (1 << (FIELDS[1] - 1)) - 1;

/// A byte for each bit of a byte.
static SPREAD: [u64; 256] = {
    let (mut spread, mut bits) = ([0; 256], 1);
    while bits < 256 {
        spread[bits] = spread[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    spread
};

/// A byte for each row, after eight for the floor. A column's are its kinds plus one.
struct Bytes([u64; 4]);

impl Bytes {
    #[inline(always)]
    fn of(planes: &[u16]) -> Self {
        let mut words = [0; 4];
        for at in 0..2 {
            let mut word = 0;
            for (bit, &plane) in planes.iter().enumerate() {
                word |= SPREAD[usize::from(plane >> (8 * at) & 255)] << bit;
            }
            words[at + 1] = word.to_le();
        }
        Self(words)
    }

    #[inline(always)]
    fn at(&self, y: usize) -> usize {
        usize::from(cast_ref::<_, [u8; 32]>(&self.0)[8 + (y & 15)] & 15)
    }

    /// Sixteen rows, from `rise` above the floor.
    #[inline(always)]
    fn rows(&self, rise: isize) -> i8x16 {
        let start = 8_usize.wrapping_add_signed(rise);
        i8x16::from_slice_unaligned(&cast_ref::<_, [i8; 32]>(&self.0)[start..])
    }
}

/// Eight answers for each of sixteen tiles, as bytes.
#[inline(always)]
fn byte_of(answers: [i8x16; 8]) -> i8x16 {
    let mut bytes = i8x16::ZERO;
    for answer in answers {
        bytes = bytes + bytes - answer;
    }
    bytes
}

/// The rows in the near tables of each tile of the middle column.
#[inline(always)]
fn near_rows([left, own, right]: [&Bytes; 3], joined: &Bytes) -> [i8x16; NEAR] {
    let (kinds, one) = (own.rows(0), i8x16::splat(1));
    let same = |column: &Bytes, rise| column.rows(rise).cmp_eq(kinds);
    let pops = |rise| joined.rows(rise).cmp_eq(one);
    let along = |side| {
        let same = |rise| same(side, rise);
        byte_of([
            same(-3),
            same(3),
            same(-2),
            same(2),
            same(-1),
            same(1),
            same(0),
            pops(0),
        ])
    };
    // Two answers tell a cell's class, or that it is empty.
    let classes = |column: &Bytes, [a, b, c, d]: [isize; 4]| {
        let late = |rise| column.rows(rise).cmp_gt(one);
        let not_second = |rise| {
            let cells = column.rows(rise);
            cells.cmp_eq(one) | cells.cmp_gt(one + one)
        };
        byte_of([
            late(a),
            not_second(a),
            late(b),
            not_second(b),
            late(c),
            not_second(c),
            late(d),
            not_second(d),
        ])
    };
    let (west, east) = (|rise| same(left, rise), |rise| same(right, rise));
    let up = |rise| same(own, rise);
    [
        byte_of([
            west(-1),
            west(0),
            west(1),
            east(-1),
            east(0),
            east(1),
            up(-1),
            up(1),
        ]),
        byte_of([up(-4), up(4), up(-3), up(3), up(-2), up(2), up(-1), up(1)]),
        along(left),
        along(right),
        classes(own, [-2, 2, -1, 1]),
        classes(left, [-2, 1, -1, 0]),
        classes(right, [-2, 1, -1, 0]),
        byte_of([
            pops(-4),
            pops(-3),
            pops(3),
            pops(-2),
            pops(2),
            pops(-1),
            pops(1),
            pops(0),
        ]),
    ]
}

/// Where the tiles of each kind in a column are and may come to rest, as three sets of rows: now,
/// if only kind 0 stayed beneath them, and if kinds 0 and 1 stayed.
struct Reach {
    /// By kind plus one.
    rows: [u64; 16],
    /// Those of the next tile up.
    next: u64,
    /// By the tiles of kind 0 beneath them, the rows now of all tiles with no more.
    up_to: [u32; 16],
    /// The tiles of kind 0 so far.
    level: usize,
}

impl Reach {
    const NEW: Self = Self {
        rows: [0; 16],
        up_to: [u32::MAX; 16],
        level: 0,
        next: 1 << FIELDS[0] | 1 << FIELDS[1] | 1 << FIELDS[2],
    };
    /// By kind plus one, the sets in which a tile lifts those above it.
    const LIFTS: [u64; 16] = {
        let rows = 0xFFFF;
        let mut lifts = [rows << FIELDS[0]; 16];
        lifts[2] |= rows << FIELDS[2];
        lifts[1] = lifts[2] | rows << FIELDS[1];
        lifts
    };

    /// Takes in the next tile, and returns its rows.
    #[inline(always)]
    fn stack(&mut self, kind: usize) -> u64 {
        let rows = self.next;
        self.rows[kind] |= rows;
        self.next += rows & Self::LIFTS[kind];
        self.up_to[self.level & 15] = if kind == 1 {
            2 * (rows & NOW) as u32 - 1
        } else {
            u32::MAX
        };
        self.level += usize::from(kind == 1);
        rows
    }

    /// The tiles of `kind` that could come to lie beside one in the next column, which is in row
    /// `y` and can sink to row `level`, if all of kind 0 stayed.
    #[inline(always)]
    fn partners(&self, kind: usize, y: usize, level: u32) -> u32 {
        (self.rows[kind] & NOW) as u32 & self.up_to[y & 15] & u32::MAX << (level + FIELDS[0])
    }
}

/// Gives the class of each tile of the middle column, and its row in each table.
#[inline(always)]
pub(super) fn describe(columns: [Column<u16>; 3], mut tile: impl FnMut(usize, [u8; TABLES])) {
    let [left, own, right] = columns;
    let joined = Bytes::of(&[own.joined(left, right)]);
    let heights = [left.height(), own.height(), right.height()];
    let (left, own, right) = (
        Bytes::of(left.planes()),
        Bytes::of(own.planes()),
        Bytes::of(right.planes()),
    );

    let (mut west, mut middle, mut east) = (Reach::NEW, Reach::NEW, Reach::NEW);
    let (mut spots, mut shared) = ([0; 16], [0; 16]);
    for y in 0..heights[0].max(heights[1]).max(heights[2]) as usize {
        west.stack(left.at(y));
        east.stack(right.at(y));
        let kind = own.at(y);
        shared[kind] |= middle.rows[kind] & middle.next;
        spots[y & 15] = middle.stack(kind);
    }

    let near: [[u8; 16]; NEAR] = cast(near_rows([&left, &own, &right], &joined));
    for y in 0..heights[1] {
        let at = y as usize;
        let (kind, spot) = (own.at(at), spots[at & 15]);
        let level = (spot >> FIELDS[1]).trailing_zeros();
        let (to_west, to_east) = (
            west.partners(kind, at, level),
            east.partners(kind, at, level),
        );
        let here = (spot & NOW) as u32;
        let beneath = if level == 0 {
            0
        } else {
            middle.up_to[(level as usize - 1) & 15]
        };
        let within =
            (middle.rows[kind] & NOW) as u32 & middle.up_to[level as usize & 15] & !beneath & !here;
        let (west, same, east) = (west.rows[kind], middle.rows[kind], east.rows[kind]);
        // The rows beside a tile's resting place, and whether it meets its kind in the column.
        let resting = |field: u32| {
            let below = (spot >> field).trailing_zeros() + field - 1;
            let twin = shared[kind] >> below & 2;
            let adjacent = same >> below & 1 | same >> below >> 1 & 2;
            // Tiles that lift meet from level to level, and the others within one.
            let lifts = Reach::LIFTS[kind] >> field & 3;
            let meets = adjacent & lifts | (twin | u64::from(adjacent != 0)) & !lifts;

            (west >> below & 7 | (east >> below & 7) << 3 | meets << 6) as u8
        };
        let sides = |rows: u32| u8::from(rows & (here - 1) != 0) | u8::from(rows >= here) << 1;
        let few = |rows: u32| {
            let others = rows & rows.wrapping_sub(1);
            u8::from(rows != 0)
                + u8::from(others != 0)
                + u8::from(others & others.wrapping_sub(1) != 0)
        };
        let rise = |height: u32| (height + 1).saturating_sub(y).min(3) as u8;
        let mut rows = [0; TABLES];
        for table in 0..NEAR {
            rows[table] = near[table][at & 15];
        }
        rows[NEAR..].copy_from_slice(&[
            resting(FIELDS[1]),
            resting(FIELDS[2]),
            sides(to_west)
                | sides(to_east) << 2
                | sides(within) << 4
                | u8::from(west | east == 0) << 6
                | u8::from(same == spot) << 7,
            few(to_west)
                | few(to_east) << 2
                | few(within) << 4
                | GRADES[(y - level) as usize & 15] << 6,
            GRADES[at & 15]
                | GRADES[(heights[1] - 1 - y) as usize & 15] << 2
                | rise(heights[0]) << 4
                | rise(heights[2]) << 6,
        ]);
        tile((kind - 1).min(CLASSES - 1), rows);
    }
}

/// A number of rows in two bits.
const GRADES: [u8; 16] = {
    let mut grades = [3; 16];
    (grades[0], grades[1], grades[2], grades[3], grades[4]) = (0, 1, 2, 2, 2);
    grades
};
