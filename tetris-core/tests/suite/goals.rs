//! Goals, and options that cannot be played.

use tetris_core::{
    Action, Edit, EndCause, Event, GarbageRule, Goal, Input, LockRule, Outcome, Ratio, RulesError,
    Scoring, Status,
};

use crate::helpers::{guideline, hold, play, position, start};

const REACHED: Status = Status::Over(Outcome::GoalReached);

fn locks_to_reach(goal: Goal) -> Option<u64> {
    let mut game = start(
        guideline().goal(goal),
        position(&["####..####"; 6].join("/"), "OOOO"),
    );
    let reached = |_: &u64| {
        play(&mut game, "h");
        game.status() == REACHED
    };
    (1..=4).find(reached)
}

#[test]
fn a_goal_ends_the_game_at_the_lock_that_reaches_it() {
    assert_eq!(locks_to_reach(Goal::Lines(2)), Some(1));
    assert_eq!(locks_to_reach(Goal::Lines(3)), Some(2));
    assert_eq!(locks_to_reach(Goal::EmptyField), Some(3));
    assert_eq!(locks_to_reach(Goal::Pieces(4)), Some(4));
    assert_eq!(locks_to_reach(Goal::Off), None);
}

#[test]
fn a_time_goal_counts_ticks_of_play() {
    let mut game = start(guideline().goal(Goal::Ticks(100)), position("-", "O"));
    hold(&mut game, Input::NONE, 99);
    game.apply(Action::Pause).unwrap();
    hold(&mut game, Input::NONE, 50);
    game.apply(Action::Resume).unwrap();
    hold(&mut game, Input::NONE, 1);
    assert_eq!((game.status(), game.ticks()), (REACHED, 100));
}

#[test]
fn rows_that_count_as_lines_go_when_the_game_ends_in_their_delay() {
    let rules = guideline().line_clear_delay(30).goal(Goal::Ticks(1));
    let mut game = start(rules, position("#........./###....###", "I"));
    play(&mut game, "h");
    let mut ended = game.clone();
    let by_host = ended.edit(Edit::End(EndCause::Forfeit)).unwrap();
    let by_time = game.tick(Input::NONE);
    for (game, events) in [(game, by_time), (ended, by_host)] {
        assert!(matches!(
            events.iter().as_slice(),
            [Event::RowsRemoved { .. }, Event::GameOver { .. }]
        ));
        assert_eq!((game.lines(), game.board().tile_count()), (1, 1));
    }
}

#[test]
fn options_that_cannot_be_played_are_refused() {
    let garbage = |rule| guideline().garbage(rule);
    for (builder, error) in [
        (guideline().goal(Goal::Lines(0)), RulesError::Goal),
        (
            guideline().lock_rule(LockRule::Delay {
                ticks: 0,
                resets: 1,
            }),
            RulesError::LockRule,
        ),
        (
            guideline().scoring(Scoring::default().with_back_to_back(Ratio::new(1, 0))),
            RulesError::Scoring,
        ),
        (
            guideline().entry_delay_by_row([0; 65]),
            RulesError::EntryDelayByRow,
        ),
        (
            garbage(GarbageRule::default().with_cap(0)),
            RulesError::Garbage,
        ),
        (
            garbage(GarbageRule::default().with_cap(21)),
            RulesError::Garbage,
        ),
        (
            garbage(GarbageRule::default().with_move_within(Ratio::new(0, 0))),
            RulesError::Garbage,
        ),
        (
            garbage(GarbageRule::default().with_move_between(Ratio::new(3, 2))),
            RulesError::Garbage,
        ),
    ] {
        assert_eq!(builder.build(), Err(error));
    }
    let error = guideline().preview(17).build();
    assert!(matches!(
        error,
        Err(RulesError::Preview { preview: 17, .. })
    ));
}
