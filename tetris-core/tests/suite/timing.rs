//! Gravity, delays, phases and pauses, to the tick.

use tetris_core::{
    Action, ActionError, Button, DropCause, Event, Game, Gravity, Input, Phase, Ratio, Status,
};

use crate::helpers::{basic, corner, eventful_ticks, hold, play, position, start, weightless};

fn progress(game: &Game) -> (Option<Phase>, Ratio) {
    (game.phase(), game.phase_progress())
}

#[test]
fn each_level_takes_a_tick_off_the_fall() {
    for (level, period) in [
        (0, 100),
        (1, 99),
        (50, 50),
        (98, 2),
        (99, 1),
        (100, 1),
        (5000, 1),
    ] {
        let mut game = start(basic(), position("-", "O").lines(2 * level));
        let falls = eventful_ticks(&mut game, Input::NONE, 3 * period);
        assert_eq!(falls, [period, 2 * period, 3 * period], "level {level}");
        assert_eq!(corner(&game), (4, 15));
    }
}

#[test]
fn gravity_counts_from_the_spawn_whatever_the_player_does() {
    let mut game = start(basic(), position("-", "OT"));
    hold(&mut game, Input::NONE, 70);
    play(&mut game, "h");
    hold(&mut game, Input::NONE, 40);
    play(&mut game, "ddlc");
    let cause = DropCause::Gravity;
    assert!(matches!(
        hold(&mut game, Input::NONE, 100)[..],
        [(60, Event::Dropped { cause: found, .. })] if found == cause
    ));
}

#[test]
fn a_piece_spawned_by_a_tick_gets_its_whole_first_row() {
    let mut game = start(basic(), position("-", "OO"));
    assert_eq!(eventful_ticks(&mut game, Button::HardDrop, 150), [1, 101]);
}

#[test]
fn a_grounded_piece_locks_at_its_next_fall() {
    let mut game = start(basic(), position("-", "OO"));
    hold(&mut game, Input::NONE, 1725);
    assert_eq!(progress(&game), (Some(Phase::Falling), Ratio::new(25, 100)));
    assert_eq!(game.landing().unwrap().corner().y(), 0);
    hold(&mut game, Input::NONE, 174);
    assert_eq!(progress(&game), (Some(Phase::Locking), Ratio::new(99, 100)));
    assert!(matches!(
        hold(&mut game, Input::NONE, 1)[..],
        [
            (_, Event::Locked { lines: 0, .. }),
            (_, Event::Spawned { .. })
        ]
    ));
}

#[test]
fn a_piece_that_appears_on_the_stack_does_not_lock_by_its_fall_on_spawn() {
    let instant = basic().gravity(Gravity::Table(vec![Ratio::new(20, 1)]));
    let stack = "....##..../".repeat(18);
    let mut game = start(instant.fall_on_spawn(true), position(&stack, "OO"));
    assert_eq!((game.pieces_locked(), corner(&game)), (0, (4, 18)));
    game.tick(Input::NONE);
    assert_eq!(game.pieces_locked(), 1);
}

#[test]
fn without_gravity_nothing_falls_or_locks() {
    let mut game = start(weightless(), position("-", "O"));
    assert_eq!(hold(&mut game, Input::NONE, 5000), []);
    play(&mut game, &"d".repeat(18));
    assert_eq!(hold(&mut game, Input::NONE, 5000), []);
    assert!(matches!(play(&mut game, "d")[0], Event::Locked { .. }));
}

#[test]
fn fractions_of_a_row_add_up() {
    let gravity = |rows, ticks| basic().gravity(Gravity::Table(vec![Ratio::new(rows, ticks)]));
    let mut game = start(gravity(2, 5), position("-", "O"));
    assert_eq!(eventful_ticks(&mut game, Input::NONE, 10), [3, 5, 8, 10]);

    let mut game = start(gravity(20, 1), position("-", "O"));
    assert_eq!(hold(&mut game, Input::NONE, 1).len(), 1);
    assert_eq!(corner(&game), (4, 0));
}

#[test]
fn rows_stand_through_the_clear_delay_and_the_entry_delay_follows() {
    let rules = basic().line_clear_delay(20).entry_delay(8);
    let mut game = start(rules, position("####..####", "OT"));
    play(&mut game, "h");
    assert_eq!(game.score(), 100);
    assert_eq!(game.check(Action::Left), Err(ActionError::NoPiece));

    assert_eq!(hold(&mut game, Input::NONE, 19), []);
    assert_eq!(progress(&game), (Some(Phase::Clearing), Ratio::new(19, 20)));
    assert!(game.board().full_rows().contains(0));
    assert!(matches!(
        hold(&mut game, Input::NONE, 3)[..],
        [(1, Event::RowsRemoved { .. })]
    ));
    assert_eq!(progress(&game), (Some(Phase::Entering), Ratio::new(2, 8)));
    assert!(matches!(
        hold(&mut game, Input::NONE, 106)[..],
        [(6, Event::Spawned { .. }), (106, Event::Dropped { .. })]
    ));
}

#[test]
fn a_lock_without_lines_waits_only_for_the_entry_delay() {
    let mut game = start(
        basic().line_clear_delay(20).entry_delay(8),
        position("-", "OT"),
    );
    play(&mut game, "h");
    assert_eq!(eventful_ticks(&mut game, Input::NONE, 50), [8]);
}

#[test]
fn a_pause_stops_time_and_refuses_moves() {
    let mut game = start(basic(), position("-", "O"));
    assert_eq!(game.check(Action::Resume), Err(ActionError::NotPaused));
    hold(&mut game, Input::NONE, 30);
    let playing = game.clone();

    game.apply(Action::Pause).unwrap();
    assert_eq!(game.status(), Status::Paused);
    assert_eq!(hold(&mut game, Button::HardDrop, 500), []);
    assert_eq!(game.apply(Action::Left), Err(ActionError::Paused));
    assert!(game.legal_actions().eq([Action::Resume]));

    game.apply(Action::Resume).unwrap();
    assert_eq!(game, playing);
    assert_eq!(eventful_ticks(&mut game, Input::NONE, 100), [70]);
}

#[test]
fn rules_can_forbid_pausing() {
    let mut game = start(basic().allow_pause(false), position("-", "O"));
    assert_eq!(game.apply(Action::Pause), Err(ActionError::PauseNotAllowed));
}
