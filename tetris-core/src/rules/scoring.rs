//! What a lock is worth.

use crate::checksum::Checksum;

/// What a lock is worth.
///
/// ```
/// use tetris_core::Scoring;
///
/// let scoring = Scoring::new([40, 100, 300, 1200]).with_cap(999_999);
/// assert_eq!(scoring.points(4), 1200);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Scoring {
    line_points: [u32; 4],
    cap: Option<u64>,
}

impl Scoring {
    /// The points for 1, 2, 3 and 4 lines, with no cap.
    pub const fn new(line_points: [u32; 4]) -> Self {
        Self {
            line_points,
            cap: None,
        }
    }

    /// Stops the score at `cap`.
    #[must_use]
    pub const fn with_cap(mut self, cap: u64) -> Self {
        self.cap = Some(cap);
        self
    }

    /// The points for 1, 2, 3 and 4 lines.
    pub const fn line_points(&self) -> [u32; 4] {
        self.line_points
    }

    /// The highest score, if there is one.
    pub const fn cap(&self) -> Option<u64> {
        self.cap
    }

    /// The points for a lock that clears `lines`. More than four, which takes a setup or an edit
    /// that left rows full, are worth as much as four.
    #[inline]
    pub fn points(&self, lines: u8) -> u32 {
        match lines.min(4) {
            0 => 0,
            lines => self.line_points[usize::from(lines) - 1],
        }
    }

    #[inline]
    pub(crate) fn max_score(&self) -> u64 {
        self.cap.unwrap_or(u64::MAX)
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        sum.add_list(self.line_points).add_option(self.cap);
    }
}
