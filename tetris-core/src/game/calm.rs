//! Calm ticks, in which time only counts towards the next row. Nearly all ticks are, so a game
//! works out how many are to come, and need not look at its rules in each.

use super::{Game, Stage};

impl Game {
    /// How many of the next ticks are calm, even if the piece shifts in them.
    #[inline]
    pub(super) fn count_calm_ticks(&self) -> u32 {
        let Stage::Active(active) = &self.state.stage else {
            return 0;
        };
        if self.state.paused || active.hang > 0 || self.may_rest(active.placement) {
            return 0;
        }
        let room = self.speed.denominator() - 1 - active.fall;
        let within_row = room.checked_div(self.speed.numerator()).unwrap_or(u32::MAX);
        let steady = self.steady_ticks.saturating_sub(self.ticks());
        steady.min(within_row.into()) as u32
    }

    /// Lets one of the calm ticks pass.
    #[inline]
    pub(super) fn pass_calmly(&mut self) {
        debug_assert!(
            self.calm_ticks <= self.count_calm_ticks(),
            "the game was changed without ending its calm ticks"
        );
        self.calm_ticks -= 1;
        self.state.ticks += 1;
        let gravity = self.speed.numerator();
        self.update_piece(|active| active.fall += gravity);
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Input;
    use crate::game::fixtures::{falling, start, t_at};
    use crate::rules::LockRule;

    #[test]
    fn the_ticks_before_the_next_row_are_calm() {
        let mut game = start(falling(1, 10));
        assert_eq!(game.count_calm_ticks(), 9);
        game.tick(Input::NONE);
        assert_eq!(game.calm_ticks, 8);
        let hanging = start(falling(1, 10).first_piece_delay(5));
        assert_eq!(hanging.count_calm_ticks(), 0);
    }

    #[test]
    fn only_a_lock_delay_near_the_stack_keeps_ticks_from_being_calm() {
        let delayed = start(falling(1, 10));
        assert!(delayed.may_rest(t_at(5, 2)));
        assert!(!delayed.may_rest(t_at(5, 3)));
        let prompt = start(falling(1, 10).lock_rule(LockRule::OnBlockedDrop));
        assert!(!prompt.may_rest(t_at(5, 2)));
    }
}
