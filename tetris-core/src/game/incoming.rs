//! What garbage does to a game: attacks in and out, and cheese.

use super::machine::Cleared;
use super::{Event, Events, Game, Holes, Outcome};
use crate::board::{Board, Cell};
use crate::rules::{Clear, Goal, Salvo};

impl Game {
    /// The lines of each attack that waits to rise, oldest first. Up to 16 are kept apart; any
    /// more join the newest, which then travels with them.
    pub fn incoming(&self) -> impl Iterator<Item = u16> {
        self.state.garbage.attacks.iter()
    }

    /// How many lines wait to rise, those that still travel included.
    pub fn incoming_lines(&self) -> u32 {
        self.state.garbage.lines()
    }

    /// For each of the [`incoming`](Self::incoming) attacks, the ticks until it can rise.
    pub fn travel_left(&self) -> impl Iterator<Item = u16> {
        let left = |due: &u32| u64::from(*due).saturating_sub(self.ticks());
        let due = self.state.garbage.due.iter().take(self.incoming().count());
        due.map(move |due| left(due).try_into().unwrap_or(u16::MAX))
    }

    /// How many of the incoming lines cannot rise yet.
    pub fn travelling_lines(&self) -> u32 {
        let attacks = self.incoming().zip(self.travel_left());
        attacks
            .map(|(lines, left)| u32::from(lines) * u32::from(left > 0))
            .sum()
    }

    /// The rows of garbage cleared, under rules with cheese or a [`Goal::GarbageRows`]; else 0.
    #[inline]
    pub fn garbage_rows_cleared(&self) -> u32 {
        self.state.garbage_cleared
    }

    /// Queues an attack of at least one line.
    pub(crate) fn receive(&mut self, lines: u8, events: &mut Events) {
        let (now, travel) = (self.ticks(), self.rules.garbage().travel());
        self.state.garbage.queue(lines, now, travel);
        self.report_incoming(events);
    }

    pub(super) fn report_incoming(&self, events: &mut Events) {
        let lines = self.incoming_lines();
        events.push(Event::IncomingChanged { lines });
    }

    /// Cancels waiting lines by the attacks of `clear`. Returns their lines, and what is left.
    #[inline]
    pub(super) fn strike(&mut self, clear: Clear) -> (u16, Salvo) {
        let salvo = self.rules.attack().salvo(clear, self.ticks());
        let is_opener = self.pieces_locked() <= self.rules.garbage().opener_pieces().into();
        let is_boosted = self.state.bonus_lines | self.state.badges != 0;
        match is_opener || is_boosted || !self.state.garbage.is_empty() {
            true => self.boost_and_cancel(salvo, clear, is_opener),
            false => (salvo.total(), salvo),
        }
    }

    #[inline(never)]
    fn boost_and_cancel(
        &mut self,
        mut salvo: Salvo,
        clear: Clear,
        is_opener: bool,
    ) -> (u16, Salvo) {
        let main = &mut salvo.0[Salvo::MAIN];
        *main = main.saturating_add(self.state.bonus_lines * u8::from(clear.lines() > 0));
        let mut total = 0;
        for lines in salvo.0.iter_mut().filter(|lines| **lines != 0) {
            let boosted = u32::from(*lines) * (4 + u32::from(self.state.badges)) / 4;
            let boosted = boosted.try_into().unwrap_or(u8::MAX);
            total += u16::from(boosted);
            *lines = self.state.garbage.cancel(boosted, is_opener);
        }
        (total, salvo)
    }

    /// Lets queued rows rise, up to the cap. Returns whether the game goes on.
    #[cold]
    pub(super) fn raise_garbage(&mut self, events: &mut Events) -> bool {
        let (rule, state) = (self.rules.garbage(), &mut self.state);
        let (mut holes, mut fits) = (Holes::default(), true);
        while fits && holes.rows < rule.cap() && state.garbage.is_due(state.ticks) {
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

    /// Adds the cheese that is due after a lock. Returns whether the game goes on.
    #[cold]
    pub(super) fn refill_cheese(&mut self, cleared: Cleared, events: &mut Events) -> bool {
        let standing = self.board().garbage_rows().len() as u32;
        let wanted = match cleared {
            Cleared::Nothing => self.rules.cheese_rows().into(),
            Cleared::Cheese => u32::from(self.rules.cheese_min_rows()).min(standing + 1),
            Cleared::Lines => 0,
        };
        let needed = match self.rules.goal() {
            Goal::GarbageRows(rows) => rows.saturating_sub(self.garbage_rows_cleared()),
            _ => u32::MAX,
        };
        let (state, mut holes, mut fits) = (&mut self.state, Holes::default(), true);
        while fits && standing + u32::from(holes.rows) < wanted.min(needed) {
            let hole = (state.garbage).next_cheese_hole(
                floor_hole(&state.board),
                self.rules.width(),
                state.supply.seed,
            );
            holes.push(hole);
            fits = state.board.add_garbage(1, hole) == Ok(false);
        }
        if holes.rows > 0 {
            events.push(Event::GarbageRose { holes });
        }
        if !fits {
            self.end(Outcome::TopOut, events);
        }
        fits
    }
}

/// The hole of the lowest row, if that is garbage.
fn floor_hole(board: &Board) -> Option<u8> {
    let hole = (0..board.width()).find(|&x| board.get(Cell::new(x, 0)).is_none());
    hole.filter(|_| board.garbage_rows().contains(0))
}
