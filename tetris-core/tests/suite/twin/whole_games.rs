//! The engine and its twin, side by side after every step.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use tetris_core::{AfterQueue, Edit, Event, Game, Match, Rules, Seat, Setup, Spin};

use super::game::{MOST_PIECES, Twin};
use super::player::Player;
use super::versus::TwinMatch;
use super::{Sight, mixes};
use crate::generate::{self, HEIGHTS, Start, Step, WIDTHS};
use crate::helpers::basic;

struct Pair {
    game: Game,
    twin: Twin,
    events: Vec<Event>,
}

impl Pair {
    fn new(start: &Start) -> Self {
        let (game, twin) = (start.game(), Twin::new(start));
        assert_eq!(Sight::from(&game), twin.sight(), "at the start");
        let events = Vec::new();
        Self { game, twin, events }
    }

    fn run(&mut self, step: &Step) {
        let before = self.game.clone();
        let events = step.run(&mut self.game);
        let accepted = self.twin.run(step, events.as_deref().unwrap_or_default());
        let sent = events.iter().flatten().map(|event| match *event {
            Event::Locked { attack, .. } => u32::from(attack),
            _ => 0,
        });
        assert_eq!(
            (events.is_some(), sent.sum::<u32>(), Sight::from(&self.game)),
            (accepted, self.twin.sent.iter().sum(), self.twin.sight()),
            "{step:?} gave {events:?} in {before:?}"
        );
        self.events.extend(events.into_iter().flatten());
    }
}

fn assert_equals_twin(start: &Start, steps: &[Step]) {
    let mut pair = Pair::new(start);
    steps.iter().for_each(|step| pair.run(step));
}

fn sample<S: Strategy>(runner: &mut TestRunner, strategy: S) -> S::Value {
    strategy.new_tree(runner).unwrap().current()
}

/// How often to do what is done once by default; `PROPTEST_CASES` raises it.
fn rounds(runner: &TestRunner) -> usize {
    runner.config().cases.div_ceil(256) as usize
}

/// An ordinary start, with any handling.
fn fresh(runner: &mut TestRunner, rules: &Rules) -> Start {
    Start {
        board: rules.empty_board(),
        queue: Vec::new(),
        after_queue: AfterQueue::Continue,
        score: 0,
        lines: 0,
        ..sample(runner, mixes::start(rules.clone()))
    }
}

/// Plays to the end, or for long, under fire. Returns the events.
fn play_out(start: &Start, mut player: Player) -> Vec<Event> {
    let mut pair = Pair::new(start);
    let luck = player.below(11);
    for _ in 0..MOST_PIECES / 2 {
        if player.below(12) == 0 {
            pair.run(&Step::Edit(Edit::QueueGarbage(1 + player.below(5) as u8)));
        }
        let locked = pair.game.pieces_locked();
        if player.below(4) > 0 {
            let steps = player.flourish(&pair.game, luck);
            steps.iter().for_each(|step| pair.run(step));
        }
        for _ in 0..300 {
            let is_next = pair.game.pieces_locked() > locked && pair.game.piece().is_some();
            if is_next || pair.game.is_over() {
                break;
            }
            pair.run(&Step::Tick(player.input(&pair.game)));
        }
    }
    pair.events
}

proptest! {
    #![proptest_config(generate::config())]

    #[test]
    fn a_game_equals_its_twin_under_any_mix((start, steps) in mixes::games(mixes::rules())) {
        assert_equals_twin(&start, &steps);
    }

    #[test]
    fn a_game_equals_its_twin_under_any_preset((start, steps) in mixes::games(mixes::preset())) {
        assert_equals_twin(&start, &steps);
    }
}

