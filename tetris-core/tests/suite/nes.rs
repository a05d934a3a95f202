//! `Rules::nes()`, frame by frame.

use tetris_core::{
    Action, ActionError, Button, Clear, Event, Game, Handling, Input, Move, Outcome, Piece,
    Randomizer, Ratio, Rules, Setup, SetupError, Spin, Status,
};

use crate::helpers::{basic, corner, deals, eventful_ticks, hold, nes, play, position, start};

fn fresh(queue: &str) -> Game {
    start(nes(), position("-", queue))
}

/// The ticks until the next piece appears.
fn delay(game: &mut Game, input: impl Into<Input>) -> u32 {
    let input = input.into();
    let spawned = |_: &u32| {
        game.tick(input);
        game.piece().is_some()
    };
    (1..100).find(spawned).unwrap()
}

#[test]
fn gravity_follows_the_table() {
    let table = [
        (0, 48),
        (1, 43),
        (2, 38),
        (3, 33),
        (4, 28),
        (5, 23),
        (6, 18),
        (7, 13),
        (8, 8),
        (9, 6),
        (10, 5),
        (12, 5),
        (13, 4),
        (15, 4),
        (16, 3),
        (18, 3),
        (19, 2),
        (28, 2),
        (29, 1),
        (255, 1),
    ];
    for (level, frames) in table {
        let mut game = start(nes().start_level(level), position("-", "OO"));
        let first = eventful_ticks(&mut game, Input::NONE, 97 + frames);
        assert_eq!(first, [97, 97 + frames], "the first piece hangs");
        play(&mut game, "Dd");
        delay(&mut game, Input::NONE);
        let second = eventful_ticks(&mut game, Input::NONE, 2 * frames);
        assert_eq!(second, [frames, 2 * frames]);
    }
    assert_eq!(Rules::nes().tick_length(), Ratio::new(10_000, 600_988));
}

#[test]
fn a_tap_of_down_ends_the_hang() {
    let mut game = fresh("O");
    hold(&mut game, Button::SoftDrop, 1);
    assert_eq!(eventful_ticks(&mut game, Input::NONE, 50), [47]);
}

#[test]
fn das_is_16_frames_and_then_6() {
    assert_eq!(
        eventful_ticks(&mut fresh("O"), Button::Left, 60),
        [1, 17, 23, 29]
    );
    let both = Input::from(Button::Left).with(Button::SoftDrop);
    assert!(eventful_ticks(&mut fresh("O"), both, 40).is_empty());
}

#[test]
fn das_is_frozen_in_delays_and_kept_across_pieces() {
    let mut game = fresh("OO");
    hold(&mut game, Button::Left, 11);
    play(&mut game, "Dd");
    // Neither the release nor the new press is seen.
    hold(&mut game, Input::NONE, 2);
    delay(&mut game, Button::Right);
    assert_eq!(eventful_ticks(&mut game, Button::Right, 12), [6, 12]);
}

#[test]
fn a_blocked_shift_charges_das() {
    let mut game = fresh("OO");
    play(&mut game, "llll");
    hold(&mut game, Button::Left, 1);
    play(&mut game, "Dd");
    delay(&mut game, Button::Left);
    assert_eq!(eventful_ticks(&mut game, Button::Left, 7), [1, 7]);
}

#[test]
fn soft_drop_starts_in_the_third_frame_and_needs_a_press_for_each_piece() {
    let mut game = fresh("OO");
    // 18 rows, and the step that locks.
    let steps: Vec<u32> = (0..19).map(|step| 3 + 2 * step).collect();
    assert_eq!(eventful_ticks(&mut game, Button::SoftDrop, 39), steps);
    assert_eq!((game.pieces_locked(), game.score()), (1, 18));
    assert_eq!(delay(&mut game, Button::SoftDrop), 10);
    assert_eq!(eventful_ticks(&mut game, Button::SoftDrop, 50), [48]);
}

