//! What a stone would make along all four lines together.

use super::color_rules::ColorRules;
use super::shape::Shape;

/// The strongest threat that a stone makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    Three,
    DoubleThree,
    Four,
    /// A four that also builds on another line.
    UsefulFour,
    FourThree,
    /// A free four, or two fours.
    Unstoppable,
    Five,
}

impl Threat {
    pub(super) const COUNT: usize = Self::Five as usize + 1;
}

/// The four shapes at a point, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cross(u16);

impl Cross {
    pub(super) const COUNT: usize = 1 << u16::BITS;

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn shape(self, direction: usize) -> Shape {
        Shape::ALL[self.index() >> (4 * direction) & 15]
    }

    pub(super) fn with(self, direction: usize, shape: Shape) -> Self {
        let shift = 4 * direction;
        Self(self.0 & !(15 << shift) | (shape as u16) << shift)
    }
}

/// What an empty point offers one colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Evaluation {
    pub(super) value: i16,
    pub(super) threat: Threat,
    /// Whether the point may be forbidden. Only the rules can tell.
    pub(super) suspect: bool,
}

/// A shape's value alone, and its factor in the bonus for each pair of shapes that cross.
fn weights(shape: Shape) -> (i16, i16) {
    match shape {
        Shape::Overline | Shape::Dead | Shape::One => (0, 0),
        Shape::FreeOne => (1, 0),
        Shape::Two => (2, 1),
        Shape::FreeTwo => (5, 2),
        Shape::WideTwo => (6, 3),
        Shape::Three => (7, 3),
        Shape::FreeThree => (17, 7),
        Shape::WideThree => (22, 8),
        Shape::Four => (22, 9),
        Shape::FreeFour => (50, 9),
        Shape::Five => (60, 0),
    }
}

impl Evaluation {
    pub(super) fn of(cross: Cross, own_rules: ColorRules) -> Self {
        let shapes = [0, 1, 2, 3].map(|direction| cross.shape(direction));
        let count = |low, high| shapes.iter().filter(|&s| (low..=high).contains(&s)).count();
        let has = |shape| shapes.contains(&shape);
        let fours = count(&Shape::Four, &Shape::FreeFour);
        let threes = count(&Shape::FreeThree, &Shape::WideThree);
        let threat = match (fours, threes) {
            _ if has(Shape::Five) => Threat::Five,
            _ if has(Shape::FreeFour) => Threat::Unstoppable,
            (2.., _) => Threat::Unstoppable,
            (1, 1..) => Threat::FourThree,
            (1, 0) if count(&Shape::FreeTwo, &Shape::Three) > 0 => Threat::UsefulFour,
            (1, 0) => Threat::Four,
            (0, 2..) => Threat::DoubleThree,
            (0, 1) => Threat::Three,
            (0, 0) => Threat::None,
        };

        let (mut value, mut factors) = (0, 0);
        for (alone, factor) in shapes.map(weights) {
            value += alone + factor * factors;
            factors += factor;
        }
        let likely_foul = own_rules.bans_double_three && threes >= 2
            || own_rules.bans_double_four && fours >= 2
            || own_rules.bans_overline && has(Shape::Overline);
        let may_foul = own_rules.bans_double_three && threes + fours >= 2
            || own_rules.bans_double_four && has(Shape::FreeFour);
        let wins = threat == Threat::Five;
        Self {
            value: if likely_foul && !wins {
                value / 8
            } else {
                value
            },
            threat,
            suspect: (likely_foul || may_foul) && !wins,
        }
    }
}
