//! Running the clocks.

use core::time::Duration;

use super::clock::Clock;
use super::edit::{Edit, EndCause};
use super::event::{Event, Events};
use super::seat::Seat;
use super::state::Game;

impl Game {
    /// The time that `seat` has left, if the rules have [a clock](crate::Rules::clock).
    #[inline]
    pub fn clock(&self, seat: Seat) -> Option<Clock> {
        Some(self.later.clocks?[seat as usize])
    }

    /// Runs the clock of the [seat to act](Self::seat_to_act), which loses the moment that its time
    /// is gone. How the time is cut into calls does not matter, so a server need only call this
    /// before each action, and when [`Clock::left`] has passed. Without a clock it does nothing.
    ///
    /// ```
    /// use gomoku_core::{Action, Game, Rules, Seat, TimeControl};
    /// use std::time::Duration;
    ///
    /// let blitz: TimeControl = "1min+2s".parse()?;
    /// let mut game = Game::new(Rules::renju().to_builder().clock(blitz).build()?);
    /// game.advance(Duration::from_secs(10));
    /// game.apply(Action::Place("h8".parse()?))?;
    /// assert_eq!(game.clock(Seat::First).map(|clock| clock.left().as_secs()), Some(52));
    ///
    /// game.advance(Duration::from_secs(60));
    /// assert_eq!(game.status().to_string(), "over: black wins on time");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advance(&mut self, elapsed: Duration) -> Events {
        let mut events = Events::default();
        let (Some(seat), Some(clocks)) = (self.seat_to_act(), &mut self.later.clocks) else {
            return events;
        };
        let before = clocks[seat as usize];
        let after = before.after(elapsed);
        clocks[seat as usize] = after;
        if after.main.is_zero() {
            let not_begun = before.periods.saturating_sub(before.main.is_zero().into());
            for periods in (after.periods.max(1)..=not_begun).rev() {
                events.push(Event::PeriodBegan { seat, periods });
            }
        }
        if after.left().is_zero() {
            let ended = self.edit(Edit::End(EndCause::TimeUp { loser: seat }));
            events.append(ended.unwrap_or_default());
        }
        events
    }

    /// After a turn of `seat`: if the other seat is now to act, `seat` has pressed its clock.
    #[inline]
    pub(super) fn press_clock(&mut self, seat: Seat) {
        if let Some((clocks, increment)) = self.clocks_if_turn_left(seat) {
            let clock = &mut clocks[seat as usize];
            clock.main = clock.main.saturating_add(increment);
            clock.spent = Duration::ZERO;
        }
    }

    /// After an undo while the game waited for `seat`. Time that was spent stays spent, but an
    /// increment goes back, as far as that leaves one increment for the move that is now due.
    pub(super) fn release_clock(&mut self, seat: Seat) {
        if let Some((clocks, increment)) = self.clocks_if_turn_left(seat) {
            clocks[seat as usize].spent = Duration::ZERO;
            let main = &mut clocks[seat.opponent() as usize].main;
            *main = main.saturating_sub(increment).max(increment.min(*main));
        }
    }

    #[inline]
    fn clocks_if_turn_left(&mut self, seat: Seat) -> Option<(&mut [Clock; 2], Duration)> {
        let control = self.rules.clock().filter(|_| self.awaited_seat() != seat)?;
        Some((self.later.clocks.as_mut()?, control.increment()))
    }

    /// Whether loaded clocks belong to the rules, and only one that ended the game has run out.
    #[cfg(feature = "serde")]
    pub(crate) fn has_sound_clocks(&self) -> bool {
        let has_lost = |loser| {
            matches!(self.history.last(), Some(super::history::Entry::Edit { edit, with_turn: false, .. })
                if *edit == Edit::End(EndCause::TimeUp { loser }))
        };
        Seat::ALL
            .into_iter()
            .all(|seat| match (self.clock(seat), self.rules.clock()) {
                (Some(clock), Some(control)) => {
                    clock.fits(control) && (!clock.left().is_zero() || has_lost(seat))
                }
                (clock, control) => clock.is_none() && control.is_none(),
            })
    }
}
