//! The turns and reflections of a square board.

use super::point::Point;

/// One of the eight ways to turn or mirror a board.
///
/// ```
/// use gomoku_core::{Point, Symmetry};
///
/// let corner: Point = "a1".parse()?;
/// assert_eq!(Symmetry::Clockwise.apply(corner, 15), Some("a15".parse()?));
/// # Ok::<(), gomoku_core::board::ParsePointError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// A quarter turn clockwise.
    Clockwise,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    Anticlockwise,
    /// Exchanges left and right.
    MirrorLeftRight,
    /// Exchanges top and bottom.
    MirrorTopBottom,
    /// Mirrors in the diagonal that rises from `a1`.
    MirrorRising,
    /// Mirrors in the diagonal that falls from the top left.
    MirrorFalling,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Clockwise,
        Self::HalfTurn,
        Self::Anticlockwise,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::MirrorRising,
        Self::MirrorFalling,
    ];

    /// Where `point` goes on a board of side `size`, or `None` if it is off that board.
    #[inline]
    pub fn apply(self, point: Point, size: u8) -> Option<Point> {
        point.is_within(size).then(|| self.map(point, size))
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
            own_inverse => own_inverse,
        }
    }

    /// `point` must be on the board.
    #[inline]
    pub(super) fn map(self, point: Point, size: u8) -> Point {
        let (x, y) = (point.x(), point.y());
        let (from_right, from_top) = (size - 1 - x, size - 1 - y);
        match self {
            Self::Identity => point,
            Self::Clockwise => Point::new(y, from_right),
            Self::HalfTurn => Point::new(from_right, from_top),
            Self::Anticlockwise => Point::new(from_top, x),
            Self::MirrorLeftRight => Point::new(from_right, y),
            Self::MirrorTopBottom => Point::new(x, from_top),
            Self::MirrorRising => Point::new(y, x),
            Self::MirrorFalling => Point::new(from_top, from_right),
        }
    }
}
