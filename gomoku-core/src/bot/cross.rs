//! What a stone would make along all four lines together.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::cell::DIRECTIONS;
use super::color_rules::ColorRules;
use super::shape::Shape;

/// The number of ways to pick four shapes in any order.
pub const CLASSES: usize = 1820;

/// The strongest threat that a stone makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    /// Prepares a four that one stone stops.
    ClosedThree,
    Three,
    DoubleThree,
    Four,
    /// A four that also prepares another.
    UsefulFour,
    FourThree,
    /// A free four, or two fours.
    Unstoppable,
    Five,
}

impl Threat {
    /// The bits of a count of points in a tally.
    const TALLY_BITS: u32 = 10;

    /// What a point adds to a tally: one word with a count for each threat from a double three up.
    #[inline(always)]
    pub(super) fn tally(self) -> u64 {
        const UNITS: [u64; 9] = [0, 0, 0, 1, 1 << 10, 1 << 20, 1 << 30, 1 << 40, 1 << 50];
        UNITS[self as usize]
    }

    /// Whether `tally` counts a point with this threat, which is a double three or more.
    #[inline(always)]
    pub(super) fn is_in(self, tally: u64) -> bool {
        tally & (self.tally() * ((1 << Self::TALLY_BITS) - 1)) != 0
    }
}

/// The four shapes at a point for one colour, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cross(pub(super) u16);

impl Cross {
    pub(super) fn shape(self, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.0) >> (4 * direction) & 15]
    }

    fn count(self, shapes: impl core::ops::RangeBounds<Shape>) -> usize {
        let directions = 0..DIRECTIONS;
        (directions.filter(|&direction| shapes.contains(&self.shape(direction)))).count()
    }

    fn threat(self) -> Threat {
        let fours = self.count(Shape::Four..);
        let threes = self.count(Shape::FreeThree..Shape::Four);
        let closed = self.count(Shape::Three..=Shape::Three);
        match (fours, threes, closed) {
            _ if self.count(Shape::Five..) > 0 => Threat::Five,
            _ if self.count(Shape::FreeFour..) > 0 => Threat::Unstoppable,
            (2.., _, _) => Threat::Unstoppable,
            (1, 1.., _) => Threat::FourThree,
            (1, 0, 1..) => Threat::UsefulFour,
            (1, 0, 0) => Threat::Four,
            (0, 2.., _) => Threat::DoubleThree,
            (0, 1, _) => Threat::Three,
            (0, 0, 1..) => Threat::ClosedThree,
            (0, 0, 0) => Threat::None,
        }
    }

    /// Where a stone can spoil a five from outside, as in caro, what the judge calls a three may
    /// not be free here. Nor is a free four here always one four to the judge.
    pub(super) fn may_be_double_three(self, rules: ColorRules) -> bool {
        let weakest = if rules.blocked_five_wins {
            Shape::FreeThree
        } else {
            Shape::Three
        };
        rules.bans_double_three && self.count(weakest..Shape::Four) >= 2
    }

    /// Whether the point may be forbidden. Only the rules' judge can tell.
    fn is_suspect(self, rules: ColorRules) -> bool {
        let may_be_two = if rules.blocked_five_wins {
            Shape::FreeFour
        } else {
            Shape::Four
        };
        let fours = self.count(Shape::Four..) + self.count(may_be_two..);
        self.count(Shape::Five..) == 0
            && (self.may_be_double_three(rules)
                || rules.bans_double_four && fours >= 2
                || rules.bans_overline && self.count(..=Shape::Overline) > 0)
    }
}

/// What an empty point offers one colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Pattern {
    /// The number of the four shapes in any order, below [`CLASSES`].
    pub(super) class: u16,
    pub(super) threat: Threat,
    /// For each colour a bit, set if the point may be forbidden to it.
    pub(super) suspect: u8,
}

/// The pattern of every cross.
#[derive(Clone, Debug)]
pub(super) struct Patterns(Box<[Pattern; 1 << u16::BITS]>);

impl Patterns {
    pub(super) fn new(color_rules: [ColorRules; 2]) -> Self {
        let mut patterns = vec![Pattern::default(); 1 << u16::BITS];
        let orders = orders();
        for (class, shapes) in (0..).zip(classes()) {
            let arranged = |order: &[usize; DIRECTIONS]| {
                (order.iter()).fold(0, |cross, &place| cross << 4 | u16::from(shapes[place]))
            };
            let cross = Cross(arranged(&orders[0]));
            let [black, white] = color_rules.map(|rules| u8::from(cross.is_suspect(rules)));
            let pattern = Pattern {
                class,
                threat: cross.threat(),
                suspect: black | white << 1,
            };
            for order in &orders {
                patterns[usize::from(arranged(order))] = pattern;
            }
        }
        Self(patterns.try_into().expect("one for every cross"))
    }

    #[inline(always)]
    pub(super) fn of(&self, cross: Cross) -> Pattern {
        self.0[usize::from(cross.0)]
    }
}

/// Every order of the four directions.
fn orders() -> Vec<[usize; DIRECTIONS]> {
    let tuples = (0..256).map(|code: usize| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    (tuples.filter(|tuple| (0..DIRECTIONS).all(|place| tuple.contains(&place)))).collect()
}

/// The shapes of each class in turn, by their numbers, the strongest first.
pub fn classes() -> impl Iterator<Item = [u8; DIRECTIONS]> {
    (0..Shape::ALL.len() as u8).flat_map(|a| {
        (0..=a).flat_map(move |b| (0..=b).flat_map(move |c| (0..=c).map(move |d| [a, b, c, d])))
    })
}
