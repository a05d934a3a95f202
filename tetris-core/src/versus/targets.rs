//! Who aims at whom.

use game_support::Deal;

use super::seats::Seats;
use super::state::Match;
use crate::chance::Purpose;
use crate::game::{Event, Events};
use crate::rules::{MAX_PLAYERS, Seat, Targeting};

/// A number for each seat.
type BySeat = [u32; MAX_PLAYERS];

impl Match {
    /// The opponent whom `seat` aims at; `None` once the player's game is over.
    ///
    /// Targets are picked anew on the rules' [`target_interval`](crate::Rules::target_interval),
    /// when one loses, and by [`Action::Target`](crate::Action::Target). `Random` and `Even` also
    /// pick after each attack, and the ways that go by the opponents' fortunes just before it.
    pub fn target(&self, seat: Seat) -> Option<Seat> {
        match self.is_duel() {
            true => (seat.index() < 2 && !self.is_over()).then_some(seat.opponent()),
            false => self.standings.get(seat.index())?.target,
        }
    }

    /// Those who aim at `seat`.
    pub fn attackers(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.seats()
            .filter(move |&other| self.target(other) == Some(seat))
    }

    pub(super) fn playing(&self) -> Seats {
        self.seats()
            .filter(|&seat| !self.game(seat).is_over())
            .collect()
    }

    /// The opponents of `seat` among `seats`.
    pub(super) fn foes(&self, seat: Seat, seats: Seats) -> Seats {
        match self.standing(seat).team {
            None => seats.without(Seats::only(seat)),
            team => seats
                .iter()
                .filter(|other| self.standings[other.index()].team != team)
                .collect(),
        }
    }

    #[inline]
    pub(super) fn aim_on_time(&mut self, events: &mut [Events]) {
        if self
            .ticks()
            .checked_rem(self.rules().target_interval().into())
            == Some(0)
        {
            self.aim(self.playing(), events);
        }
    }

    /// Picks the targets of `seats`, and brings everyone's bonus for attackers up to date.
    pub(super) fn aim(&mut self, seats: Seats, events: &mut [Events]) {
        if self.is_duel() {
            return;
        }
        let (playing, mut attackers, mut dangers) = (self.playing(), [0; MAX_PLAYERS], None);
        for target in self.standings.iter().filter_map(|standing| standing.target) {
            attackers[target.index()] += 1;
        }
        for seat in seats.iter().filter(|&seat| playing.contains(seat)) {
            let old = self.target(seat);
            if let Some(old) = old {
                attackers[old.index()] -= 1;
            }
            let new = self.pick(seat, self.foes(seat, playing), &attackers, &mut dangers);
            let standing = &mut self.standings[seat.index()];
            (standing.target, standing.drawn) = (new, standing.drawn.saturating_add(1));
            if let Some(target) = new {
                attackers[target.index()] += 1;
                if new != old {
                    events[seat.index()].push(Event::TargetChanged { target });
                }
            }
        }
        if let Some(last) = self.rules().attackers_bonus().len().checked_sub(1) {
            for index in playing.iter().map(Seat::index) {
                let lines = self.rules().attackers_bonus()[last.min(attackers[index] as usize)];
                self.games[index].state.bonus_lines = lines;
            }
        }
    }

    fn pick(
        &self,
        seat: Seat,
        foes: Seats,
        attackers: &BySeat,
        dangers: &mut Option<BySeat>,
    ) -> Option<Seat> {
        let own = &self.standings[seat.index()];
        let lot = || -> Deal {
            let count = u64::from(own.drawn) * MAX_PLAYERS as u64 + seat.index() as u64;
            self.game(seat)
                .state
                .supply
                .seed
                .deal(Purpose::Targets, count)
        };
        let any_of = |seats: Seats| seats.nth(lot().below(seats.count()));
        let least = |key: &dyn Fn(usize) -> u32| {
            let least = foes.iter().map(|foe| key(foe.index())).min()?;
            any_of(
                foes.iter()
                    .filter(|foe| key(foe.index()) == least)
                    .collect(),
            )
        };
        let if_foe = |other: Option<Seat>| other.filter(|&other| foes.contains(other));
        let chosen = match self.game(seat).targeting() {
            Targeting::InTurn => foes
                .round_from(own.target.unwrap_or(seat).index() + 1)
                .next(),
            Targeting::Random => None,
            Targeting::Even => least(&|index| attackers[index]),
            Targeting::LeastReceived => least(&|index| self.standings[index].received),
            Targeting::Badges => least(&|index| !u32::from(self.standings[index].points)),
            Targeting::Knockouts => {
                let dangers = dangers.get_or_insert_with(|| self.dangers());
                least(&|index| !dangers[index])
            }
            Targeting::Attackers => {
                let aims_here = |foe: &Seat| self.standings[foe.index()].target == Some(seat);
                any_of(foes.iter().filter(aims_here).collect())
            }
            Targeting::Payback => if_foe(own.last_attacker),
            Targeting::Seat(other) => if_foe(Some(other)),
        };
        chosen.or_else(|| any_of(foes))
    }

    /// How high each stack is, with the garbage that waits for it.
    fn dangers(&self) -> BySeat {
        let mut dangers = [0; MAX_PLAYERS];
        for (danger, game) in dangers.iter_mut().zip(&self.games) {
            *danger = u32::from(game.board().stack_height()) + game.incoming_lines();
        }
        dangers
    }
}
