//! Lines, points and levels.

use tetris_core::{Button, Event, Game, Input, Leveling, Rules, RulesBuilder, Scoring};

use crate::helpers::{basic, hold, play, position, stack, start};

/// A game in which a hard drop clears `lines`.
fn well(rules: RulesBuilder, lines: usize, lines_so_far: u32, score: u64) -> Game {
    let rows = vec!["####.#####"; lines].join("/");
    start(
        rules,
        position(&rows, "IO").lines(lines_so_far).score(score),
    )
}

#[test]
fn one_to_four_lines_pay_the_same_at_every_level() {
    for (lines, points) in [(1, 100), (2, 200), (3, 400), (4, 800)] {
        for lines_so_far in [0, 40] {
            let mut game = well(basic(), lines, lines_so_far, 0);
            play(&mut game, "h");
            assert_eq!(
                (game.score(), game.lines()),
                (points, lines_so_far + lines as u32)
            );
        }
    }
}

#[test]
fn a_clear_is_reported_in_order() {
    assert!(matches!(
        play(&mut well(basic(), 2, 0, 50), "h")[..],
        [
            Event::Dropped { .. },
            Event::Locked {
                lines: 2,
                points: 200,
                ..
            },
            Event::Attacked { lines: 1, .. },
            Event::ScoreChanged { score: 250, .. },
            Event::LevelChanged { level: 1, .. },
            Event::RowsRemoved { .. },
            Event::Spawned { .. },
        ]
    ));
}

#[test]
fn rows_apart_clear_together() {
    let rows = "####.#####/#........./####.#####/.#........";
    let mut game = start(basic(), position(rows, "IO"));
    play(&mut game, "h");
    assert_eq!(game.score(), 200);
    assert_eq!(stack(game.board()), "#...#...../.#..#.....");
}

#[test]
fn drops_score_nothing() {
    let mut game = start(basic(), position("-", "O"));
    play(&mut game, "dddh");
    assert_eq!(game.score(), 0);
}

#[test]
fn the_score_stops_at_its_cap() {
    let mut game = well(basic(), 4, 0, 999_500);
    play(&mut game, "h");
    assert_eq!(game.score(), 999_999);
}

#[test]
fn a_chosen_table_pays() {
    let mut game = well(
        basic().scoring(Scoring::new([1, 2, 3, 5000])),
        4,
        0,
        999_000,
    );
    play(&mut game, "h");
    assert_eq!(game.score(), 1_004_000);
}

#[test]
fn a_level_is_two_lines() {
    for (lines_so_far, lines, level) in [(0, 1, 0), (1, 1, 1), (0, 3, 1), (3, 4, 3)] {
        let mut game = well(basic(), lines, lines_so_far, 0);
        play(&mut game, "h");
        assert_eq!(game.level(), level);
    }
}

#[test]
fn a_level_can_be_so_many_points() {
    for (score, level) in [(199, 0), (200, 1), (900, 3)] {
        let mut game = well(basic().leveling(Leveling::Points(300)), 1, 50, score);
        play(&mut game, "h");
        assert_eq!(game.level(), level);
    }
}

#[test]
fn any_press_breaks_a_soft_drop_that_pays_at_the_lock_but_waiting_does_not() {
    let both_ways = Input::from(Button::Left).with(Button::Right);
    for (input, points) in [
        (Input::NONE, 18),
        (Button::Hold.into(), 15),
        (both_ways, 15),
    ] {
        let mut game = start(
            basic().scoring(Rules::nes().scoring().clone()),
            position("-", "OO"),
        );
        play(&mut game, "ddd");
        hold(&mut game, Input::NONE, 1);
        hold(&mut game, input, 1);
        play(&mut game, "Dd");
        assert_eq!(game.score(), points);
    }
}
