//! Cheese race, sprint and ultra, and the bot under every preset.

use proptest::prelude::*;
use tetris_core::{Bot, Cell, Driver, Event, Game, Goal, Outcome, Rules, Strength};

use crate::generate;
use crate::helpers::{play, position, start};

fn play_turn(game: &mut Game, strength: Strength) -> Vec<Event> {
    let plan = Bot::new(game, strength)
        .finish()
        .expect("a piece in play has a move");
    plan.actions()
        .flat_map(|action| game.apply(action).unwrap())
        .collect()
}

#[test]
fn cheese_is_refilled_up_to_what_the_goal_needs() {
    for goal in [4, 18, 100] {
        let rules = Rules::cheese().to_builder().goal(Goal::GarbageRows(goal));
        let mut game = Game::new(rules.build().unwrap(), goal.into());
        let rows = |game: &Game| game.board().garbage_rows().len() as u32;
        assert_eq!(rows(&game), goal.min(9));
        let hole = |y| (0..10).position(|x| game.board().get(Cell::new(x, y)).is_none());
        assert!((1..rows(&game) as u8).all(|y| hole(y) != hole(y - 1)));
        while !game.is_over() {
            let (before, lines, dug) = (rows(&game), game.lines(), game.garbage_rows_cleared());
            play_turn(&mut game, Strength::Medium);
            let dug = game.garbage_rows_cleared() - dug;
            let expected = match before - dug {
                _ if game.lines() == lines => 9,
                left if dug > 0 && left < 3 => left + 1,
                left => left,
            };
            assert_eq!(
                rows(&game),
                expected.min(goal - game.garbage_rows_cleared())
            );
        }
        assert_eq!(
            (game.outcome(), game.garbage_rows_cleared()),
            (Some(Outcome::GoalReached), goal)
        );
    }
}

#[test]
fn cheese_never_repeats_the_hole_of_the_floor() {
    for seed in 0..40 {
        let setup = position("#########.", "OO");
        let mut game = Game::with_setup(Rules::cheese(), setup, seed).unwrap();
        play(&mut game, "h");
        assert!(game.board().get(Cell::new(9, 7)).is_some());
    }
}

#[test]
fn cheese_without_a_goal_counts_its_rows_and_reports_no_empty_rise() {
    let rules = Rules::cheese().to_builder().goal(Goal::Off);
    let mut game = start(rules, position(&"####..####/".repeat(9), "OO"));
    let events = play(&mut game, "h");
    assert_eq!(game.garbage_rows_cleared(), 2);
    assert!(
        !events
            .iter()
            .any(|event| matches!(event, Event::GarbageRose { .. }))
    );
}

#[test]
fn only_a_clear_of_garbage_adds_a_row_to_low_cheese() {
    for (stack, rows) in [("####..####/####.#####", 2), ("LLLL..LLLL/####.#####", 1)] {
        let mut game = start(Rules::cheese().to_builder(), position(stack, "OO"));
        play(&mut game, "h");
        assert_eq!((game.lines(), game.board().garbage_rows().len()), (1, rows));
    }
}

#[test]
fn a_driver_finishes_the_races() {
    for rules in [Rules::sprint(), Rules::ultra(), Rules::cheese()] {
        let (mut game, mut driver) = (
            Game::new(rules.clone(), 3),
            Driver::new(Strength::Medium, 8),
        );
        while !game.is_over() {
            game.tick(driver.input(&game));
        }
        assert_eq!(game.outcome(), Some(Outcome::GoalReached));
        assert_eq!(game.ticks() == 7200, rules == Rules::ultra());
        assert!(rules != Rules::sprint() || (40..44).contains(&game.lines()));
    }
}

#[test]
fn a_driver_clears_lines_under_every_preset() {
    let presets = Rules::preset_names().map(|name| Rules::preset(name).unwrap());
    for rules in presets.chain(Rules::tgm().to_builder().start_level(500).build()) {
        let (mut game, mut driver) = (Game::new(rules, 3), Driver::new(Strength::Medium, 3));
        while game.pieces_locked() < 40 && !game.is_over() {
            game.tick(driver.input(&game));
        }
        assert!(game.lines() >= 6, "{game}");
    }
}

proptest! {
    #![proptest_config(generate::config())]

    #[test]
    fn the_bot_plays_legally_under_any_rules(start in generate::rules().prop_flat_map(generate::start)) {
        let mut game = start.game();
        for _ in 0..12 {
            match game.piece() {
                Some(_) => _ = play_turn(&mut game, Strength::Medium),
                None => _ = game.tick(tetris_core::Input::NONE),
            }
        }
    }
}
