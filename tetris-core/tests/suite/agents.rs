//! What an agent is told: the moves that keys reach, and always one.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use tetris_core::RotationSystem::{Basic, Nes, Srs, SrsPlus};
use tetris_core::{
    Action, ActionError, Button, Driver, Event, Game, Gravity, Handling, Input, LockRule, Move,
    Outcome, Ratio, Strength,
};

use crate::generate;
use crate::helpers::{basic, guideline, hold, nes, play, position, start};

/// Every lock that some sequence of ticks brings about, found by trying them all.
fn locks_by_keys(start: &Game) -> BTreeSet<Move> {
    let shifts = [None, Some(Button::Left), Some(Button::Right)];
    let turns = [
        None,
        Some(Button::RotateClockwise),
        Some(Button::RotateAnticlockwise),
        Some(Button::RotateHalf).filter(|_| start.rules().rotation_system() == SrsPlus),
    ];
    let inputs =
        shifts.map(|shift| turns.map(|turn| Input::from_iter(shift.into_iter().chain(turn))));
    let inputs = HashSet::<_>::from_iter(inputs.into_iter().flatten());
    let (mut locks, mut seen, mut games) = (BTreeSet::new(), HashSet::new(), vec![start.clone()]);
    while let Some(game) = games.pop() {
        for &input in &inputs {
            let mut next = game.clone();
            locks.extend(
                next.tick(input)
                    .into_iter()
                    .filter_map(|event| match event {
                        Event::Locked { piece, spin, .. } => Some(Move::new(piece, spin)),
                        _ => None,
                    }),
            );
            let Some(piece) = next.piece().filter(|_| next.pieces_locked() == 0) else {
                continue;
            };
            let timers = (next.phase_progress(), next.lock_resets_left());
            if seen.insert((piece, piece.orientation(), next.spin(), timers, input)) {
                games.push(next);
            }
        }
    }
    locks
}

#[test]
fn the_moves_are_the_locks_that_keys_bring_about() {
    let nes_at = |level| nes().start_level(level).first_piece_delay(0);
    let brief = LockRule::Delay {
        ticks: 3,
        resets: 2,
    };
    let at_20g = guideline().start_level(20).lock_rule(brief);
    let wall = ".#########/".repeat(16);
    let caves = "...#....../##.#...###/#......#.#/##.##..#.#";
    let stilts = ".......###/".repeat(3) + &"........../".repeat(9) + "#.......##";
    let mut ruled_out = 0;
    for rules in [nes_at(29), nes_at(19), at_20g] {
        for (stack, piece) in [(&wall[..], "I"), (caves, "T"), (caves, "L"), (&stilts, "S")] {
            let game = start(rules.clone(), position(stack, piece));
            let moves = BTreeSet::from_iter(game.moves());
            assert_eq!(moves, locks_by_keys(&game), "{game}");
            for one in game
                .rules()
                .moves(game.board(), game.piece().unwrap().piece())
            {
                let verdict = (!moves.contains(&one)).then_some(ActionError::Unreachable);
                assert_eq!(game.path_to(one).is_none(), verdict.is_some());
                assert_eq!(game.check(Action::Place(one)).err(), verdict);
                ruled_out += usize::from(!moves.contains(&one));
            }
        }
    }
    assert!(ruled_out > 20);
    let game = start(nes_at(29), position(&wall, "I"));
    assert!(
        game.moves()
            .iter()
            .all(|one| one.placement().corner().y() > 0)
    );
}

#[test]
fn keys_reach_the_listed_moves_where_one_tick_decides() {
    let at_once = LockRule::OnBlockedDrop;
    let delay = |ticks, resets| LockRule::Delay { ticks, resets };
    #[rustfmt::skip]
    let cases = [
        // Tucks and spins under a low stack.
        (8, 16, Srs, (1, 3), at_once, "L", "#.##...#/...#.#../.......#/.....#.."),
        (8, 13, Srs, (1, 7), delay(1, 0), "T", "#.#...../.....#../###.##.."),
        (9, 7, Basic, (1, 4), at_once, "L", "..#.#..../..#.....#/....#...."),
        (7, 6, Srs, (20, 1), at_once, "T", "-"),
        // A place is reached again with more time or more resets left.
        (10, 9, SrsPlus, (1, 2), at_once, "L", "#.##.#.#.#/..###.#.##/.#.#.#..##/.#.#####../####.#####/######.###"),
        (7, 6, SrsPlus, (1, 4), delay(3, 2), "I", "#.#...#/.#....."),
        (8, 8, Nes, (20, 1), delay(3, 3), "Z", ".......#/.......#/.......#/.......#"),
        (10, 6, Srs, (20, 1), delay(2, 0), "T", "-"),
        // A kick changes which rows take a tick more, so the quickest way to a place is not the best.
        (8, 17, Basic, (2, 5), at_once, "Z", "...#..#./##....../........"),
        (7, 6, SrsPlus, (3, 7), at_once, "T", ".#.#..#/....#../....#../##...##/..#...."),
        // Even slow gravity can call for a shift and a turn in one tick.
        (6, 8, Basic, (1, 4), delay(1, 1), "J", "...##./#...../#..#../......"),
    ];
    for (width, height, system, (rows, ticks), lock, piece, stack) in cases {
        let field = guideline().width(width).height(height).hidden_rows(2);
        let pace = field.gravity(Gravity::Table(vec![Ratio::new(rows, ticks)]));
        let rules = pace.rotation_system(system).lock_rule(lock).lock_out(false);
        let game = start(rules, position(stack, piece));
        assert_eq!(
            BTreeSet::from_iter(game.moves()),
            locks_by_keys(&game),
            "{game}"
        );
    }
}

