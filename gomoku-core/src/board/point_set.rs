//! Sets of points, one word for each row.

use core::fmt;
use core::iter::FusedIterator;

use super::point::{MAX_SIZE, Point};

/// Some of a board's points, such as the stones that won. It never allocates.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet {
    rows: [u32; MAX_SIZE as usize],
}

impl PointSet {
    /// `row` gives the columns that the set has in each row, as bits.
    #[inline]
    pub(super) fn from_rows(row: impl FnMut(usize) -> u32) -> Self {
        let rows = core::array::from_fn(row);
        Self { rows }
    }

    /// The columns that the set has in row `y`, as bits.
    #[inline]
    pub(super) fn row(&self, y: usize) -> u32 {
        self.rows.get(y).copied().unwrap_or(0)
    }

    /// The points of the set that pass `keep`.
    pub(crate) fn filter(&self, mut keep: impl FnMut(Point) -> bool) -> Self {
        // Going by a mask of the rows spares a mispredicted branch for each sparse one.
        let occupied = |mask, &row| mask << 1 | u32::from(row != 0);
        let mut rows: u32 = self.rows.iter().rev().fold(0, occupied);
        let (mut left, mut kept) = (*self, Self::default());
        while rows != 0 {
            let y = rows.trailing_zeros() as usize;
            let row = &mut left.rows[y];
            let x = row.trailing_zeros();
            *row &= *row - 1;
            rows ^= u32::from(*row == 0) << y;
            kept.rows[y] |= u32::from(keep(Point::new(x as u8, y as u8))) << x;
        }
        kept
    }

    /// `point` must be within the largest board.
    pub(crate) fn insert(&mut self, point: Point) {
        self.rows[usize::from(point.y())] |= 1 << point.x();
    }

    /// Whether `point` is in the set.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        point.is_within(MAX_SIZE) && self.rows[usize::from(point.y())] >> point.x() & 1 != 0
    }

    /// How many points the set has.
    #[inline]
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether the set has no point.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|&row| row == 0)
    }

    /// The points, row by row from the bottom, each row from the left.
    #[inline]
    pub fn iter(&self) -> PointSetIter {
        PointSetIter { left: *self, y: 0 }
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self).finish()
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = PointSetIter;

    #[inline]
    fn into_iter(self) -> PointSetIter {
        self.iter()
    }
}

impl IntoIterator for &PointSet {
    type Item = Point;
    type IntoIter = PointSetIter;

    #[inline]
    fn into_iter(self) -> PointSetIter {
        self.iter()
    }
}

/// The points of a [`PointSet`], in order. It borrows nothing, so the board may change meanwhile.
#[derive(Clone, Debug)]
pub struct PointSetIter {
    left: PointSet,
    y: u8,
}

impl Iterator for PointSetIter {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        loop {
            let row = self.left.rows.get_mut(usize::from(self.y))?;
            if *row != 0 {
                let x = row.trailing_zeros() as u8;
                *row &= *row - 1;
                return Some(Point::new(x, self.y));
            }
            self.y += 1;
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.left.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for PointSetIter {}

impl FusedIterator for PointSetIter {}

#[cfg(feature = "serde")]
impl serde::Serialize for PointSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for PointSet {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Collector)
    }
}

/// Reads a set point by point, so that no length field reserves memory.
#[cfg(feature = "serde")]
struct Collector;

#[cfg(feature = "serde")]
impl<'de> serde::de::Visitor<'de> for Collector {
    type Value = PointSet;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of points")
    }

    fn visit_seq<A: serde::de::SeqAccess<'de>>(self, mut points: A) -> Result<PointSet, A::Error> {
        let mut set = PointSet::default();
        while let Some(point) = points.next_element::<Point>()? {
            if !point.is_within(MAX_SIZE) {
                return Err(serde::de::Error::custom(format_args!(
                    "{point} is on no board"
                )));
            }
            set.insert(point);
        }
        Ok(set)
    }
}
