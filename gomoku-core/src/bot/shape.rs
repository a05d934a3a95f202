//! What a stone would make along one line, looked up from the five points on each side of it.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::array;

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
        let index = pair_index(arms);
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

/// The shape of every pair of arms, for one colour.
fn classify(own_rules: ColorRules, arms: &[Arm]) -> impl Fn(Arm, Arm) -> Shape + use<> {
    let known = vec![None; ARM_CODES * ARM_CODES];
    let mut classifier = Classifier { own_rules, known };
    for &low in arms {
        for &high in arms {
            classifier.shape([low, high]);
        }
    }
    move |low, high| classifier.known[pair_index([low, high])].unwrap_or(Shape::Dead)
}

fn pair_index([low, high]: [Arm; 2]) -> usize {
    usize::from(low.code()) * ARM_CODES + usize::from(high.code())
}

/// The shapes that every line gives both colours.
#[derive(Clone, Debug)]
pub(super) struct Shapes {
    /// Where the points below the middle, and those above it, lead in `shapes`: the two add up.
    offsets: Box<[[u32; SIDE_CODES]; 2]>,
    /// Black's shape in the low four bits, and white's in the high four.
    shapes: Vec<u8>,
}

impl Shapes {
    /// Looks at `reach` points on each side.
    pub(super) fn new(color_rules: [ColorRules; 2], reach: usize) -> Self {
        // Sides that give both colours the same arms share an entry, which keeps the table small.
        let mut sides: Vec<[Arm; 2]> = Vec::new();
        let mut numbers = BTreeMap::new();
        let mut offsets = Box::new([[0; SIDE_CODES]; 2]);
        for side in 0..SIDE_CODES {
            let codes: [u8; REACH] = array::from_fn(|place| (side >> (2 * place)) as u8 & WALL);
            let arms = Color::ALL.map(|color| {
                let codes = codes.into_iter().take(reach);
                Arm::read(codes, color, color_rules[color as usize])
            });
            let number = *numbers.entry(pair_index(arms)).or_insert_with(|| {
                sides.push(arms);
                sides.len() as u32 - 1
            });
            let mirrored = (codes.iter()).fold(0, |side, &code| side << 2 | usize::from(code));
            (offsets[0][mirrored], offsets[1][side]) = (number, number);
        }
        (offsets[0].iter_mut()).for_each(|offset| *offset *= sides.len() as u32);

        let [black, white] = [0, 1].map(|color| {
            let mut arms: Vec<Arm> = sides.iter().map(|arms| arms[color]).collect();
            arms.sort_unstable_by_key(|arm| arm.code());
            arms.dedup_by_key(|arm| arm.code());
            classify(color_rules[color], &arms)
        });
        let mut shapes = Vec::with_capacity(sides.len() * sides.len());
        for low in &sides {
            let both = |high: &[Arm; 2]| {
                black(low[0], high[0]) as u8 | (white(low[1], high[1]) as u8) << 4
            };
            shapes.extend(sides.iter().map(both));
        }
        Self { offsets, shapes }
    }

    /// The shapes at the middle of the eleven points in the low bits of `window`: black's from bit
    /// 0 and white's from bit 16.
    #[inline(always)]
    pub(super) fn at(&self, window: u64) -> u32 {
        let low = self.offsets[0][window as usize % SIDE_CODES];
        let high = self.offsets[1][(window >> (2 * REACH + 2)) as usize % SIDE_CODES];
        let both = u32::from(self.shapes[(low + high) as usize]);
        (both | both << 12) & 0x000F_000F
    }
}
