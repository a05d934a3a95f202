//! Faults that players have met in other games of this family.

use stars_core::{
    Action, ActionError, Board, Cell, Event, Game, Levels, Outcome, RulesBuilder, Status,
};

use crate::fixtures::{board, game_with, millis, pairs, pop, popstar, samegame};
use crate::twin::Grid;

fn game(rows: &str) -> Game {
    game_with(pairs(), rows, 1)
}

fn after_pop(rows: &str, x: u8, y: u8) -> Board {
    let mut board = board(rows);
    board.pop(Cell::new(x, y), 2).unwrap();
    board
}

#[test]
fn a_tile_does_not_slide_into_a_gap_in_its_row() {
    assert_eq!(after_pop("AAB/CDE", 0, 1), board("..B/CDE"));
}

#[test]
fn the_clock_of_one_round_does_not_reach_the_next() {
    let mut first = game("AAB/CDE");
    let (rules, setup) = (first.rules().clone(), first.to_setup());
    first.advance(millis(50_000));
    let mut second = Game::with_setup(rules, setup, 1).unwrap();
    first.advance(millis(20_000));
    second.advance(millis(20_000));
    assert_eq!(first.apply(pop(0, 1)), Err(ActionError::GameOver));
    second.apply(pop(0, 1)).unwrap();
    assert_eq!(second.time_left(), Some(millis(40_000)));
}

#[test]
fn a_group_in_the_last_row_or_column_is_found() {
    for (rows, only) in [
        ("ABA/BAB/ACC", [(1, 0), (2, 0)]),
        ("ABA/BAC/ABC", [(2, 0), (2, 1)]),
    ] {
        let game = game(rows);
        assert_eq!(game.board(), &board(rows));
        let groups: Vec<Vec<Cell>> = game.groups().map(|group| group.cells().collect()).collect();
        assert_eq!(groups, [only.map(|(x, y)| Cell::new(x, y))]);
    }
}

#[test]
fn a_cross_loses_all_its_arms() {
    assert_eq!(after_pop("BAB/AAA/CAC", 1, 1), board(".../B.B/C.C"));
    let mut game = game("BAB/AAA/CAC");
    game.apply(pop(1, 1)).unwrap();
    assert_eq!(game.score(), 125);
}

#[test]
fn tiles_land_before_the_board_is_examined() {
    assert_eq!(after_pop("B/A/A/B", 0, 1), board("././B/B"));
    assert_eq!(after_pop("././B/B", 0, 0).tile_count(), 0);
    for seed in 0..50 {
        let events = game_with(pairs(), "B/A/A/B", seed)
            .apply(pop(0, 1))
            .unwrap();
        assert!(
            !events
                .iter()
                .any(|event| matches!(event, Event::Dealt { .. }))
        );
    }
}

#[test]
fn holes_in_the_top_row_are_refilled_when_nothing_falls() {
    let events = game("AAB/CDE").apply(pop(0, 1)).unwrap();
    let moved = events.iter().filter_map(|event| match *event {
        Event::Entered { cell, .. } | Event::Fell { to: cell, .. } => Some(cell),
        _ => None,
    });
    assert_eq!(
        moved.collect::<Vec<_>>(),
        [Cell::new(0, 1), Cell::new(1, 1)]
    );
}

#[test]
fn a_refused_pop_leaves_the_board_the_score_and_the_next_tiles() {
    let (mut tried, mut untouched) = (game("AAB/CDE"), game("AAB/CDE"));
    assert!(matches!(
        tried.apply(pop(2, 1)),
        Err(ActionError::GroupTooSmall { size: 1, .. })
    ));
    assert!(matches!(
        tried.apply(pop(3, 0)),
        Err(ActionError::OffBoard { .. })
    ));
    assert_eq!(tried, untouched);
    assert_eq!(tried.apply(pop(0, 1)), untouched.apply(pop(0, 1)));
}

#[test]
fn a_refill_without_a_move_is_dealt_again_at_once() {
    let mut deals = 0;
    for seed in 0..200 {
        // With two kinds, one refill in eight makes a chequerboard.
        let mut game = game_with(pairs().kinds(2), "AB/AA", seed);
        game.advance(millis(1_000));
        let events = game.apply(pop(0, 0)).unwrap();
        deals += events
            .iter()
            .filter(|event| matches!(event, Event::Dealt { .. }))
            .count();
        assert!(!Grid::of(game.board()).groups(2).is_empty());
        assert_eq!((game.score(), game.time_left()), (45, Some(millis(59_000))));
    }
    assert!(deals > 0);
}

#[test]
fn a_start_without_a_move_is_dealt_again() {
    for seed in 0..200 {
        let game = game_with(pairs(), "AB/BA", seed);
        assert!(!Grid::of(game.board()).groups(2).is_empty());
    }
}

