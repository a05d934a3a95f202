//! What a stone would make along one line, looked up from the five points on each side of it.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::color_rules::ColorRules;
use crate::board::Color;

/// How many points on each side can matter: four for the run, and one for what ends it.
pub(super) const REACH: usize = 5;
/// A line holds two bits for each point: 0 if it is empty, a [`stone_code`], or this.
pub(super) const WALL: u8 = 3;

const SIDE_CODES: usize = 1 << (2 * REACH);
const ARM_CODES: usize = 128;

pub(super) fn stone_code(color: Color) -> u8 {
    color as u8 + 1
}

/// The line after the move. One more stone turns a plain shape into the next plain one, and a free
/// shape into the next free one; a wide shape has more such points than a free one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// Six or more that do not win.
    Overline,
    Dead,
    One,
    FreeOne,
    Two,
    FreeTwo,
    WideTwo,
    Three,
    FreeThree,
    WideThree,
    /// Threatens a five that one stone stops.
    Four,
    /// Threatens fives that no one stone stops.
    FreeFour,
    Five,
}

impl Shape {
    pub(super) const ALL: [Self; 13] = [
        Self::Overline,
        Self::Dead,
        Self::One,
        Self::FreeOne,
        Self::Two,
        Self::FreeTwo,
        Self::WideTwo,
        Self::Three,
        Self::FreeThree,
        Self::WideThree,
        Self::Four,
        Self::FreeFour,
        Self::Five,
    ];
}

/// One side of a point, from the point outwards, as far as the first obstacle.
#[derive(Clone, Copy)]
struct Arm {
    length: u8,
    stones: u8,
    /// Whether an opposing stone ends it, under rules where that differs from the edge.
    capped: bool,
}

impl Arm {
    fn read(codes: impl Iterator<Item = u8>, color: Color, own_rules: ColorRules) -> Self {
        let mut arm = Self {
            length: 0,
            stones: 0,
            capped: false,
        };
        for code in codes {
            if code == stone_code(color) {
                arm.stones |= 1 << arm.length;
            } else if code != 0 {
                arm.capped = code != WALL && !own_rules.blocked_five_wins;
                break;
            }
            arm.length += 1;
        }
        arm
    }

    fn code(self) -> u8 {
        u8::from(self.capped) << 6 | 1 << self.length | self.stones
    }

    fn run(self) -> u8 {
        self.stones.trailing_ones() as u8
    }

    fn gaps(self) -> impl Iterator<Item = u8> {
        (0..self.length).filter(move |gap| self.stones >> gap & 1 == 0)
    }

    fn filled(mut self, gap: u8) -> Self {
        self.stones |= 1 << gap;
        self
    }

    fn blocked(self, gap: u8, own_rules: ColorRules) -> Self {
        Self {
            length: gap,
            stones: self.stones & ((1 << gap) - 1),
            capped: !own_rules.blocked_five_wins,
        }
    }
}

/// Both arms, after `change` is made at each of their empty points in turn.
fn each_change(
    [low, high]: [Arm; 2],
    change: impl Fn(Arm, u8) -> Arm + Copy,
) -> impl Iterator<Item = [Arm; 2]> {
    let below = low.gaps().map(move |gap| [change(low, gap), high]);
    below.chain(high.gaps().map(move |gap| [low, change(high, gap)]))
}

/// Works out each shape from those with one more stone.
struct Classifier {
    own_rules: ColorRules,
    known: Vec<Option<Shape>>,
}

impl Classifier {
    fn shape(&mut self, arms: [Arm; 2]) -> Shape {
        let index = usize::from(arms[0].code()) * ARM_CODES + usize::from(arms[1].code());
        let shape = self.known[index].unwrap_or_else(|| self.work_out(arms));
        self.known[index] = Some(shape);
        shape
    }

    fn work_out(&mut self, arms: [Arm; 2]) -> Shape {
        let own_rules = self.own_rules;
        match 1 + arms[0].run() + arms[1].run() {
            6.. if own_rules.overline_wins => return Shape::Five,
            6.. => return Shape::Overline,
            5 if arms.iter().all(|arm| arm.capped && arm.run() == arm.length) => {
                return Shape::Dead;
            }
            5 => return Shape::Five,
            _ => {}
        }
        let (mut best, mut free) = (Shape::Dead, 0);
        for next in each_change(arms, Arm::filled) {
            let shape = match self.shape(next) {
                Shape::WideThree => Shape::FreeThree,
                shape => shape,
            };
            if shape > best {
                (best, free) = (shape, 0);
            }
            free += u8::from(shape == best);
        }
        match best {
            Shape::Five => {
                let mut blocks = each_change(arms, move |arm, gap| arm.blocked(gap, own_rules));
                if blocks.all(|next| self.shape(next) >= Shape::Four) {
                    Shape::FreeFour
                } else {
                    Shape::Four
                }
            }
            Shape::FreeFour if free >= 2 => Shape::WideThree,
            Shape::FreeFour => Shape::FreeThree,
            Shape::Four => Shape::Three,
            Shape::FreeThree if free >= 3 => Shape::WideTwo,
            Shape::FreeThree => Shape::FreeTwo,
            Shape::Three => Shape::Two,
            Shape::FreeTwo | Shape::WideTwo => Shape::FreeOne,
            Shape::Two => Shape::One,
            _ => Shape::Dead,
        }
    }
}

/// The shape of every line for one colour, in 18 KiB.
#[derive(Clone, Debug)]
pub(super) struct Shapes {
    /// The arm for the points below the middle, and for those above it.
    arms: [[u8; SIDE_CODES]; 2],
    shapes: [Shape; ARM_CODES * ARM_CODES],
}

impl Shapes {
    pub(super) fn new(color: Color, own_rules: ColorRules) -> Box<Self> {
        let mut table = Box::new(Self {
            arms: [[0; SIDE_CODES]; 2],
            shapes: [Shape::Dead; ARM_CODES * ARM_CODES],
        });
        let mut arms = [None; ARM_CODES];
        for side in 0..SIDE_CODES {
            let codes = (0..REACH).map(|place| (side >> (2 * place)) as u8 & WALL);
            let high = Arm::read(codes.clone(), color, own_rules);
            table.arms[0][side] = Arm::read(codes.rev(), color, own_rules).code();
            table.arms[1][side] = high.code();
            arms[usize::from(high.code())] = Some(high);
        }
        let known = vec![None; ARM_CODES * ARM_CODES];
        let mut classifier = Classifier { own_rules, known };
        for &low in arms.iter().flatten() {
            for &high in arms.iter().flatten() {
                classifier.shape([low, high]);
            }
        }
        for (shape, known) in table.shapes.iter_mut().zip(classifier.known) {
            *shape = known.unwrap_or(Shape::Dead);
        }
        table
    }

    /// The shape at the middle of the eleven points in the low bits of `window`.
    #[inline]
    pub(super) fn at(&self, window: u64) -> Shape {
        let low = self.arms[0][window as usize % SIDE_CODES];
        let high = self.arms[1][(window >> (2 * REACH + 2)) as usize % SIDE_CODES];
        self.shapes[usize::from(low) % ARM_CODES * ARM_CODES + usize::from(high) % ARM_CODES]
    }
}
