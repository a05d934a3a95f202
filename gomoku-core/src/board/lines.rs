//! One colour's stones, as a word for every row, column and diagonal.

use super::point::Point;

/// Words for each direction. Diagonals are numbered modulo this, so two may share a word. On the
/// largest board six bits lie between them, which no run crosses.
const WORDS: u8 = 32;

/// How far from a stone a five through it can reach.
const REACH: u32 = 4;

/// The points within reach of a stone on one line, as bits.
const WINDOW: u32 = (1 << (2 * REACH + 1)) - 1;

#[derive(Clone, Copy)]
enum Direction {
    Row,
    Column,
    Rising,
    Falling,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    /// The word of the line through `point`, and the point's bit in it.
    #[inline]
    fn locate(self, point: Point) -> (usize, u32) {
        let (x, y) = (point.x(), point.y());
        let (word, bit) = match self {
            Self::Row => (y, x),
            Self::Column => (x, y),
            Self::Rising => (x.wrapping_sub(y), x),
            Self::Falling => (x.wrapping_add(y), x),
        };
        (usize::from(word % WORDS), u32::from(bit))
    }
}

/// Every `Point` given to these methods must be on the board.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Lines([[u32; WORDS as usize]; Direction::ALL.len()]);

impl Lines {
    /// Bit `x` of word `y` is the point `(x, y)`.
    #[inline]
    pub(super) fn rows(&self) -> &[u32] {
        &self.0[Direction::Row as usize]
    }

    #[inline]
    pub(super) fn has(&self, point: Point) -> bool {
        let (word, bit) = Direction::Row.locate(point);
        self.rows()[word] >> bit & 1 != 0
    }

    /// Adds the stone at `point`, or removes it if it is there.
    #[inline]
    pub(super) fn toggle(&mut self, point: Point) {
        for direction in Direction::ALL {
            let (word, bit) = direction.locate(point);
            self.0[direction as usize][word] ^= 1 << bit;
        }
    }

    /// Whether a stone at `point` is part of five or more in a row.
    #[inline]
    pub(super) fn five_through(&self, point: Point) -> bool {
        // The four windows lie side by side in one word, so one branch-free test covers them all.
        let mut windows = 0_u64;
        for direction in Direction::ALL {
            let (word, bit) = direction.locate(point);
            let window = (self.0[direction as usize][word] << REACH >> bit) & WINDOW;
            windows = windows << 16 | u64::from(window | 1 << REACH);
        }
        let twos = windows & windows >> 1;
        let fours = twos & twos >> 2;
        fours & fours >> 1 != 0
    }
}
