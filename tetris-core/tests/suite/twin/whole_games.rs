//! The engine and its twin, side by side after every step.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use tetris_core::{AfterQueue, Edit, Event, Game, Input, Rules, Spin};

use super::game::Twin;
use super::player::Player;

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
        let sent = events.iter().flatten().flat_map(|event| match *event {
            Event::Attacked { sent, .. } => sent.iter().map(u32::from).collect(),
            _ => Vec::new(),
        });
        assert_eq!(
            (
                events.is_some(),
                &Vec::from_iter(sent),
                Sight::from(&self.game)
            ),
            (accepted, &self.twin.sent, self.twin.sight()),
            "{step:?} gave {events:?} in {before:?}"
        );
        self.events.extend(events.into_iter().flatten());
    }
}

fn assert_equals_twin(start: &Start, steps: &[Step]) {
    let mut pair = Pair::new(start);
    steps.iter().for_each(|step| pair.run(step));
}

pub fn sample<S: Strategy>(runner: &mut TestRunner, strategy: S) -> S::Value {
    strategy.new_tree(runner).unwrap().current()
}

/// How often to do what is done once by default; `PROPTEST_CASES` raises it.
pub fn rounds(runner: &TestRunner) -> usize {
    runner.config().cases.div_ceil(256) as usize
}

/// An ordinary start, with any handling.
pub fn fresh(runner: &mut TestRunner, rules: &Rules, seed: u64) -> Start {
    Start {
        board: Game::new(rules.clone(), seed).board().clone(),
        seed,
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
    for _ in 0..100 {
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
    for seed in 0..rounds(&runner) as u64 {
        let mixed = [(); 30].map(|()| sample(&mut runner, mixes::rules()));
        for rules in mixes::presets().iter().chain(&mixed) {
            let start = fresh(&mut runner, rules, seed);
            events.extend(play_out(&start, Player::new(runner.new_rng())));
        }
    }
    let attacks =
        |event: &Event| matches!(event, Event::Attacked { sent, .. } if sent.iter().count() >= 3);
    assert!(events.iter().any(attacks), "no surge");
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
        Event::Locked {
            perfect_clear: true,
            ..
        },
        Event::Locked {
            garbage_rows: 1..,
            ..
        },
        Event::GradeChanged { .. },
        Event::HoldChanged { .. },
        Event::GarbageRose { .. },
        Event::GameOver { .. }
    );
}

#[test]
fn a_grand_master_equals_the_twin() {
    let mut runner = TestRunner::new(generate::config());
    let start = fresh(&mut runner, &Rules::tgm(), 7);
    let (mut pair, mut player) = (Pair::new(&start), Player::new(runner.new_rng()));
    while !pair.game.is_over() {
        match pair.game.piece() {
            Some(_) => player
                .flourish(&pair.game, 10)
                .iter()
                .for_each(|step| pair.run(step)),
            None => pair.run(&Step::Tick(Input::NONE)),
        }
    }
    assert_eq!(
        (pair.game.level(), pair.twin.sight().grade),
        (999, Some("GM".into()))
    );
}

#[test]
fn a_cheese_race_starts_with_nine_rows_whose_holes_move() {
    for seed in 0..50 {
        let grid = Sight::from(&Game::new(Rules::cheese(), seed)).grid;
        let holes = Vec::from_iter((0..9).map(|y| grid.hole_in(y).unwrap()));
        assert!(grid.stack_height() == 9 && holes.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