#[test]
fn only_the_soft_drop_that_ends_in_the_lock_scores() {
    let mut game = fresh("O");
    hold(&mut game, Button::SoftDrop, 11);
    hold(&mut game, Input::NONE, 1);
    assert_eq!((corner(&game).1, game.score()), (13, 0));
    hold(&mut game, Button::SoftDrop, 29);
    assert_eq!((game.pieces_locked(), game.score()), (1, 13));
}

#[test]
fn the_entry_delay_grows_with_the_row_of_the_pivot() {
    let expected = |pivot| match pivot {
        0..=1 => 10,
        2..=5 => 12,
        6..=9 => 14,
        10..=13 => 16,
        _ => 18,
    };
    for height in 1..16 {
        let rows = vec!["#########."; height].join("/");
        for (piece, turns, above) in [
            ("I", "", 0),
            ("I", "c", 1),
            ("O", "", 1),
            ("S", "c", 1),
            ("T", "", 1),
            ("T", "cc", 0),
        ] {
            let mut game = start(nes(), position(&rows, piece));
            play(&mut game, &format!("{turns}Dd"));
            assert_eq!(
                delay(&mut game, Input::NONE),
                expected(height + above),
                "{piece} {turns} on {height}"
            );
        }
    }
}

#[test]
fn a_line_clear_takes_17_to_20_frames_more() {
    for (lock_tick, frames) in [(0, 20), (1, 19), (2, 18), (3, 17), (4, 20)] {
        let mut game = start(nes(), position("####..####", "O"));
        hold(&mut game, Input::NONE, lock_tick);
        play(&mut game, "Dd");
        let events = hold(&mut game, Input::NONE, 40);
        assert!(
            matches!(
                events[..],
                [(gone, Event::RowsRemoved { .. }), (next, Event::Spawned { .. })]
                    if (gone, next) == (frames, frames + 10)
            ),
            "{events:?}"
        );
    }
}

#[test]
fn levels_step_from_the_start_level_and_points_use_the_new_one() {
    for (from, first) in [
        (0, 10),
        (5, 60),
        (9, 100),
        (15, 100),
        (16, 110),
        (18, 130),
        (19, 140),
    ] {
        let rules = nes().start_level(from).build().unwrap();
        let levels =
            [0, first - 1, first, first + 9, first + 10].map(|lines| rules.level(lines, 0) - from);
        assert_eq!(levels, [0, 0, 1, 1, 2]);
        for (lines, points) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
            assert_eq!(rules.points(Clear::plain(lines), 0, 0), points * (from + 1));
            assert_eq!(
                rules.points(Clear::plain(lines), first - 1, 0),
                points * (from + 2)
            );
        }
    }
    let mut game = start(nes(), position("####..####", "O").score(999_990));
    play(&mut game, "Dd");
    assert_eq!(game.score(), 999_999);
}

#[test]
fn the_game_ends_only_when_a_piece_locks_inside_the_stack() {
    let rows = ["....#....."; 20].join("/");
    let buried = || start(nes(), position(&rows, "O"));
    let mut stays = buried();
    assert_eq!(eventful_ticks(&mut stays, Input::NONE, 200), [97]);
    assert_eq!(stays.status(), Status::Over(Outcome::BlockOut));

    let mut escapes = buried();
    play(&mut escapes, "rDd");
    assert_eq!(
        (escapes.status(), escapes.pieces_locked()),
        (Status::Playing, 1)
    );
}

#[test]
fn there_is_no_hard_drop_hold_or_choice_of_handling() {
    let (mut game, handling) = (fresh("O"), Handling::new(1, 1));
    assert_eq!(
        game.check(Action::HardDrop),
        Err(ActionError::HardDropNotAllowed)
    );
    assert_eq!(game.check(Action::Hold), Err(ActionError::HoldNotAllowed));
    assert_eq!(
        game.check(Action::SetHandling(handling)),
        Err(ActionError::HandlingNotAllowed)
    );
    assert_eq!(
        hold(
            &mut game,
            Input::from(Button::HardDrop).with(Button::Hold),
            5
        ),
        []
    );
    let refusal = |setup| Game::with_setup(Rules::nes(), setup, 0).unwrap_err();
    assert_eq!(
        refusal(Setup::new().handling(handling)),
        SetupError::HandlingNotAllowed
    );
    assert_eq!(
        refusal(Setup::new().hold(Piece::I)),
        SetupError::HoldNotAllowed
    );
}

