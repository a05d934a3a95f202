//! The bot at the controls, in real time.

use tetris_core::{
    Action, Driver, Edit, Event, Game, Gravity, Handling, Input, Match, MatchStatus,
    RotationSystem, Rules, RulesBuilder, Seat, Spin, Status, Strength,
};

use crate::helpers::{basic, guideline, nes, position, start};

fn new_game(rules: RulesBuilder) -> Game {
    Game::new(rules.build().unwrap(), 5)
}

/// Drives until `pieces` have locked, letting `meddle` at the game before each tick.
fn drive(game: &mut Game, driver: &mut Driver, pieces: u64, mut meddle: impl FnMut(&mut Game)) {
    while game.pieces_locked() < pieces {
        meddle(game);
        assert_eq!(game.status(), Status::Playing, "{:?}\n{game}", game.rules());
        assert!(game.ticks() < 1_000 * pieces, "it has stalled");
        game.tick(driver.input(game));
    }
}

#[test]
fn it_plays_under_all_kinds_of_rules() {
    let instant_soft_drop = Handling::new(1, 0).with_soft_drop(0, 0);
    for (rules, pace) in [
        (basic(), 8),
        (basic().start_level(55), 2),
        (nes(), 10),
        (nes().start_level(18), 5),
        (nes().start_level(19), 2),
        (guideline(), 0),
        (guideline().start_level(20), 4),
        (guideline().preview(0), 3),
        (guideline().allow_hard_drop(false), 3),
        (guideline().allow_hard_drop(false).gravity(Gravity::Off), 3),
        (guideline().suggested_handling(instant_soft_drop), 2),
        (guideline().rotation_system(RotationSystem::SrsPlus), 3),
        (guideline().width(16).height(40).hidden_rows(24), 3),
    ] {
        for strength in [Strength::Medium, Strength::Hard] {
            let mut game = new_game(rules.clone());
            drive(&mut game, &mut Driver::new(strength, pace), 60, |_| {});
            let cleared = game.lines() * u32::from(game.rules().width());
            assert!(cleared >= 130, "{:?}\n{game}", game.rules());
        }
    }
}

#[test]
fn it_clears_lines_at_a_row_a_tick_and_does_not_stall_when_it_is_too_slow() {
    for seed in 0..3 {
        let fresh = Game::new(nes().start_level(29).build().unwrap(), seed);
        let mut game = fresh.clone();
        drive(
            &mut game,
            &mut Driver::new(Strength::Medium, 2),
            200,
            |_| {},
        );
        assert!(game.lines() >= 70, "{game}");

        let (mut game, mut slow) = (fresh, Driver::new(Strength::Medium, 30));
        for _ in 0..3000 {
            game.tick(slow.input(&game));
        }
        assert!(game.is_over(), "{game}");
    }
}

#[test]
fn it_keeps_to_its_pace() {
    for pace in [2, 3, 7, 20] {
        let (mut game, mut driver) = (new_game(guideline()), Driver::new(Strength::Hard, pace));
        let (mut held, mut presses) = (Input::NONE, Vec::new());
        while game.pieces_locked() < 30 {
            let input = driver.input(&game);
            if input.buttons().any(|button| !held.contains(button)) {
                presses.push(game.ticks());
            }
            held = input;
            game.tick(input);
        }
        let gaps = presses.windows(2).map(|pair| pair[1] - pair[0]);
        assert_eq!(gaps.min(), Some(pace.into()));
        assert!(presses.len() < 30 * 6);
    }
}

#[test]
fn it_makes_a_t_spin_by_the_buttons() {
    let slot = "###......./##...#####/###.######";
    let mut game = start(guideline().allow_hold(false), position(slot, "TOOLJ"));
    let mut driver = Driver::new(Strength::Expert, 4);
    let mut events = (0..500).flat_map(|_| game.tick(driver.input(&game)));
    let first_lock = events.find_map(|event| match event {
        Event::Locked { lines, spin, .. } => Some((lines, spin)),
        _ => None,
    });
    assert_eq!(first_lock, Some((2, Spin::Full)));
}

