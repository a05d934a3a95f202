//! What locks and drops are worth in points.

use super::ratio::Factor;
use super::{Clear, Ratio, RulesError};
use game_support::Checksum;

game_support::fields! {
    /// What locks and drops are worth in points. By default nothing scores.
    ///
    /// ```
    /// use tetris_core::{Clear, Rules, Scoring};
    ///
    /// let scoring = Scoring::new([40, 100, 300, 1200]).with_cap(999_999);
    /// let rules = Rules::basic().to_builder().scoring(scoring).build()?;
    /// assert_eq!(rules.points(Clear::plain(4), 0, 0), 1200);
    /// # Ok::<(), tetris_core::RulesError>(())
    /// ```
    #[derive(Hash)]
    pub struct Scoring(off = Self::default()) {
        format_1(12) {
            /// The points for 1, 2, 3 and 4 lines. More than four, which takes a setup or an edit that
            /// left rows full, are worth as much as four.
            line_points, with_line_points: [u32; 4] = [0; 4],
            /// The points for a mini spin with 0, 1 and 2 lines, in place of the line points.
            mini_points, with_mini_points: Option<[u32; 3]> = None,
            /// The points for a full spin with 0, 1, 2 and 3 lines, in place of the line points.
            spin_points, with_spin_points: Option<[u32; 4]> = None,
            /// What the points above are multiplied by when back-to-back, rounded down.
            back_to_back: Factor = Factor::ONE => custom,
            /// The points added for each step of the combo.
            combo_points, with_combo_points: u32 = 0,
            /// The points added for a perfect clear of 1, 2, 3 and 4 lines.
            perfect_points, with_perfect_points: [u32; 4] = [0; 4],
            /// What takes their place for four lines back-to-back.
            back_to_back_perfect_points, with_back_to_back_perfect_points: Option<u32> = None,
            /// What all the points above are multiplied by.
            multiplier, with_multiplier: Multiplier = Multiplier::Off,
            /// The points for each row of a soft drop.
            soft_drop_points, with_soft_drop_points: u16 = 0,
            /// Whether only the unbroken soft drop that ends in the lock scores, as part of the lock.
            soft_drop_at_lock, with_soft_drop_at_lock: bool = false,
            /// The points for each row of a hard drop.
            hard_drop_points, with_hard_drop_points: u16 = 0,
            /// The highest score, if there is one.
            cap, with_cap: Option<u64> = None,
        }
        later {}
    }
}

/// How the level multiplies the points of a clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Multiplier {
    /// It does not.
    Off,
    /// By the level before the clear, or by 1 at level 0.
    LevelBefore,
    /// By one more than the level once the lines have been counted.
    LevelAfterPlusOne,
    /// The first Grand Master's: by a quarter of the level before the clear plus its lines, rounded
    /// up, plus the piece's ticks of soft drop; by the combo's factor, which starts at 1 and grows
    /// by `2 * lines - 2` with each clear; and by 4 for a perfect clear.
    Tgm,
}

crate::wire::whole_or_off!(Multiplier = Multiplier::Off);

impl Scoring {
    /// The points for 1, 2, 3 and 4 lines, and for nothing else.
    pub fn new(line_points: [u32; 4]) -> Self {
        Self::default().with_line_points(line_points)
    }

    /// What the points for lines and spins are multiplied by when back-to-back, rounded down.
    pub fn back_to_back(&self) -> Ratio {
        self.back_to_back.0
    }

    /// Sets [`back_to_back`](Self::back_to_back).
    #[must_use]
    pub fn with_back_to_back(mut self, factor: Ratio) -> Self {
        self.back_to_back = Factor(factor);
        self
    }

    /// The points before the multiplier.
    #[inline]
    pub(super) fn base_points(&self, clear: Clear) -> u64 {
        let mini = self.mini_points.as_ref().map(|table| &table[..]);
        let full = self.spin_points.as_ref().map(|table| &table[..]);
        let mut points = u64::from(clear.look_up(&self.line_points, mini, full));
        if clear.back_to_back() {
            points *= u64::from(self.back_to_back.0.numerator());
            points /= u64::from(self.back_to_back.0.denominator());
        }
        let perfect = match self.back_to_back_perfect_points {
            _ if !clear.perfect_clear() => 0,
            Some(points) if clear.back_to_back() && clear.lines() >= 4 => points,
            _ => clear.by_lines(&self.perfect_points),
        };
        let combo = u64::from(self.combo_points) * u64::from(clear.combo());
        points.saturating_add(combo + u64::from(perfect))
    }

    #[inline]
    pub(crate) fn max_score(&self) -> u64 {
        self.cap.unwrap_or(u64::MAX)
    }

    pub(super) fn check(&self) -> Result<(), RulesError> {
        let valid = self.back_to_back.0.denominator() > 0;
        valid.then_some(()).ok_or(RulesError::Scoring)
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        sum.add_list(self.line_points)
            .add_list(self.mini_points.into_iter().flatten())
            .add_list(self.spin_points.into_iter().flatten());
        self.back_to_back.0.add_to(sum);
        sum.add(self.combo_points)
            .add_list(self.perfect_points)
            .add_option(self.back_to_back_perfect_points)
            .add(self.multiplier as u8)
            .add(self.soft_drop_points)
            .add(self.soft_drop_at_lock)
            .add(self.hard_drop_points)
            .add_option(self.cap);
        self.add_later(sum);
    }
}
