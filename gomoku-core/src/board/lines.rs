//! The stones, as a word for every row, column and diagonal.

use super::point::MAX_SIZE;
use super::window::{LANE, SIGHT, Windows};
use super::{Color, Point};

/// Words for each direction. Diagonals are numbered modulo this, so two may share a word. On the
/// largest board six bits lie between them, which no run crosses.
pub(super) const WORDS: usize = 32;

/// Black's stones are the low half of a word and white's the high half, so that taking a stone off
/// need not wait to learn its colour. The top six bits of each half stay empty.
const HALF: usize = 32;

/// How far from a stone a five through it can reach.
const REACH: usize = 4;

/// The points within reach of a stone on one line, itself included.
const WINDOW: usize = 2 * REACH + 1;

/// The masks for each bit of a word. They come from tables because, without CPU flags, a shift by a
/// variable costs more than a load or a multiplication. Single words index most cheaply.
struct Masks {
    /// The bit, by colour and then by step along the line.
    stone: [[u64; HALF]; 2],
    /// The factor that brings the window around that bit to the top of the word.
    lift: [[u64; HALF]; 2],
    /// The bit in both halves, by step.
    either: [u64; HALF],
    /// Every other bit.
    neither: [u64; HALF],
}

const MASKS: &Masks = &{
    let mut masks = Masks {
        stone: [[0; HALF]; 2],
        lift: [[0; HALF]; 2],
        either: [0; HALF],
        neither: [!0; HALF],
    };
    let mut bit = 0;
    while bit < HALF + MAX_SIZE as usize {
        let (color, step) = (bit / HALF, bit % HALF);
        masks.stone[color][step] = 1 << bit;
        masks.lift[color][step] = 1 << (63 - REACH - bit);
        masks.either[step] |= 1 << bit;
        masks.neither[step] = !masks.either[step];
        bit += 1;
    }
    masks
};

/// For each window, all ones if a stone in its middle is part of five or more in a row.
const MAKES_FIVE: [u8; 1 << WINDOW] = {
    let mut makes_five = [0; 1 << WINDOW];
    let mut window = 0;
    while window < makes_five.len() {
        let stones = window | 1 << REACH;
        if stones & stones >> 1 & stones >> 2 & stones >> 3 & stones >> 4 != 0 {
            makes_five[window] = u8::MAX;
        }
        window += 1;
    }
    makes_five
};

#[derive(Clone, Copy)]
enum Direction {
    Rising,
    Falling,
    Row,
    Column,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Rising, Self::Falling, Self::Row, Self::Column];

    /// The word of the line through `point`, and the point's step along it.
    #[inline]
    fn locate(self, point: Point) -> (usize, usize) {
        let (x, y) = (
            usize::from(point.x()) % WORDS,
            usize::from(point.y()) % WORDS,
        );
        match self {
            Self::Row => (y, x),
            Self::Column => (x, y),
            Self::Rising => (x.wrapping_sub(y) % WORDS, x),
            Self::Falling => ((x + y) % WORDS, x),
        }
    }
}

/// Every `Point` given to these methods must be on the board, except that `get` takes any.
///
/// The diagonals come first, which shows the compiler that no write to a row or column hits them.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Lines([[u64; WORDS]; Direction::ALL.len()]);

impl Lines {
    /// The columns in which row `y` has a stone of `color`, as bits.
    #[inline]
    pub(super) fn row(&self, y: usize, color: Color) -> u32 {
        (self.0[Direction::Row as usize][y] >> (color as usize * HALF)) as u32
    }

    #[inline]
    pub(super) fn get(&self, point: Point) -> Option<Color> {
        // Off the board the words are empty, so only their own bounds matter.
        if !point.is_within(WORDS as u8) {
            return None;
        }
        let (word, step) = Direction::Row.locate(point);
        let stone = self.0[Direction::Row as usize][word] & MASKS.either[step];
        (stone != 0).then_some(Color::ALL[usize::from(stone >> HALF != 0)])
    }

    /// `point` must be empty.
    #[inline]
    pub(super) fn add(&mut self, point: Point, color: Color) {
        for direction in Direction::ALL {
            let (word, step) = direction.locate(point);
            self.0[direction as usize][word] |= MASKS.stone[color as usize][step];
        }
    }

    #[inline]
    pub(super) fn clear(&mut self, point: Point) {
        for direction in Direction::ALL {
            let (word, step) = direction.locate(point);
            self.0[direction as usize][word] &= MASKS.neither[step];
        }
    }

    /// The four lines through `point`, as a stone of `color` there sees them.
    #[inline]
    pub(super) fn windows(&self, point: Point, color: Color, size: u8) -> Windows {
        let inside = |step: u8| ((1 << size) - 1) << SIGHT >> step & ((2 << (2 * SIGHT)) - 1);
        let (across, up): (u64, u64) = (inside(point.x()), inside(point.y()));
        let lines = [
            (Direction::Row, across),
            (Direction::Column, up),
            (Direction::Rising, across & up),
            (Direction::Falling, across & inside(size - 1 - point.y())),
        ];
        let (mut black, mut white, mut others) = (0, 0, 0);
        for (direction, inside) in lines.into_iter().rev() {
            let (word, step) = direction.locate(point);
            let both = self.0[direction as usize][word] << SIGHT >> step;
            black = black << LANE | both & inside;
            white = white << LANE | both >> HALF & inside;
            others = others << LANE | inside;
        }
        others ^= Windows::MIDDLE;
        let (own, opposing) = match color {
            Color::Black => (black, white),
            Color::White => (white, black),
        };
        Windows {
            own: own | Windows::MIDDLE,
            opposing: opposing & others,
            empty: others & !(black | white),
            middle: point,
        }
    }

    /// All ones if a stone of `color` at `point` is part of five or more in a row, or else 0.
    #[inline]
    pub(super) fn five_through(&self, point: Point, color: Color) -> u8 {
        let mut five = 0;
        for direction in Direction::ALL {
            let (word, step) = direction.locate(point);
            let lifted =
                self.0[direction as usize][word].wrapping_mul(MASKS.lift[color as usize][step]);
            five |= MAKES_FIVE[(lifted >> (64 - WINDOW)) as usize];
        }
        five
    }
}
