//! The threes and fours that a stone makes on one line.

use super::WinRule;
use crate::board::Window;

/// What the stone in the middle of a window makes. Points are bits of that window.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub(super) wins: bool,
    /// The run has six or more stones.
    pub(super) overline: bool,
    pub(super) fours: u8,
    /// The points that would turn a four into a winning run.
    pub(super) four_points: u32,
    /// The points that would turn a three into a straight four.
    pub(super) three_points: u32,
}

impl Shape {
    #[inline]
    pub(super) fn of(window: &Window, rule: WinRule) -> Self {
        let mut shape = Self::default();
        let without_lowest = |bits: u32| bits & bits.wrapping_sub(1);
        if without_lowest(without_lowest(window.own)) == 0 {
            return shape;
        }
        let run = window.run();
        if run.len >= 5 {
            shape.wins = rule.accepts(window);
            shape.overline = run.len > 5;
            return shape;
        }
        // Only a stone at an end of the run makes it longer.
        for end in [run.before, run.after] {
            if window.empty & end == 0 {
                continue;
            }
            let longer = window.with(end);
            if rule.accepts(&longer) {
                shape.four_points |= end;
                // The two ends of a straight four are one four.
                shape.fours = if run.len == 4 { 1 } else { shape.fours + 1 };
            } else if is_straight_four(&longer, rule) {
                shape.three_points |= end;
            }
        }
        if shape.fours > 0 {
            shape.three_points = 0;
        }
        shape
    }
}

/// Whether the run has four stones and wins at either end. Neither five can be blocked, since the
/// other end stays empty.
#[inline]
fn is_straight_four(window: &Window, rule: WinRule) -> bool {
    let run = window.run();
    let beyond = run.before >> 1 | run.after << 1;
    run.len == 4
        && run.ends() & !window.empty == 0
        && (rule.overline_wins() || window.own & beyond == 0)
}
