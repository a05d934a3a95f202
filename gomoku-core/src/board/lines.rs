//! The stones, as a word for every row, column and diagonal.

use super::point::MAX_SIZE;
use super::window::{MIDDLE, SIGHT, Window};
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

/// The masks for one bit of a word. They come from a table because, without CPU flags, a shift by a
/// variable costs more than a load or a multiplication.
#[derive(Clone, Copy)]
struct Masks {
    /// The bit.
    stone: u64,
    /// The factor that brings the window around the bit to the top of the word.
    lift: u64,
    /// The bit in both halves.
    either: u64,
    /// Every other bit.
    neither: u64,
}

/// By colour, then by step along the line.
const MASKS: [[Masks; HALF]; 2] = {
    let mut masks = [[Masks {
        stone: 0,
        lift: 0,
        either: 0,
        neither: !0,
    }; HALF]; 2];
    let mut bit = 0;
    while bit < HALF + MAX_SIZE as usize {
        let stone: u64 = 1 << bit;
        let either = stone | stone.rotate_left(HALF as u32);
        masks[bit / HALF][bit % HALF] = Masks {
            stone,
            lift: 1 << (63 - REACH - bit),
            either,
            neither: !either,
        };
        bit += 1;
    }
    masks
};

/// For each window, whether a stone in its middle is part of five or more in a row.
const MAKES_FIVE: [bool; 1 << WINDOW] = {
    let mut makes_five = [false; 1 << WINDOW];
    let mut window = 0;
    while window < makes_five.len() {
        let stones = window | 1 << REACH;
        makes_five[window] = stones & stones >> 1 & stones >> 2 & stones >> 3 & stones >> 4 != 0;
        window += 1;
    }
    makes_five
};

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Row,
    Column,
    Rising,
    Falling,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    /// The change in `x` and `y` from one bit of a word to the next.
    #[inline]
    pub(super) fn step(self) -> (i8, i8) {
        [(1, 0), (0, 1), (1, 1), (1, -1)][self as usize]
    }

    /// The word of the line through `point`, and the masks for a stone of `color` there. Those
    /// for both halves are the same whichever colour is asked for.
    #[inline]
    fn locate(self, point: Point, color: Color) -> (usize, &'static Masks) {
        let masks = &MASKS[color as usize];
        let (x, y) = (
            usize::from(point.x()) % WORDS,
            usize::from(point.y()) % WORDS,
        );
        match self {
            Self::Row => (y, &masks[x]),
            Self::Column => (x, &masks[y]),
            Self::Rising => (x.wrapping_sub(y) % WORDS, &masks[x]),
            Self::Falling => ((x + y) % WORDS, &masks[x]),
        }
    }
}

/// Every `Point` given to these methods must be on the board, except that `get` takes any.
///
/// The directions are interleaved, which shows the compiler that their words never overlap.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Lines([[u64; Direction::ALL.len()]; WORDS]);

impl Lines {
    /// The columns in which row `y` has a stone of `color`, as bits.
    #[inline]
    pub(super) fn row(&self, y: usize, color: Color) -> u32 {
        (self.0[y][Direction::Row as usize] >> (color as usize * HALF)) as u32
    }

    #[inline]
    pub(super) fn get(&self, point: Point) -> Option<Color> {
        // Off the board the words are empty, so only their own bounds matter.
        if !point.is_within(WORDS as u8) {
            return None;
        }
        let (word, masks) = Direction::Row.locate(point, Color::Black);
        let stone = self.0[word][Direction::Row as usize] & masks.either;
        (stone != 0).then_some(Color::ALL[usize::from(stone >> HALF != 0)])
    }

    /// `point` must be empty.
    #[inline]
    pub(super) fn add(&mut self, point: Point, color: Color) {
        for direction in Direction::ALL {
            let (word, masks) = direction.locate(point, color);
            self.0[word][direction as usize] |= masks.stone;
        }
    }

    #[inline]
    pub(super) fn clear(&mut self, point: Point) {
        for direction in Direction::ALL {
            let (word, masks) = direction.locate(point, Color::Black);
            self.0[word][direction as usize] &= masks.neither;
        }
    }

    /// The four lines through `point`, as a stone of `color` there sees them.
    #[inline]
    pub(super) fn windows(&self, point: Point, color: Color, size: u8) -> [Window; 4] {
        let (x, y) = (point.x(), point.y());
        let [left, right, down, up] =
            [x, size - 1 - x, y, size - 1 - y].map(|room| room.min(SIGHT));
        let window = |direction: Direction, step: u8, behind: u8, ahead: u8| {
            let word = self.0[direction.locate(point, color).0][direction as usize];
            let others = ((MIDDLE << 1 << ahead) - (MIDDLE >> behind)) ^ MIDDLE;
            let seen =
                |color: Color| ((word >> (color as usize * HALF)) as u32) << SIGHT >> step & others;
            let (own, opposing) = (seen(color), seen(color.opponent()));
            Window {
                own: own | MIDDLE,
                opposing,
                empty: others ^ own ^ opposing,
                middle: point,
                direction,
            }
        };
        [
            window(Direction::Row, x, left, right),
            window(Direction::Column, y, down, up),
            window(Direction::Rising, x, left.min(down), right.min(up)),
            window(Direction::Falling, x, left.min(up), right.min(down)),
        ]
    }

    /// Whether a stone of `color` at `point` is part of five or more in a row.
    #[inline]
    pub(super) fn five_through(&self, point: Point, color: Color) -> bool {
        let mut five = false;
        for direction in Direction::ALL {
            let (word, masks) = direction.locate(point, color);
            let lifted = self.0[word][direction as usize].wrapping_mul(masks.lift);
            five |= MAKES_FIVE[(lifted >> (64 - WINDOW)) as usize];
        }
        five
    }
}