#[test]
fn width_and_height_are_not_confused() {
    assert_eq!(after_pop("ABBA", 1, 0), board("A..A"));
    for (rows, inside, outside) in [
        ("ABBA", pop(1, 0), pop(0, 1)),
        ("B/A/A/B", pop(0, 1), pop(1, 0)),
    ] {
        assert_eq!(game(rows).check(inside), Ok(()));
        assert!(matches!(
            game(rows).check(outside),
            Err(ActionError::OffBoard { .. })
        ));
    }
}

#[cfg(feature = "serde")]
#[test]
fn loading_does_not_revive_a_finished_game() {
    let mut game = game("AAB/CDE");
    game.apply(pop(0, 1)).unwrap();
    let last_move = crate::fixtures::hinted(&game);
    game.advance(millis(60_000));
    let mut loaded: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    assert_eq!(loaded.apply(last_move), Err(ActionError::GameOver));
    assert_eq!((loaded.score(), loaded), (20, game));
}

#[test]
fn groups_in_the_deal_are_not_scored() {
    let game = game("AAB/CDE");
    assert_eq!((game.score(), game.status()), (0, Status::Playing));
    assert_eq!(game.board(), &board("AAB/CDE"));
}

/// The game after these pops, under rules without refills.
fn played(rules: RulesBuilder, rows: &str, moves: &[(u8, u8)]) -> Game {
    let mut game = game_with(rules, rows, 1);
    for &(x, y) in moves {
        game.apply(pop(x, y)).unwrap();
    }
    game
}

#[test]
fn only_wholly_empty_columns_close_and_all_at_once() {
    for (rows, cell, after) in [
        ("AAB/CDE", (0, 1), "..B/CDE"),
        ("BAAC/CAAB", (1, 0), "BC../CB.."),
        ("BAB/AAA/CAC", (1, 1), ".../BB./CC."),
        ("ABBA", (1, 0), "AA.."),
        ("B/A/A/B", (0, 1), "././B/B"),
    ] {
        assert_eq!(played(samegame(), rows, &[cell]).board(), &board(after));
    }
}

#[test]
fn a_game_ends_when_no_group_is_left_and_no_sooner() {
    let end = |rows, moves: &[_]| {
        let game = played(samegame(), rows, moves);
        (game.status(), game.score())
    };
    let [cleared, stuck] = [Outcome::Cleared, Outcome::NoMoves].map(Status::Over);
    assert_eq!(end("AABBA", &[(2, 0), (0, 0)]), (cleared, 1001));
    assert_eq!(end("AABBA", &[(0, 0), (0, 0)]), (stuck, 0));
    assert_eq!(end("AABAA", &[(0, 0)]), (Status::Playing, 0));
    assert_eq!(end("BAB/AAA/CAC", &[(1, 1)]), (Status::Playing, 9));
    assert_eq!(end("B/A/A/B", &[(0, 1), (0, 0)]), (cleared, 1000));
    for rows in ["ABA/BAB/ACC", "ABA/BAC/ABC", "AABAA", "AAB/CDE"] {
        assert_eq!(end(rows, &[]), (Status::Playing, 0));
    }
}

#[test]
fn without_refills_a_start_without_a_move_is_over_at_once() {
    for (rules, score) in [(samegame(), 0), (popstar().levels(Levels::Off), 1680)] {
        let game = played(rules, "AB/BA", &[]);
        assert_eq!(
            (game.status(), game.score()),
            (Status::Over(Outcome::NoMoves), score)
        );
    }
    let game = played(popstar(), "AB/BA", &[]);
    assert_eq!((game.status(), game.score()), (Status::LevelFinished, 1680));
}

#[test]
fn a_shuffle_never_leaves_the_player_stuck() {
    for seed in 0..200 {
        for (min_group, rows) in [(2, "AA/BB"), (5, "AAAAABCDEBCDEBCDEBCDE")] {
            let mut game = game_with(popstar().min_group(min_group), rows, seed);
            game.apply(Action::Shuffle).unwrap();
            assert_eq!(game.status(), Status::Playing);
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn loading_does_not_pay_the_end_bonus_again() {
    for (rules, refusal) in [
        (popstar(), ActionError::LevelFinished),
        (popstar().levels(Levels::Off), ActionError::GameOver),
    ] {
        let mut loaded = crate::saves::through_postcard(&played(rules, "AAB/CDE", &[(0, 1)]));
        assert_eq!(loaded.apply(pop(0, 0)), Err(refusal));
        assert_eq!((loaded.board(), loaded.score()), (&board("..B/CDE"), 1700));
    }
}
