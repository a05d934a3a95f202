//! What games and their parts print.

use std::time::Duration;

use stars_core::{Action, Cell, Edit, PowerUp};

use crate::fixtures::{CAUSES, board, game, game_with, pop, popstar, samegame};

#[test]
fn a_game_prints_what_its_rules_count() {
    let mut timed = game("BCD/AAA");
    timed.advance(Duration::from_millis(47_799));
    assert_eq!(timed.to_string(), "score 0, 12.3 s left, playing\nBCD\nAAA");
    timed.apply(Action::Pause).unwrap();
    assert!(timed.to_string().contains("left, paused\n"));

    let mut levels = game_with(popstar().move_limit(5), "AAB", 1);
    levels.apply(pop(0, 0)).unwrap();
    assert_eq!(
        levels.to_string(),
        "score 2000 of 1000, level 1, moves left 4, level finished\nB.."
    );
    let over = game_with(samegame(), "AB", 1);
    assert_eq!(over.to_string(), "score 0, over: no group left\nAB");
}

#[test]
fn an_end_by_the_host_prints_its_cause() {
    let printed = CAUSES.map(|cause| {
        let mut game = game("AAA");
        game.edit(Edit::End(cause)).unwrap();
        game.outcome().unwrap().to_string()
    });
    assert_eq!(printed, ["won", "lost", "time is up", "forfeit"]);
}

#[test]
fn a_refusal_names_its_power_up() {
    let refusal = game("AAA").check(Action::Shuffle).unwrap_err();
    assert_eq!(refusal.to_string(), "no shuffle is in stock");
    assert_eq!(
        format!("{} {}", PowerUp::Remove, PowerUp::Paint),
        "remove paint"
    );
}

#[test]
fn a_failed_assertion_shows_boards_groups_rules_and_the_moves_to_undo() {
    let board = board("A./AB");
    assert_eq!(format!("{board:?}"), "Board(A./AB)");
    let group = board.group_at(Cell::new(0, 0)).unwrap();
    assert_eq!(format!("{group:?}"), "Group(A: 0,0 0,1)");
    let mut game = game_with(samegame(), "AABB", 1);
    game.apply(pop(0, 0)).unwrap();
    assert!(format!("{game:?}").contains("Board(AABB)"));
    assert!(format!("{game:?}").contains("min_group: 2"));
}
