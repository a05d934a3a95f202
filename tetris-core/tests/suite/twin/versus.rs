//! A match: twins that trade garbage. Targets are drawn by lot, so the twin takes them from the
//! engine, and checks that the way of targeting allows them.

use std::mem;

use tetris_core::{
    Action, Edit, EndCause, Event, Events, Input, Match, Outcome, Rules, Seat, Sharing, Status,
    Targeting,
};

use super::game::Twin;
use crate::generate::{Start, Step};

pub struct TwinMatch {
    rules: Rules,
    pub players: Vec<Contestant>,
    /// How often attacks met on their way.
    pub crossings: u32,
}

pub struct Contestant {
    pub twin: Twin,
    team: usize,
    targeting: Targeting,
    target: Option<usize>,
    last_attacker: Option<usize>,
    received: u32,
    pub knockouts: u8,
    pub points: u16,
    /// Set for whoever loses before the end.
    pub place: Option<u8>,
}

/// Lines on their way from one seat to another.
type Shipment = (usize, usize, u32);

impl TwinMatch {
    pub fn new(starts: &[Start], teams: &[usize], engine: &Match) -> Self {
        let contestant = |(start, &team): (&Start, _)| Contestant {
            twin: Twin::new(start),
            team,
            targeting: start.rules.targeting(),
            target: None,
            last_attacker: None,
            received: 0,
            knockouts: 0,
            points: 0,
            place: None,
        };
        let mut started = Self {
            rules: starts[0].rules.clone(),
            players: starts.iter().zip(teams).map(contestant).collect(),
            crossings: 0,
        };
        started.settle(engine, &[]);
        started
    }

    /// Plays a tick that brought the `engine` to where it is, and gave `events`.
    pub fn tick(&mut self, inputs: &[Input], engine: &Match, events: &[Events]) {
        for ((player, &input), events) in self.players.iter_mut().zip(inputs).zip(events) {
            player
                .twin
                .run(&Step::Tick(input), events.iter().as_slice());
        }
        self.settle(engine, events);
    }

    /// The same for a step of one seat, which gave no `events` if it was refused.
    pub fn run(&mut self, seat: usize, step: &Step, engine: &Match, events: Option<&[Events]>) {
        let own = events.map_or(&[][..], |events| events[seat].iter().as_slice());
        assert_eq!(
            self.players[seat].twin.run(step, own),
            events.is_some(),
            "{step:?}"
        );
        if let (Step::Apply(Action::Target(way)), Some(_)) = (step, events) {
            self.players[seat].targeting = *way;
        }
        self.settle(engine, events.unwrap_or_default());
    }

    fn playing(&self) -> Vec<usize> {
        let plays = |&seat: &usize| self.players[seat].twin.status() == Status::Playing;
        (0..self.players.len()).filter(plays).collect()
    }

    fn foes(&self, seat: usize) -> Vec<usize> {
        let mut foes = self.playing();
        foes.retain(|&other| self.players[other].team != self.players[seat].team);
        foes
    }

    fn settle(&mut self, engine: &Match, events: &[Events]) {
        let sent = Vec::from_iter(
            self.players
                .iter_mut()
                .map(|it| mem::take(&mut it.twin.sent)),
        );
        self.count_out();
        if self.conclude() {
            return;
        }
        let mut shipments = Vec::new();
        for from in self
            .playing()
            .into_iter()
            .filter(|&from| !sent[from].is_empty())
        {
            shipments.extend(self.address(from, &sent[from], events));
        }
        if self.rules.garbage().crossing_cancels() {
            self.cross(&mut shipments);
        }
        for (from, to, lines) in shipments.into_iter().filter(|&(.., lines)| lines > 0) {
            let receiver = &mut self.players[to];
            receiver.twin.edit(&Edit::QueueGarbage(lines as u8));
            (receiver.last_attacker, receiver.received) = (Some(from), receiver.received + lines);
        }
        self.take_aim(engine);
    }

    /// Gives those who have just lost their place, and their last attackers the credit.
    fn count_out(&mut self) {
        let place = 1 + self.playing().len() as u8;
        let points = Vec::from_iter(self.players.iter().map(|it| it.points));
        for (seat, points) in points.into_iter().enumerate() {
            let loser = &mut self.players[seat];
            let has_lost = matches!(loser.twin.status(), Status::Over(how) if !is_victory(how));
            if has_lost && loser.place.is_none() {
                loser.place = Some(place);
                if let Some(credited) = loser.last_attacker {
                    self.players[credited].knockouts += 1;
                    self.players[credited].points += 1 + points;
                }
            }
        }
    }

    /// Ends the match if a player has reached the goal, or one team is left.
    fn conclude(&mut self) -> bool {
        let has_won =
            |it: &&Contestant| matches!(it.twin.status(), Status::Over(how) if is_victory(how));
        let winner = self
            .players
            .iter()
            .filter(has_won)
            .max_by_key(|it| it.twin.score)
            .map(|it| it.team);
        let playing = self.playing();
        if winner.is_none() && playing.iter().any(|&seat| !self.foes(seat).is_empty()) {
            return false;
        }
        for seat in playing {
            let player = &mut self.players[seat];
            let wins = winner.is_none_or(|team| team == player.team);
            player.twin.edit(&Edit::End(if wins {
                EndCause::Won
            } else {
                EndCause::Lost
            }));
        }
        true
    }

