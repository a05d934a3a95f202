//! What a lock is worth, in points and in attack.

use tetris_core::{AttackTable, Scoring, Spin};

/// A lock, with the combo and the chain as they were just before it.
#[derive(Clone, Copy, Debug)]
pub struct Lock {
    pub lines: usize,
    pub spin: Spin,
    pub perfect: bool,
    /// Whether the rules take a perfect clear as difficult.
    pub perfect_is_difficult: bool,
    pub clears_garbage: bool,
    /// The locks in a row that cleared lines.
    pub combo: u32,
    /// The difficult clears since the last other clear.
    pub chain: u32,
}

impl Lock {
    fn is_quad_or_spin(self) -> bool {
        self.lines >= 4 || (self.lines > 0 && self.spin != Spin::None)
    }

    fn is_difficult(self) -> bool {
        self.is_quad_or_spin() || (self.perfect && self.perfect_is_difficult)
    }

    pub fn is_back_to_back(self) -> bool {
        self.is_difficult() && self.chain > 0
    }

    /// The combo and the chain after it.
    pub fn streak(self) -> (u32, u32) {
        match self.lines {
            0 => (0, self.chain),
            _ if self.is_difficult() => (self.combo + 1, self.chain + 1),
            _ => (self.combo + 1, 0),
        }
    }

    fn by_lines<T: Copy + Into<u64>>(self, table: [T; 4]) -> u64 {
        match self.lines {
            0 => 0,
            lines => table[lines.min(4) - 1].into(),
        }
    }

    fn base<T: Copy + Into<u64>>(
        self,
        plain: [T; 4],
        mini: Option<[T; 3]>,
        full: Option<[T; 4]>,
    ) -> u64 {
        match (self.spin, mini, full) {
            (Spin::Mini, Some(table), _) if self.lines < 3 => table[self.lines].into(),
            (Spin::Full, _, Some(table)) if self.lines < 4 => table[self.lines].into(),
            _ => self.by_lines(plain),
        }
    }

    /// Before the level multiplies them.
    pub fn points(self, table: &Scoring) -> u64 {
        let mut points = self.base(
            table.line_points(),
            table.mini_points(),
            table.spin_points(),
        );
        if self.is_back_to_back() {
            let factor = table.back_to_back();
            points = points * u64::from(factor.numerator()) / u64::from(factor.denominator());
        }
        if self.lines > 0 {
            points += u64::from(table.combo_points()) * u64::from(self.combo);
        }
        points
            + match table.back_to_back_perfect_points() {
                _ if !self.perfect => 0,
                Some(points) if self.lines >= 4 && self.is_back_to_back() => points.into(),
                _ => self.by_lines(table.perfect_points()),
            }
    }

    /// The surge, the main attack and that of a perfect clear, after so many `ticks` and before
    /// cancelling. The engine's logarithms are integers; these are floats, as in TETR.IO.
    pub fn attacks(self, table: &AttackTable, ticks: u64) -> [u32; 5] {
        let with_margin = |lines: f64| match table.margin() {
            Some(ramp) => {
                let (step, whole) = (ramp.per_tick().numerator(), ramp.per_tick().denominator());
                let late = ticks.saturating_sub(ramp.after().into()) as f64;
                (lines * (f64::from(whole) + late * f64::from(step)) / f64::from(whole)) as u32
            }
            None => lines as u32,
        };
        let mut main = with_margin(self.main_attack(table));
        if self.clears_garbage && self.is_quad_or_spin() {
            main += u32::from(table.garbage_bonus());
        }
        let perfect = u32::from(self.perfect) * with_margin(table.perfect().into());
        let (main, perfect) = match self.perfect {
            true if table.perfect_replaces() => (perfect, 0),
            _ if table.perfect_separate() => (main, perfect),
            _ => (main + perfect, 0),
        };
        let ends_chain = self.lines > 0 && !self.is_difficult();
        let surge = match table.surge() {
            Some(least) if ends_chain && self.chain >= least.into() => {
                with_margin(f64::from(self.chain) - 1.0)
            }
            _ => 0,
        };
        let third = (surge + 1) / 3;
        [third, third, surge - 2 * third, main, perfect].map(|lines| lines.min(255))
    }

    fn main_attack(self, table: &AttackTable) -> f64 {
        let mut lines = match (self.spin, table.spin_quad()) {
            (Spin::Full, Some(lines)) if self.lines >= 4 => lines.into(),
            _ => self.base(table.plain(), table.mini(), table.spin()) as f64,
        };
        if self.lines == 0 {
            return lines;
        }
        let growth = (1.0 + 0.8 * f64::from(self.chain)).ln();
        lines += f64::from(table.back_to_back())
            * match self.chain {
                _ if !self.is_back_to_back() => 0.0,
                2.. if table.chaining() => (4.0 + 2.0 * growth.floor() + growth) / 3.0,
                _ => 1.0,
            };
        let mut so_far = table.combo().iter().take(self.combo as usize + 1);
        lines += so_far.next_back().map_or(0.0, |&bonus| bonus.into());
        let combo = f64::from(self.combo);
        match self.combo {
            _ if !table.combo_multiplier() => lines,
            ..2 => lines * (1.0 + combo / 4.0),
            _ => (lines * (1.0 + combo / 4.0)).max((1.0 + 1.25 * combo).ln()),
        }
    }
}
