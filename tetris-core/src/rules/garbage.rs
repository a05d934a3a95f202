//! How the lines of an attack travel, are cancelled and rise.

use super::{Ratio, RulesError};
use game_support::Checksum;

/// The most rows that rise after one lock.
pub(crate) const MAX_RISE: u8 = 20;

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
            /// The chance that the hole moves to another column from one row of an attack to the next:
            /// the messiness.
            move_within, with_move_within: Ratio = Ratio::new(3, 10),
            /// The chance that it moves from one attack to the next.
            move_between, with_move_between: Ratio = Ratio::new(3, 10),
        }
        later {
            /// The ticks before an attack can rise. It can be cancelled from the start.
            travel, with_travel: u16 = 0,
            /// The opener phase: for so many locks an attack cancels twice its lines, as long as
            /// at least as many wait as the player has sent.
            opener_pieces, with_opener_pieces: u16 = 0,
            /// Whether attacks that two players send each other in one tick cancel each other.
            crossing_cancels, with_crossing_cancels: bool = false,
        }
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