#[test]
fn the_randomizer_has_the_bias_of_the_cartridge() {
    let rules = basic().randomizer(Randomizer::Nes).build().unwrap();
    let index = |piece: Piece| "TJZOSLI".find(piece.letter()).unwrap();
    let dealt: Vec<_> = deals(Game::new(rules, 1)).take(70_000).map(index).collect();
    let mut counts = [[0_u32; 7]; 7];
    dealt
        .windows(2)
        .for_each(|pair| counts[pair[0]][pair[1]] += 1);
    for (last, id) in [2, 7, 8, 10, 11, 14, 18].into_iter().enumerate() {
        let total = f64::from(counts[last].iter().sum::<u32>());
        for (next, &count) in counts[last].iter().enumerate() {
            // In 32nds: 4 from the first roll, and 1 for each value of the second.
            let second = (0..8).filter(|roll| (roll + id) % 7 == next).count();
            let expected = (4 * usize::from(next != last) + second) as f64;
            assert!(
                (32.0 * f64::from(count) / total - expected).abs() < 0.45,
                "{last} {next}"
            );
        }
    }
}

#[test]
fn a_buried_piece_falls_free_if_there_is_room_one_row_down() {
    let stack = format!("....#.....{}", "/..........".repeat(19));
    let game = start(nes().allow_hard_drop(true), position(&stack, "O"));
    let landing = game.landing().unwrap();
    assert_eq!(landing.corner().y(), 0);
    assert_eq!(
        game.path_to(Move::new(landing, Spin::None)),
        Some(vec![Action::HardDrop])
    );
}

#[test]
fn a_buried_piece_that_can_step_free_is_not_placed_in_the_stack() {
    let game = start(nes(), position(&"....#...../".repeat(20), "O"));
    let stay = Action::Place(Move::new(game.piece().unwrap(), Spin::None));
    assert_eq!(game.check(stay), Err(ActionError::Unreachable));
}

#[test]
fn soft_drop_takes_the_place_of_gravity() {
    let mut game = start(nes().start_level(19), position("-", "O"));
    assert_eq!(
        eventful_ticks(&mut game, Button::SoftDrop, 9),
        [2, 3, 5, 7, 9]
    );
    assert_eq!(corner(&game), (4, 13));
}

#[test]
fn soft_drop_keeps_its_ways_without_any_delay() {
    let rules = nes().entry_delay(0).entry_delay_by_row([]);
    let handling = Handling::new(16, 6).with_soft_drop(0, 2);
    let scoring = Rules::nes().scoring().clone().with_soft_drop_points(3);
    let mut game = start(
        rules.suggested_handling(handling).scoring(scoring),
        position("-", "OO"),
    );
    game.tick(Button::SoftDrop.into());
    assert_eq!(corner(&game), (4, 17));
    hold(&mut game, Button::SoftDrop, 60);
    assert_eq!(
        (game.pieces_locked(), corner(&game), game.score()),
        (1, (4, 18), 18 * 3)
    );
}

#[test]
fn down_ends_the_hang_even_with_a_direction_held() {
    let mut game = fresh("O");
    game.tick(Input::from(Button::SoftDrop).with(Button::Left));
    assert_eq!(eventful_ticks(&mut game, Input::NONE, 50), [47]);
}

#[test]
fn the_first_level_comes_as_the_cartridge_compares_its_digits() {
    for start in 0..=255_u32 {
        let rules = nes().start_level(start).build().unwrap();
        let mut level = start;
        for tens in 1..150 {
            assert_eq!(rules.level(10 * tens - 1, 0), level, "from {start}");
            level += u32::from(level < u32::from_str_radix(&tens.to_string(), 16).unwrap());
            assert_eq!(rules.level(10 * tens, 0), level, "from {start}");
        }
    }
    assert_eq!(nes().start_level(29).build().unwrap().level(200, 0), 30);
}
