//! The fives, fours and threes that a stone makes, found on all four lines at once and without a
//! branch on the stones.

use super::WinRule;
use crate::board::Windows;

/// What the stone in the middle of its [`Windows`] makes, as bits of those.
pub(super) struct Shape {
    /// The middle of each line on which it wins.
    pub(super) wins: u64,
    /// The middle of each line on which it is part of six or more.
    pub(super) overlines: u64,
    /// The points that would turn a four into a winning run.
    pub(super) four_points: u64,
    /// The points that would turn a three into a straight four.
    pub(super) three_points: u64,
}

impl Shape {
    #[inline]
    pub(super) fn of(windows: &Windows, rule: WinRule) -> Self {
        let (own, empty, opposing) = (windows.own, windows.empty, windows.opposing);
        // The points that have `n` own stones right behind them, and right ahead.
        let (mut behind, mut ahead) = ([!0; 6], [!0; 6]);
        for n in 1..6 {
            behind[n] = behind[n - 1] & own << n;
            ahead[n] = ahead[n - 1] & own >> n;
        }
        // The points that join `stones` into one run, from a point of `before` to one of `after`.
        let joining = |stones: usize, [before, after]: [u64; 2]| {
            any_split(stones, |n, m| {
                behind[n] & ahead[m] & before << (n + 1) & after >> (m + 1)
            })
        };
        let at_least = |stones: usize| any_split(stones, |n, m| behind[n] & ahead[m]);

        let six = at_least(5);
        let mut winning = at_least(4);
        if rule.can_be_blocked() {
            winning &= !joining(4, [opposing; 2]);
        }
        // Neither five of a straight four can be blocked, since the other end stays empty.
        let mut open_ends = [empty; 2];
        if !rule.overline_wins() {
            winning &= !six;
            open_ends = [empty & !(own << 1), empty & !(own >> 1)];
        }

        // A window is too short for a five or a straight four that misses its middle.
        let four_points = winning & empty;
        let with_four = Windows::whole_lines(Windows::lines_with(four_points));
        Self {
            wins: winning & Windows::MIDDLE,
            overlines: six & Windows::MIDDLE,
            four_points,
            three_points: joining(3, open_ends) & empty & !with_four,
        }
    }

    #[inline]
    pub(super) fn has_two_fours(&self) -> bool {
        // The two ends of a straight four are one four.
        let first = self.four_points & self.four_points.wrapping_neg();
        self.four_points & !first & !(first << 5) != 0
    }
}

/// The union of `points` over the ways to split `stones` into some behind and the rest ahead.
#[inline]
fn any_split(stones: usize, points: impl Fn(usize, usize) -> u64) -> u64 {
    (0..=stones).fold(0, |union, n| union | points(n, stones - n))
}

#[inline]
pub(super) fn is_several(bits: u64) -> bool {
    bits & bits.wrapping_sub(1) != 0
}
