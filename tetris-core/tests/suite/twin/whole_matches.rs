//! A match and its twin, side by side after every step.

use proptest::test_runner::TestRunner;
use tetris_core::{Action, Button, Event, Input, Match, Rules, Seat, Setup, Sharing, Targeting};

use super::player::Player;
use super::versus::TwinMatch;
use super::whole_games::{fresh, rounds, sample};
use super::{Sight, mixes};
use crate::generate::{self, Step};

const MOST_TICKS: u64 = 500;
const WAYS: [Targeting; 9] = [
    Targeting::InTurn,
    Targeting::Random,
    Targeting::Even,
    Targeting::LeastReceived,
    Targeting::Knockouts,
    Targeting::Attackers,
    Targeting::Payback,
    Targeting::Badges,
    Targeting::Seat(Seat::Second),
];

struct Pair {
    versus: Match,
    twin: TwinMatch,
    events: Vec<Event>,
}

impl Pair {
    /// `teams` has the team of each seat, in rising order.
    fn new(runner: &mut TestRunner, rules: &Rules, teams: &[usize], seed: u64) -> Self {
        let starts = Vec::from_iter(teams.iter().map(|_| fresh(runner, rules, seed)));
        let setups = |team| {
            let members = starts
                .iter()
                .zip(teams)
                .filter(move |&(_, &own)| own == team);
            members.map(|(start, _)| {
                Setup::new()
                    .board(start.board.clone())
                    .handling(start.handling)
            })
        };
        let versus = Match::with_teams(
            rules.clone(),
            (0..=teams[teams.len() - 1]).map(setups),
            seed,
        )
        .unwrap();
        let twin = TwinMatch::new(&starts, teams, &versus);
        Self {
            versus,
            twin,
            events: Vec::new(),
        }
    }

    fn tick(&mut self, inputs: &[Input]) {
        let events = self.versus.tick_all(inputs);
        self.twin.tick(inputs, &self.versus, &events);
        self.compare(&events);
        self.events.extend(events.into_iter().flatten());
    }

    fn run(&mut self, seat: Seat, step: &Step) {
        let events = match step {
            Step::Apply(action) => self.versus.apply(seat, *action).ok(),
            Step::Edit(edit) => self.versus.edit(seat, edit.clone()).ok(),
            Step::Tick(_) => unreachable!("a tick is for all seats"),
        };
        self.twin
            .run(seat.index(), step, &self.versus, events.as_deref());
        // Most steps move one piece, and the next comparison shows any that went wrong.
        let mut all = events.iter().flat_map(|it| it.iter()).flatten();
        if all.any(|event| matches!(event, Event::Locked { .. })) {
            self.compare(&events);
        }
        self.events.extend(events.into_iter().flatten().flatten());
    }

    fn compare(&self, events: &dyn std::fmt::Debug) {
        let versus = &self.versus;
        for (seat, player) in versus.seats().zip(&self.twin.players) {
            assert_eq!(
                Sight::from(versus.game(seat)),
                player.twin.sight(),
                "{seat}: {events:?} in {:?}",
                versus.game(seat)
            );
            if versus.seats().len() > 2 && !versus.is_over() {
                let standing = (
                    versus.place(seat),
                    versus.knockouts(seat),
                    versus.badge_points(seat),
                );
                assert_eq!(
                    standing,
                    (player.place, player.knockouts, player.points),
                    "{seat}: {events:?}"
                );
            }
        }
    }

    fn play_out(&mut self, runner: &mut TestRunner) {
        let seats = Vec::from_iter(self.versus.seats());
        let mut players = Vec::from_iter(seats.iter().map(|_| Player::new(runner.new_rng())));
        while !self.versus.is_over() && self.versus.ticks() < MOST_TICKS {
            // In a volley several players lock in one tick.
            let is_volley = players[0].below(25) == 0;
            let mut inputs = Vec::new();
            for (&seat, player) in seats.iter().zip(&mut players) {
                if player.below(60) == 0 {
                    let way = WAYS[player.below(WAYS.len() as u32) as usize];
                    self.run(seat, &Step::Apply(Action::Target(way)));
                }
                let mut steps = match is_volley || player.below(25) == 0 {
                    true => player.flourish(self.versus.game(seat), 7),
                    false => Vec::new(),
                };
                let drops = is_volley && steps.pop().is_some();
                steps.iter().for_each(|step| self.run(seat, step));
                inputs.push(if drops {
                    Button::HardDrop.into()
                } else {
                    player.input(self.versus.game(seat))
                });
            }
            self.tick(&inputs);
        }
    }
}

#[test]
fn a_match_of_two_equals_its_twin() {
    let mut runner = TestRunner::new(generate::config());
    let (mut crossings, mut finished) = (0, 0);
    for seed in 0..rounds(&runner) as u64 {
        let mixed = [(); 10].map(|()| sample(&mut runner, mixes::rules()));
        for rules in mixes::presets()
            .iter()
            .chain(&mixed)
            .chain(&[Rules::league(), Rules::league()])
        {
            let mut pair = Pair::new(&mut runner, rules, &[0, 1], seed);
            pair.play_out(&mut runner);
            crossings += pair.twin.crossings;
            finished += usize::from(pair.versus.is_over());
        }
    }
    assert!(
        crossings > 0 && finished > 0,
        "{crossings} crossings and {finished} endings"
    );
}

#[test]
fn a_match_of_many_equals_its_twin() {
    let mut runner = TestRunner::new(generate::config());
    let mut events = Vec::new();
    let crowd = Vec::from_iter(0..12);
    for seed in 0..rounds(&runner) as u64 {
        for sharing in [Sharing::Target, Sharing::Divide, Sharing::All] {
            // An attack that is cancelled on its way leaves no sign of the lot that addressed it.
            let garbage = Rules::royale()
                .garbage()
                .clone()
                .with_crossing_cancels(sharing == Sharing::All);
            let rules = Rules::royale()
                .to_builder()
                .sharing(sharing)
                .garbage(garbage)
                .badge_points([1, 2, 4]);
            for teams in [&[0, 1, 2][..], &[0, 0, 1, 1, 2], &crowd] {
                let mut pair = Pair::new(&mut runner, &rules.clone().build().unwrap(), teams, seed);
                pair.play_out(&mut runner);
                events.append(&mut pair.events);
            }
        }
    }
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::KnockedOut { badges: 2.., .. }))
    );
}
