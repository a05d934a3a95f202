//! One round, with rollback: the match as far as everyone's buttons are known, and a guess at the
//! present that is played afresh from there in every frame.

use std::collections::VecDeque;
use std::time::Duration;

use examples::Failure;
use examples::tetris::follower::Follower;
use tetris_core::{Edit, EndCause, Game, Input, Match, Seat, TickClock};

use crate::messages::Row;
use crate::terms::Deal;

const COUNTDOWN: Duration = Duration::from_secs(3);
/// How far to play ahead of the known rows before waiting. It has to cover a round trip.
const MAX_LEAD: Duration = Duration::from_millis(500);
/// A player who is so many ticks further ahead than another sits out one tick in `YIELD_EVERY`.
const TOLERATED_LEAD: usize = 6;
const YIELD_EVERY: u32 = 16;

pub struct Round {
    deal: Deal,
    /// This side's own; `None` for a spectator.
    seat: Option<Seat>,
    rows: Vec<Row>,
    /// The match after `rows`, which nothing takes back.
    known: Match,
    /// They see only the events of `known`, so each of those once.
    followers: Vec<Follower>,
    /// This side's buttons for the ticks after `rows`.
    ahead: VecDeque<Input>,
    guess: Match,
    clock: TickClock,
    countdown: Duration,
    ticks_due: u32,
}

impl Round {
    pub fn new(deal: Deal, seat: Option<u8>) -> Result<Self, Failure> {
        let known = deal.start()?;
        Ok(Self {
            deal,
            seat: seat.and_then(|seat| known.seats().nth(seat.into())),
            rows: Vec::new(),
            followers: known.games().iter().map(Follower::new).collect(),
            ahead: VecDeque::new(),
            guess: known.clone(),
            clock: TickClock::new(known.rules()),
            countdown: COUNTDOWN,
            ticks_due: 0,
            known,
        })
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn known(&self) -> &Match {
        &self.known
    }

    /// The best guess at the present.
    pub fn guess(&self) -> &Match {
        &self.guess
    }

    pub fn followers(&self) -> &[Follower] {
        &self.followers
    }

    pub fn ahead(&self) -> &VecDeque<Input> {
        &self.ahead
    }

    /// What is left of the countdown, if anything.
    pub fn countdown(&self) -> Option<Duration> {
        Some(self.countdown).filter(|left| !left.is_zero() && self.rows.is_empty())
    }

    /// Whether this side stands still until more rows come.
    pub fn is_waiting(&self) -> bool {
        self.ahead.len() as u64 >= self.known.rules().ticks_in(MAX_LEAD)
    }

    /// Plays the next tick for good.
    pub fn confirm(&mut self, row: Row) {
        let seats = Vec::from_iter(self.known.seats());
        for (&seat, _) in seats.iter().zip(&row).filter(|(_, input)| input.is_none()) {
            // Only a game that is over already refuses.
            if let Ok(events) = self.known.edit(seat, Edit::End(EndCause::Forfeit)) {
                let followers = self.followers.iter_mut().zip(events.iter());
                followers.for_each(|(follower, events)| follower.edit(events));
            }
        }
        let inputs = buttons_of(&row, seats.len());
        let events = self.known.tick_all(&inputs);
        for ((follower, events), input) in self.followers.iter_mut().zip(events.iter()).zip(inputs)
        {
            follower.tick(input, events);
        }
        self.ahead.pop_front();
        self.rows.push(row);
    }

    /// Lets time pass, asking `buttons` once for each tick that this side plays. `least_lead` is
    /// the fewest ticks that any player is ahead of the rows.
    pub fn update(
        &mut self,
        elapsed: Duration,
        least_lead: usize,
        buttons: &mut dyn FnMut(&Game) -> Input,
    ) {
        self.followers
            .iter_mut()
            .for_each(|follower| follower.fade(elapsed));
        // Everyone else is guessed to hold what they held last.
        let last = self.rows.last().map_or(&[][..], Vec::as_slice);
        let mut inputs = buttons_of(last, self.followers.len());
        self.guess = self.known.clone();
        let played = elapsed.saturating_sub(self.countdown);
        self.countdown = self.countdown.saturating_sub(elapsed);
        let Some(seat) = self.seat.filter(|_| !self.known.is_over()) else {
            return;
        };
        let mut tick = |guess: &mut Match, own| {
            inputs[seat.index()] = own;
            guess.tick_all(&inputs);
        };
        self.ahead
            .iter()
            .for_each(|&own| tick(&mut self.guess, own));
        for _ in 0..self.clock.advance(played) {
            self.ticks_due += 1;
            let is_early = self.ahead.len() > least_lead.saturating_add(TOLERATED_LEAD);
            if !(self.is_waiting() || (is_early && self.ticks_due % YIELD_EVERY == 0)) {
                let own = buttons(self.guess.game(seat));
                self.ahead.push_back(own);
                tick(&mut self.guess, own);
            }
        }
    }
}

fn buttons_of(row: &[Option<Input>], seats: usize) -> Vec<Input> {
    let held = |seat| row.get(seat).copied().flatten().unwrap_or(Input::NONE);
    (0..seats).map(held).collect()
}
