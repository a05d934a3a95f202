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
    back_to_back: bool,
    perfect: bool,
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
        self.back_to_back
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
        later {}
    }
}

impl Streak {
    /// A streak with this [`combo`](Self::combo) and [`back_to_back`](Self::back_to_back).
    pub const fn new(combo: u16, back_to_back: bool) -> Self {
        Self {
            combo,
            back_to_back,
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
    /// nothing ends the combo, but not the back-to-back chain.
    #[inline]
    pub fn record(&mut self, lines: usize, spin: Spin, perfect: bool) -> Clear {
        let lines = u8::try_from(lines).unwrap_or(u8::MAX);
        let clears = lines > 0;
        let difficult = lines >= 4 || spin != Spin::None;
        let clear = Clear {
            lines,
            spin,
            combo: if clears { self.combo } else { 0 },
            back_to_back: clears && difficult && self.back_to_back,
            perfect: clears && perfect,
        };
        *self = match clears {
            true => Self::new(self.combo.saturating_add(1), difficult),
            false => Self::new(0, self.back_to_back),
        };
        clear
    }
}