#[test]
fn a_long_fall_decides_which_of_the_last_rows_take_two_ticks_and_which_three() {
    let lock = LockRule::Delay {
        ticks: 3,
        resets: 0,
    };
    let field = guideline().width(6).rotation_system(Nes).lock_rule(lock);
    for (height, speed, hang, ticks) in [
        (20, Ratio::new(2, 5), 0, 0),
        (20, Ratio::new(2, 5), 3, 0),
        (20, Ratio::new(2, 5), 0, 3),
        (16, Ratio::new(2, 5), 1, 0),
        (24, Ratio::new(102, 255), 0, 1),
        (21, Ratio::new(3, 7), 3, 0),
    ] {
        let rules = field.clone().height(height).first_piece_delay(hang);
        let rules = rules.gravity(Gravity::Table(vec![speed]));
        let mut game = start(rules, position("#.#..#/#...../#....#/##....", "O"));
        hold(&mut game, Input::NONE, ticks);
        assert_eq!(
            BTreeSet::from_iter(game.moves()),
            locks_by_keys(&game),
            "{game}"
        );
    }
}

#[test]
fn gravity_rules_nothing_out_from_twice_the_width_and_eight_ticks_a_row() {
    for (ticks, moves) in [(27, 3), (28, 9)] {
        let mut game = start(
            basic().gravity(Gravity::Linear { ticks, step: 0 }),
            position("-", "O"),
        );
        play(&mut game, "D");
        hold(&mut game, Input::NONE, ticks - 1);
        assert_eq!(game.moves().len(), moves);
    }
}

#[test]
fn the_lock_that_ends_an_nes_game_is_a_move() {
    let mut game = start(nes(), position(&"#########./".repeat(20), "T"));
    let moves = Vec::from_iter(game.moves());
    assert_eq!(game.path_to(moves[0]), Some(vec![Action::SoftDrop]));
    let plan = tetris_core::Bot::new(&game, Strength::Hard)
        .finish()
        .unwrap();
    assert_eq!(Vec::from_iter(plan.target()), moves);
    game.apply(Action::Place(moves[0])).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::BlockOut));
}

#[test]
fn the_locked_piece_equals_its_move_whichever_way_it_faces() {
    let mut game = start(guideline(), position("-", "S"));
    let moves = Vec::from_iter(game.moves().iter().map(Move::placement));
    let is_listed =
        |event: &Event| matches!(event, Event::Locked { piece, .. } if moves.contains(piece));
    let mut east = game.clone();
    play(&mut game, "a");
    play(&mut east, "cl");
    assert!(east.piece() == game.piece() && east != game);
    assert!(play(&mut game, "h").iter().any(is_listed));
}

#[test]
fn a_driver_plays_at_a_thousand_ticks_a_second_without_hard_drop() {
    let rules = guideline()
        .tick_length(Ratio::new(1, 1000))
        .gravity(Gravity::Linear {
            ticks: 1000,
            step: 0,
        })
        .lock_rule(LockRule::Delay {
            ticks: 1500,
            resets: 15,
        })
        .suggested_handling(Handling::new(150, 80));
    for hard_drop in [true, false] {
        let mut game = Game::new(rules.clone().allow_hard_drop(hard_drop).build().unwrap(), 2);
        let mut driver = Driver::new(Strength::Medium, 2).with_ticks_per_press(300);
        while game.pieces_locked() < 30 {
            assert!(!game.is_over() && game.ticks() < 200_000, "{game}");
            game.tick(driver.input(&game));
        }
        assert!(game.lines() >= 9, "{game}");
    }
}

proptest! {
    #![proptest_config(generate::config())]

    #[test]
    fn a_piece_in_play_has_moves_and_each_can_be_played((start, steps) in generate::games(generate::rules())) {
        let mut game = start.game();
        for step in steps.iter().take(40) {
            step.run(&mut game);
        }
        let moves = game.moves();
        let can_move = game.piece().is_some() && game.status() == tetris_core::Status::Playing;
        prop_assert_eq!(!moves.is_empty(), can_move);
        for one in moves.iter().step_by(7) {
            prop_assert_eq!(game.check(Action::Place(one)), Ok(()));
            prop_assert!(game.path_to(one).is_some());
        }
        if game.apply(Action::Pause).is_ok() {
            prop_assert!(game.moves().is_empty() && moves.iter().all(|one| game.path_to(one).is_none()));
        }
    }
}