    /// The opponents whom the way of `seat` allows as the target of an attack, in a step that gave
    /// `events`.
    fn candidates(&self, seat: usize, events: &[Events]) -> Vec<usize> {
        let (own, mut foes) = (&self.players[seat], self.foes(seat));
        let has_aimed = |seat: usize, at: usize| {
            let turns_there = |event: &Event| matches!(event, Event::TargetChanged { target, .. } if target.index() == at);
            self.players[seat].target == Some(at) || events[seat].iter().any(turns_there)
        };
        let fortune = |&foe: &usize| match (own.targeting, &self.players[foe]) {
            (Targeting::Knockouts, foe) => i64::from(foe.twin.danger()),
            (Targeting::LeastReceived, foe) => -i64::from(foe.received),
            (Targeting::Badges, foe) => foe.points.into(),
            (Targeting::Attackers, _) => has_aimed(foe, seat).into(),
            (Targeting::Payback, _) => (own.last_attacker == Some(foe)).into(),
            (Targeting::Seat(chosen), _) => (chosen.index() == foe).into(),
            _ => has_aimed(seat, foe).into(),
        };
        let best = foes.iter().map(fortune).max();
        foes.retain(|foe| Some(fortune(foe)) == best);
        foes
    }

    /// Of all that the rules allow, the shipments that come nearest to what the engine delivered.
    fn address(&self, from: usize, attacks: &[u32], events: &[Events]) -> Vec<Shipment> {
        let delivered = |to: usize| -> u32 {
            let lines = events[to].iter().map(|event| match *event {
                Event::AttackReceived {
                    from: sender,
                    lines,
                    ..
                } if sender.index() == from => lines.into(),
                _ => 0,
            });
            lines.sum()
        };
        let (foes, sharing) = (self.foes(from), self.rules.sharing());
        let fights_back = self.players[from].targeting == Targeting::Attackers;
        let candidates = self.candidates(from, events);
        // Attackers who turn to the player or away in this very step may count or not.
        let is_steady = events
            .iter()
            .flatten()
            .all(|event| !matches!(event, Event::TargetChanged { .. }));
        let aims_here = |&&foe: &&usize| self.players[foe].target == Some(from);
        let mut attackers = Vec::from_iter(foes.iter().filter(aims_here).copied());
        if !is_steady {
            attackers = foes
                .iter()
                .copied()
                .filter(|&foe| delivered(foe) > 0)
                .collect();
        }
        let plan = |target: usize| {
            let mut receivers = match sharing {
                Sharing::Target if fights_back && !attackers.is_empty() => attackers.clone(),
                Sharing::Target => vec![target],
                _ => foes.clone(),
            };
            receivers.sort_by_key(|&foe| (foe < target, foe));
            let count = if sharing == Sharing::Divide {
                foes.len() as u32
            } else {
                1
            };
            let share = |lines: u32, rank: u32| lines / count + u32::from(rank < lines % count);
            let to_each = |&lines: &u32| {
                receivers
                    .iter()
                    .zip(0..)
                    .map(move |(&to, rank)| (from, to, share(lines, rank)))
            };
            Vec::from_iter(attacks.iter().flat_map(to_each))
        };
        let misses = |plan: &Vec<Shipment>| {
            let planned = |to| {
                plan.iter()
                    .filter(|it| it.1 == to)
                    .map(|it| it.2)
                    .sum::<u32>()
            };
            foes.iter()
                .map(|&to| planned(to).abs_diff(delivered(to)))
                .sum::<u32>()
        };
        // The lines that an attacker's shares leave over start at the player's own target.
        let own = self.players[from]
            .target
            .filter(|target| fights_back && foes.contains(target));
        own.into_iter()
            .chain(candidates)
            .map(plan)
            .min_by_key(misses)
            .unwrap()
    }

    fn cross(&mut self, shipments: &mut [Shipment]) {
        for first in 0..shipments.len() {
            for second in 0..shipments.len() {
                let ((from, to, lines), (back_from, back_to, back)) =
                    (shipments[first], shipments[second]);
                if (from, to) == (back_to, back_from) && lines.min(back) > 0 {
                    shipments[first].2 -= lines.min(back);
                    shipments[second].2 -= lines.min(back);
                    self.crossings += 1;
                }
            }
        }
    }

    fn take_aim(&mut self, engine: &Match) {
        let playing = self.playing();
        for seat in engine.seats() {
            let (target, index) = (engine.target(seat).map(Seat::index), seat.index());
            let is_sound = match target {
                Some(target) => playing.contains(&index) && self.foes(index).contains(&target),
                None => !playing.contains(&index),
            };
            assert!(is_sound, "{seat} aims at {target:?}");
            self.players[index].target = target;
        }
        for seat in playing.into_iter().filter(|_| engine.seats().len() > 2) {
            let attackers = self
                .players
                .iter()
                .filter(|it| it.target == Some(seat))
                .count();
            let bonus = self
                .rules
                .attackers_bonus()
                .iter()
                .take(attackers + 1)
                .next_back();
            let player = &mut self.players[seat];
            let badges = self
                .rules
                .badge_points()
                .iter()
                .filter(|&&points| points <= player.points);
            player.twin.boost = (
                bonus.map_or(0, |&lines| lines.into()),
                badges.count() as u32,
            );
        }
    }
}

fn is_victory(outcome: Outcome) -> bool {
    matches!(
        outcome,
        Outcome::GoalReached
            | Outcome::Ended {
                cause: EndCause::Won,
                ..
            }
    )
}
