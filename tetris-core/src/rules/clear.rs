//! What a lock achieved, and what carries over to the next.

use super::Spin;

/// What a lock achieved, even if it cleared nothing. [`Rules::points`](super::Rules::points) and
/// [`AttackTable::lines`](super::AttackTable::lines) say what it is worth.
///
/// ```
/// use tetris_core::{Rules, Spin, Streak};
///
/// let rules = Rules::guideline();
/// let mut streak = Streak::default();
/// streak.record(4, Spin::None, false);
/// let clear = streak.record(2, Spin::Full, false);
/// assert_eq!(rules.points(clear, 4, 800), 1200 * 3 / 2 + 50);
/// assert_eq!(rules.attack().lines(clear), 4 + 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clear {
    lines: u8,
    spin: Spin,
    combo: u16,
    perfect: bool,
    pub(super) difficult: bool,
    garbage: bool,
    /// The back-to-back chain before it.
    chain: u16,
    /// What the combo multiplies points by, under `Multiplier::Tgm`.
    combo_factor: u16,
}

impl Clear {
    /// A clear of `lines` with no spin and no bonus.
    #[inline]
    pub fn plain(lines: usize) -> Self {
        Streak::default().record(lines, Spin::None, false)
    }

    /// How many rows it cleared, up to 255.
    #[inline]
    pub const fn lines(self) -> u8 {
        self.lines
    }

    /// The spin with which the piece locked.
    #[inline]
    pub const fn spin(self) -> Spin {
        self.spin
    }

    /// How many locks in a row cleared lines just before this one; 0 if it cleared none.
    #[inline]
    pub const fn combo(self) -> u16 {
        self.combo
    }

    /// Whether it and the clear before it were both difficult: four lines, or lines with a spin.
    #[inline]
    pub const fn back_to_back(self) -> bool {
        self.difficult && self.chain > 0
    }

    /// The same clear, with a row of garbage among its rows or without.
    #[inline]
    #[must_use]
    pub const fn with_garbage(mut self, garbage: bool) -> Self {
        self.garbage = garbage;
        self
    }

    /// Whether it dug out garbage with a spin or with four lines.
    #[inline]
    pub(super) fn earns_garbage_bonus(self) -> bool {
        self.garbage && (self.lines >= 4 || self.lines > 0 && self.spin != Spin::None)
    }

    /// The length of the back-to-back chain that it continues.
    #[inline]
    pub(super) const fn chain_continued(self) -> u16 {
        if self.difficult { self.chain } else { 0 }
    }

    /// The length of the back-to-back chain that it ends.
    #[inline]
    pub(super) const fn chain_ended(self) -> u16 {
        if self.difficult || self.lines == 0 {
            0
        } else {
            self.chain
        }
    }

    #[inline]
    pub(super) const fn combo_factor(self) -> u16 {
        self.combo_factor
    }

    /// Whether it left the field empty.
    #[inline]
    pub const fn perfect_clear(self) -> bool {
        self.perfect
    }

    /// Its entry in the table for its spin, which starts at 0 lines. Without one, its entry in
    /// `plain`, which starts at 1 line and ends with 4 or more.
    #[inline]
    pub(super) fn look_up<T: Copy + Default>(
        self,
        plain: &[T; 4],
        mini: Option<&[T]>,
        full: Option<&[T]>,
    ) -> T {
        let table = match self.spin {
            Spin::None => None,
            Spin::Mini => mini,
            Spin::Full => full,
        };
        let entry = table.and_then(|table| table.get(usize::from(self.lines)));
        entry.copied().unwrap_or_else(|| self.by_lines(plain))
    }

    #[inline]
    pub(super) fn by_lines<T: Copy + Default>(self, table: &[T; 4]) -> T {
        match self.lines.min(4) {
            0 => T::default(),
            lines => table[usize::from(lines) - 1],
        }
    }
}

game_support::fields! {
    /// What earlier locks pass on to the next: the combo and the back-to-back chain.
    #[derive(Copy, Hash)]
    pub struct Streak {
        format_1(2) {
            combo: u16 = 0,
            back_to_back: bool = false,
        }
        later {
            /// The difficult clears in a row after the first, under rules that count them.
            further_difficult: u16 = 0,
            /// The sum of `2 * lines - 2` over the combo, under rules that score by it.
            combo_weight: u16 = 0,
        }
    }
}

impl Streak {
    /// A streak with this [`combo`](Self::combo) and [`back_to_back`](Self::back_to_back).
    pub const fn new(combo: u16, back_to_back: bool) -> Self {
        Self {
            combo,
            back_to_back,
            further_difficult: 0,
            combo_weight: 0,
        }
    }

    /// The same streak after so many difficult clears in a row.
    #[must_use]
    pub const fn with_chain(mut self, clears: u16) -> Self {
        self.back_to_back = clears > 0;
        self.further_difficult = clears.saturating_sub(1);
        self
    }

    /// How many difficult clears there have been since the last other clear; TETR.IO shows one
    /// fewer. It goes beyond 1 only under rules with a surge or with chaining.
    #[inline]
    pub const fn chain(self) -> u16 {
        if self.back_to_back {
            self.further_difficult.saturating_add(1)
        } else {
            0
        }
    }

    /// How many locks in a row have cleared lines: the combo of the next lock, if it clears too.
    #[inline]
    pub const fn combo(self) -> u16 {
        self.combo
    }

    /// Whether the last clear was difficult, so that another would be back-to-back.
    #[inline]
    pub const fn back_to_back(self) -> bool {
        self.back_to_back
    }

    /// Counts a lock that cleared `lines`, and left the field empty if `perfect`. One that clears
    /// nothing ends the combo, but not the back-to-back chain. [`Rules::record`](super::Rules::record) also counts what
    /// only some rules ask for.
    #[inline]
    pub fn record(&mut self, lines: usize, spin: Spin, perfect: bool) -> Clear {
        let lines = u8::try_from(lines).unwrap_or(u8::MAX);
        let clears = lines > 0;
        let clear = Clear {
            lines,
            spin,
            combo: if clears { self.combo } else { 0 },
            perfect: clears && perfect,
            difficult: clears && (lines >= 4 || spin != Spin::None),
            garbage: false,
            chain: self.chain(),
            combo_factor: (2 * u16::from(lines))
                .saturating_sub(1)
                .saturating_add(self.combo_weight),
        };
        match clears {
            true => *self = Self::new(self.combo.saturating_add(1), clear.difficult),
            false => (self.combo, self.combo_weight) = (0, 0),
        }
        clear
    }
}