#[test]
fn a_game_equals_its_twin_on_every_size() {
    let mut runner = TestRunner::new(generate::config());
    let sizes = WIDTHS.flat_map(|width| HEIGHTS.map(move |height| (width, height)));
    let games_played = sizes.clone().count() * rounds(&runner);
    for (width, height) in sizes.cycle().take(games_played) {
        let rules = basic().width(width).height(height).build().unwrap();
        let (start, steps) = sample(&mut runner, mixes::games(Just(rules)));
        assert_equals_twin(&start, &steps);
    }
}

#[test]
fn a_long_game_equals_its_twin() {
    let mut runner = TestRunner::new(generate::config());
    let mut events = Vec::new();
    for _ in 0..4 * rounds(&runner) {
        let presets = mixes::PRESETS.map(|name| Rules::preset(name).unwrap());
        let mixed = [(); 4].map(|()| sample(&mut runner, mixes::rules()));
        for rules in presets.iter().chain(&mixed) {
            let start = fresh(&mut runner, rules);
            events.extend(play_out(&start, Player::new(runner.new_rng())));
        }
    }
    // The comparison would hold idly if the games never got this far.
    macro_rules! assert_seen {
        ($($event:pat),*) => {$(
            let count = events.iter().filter(|event| matches!(event, $event)).count();
            assert!(count > 0, "no {}", stringify!($event));
        )*};
    }
    assert_seen!(
        Event::Locked {
            spin: Spin::Mini,
            lines: 1..,
            ..
        },
        Event::Locked {
            spin: Spin::Full,
            lines: 1..,
            ..
        },
        Event::Locked {
            back_to_back: true,
            ..
        },
        Event::Locked { combo: 3.., .. },
        Event::HoldChanged { .. },
        Event::GarbageRose { .. },
        Event::GameOver { .. }
    );
}

fn setup(start: &Start) -> Setup {
    Setup::new().handling(start.handling)
}

#[test]
fn a_match_equals_its_twin() {
    let mut runner = TestRunner::new(generate::config());
    let (mut risen, mut finished) = (0, 0);
    for name in mixes::PRESETS.repeat(2 * rounds(&runner)) {
        let rules = Rules::preset(name).unwrap();
        let seed = sample(&mut runner, any::<u64>());
        let starts = [(); 2].map(|()| Start {
            seed,
            ..fresh(&mut runner, &rules)
        });
        let mut players = [(); 2].map(|()| Player::new(runner.new_rng()));
        let mut versus = Match::with_setups(rules, starts.each_ref().map(setup), seed).unwrap();
        let mut twin = TwinMatch::new(&starts);
        let is_long = |game: &Game| game.pieces_locked() as usize > MOST_PIECES / 2;
        while !versus.is_over()
            && versus.ticks() < 2000
            && !Seat::ALL.iter().any(|&seat| is_long(versus.game(seat)))
        {
            let seat = Seat::ALL[players[0].below(2) as usize];
            if players[0].below(6) == 0 {
                for step in players[seat as usize].flourish(versus.game(seat), 3) {
                    let events = match &step {
                        Step::Apply(action) => versus.apply(seat, *action).ok(),
                        Step::Edit(edit) => versus.edit(seat, edit.clone()).ok(),
                        Step::Tick(_) => unreachable!(),
                    };
                    twin.run(
                        seat as usize,
                        &step,
                        events.as_ref().map(|events| &events[..]),
                    );
                }
            }
            let inputs = Seat::ALL.map(|seat| players[seat as usize].input(versus.game(seat)));
            let events = versus.tick(inputs);
            twin.tick(&inputs, &events);
            for seat in Seat::ALL {
                let (game, twin) = (versus.game(seat), &twin.twins[seat as usize]);
                assert_eq!(
                    Sight::from(game),
                    twin.sight(),
                    "{name}, {seat}: {events:?}"
                );
            }
            let rose = |event: &&Event| matches!(event, Event::GarbageRose { .. });
            risen += events.iter().flatten().filter(rose).count();
        }
        finished += usize::from(versus.is_over());
    }
    assert!(
        risen > 0 && finished > 0,
        "{risen} rises and {finished} endings"
    );
}
