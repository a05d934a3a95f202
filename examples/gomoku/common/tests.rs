//! The table, on a clock that the tests move.

use std::cell::Cell;
use std::time::Duration;

use gomoku_core::{Action, ActionError, Event, Game, Opening, Point, Rules, Seat, Strength};

use super::{Opponent, Table, Thought};

const LIMIT: Duration = Duration::from_secs(1);

thread_local!(static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) });

/// Time passes with every look, so that a slice of thinking ends.
fn clock() -> Duration {
    NOW.replace(NOW.get() + Duration::from_millis(5))
}

fn table(rules: Rules, seat: Seat, strength: Strength) -> Table {
    Table::new(
        Game::new(rules),
        Some(Opponent { seat, strength }),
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
fn every_opening_fits_every_preset() {
    for name in Rules::preset_names() {
        for opening in Opening::all() {
            let rules = Rules::preset(name).unwrap().to_builder().opening(opening);
            assert_eq!(rules.build().map(|rules| rules.opening()), Ok(opening));
        }
    }
}
