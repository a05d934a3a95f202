//! A new piece appears: from the queue or from hold, and with what the buttons ask of it.

use super::{Active, DropCause, Event, Events, Game, Outcome, Stage};
use crate::board::{Piece, Placement};
use crate::rules::BlockOutRule;

impl Game {
    /// Brings in the piece that follows a lock.
    #[inline]
    pub(super) fn spawn_after_lock(&mut self, events: &mut Events) {
        if self.rules.leveling().counts_piece_at(self.level) {
            self.state.piece_levels = self.state.piece_levels.saturating_add(1);
            self.add_score(0, events);
        }
        self.spawn(events);
    }

    /// Brings in the next piece, or the held one when there is no other.
    pub(super) fn spawn(&mut self, events: &mut Events) {
        let next = self.state.supply.next(&self.rules).or_else(|| {
            let held = self.state.held.take()?;
            events.push(Event::HoldChanged { held: None });
            Some(held)
        });
        match next {
            Some(piece) => self.enter(piece, events),
            None => self.end(Outcome::OutOfPieces, events),
        }
    }

    pub(super) fn hold(&mut self, piece: Piece, events: &mut Events) {
        self.state.hold_used = true;
        self.state.controls.disarm_soft_drop(&self.rules);
        events.push(Event::HoldChanged { held: Some(piece) });
        match self.state.held.replace(piece) {
            Some(held) => self.enter(held, events),
            None => self.spawn(events),
        }
    }

    #[inline(always)]
    fn enter(&mut self, piece: Piece, events: &mut Events) {
        let piece = self.rules.entry(piece);
        if !self.handling().is_plain() || self.rules.fall_on_spawn() || !self.board().fits(piece) {
            return self.enter_with_care(piece, events);
        }
        self.state.stage = Stage::Active(Active::new(piece));
        events.push(Event::Spawned { piece });
    }

    #[inline(never)]
    fn enter_with_care(&mut self, mut piece: Placement, events: &mut Events) {
        let (handling, turns_first) = (self.handling(), self.rules.irs_at_entry());
        let turn = self.state.controls.initial_turn(handling, turns_first);
        if let Some(turn) = turn.filter(|_| turns_first) {
            if let Some((turned, 0)) = self.rules.kick(self.board(), piece, turn) {
                piece = turned;
            }
        }
        match self.room_to_enter(piece) {
            Some(free) => piece = free,
            None if self.rules.block_out() == BlockOutRule::AtLock => {}
            None => return self.end(Outcome::BlockOut, events),
        }
        self.state.stage = Stage::Active(Active::new(piece));
        events.push(Event::Spawned { piece });
        if self.state.controls.holds_initially(handling) && self.can_hold() {
            return self.hold(piece.piece(), events);
        }
        if let Some(turn) = turn.filter(|_| !turns_first) {
            piece = self.turn(piece, turn, events);
        }
        self.state.controls.forget_taps();
        self.state.controls.cut_charge(handling);
        if self.rules.fall_on_spawn() {
            let rows = self.count_gravity(self.speed.numerator().into());
            if rows > 0 && self.room_below(piece) > 0 {
                self.lower(piece, rows, DropCause::Gravity, events);
            }
        }
    }

    /// The lowest place, from `piece` up, at which it fits and the rules let it appear.
    fn room_to_enter(&self, piece: Placement) -> Option<Placement> {
        let is_clutch = self.rules.clutch_clears() && self.streak().combo() > 0;
        let most = match is_clutch {
            true => self.board().height() as i8,
            false => self.rules.spawn_retry().into(),
        };
        (0..=most).find_map(|rows| self.board().moved(piece, 0, rows))
    }
}
