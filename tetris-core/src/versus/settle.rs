//! What the games of a match do to each other: attacks, knock-outs and the end.

use smallvec::SmallVec;

use super::seats::Seats;
use super::state::Match;
use super::status::winning_score;
use crate::game::{Edit, EndCause, Event, Events};
use crate::rules::{Salvo, Seat, Sharing, Targeting};

/// An attack on its way.
struct Shot {
    from: Seat,
    to: Seat,
    lines: u8,
}

/// In the order of their senders. Those of two players need no heap memory.
type Shots = SmallVec<[Shot; 16]>;

impl Match {
    /// Follows a call in which the `busy` games had events, or the start.
    pub(super) fn settle(&mut self, busy: Seats, events: &mut [Events]) {
        let ended = Seats::from_iter(busy.iter().filter(|&seat| self.game(seat).is_over()));
        if !ended.is_empty() {
            self.follow_ends(ended, events);
        }
        let mut shots = Shots::new();
        for from in busy.iter() {
            let sent = events[from.index()].iter().find_map(|event| match *event {
                Event::Attacked { sent, .. } if sent.total() > 0 => Some(sent),
                _ => None,
            });
            // A player who loses with the same lock sends nothing.
            if let Some(salvo) = sent.filter(|_| !self.game(from).is_over()) {
                self.send(from, salvo, &mut shots, events);
            }
        }
        if !shots.is_empty() {
            self.deliver(&mut shots, events);
        }
    }

    #[cold]
    fn follow_ends(&mut self, ended: Seats, events: &mut [Events]) {
        let has_won = |&seat: &Seat| winning_score(self.game(seat)).is_some();
        let winners = Seats::from_iter(ended.iter().filter(has_won));
        let playing = self.playing();
        let is_contested = playing
            .iter()
            .next()
            .is_some_and(|seat| !self.foes(seat, playing).is_empty());
        if !self.is_duel() {
            for loser in ended.without(winners).iter() {
                self.credit_knockout(loser, events);
                if is_contested && winners.is_empty() {
                    self.standings[loser.index()].place = 1 + playing.count() as u8;
                }
            }
            ended
                .iter()
                .for_each(|seat| self.standings[seat.index()].target = None);
        }
        if is_contested && winners.is_empty() {
            let has_lost_aim =
                |&seat: &Seat| self.target(seat).is_some_and(|aim| ended.contains(aim));
            return self.aim(playing.iter().filter(has_lost_aim).collect(), events);
        }
        for seat in playing.iter() {
            let is_winner = winners.is_empty() || self.foes(seat, winners) != winners;
            let cause = if is_winner {
                EndCause::Won
            } else {
                EndCause::Lost
            };
            let last = self.games[seat.index()].edit(Edit::End(cause));
            events[seat.index()].append(last.unwrap_or_default());
        }
        self.standings
            .iter_mut()
            .for_each(|standing| standing.target = None);
    }

    fn credit_knockout(&mut self, loser: Seat, events: &mut [Events]) {
        let lost = self.standing(loser);
        let Some(victor) = lost.last_attacker else {
            return;
        };
        let standing = &mut self.standings[victor.index()];
        standing.knockouts = standing.knockouts.saturating_add(1);
        standing.points = standing
            .points
            .saturating_add(lost.points)
            .saturating_add(1);
        if !self.game(victor).is_over() {
            let badges = self.badges(victor);
            self.games[victor.index()].state.badges = badges;
            events[victor.index()].push(Event::KnockedOut { loser, badges });
        }
    }

    fn send(&mut self, from: Seat, salvo: Salvo, shots: &mut Shots, events: &mut [Events]) {
        let targeting = self.game(from).targeting();
        let follows_the_field = matches!(
            targeting,
            Targeting::LeastReceived
                | Targeting::Knockouts
                | Targeting::Payback
                | Targeting::Badges
        );
        if follows_the_field {
            self.aim(Seats::only(from), events);
        }
        let Some(target) = self.target(from) else {
            return;
        };
        let (sharing, attackers) = (
            self.rules().sharing(),
            Seats::from_iter(self.attackers(from)),
        );
        let receivers = match sharing {
            Sharing::Divide | Sharing::All => self.foes(from, self.playing()),
            _ if targeting == Targeting::Attackers && !attackers.is_empty() => attackers,
            _ => Seats::only(target),
        };
        let shares = if sharing == Sharing::Divide {
            receivers.count() as u16
        } else {
            1
        };
        for whole in salvo.iter() {
            for (to, rank) in receivers.round_from(target.index()).zip(0..) {
                let lines = (whole / shares + u16::from(rank < whole % shares)) as u8;
                shots.extend((lines > 0).then_some(Shot { from, to, lines }));
            }
        }
        if matches!(targeting, Targeting::Random | Targeting::Even) {
            self.aim(Seats::only(from), events);
        }
    }

    fn deliver(&mut self, shots: &mut [Shot], events: &mut [Events]) {
        if self.rules().garbage().crossing_cancels() {
            cancel_crossing(shots);
        }
        for &Shot { from, to, lines } in shots.iter().filter(|shot| shot.lines > 0) {
            let events = &mut events[to.index()];
            if let Some(standing) = self.standings.get_mut(to.index()) {
                standing.last_attacker = Some(from);
                standing.received = standing.received.saturating_add(lines.into());
                events.push(Event::AttackReceived { from, lines });
            }
            self.games[to.index()].receive(lines, events);
        }
    }
}

fn cancel_crossing(shots: &mut [Shot]) {
    for index in 0..shots.len() {
        let Shot { from, to, .. } = shots[index];
        let sent_by_receiver = shots.partition_point(|shot| shot.from < to)
            ..shots.partition_point(|shot| shot.from <= to);
        for other in sent_by_receiver {
            if shots[other].to == from {
                let lines = shots[index].lines.min(shots[other].lines);
                shots[index].lines -= lines;
                shots[other].lines -= lines;
            }
        }
    }
}