#[test]
fn it_plans_again_when_the_piece_is_pushed_or_garbage_comes() {
    let mut game = new_game(guideline());
    drive(
        &mut game,
        &mut Driver::new(Strength::Hard, 3),
        100,
        |game| {
            let hole = (game.ticks() % 7) as u8;
            match game.ticks() % 211 {
                0 => _ = game.edit(Edit::AddGarbage { rows: 1, hole }),
                100 => _ = game.edit(Edit::QueueGarbage(2)),
                tick if tick % 23 == 0 => _ = game.apply(Action::Left),
                _ => {}
            }
        },
    );
    assert!(game.lines() > 40);
}

#[test]
fn its_inputs_do_not_change_with_the_undealt_future() {
    for rules in [basic(), guideline(), guideline().preview(0), nes()] {
        let mut game = new_game(rules);
        let mut drivers = [(); 2].map(|()| Driver::new(Strength::Hard, 2));
        for tick in 0..600 {
            let input = drivers[0].input(&game);
            assert_eq!(drivers[1].input(&game.reseed(tick)), input);
            game.tick(input);
        }
        assert!(game.pieces_locked() > 5);
    }
}

#[test]
fn it_follows_a_game_that_is_rolled_back() {
    let (mut game, mut driver) = (new_game(guideline()), Driver::new(Strength::Expert, 3));
    let mut snapshot = game.clone();
    for frame in 0..2_000 {
        match frame % 17 {
            9 => snapshot = game.clone(),
            16 => game = snapshot.clone(),
            _ => {}
        }
        game.tick(driver.input(&game));
    }
    assert_eq!(game.status(), Status::Playing);

    let (mut calm, mut driver) = (new_game(guideline()), Driver::new(Strength::Expert, 3));
    while calm.ticks() < game.ticks() {
        calm.tick(driver.input(&calm));
    }
    assert!(game.lines() * 4 >= calm.lines() * 3, "{game}\n{calm}");
}

#[test]
fn a_clone_gives_the_same_inputs() {
    let (mut game, mut driver) = (new_game(guideline()), Driver::new(Strength::Expert, 2));
    for ticks in 1..25 {
        let (mut game_copy, mut driver_copy) = (game.clone(), driver.clone());
        for _ in 0..ticks {
            game.tick(driver.input(&game));
            game_copy.tick(driver_copy.input(&game_copy));
        }
        assert_eq!(game, game_copy);
    }
}

#[test]
fn it_waits_out_a_pause_and_takes_on_a_new_game() {
    let (mut game, mut driver) = (new_game(basic()), Driver::new(Strength::Medium, 4));
    let mut unpaused = game.clone();
    drive(&mut unpaused, &mut driver.clone(), 20, |_| {});
    while game.pieces_locked() < 20 {
        game.apply(Action::Pause).unwrap();
        assert_eq!(driver.input(&game), Input::NONE);
        game.apply(Action::Resume).unwrap();
        game.tick(driver.input(&game));
    }
    assert_eq!(game, unpaused);

    let mut game = new_game(nes());
    drive(&mut game, &mut driver, 50, |_| {});
    assert!(game.lines() > 15);
}

#[test]
fn in_a_match_it_beats_a_weaker_bot_from_either_side() {
    for (seed, strong) in (0..).zip(Seat::ALL) {
        let mut versus = Match::new(Rules::guideline(), seed);
        let mut drivers = Seat::ALL.map(|player| {
            let strength = if player == strong {
                Strength::Hard
            } else {
                Strength::Easy
            };
            (player, Driver::new(strength, 5))
        });
        while versus.status() == MatchStatus::Playing && versus.game(strong).ticks() < 20_000 {
            let inputs = drivers
                .each_mut()
                .map(|(player, driver)| driver.input(versus.game(*player)));
            versus.tick(inputs);
        }
        assert_eq!(versus.status(), MatchStatus::Won(strong));
    }
}
