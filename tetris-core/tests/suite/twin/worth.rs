//! What a lock is worth, in points and in attack.

use tetris_core::{AttackTable, Scoring, Spin};

/// A lock, with the combo and the chain as they were just before it.
#[derive(Clone, Copy, Debug)]
pub struct Lock {
    pub lines: usize,
    pub spin: Spin,
    pub perfect: bool,
    /// The locks in a row that cleared lines.
    pub combo: u32,
    /// The difficult clears since the last other clear.
    pub chain: u32,
}

impl Lock {
    pub fn is_difficult(self) -> bool {
        self.lines >= 4 || (self.lines > 0 && self.spin != Spin::None)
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

    /// The attacks in their order, before cancelling.
    pub fn attacks(self, table: &AttackTable) -> Vec<u32> {
        let mut lines = self.base(table.plain(), table.mini(), table.spin()) as u32;
        if self.is_back_to_back() {
            lines += u32::from(table.back_to_back());
        }
        if self.lines > 0 {
            let mut so_far = table.combo().iter().take(self.combo as usize + 1);
            lines += so_far.next_back().map_or(0, |&bonus| bonus.into());
        }
        match self.perfect {
            true if table.perfect_replaces() => vec![table.perfect().into()],
            true => vec![lines + u32::from(table.perfect())],
            false => vec![lines],
        }
    }
}
