//! The table, on a clock that the tests move.

use std::cell::Cell;
use std::time::Duration;

use gomoku_core::bot::Threats;
use gomoku_core::{Action, ActionError, Event, Game, Opening, Point, Rules, Seat, Strength};

use super::{Goal, Opponent, Puzzles, Table, Thought, words};

const LIMIT: Duration = Duration::from_secs(1);

thread_local!(static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) });

/// Time passes with every look, so that a slice of thinking ends.
fn clock() -> Duration {
    NOW.replace(NOW.get() + Duration::from_millis(5))
}

fn table(rules: Rules, seat: Seat, strength: Strength) -> Table {
    Table::new(
        Game::new(rules),
        Some(Opponent {
            seat,
            strength,
            seed: 0,
        }),
        LIMIT,
        clock,
    )
}

fn wait_for_bot(table: &mut Table) {
    while table.waits_for_bot() {
        table.think().unwrap();
    }
}

#[test]
fn an_undo_takes_back_the_reply_too_but_not_the_bots_first_move() {
    let mut table = table(Rules::renju(), Seat::First, Strength::Easy);
    wait_for_bot(&mut table);
    let before = table.game().clone();
    table.act(Action::Place(Point::new(0, 0))).unwrap();
    wait_for_bot(&mut table);

    let events = table.act(Action::Undo).unwrap();
    assert!(matches!(
        events[..],
        [Event::TakenBack { .. }, Event::TakenBack { .. }]
    ));
    assert_eq!(table.check(Action::Undo), Err(ActionError::NothingToUndo));
    assert_eq!(table.act(Action::Undo), Err(ActionError::NothingToUndo));
    assert_eq!(table.game(), &before);
}

#[test]
fn a_pause_does_not_use_up_the_time_to_think() {
    let mut table = table(Rules::freestyle(), Seat::Second, Strength::Expert);
    table.act(Action::Place(Point::new(7, 7))).unwrap();
    table.think().unwrap();
    NOW.set(NOW.get() + 60 * LIMIT);
    let resumed = NOW.get();
    assert!(matches!(table.think(), Ok(Thought::Nothing)));
    wait_for_bot(&mut table);
    assert!((LIMIT / 2..LIMIT).contains(&(NOW.get() - resumed)));
}

#[test]
fn the_clock_waits_for_the_first_move_and_a_stall_and_the_bot_keeps_within_it() {
    let rules = Rules::freestyle().to_builder().clock("1s".parse().ok());
    let mut table = table(rules.build().unwrap(), Seat::Second, Strength::Expert);
    let left = |table: &Table, seat| table.game().clock(seat).unwrap().left().as_millis();
    table.advance(LIMIT);
    assert_eq!(left(&table, Seat::First), 1000);
    table.act(Action::Place(Point::new(7, 7))).unwrap();
    while table.waits_for_bot() {
        let before = NOW.get();
        table.think().unwrap();
        if table.waits_for_bot() {
            table.advance(NOW.get() - before);
        }
    }
    assert!(left(&table, Seat::Second) > 900);
    table.advance(3600 * LIMIT);
    assert_eq!(left(&table, Seat::First), 800);
}

#[test]
fn the_same_moves_meet_other_replies_in_the_next_game() {
    let rules = Rules::freestyle();
    let mut table = table(rules.clone(), Seat::Second, Strength::Medium);
    let replies = std::collections::HashSet::<_>::from_iter((0..6).map(|_| {
        table.start_next(&rules);
        table.act(Action::Place(Point::new(7, 7))).unwrap();
        wait_for_bot(&mut table);
        table.game().last_move()
    }));
    assert!(replies.len() > 1, "{replies:?}");
}

#[test]
fn hints_solve_a_puzzle_and_idle_moves_do_not() {
    let (rules, goal) = (
        Rules::renju(),
        Goal {
            threats: Threats::Vcf,
            moves: 3,
        },
    );
    let puzzles = Puzzles::new(rules.clone(), goal, 1, clock).unwrap();
    let (mut table, mut boards) = (Table::with_puzzles(puzzles, LIMIT / 10, clock), Vec::new());
    for follows_hints in [true, false] {
        table.start_next(&rules);
        wait_for_bot(&mut table);
        boards.push(table.game().board().clone());
        for _ in 0..goal.moves {
            table.ask_for_hint();
            let action = match table.think().unwrap() {
                Thought::Advised(action) if follows_hints => Some(action),
                _ => table
                    .game()
                    .legal_actions()
                    .find(|action| matches!(action, Action::Place(_))),
            };
            action
                .into_iter()
                .for_each(|action| drop(table.act(action).unwrap()));
            wait_for_bot(&mut table);
        }
        let remark = words::remark(&table, None);
        assert!(
            remark.starts_with(if follows_hints {
                "solved"
            } else {
                "not solved"
            }),
            "{remark}"
        );
    }
    assert_ne!(boards[0], boards[1]);
}

#[test]
fn every_opening_fits_every_preset() {
    for name in Rules::preset_names() {
        for opening in Opening::all() {
            let rules = Rules::preset(name).unwrap().to_builder().opening(opening);
            assert_eq!(rules.build().map(|rules| rules.opening()), Ok(opening));
        }
    }
}
