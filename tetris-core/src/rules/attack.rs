//! Versus play: the lines that a clear sends, and how they rise on the other side.

use alloc::vec::Vec;

use super::{Clear, Ratio, RulesError};
use game_support::Checksum;

/// The most rows that rise after one lock.
pub(crate) const MAX_RISE: u8 = 20;
const MAX_COMBO_STEPS: usize = 64;

game_support::fields! {
    /// How many lines of garbage a clear sends. By default none.
    #[derive(Hash)]
    pub struct AttackTable(off = Self::default()) {
        format_1(7) {
            /// The lines sent for clearing 1, 2, 3 and 4 lines.
            plain, with_plain: [u8; 4] = [0; 4],
            /// The lines sent in their place for a mini spin with 0, 1 and 2 lines.
            mini, with_mini: Option<[u8; 3]> = None,
            /// The lines sent in their place for a full spin with 0, 1, 2 and 3 lines.
            spin, with_spin: Option<[u8; 4]> = None,
            /// The lines added when back-to-back.
            back_to_back, with_back_to_back: u8 = 0,
            /// The lines added to a clear at combo 0, 1, 2 and so on: up to 64 entries, of which the
            /// last holds for all higher.
            combo, with_combo: Vec<u8> = Vec::new(),
            /// The lines added for a perfect clear.
            perfect, with_perfect: u8 = 0,
            /// Whether a perfect clear sends those lines alone, in place of the whole attack.
            perfect_replaces, with_perfect_replaces: bool = false,
        }
        later {}
    }
}

impl AttackTable {
    /// The lines that `clear` sends before any cancelling, up to 255.
    #[inline]
    pub fn lines(&self, clear: Clear) -> u8 {
        if clear.perfect_clear() && self.perfect_replaces {
            return self.perfect;
        }
        let mini = self.mini.as_ref().map(|table| &table[..]);
        let full = self.spin.as_ref().map(|table| &table[..]);
        let combo = self.combo.get(usize::from(clear.combo()));
        let combo = combo.or(self.combo.last()).copied().unwrap_or(0);
        clear
            .look_up(&self.plain, mini, full)
            .saturating_add(u8::from(clear.back_to_back()) * self.back_to_back)
            .saturating_add(u8::from(clear.lines() > 0) * combo)
            .saturating_add(u8::from(clear.perfect_clear()) * self.perfect)
    }

    pub(super) fn check(&self) -> Result<(), RulesError> {
        let valid = self.combo.len() <= MAX_COMBO_STEPS;
        valid.then_some(()).ok_or(RulesError::Attack)
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        sum.add_list(self.plain)
            .add_list(self.mini.into_iter().flatten())
            .add_list(self.spin.into_iter().flatten())
            .add(self.back_to_back)
            .add_list(self.combo.iter().copied())
            .add(self.perfect)
            .add(self.perfect_replaces);
        self.add_later(sum);
    }
}

game_support::fields! {
    /// How queued garbage rises. The default is Cold Clear's: up to 10 rows after a lock that
    /// clears nothing, with a chance of 3 in 10 at each row that the hole moves.
    #[derive(Hash)]
    pub struct GarbageRule {
        format_1(4) {
            /// The most rows that rise after one lock: 1 to 20. The rest stay queued.
            cap, with_cap: u8 = 10,
            /// Whether a clear keeps garbage from rising. If not, it rises once the rows are gone.
            blocking, with_blocking: bool = true,
            /// The chance that the hole moves to another column from one row of an attack to the next.
            move_within, with_move_within: Ratio = Ratio::new(3, 10),
            /// The chance that it moves from one attack to the next.
            move_between, with_move_between: Ratio = Ratio::new(3, 10),
        }
        later {}
    }
}

impl GarbageRule {
    pub(super) fn check(&self) -> Result<(), RulesError> {
        let is_chance = |ratio: Ratio| ratio.numerator().max(1) <= ratio.denominator();
        let valid = (1..=MAX_RISE).contains(&self.cap)
            && is_chance(self.move_within)
            && is_chance(self.move_between);
        valid.then_some(()).ok_or(RulesError::Garbage)
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        sum.add(self.cap).add(self.blocking);
        self.move_within.add_to(sum);
        self.move_between.add_to(sum);
        self.add_later(sum);
    }
}
