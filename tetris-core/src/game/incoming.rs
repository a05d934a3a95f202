//! What waiting garbage does to a game.

use super::{Event, Events, Game, Holes, Outcome};

impl Game {
    /// The lines of each attack that waits to rise, oldest first. Up to 16 are kept apart; any
    /// more join the newest.
    pub fn incoming(&self) -> impl Iterator<Item = u16> {
        self.state.garbage.attacks.iter()
    }

    /// How many lines wait to rise.
    pub fn incoming_lines(&self) -> u32 {
        self.incoming().map(u32::from).sum()
    }

    pub(super) fn report_incoming(&self, events: &mut Events) {
        let lines = self.incoming_lines();
        events.push(Event::IncomingChanged { lines });
    }

    /// Lets queued rows rise, up to the cap. Returns whether the game goes on.
    #[cold]
    pub(super) fn raise_garbage(&mut self, events: &mut Events) -> bool {
        let (rule, state) = (self.rules.garbage(), &mut self.state);
        let (mut holes, mut fits) = (Holes::default(), true);
        while fits && holes.rows < rule.cap() && !state.garbage.is_empty() {
            let hole = state
                .garbage
                .next_hole(rule, self.rules.width(), state.supply.seed);
            holes.push(hole);
            fits = state.board.add_garbage(1, hole) == Ok(false);
        }
        events.push(Event::GarbageRose { holes });
        self.report_incoming(events);
        if !fits {
            self.end(Outcome::TopOut, events);
        }
        fits
    }
}
