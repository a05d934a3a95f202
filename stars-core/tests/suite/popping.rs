//! One pop of the timed game: its score, its events and its refusals.

use std::error::Error;
use std::time::Duration;

use stars_core::{Action, ActionError, Cell, Event, Game, Rules};

use crate::fixtures::{game, game_with, kind, millis, pairs, pop};

#[test]
fn the_first_program_scores() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Rules::timed(), 7);
    if let Some(cell) = game.hint() {
        game.apply(Action::Pop(cell))?;
    }
    for event in game.advance(Duration::from_millis(16)) {
        println!("{event:?}");
    }
    assert!(game.score() > 0);
    Ok(())
}

#[test]
fn a_game_can_be_kept_anywhere() {
    fn portable<T: Clone + PartialEq + std::fmt::Debug + Send + Sync + 'static>(value: T) -> T {
        std::thread::spawn(move || value).join().unwrap()
    }
    assert_eq!(portable(game("AAAB")), game("AAAB"));
}

#[test]
fn a_group_scores_five_times_its_size_squared() {
    for (rows, points) in [
        ("AAAB", 45),
        ("AAAA", 80),
        ("AAAAA", 125),
        ("AAAAA/AAAAA", 500),
    ] {
        let mut game = game(rows);
        assert_eq!(game.points_at(Cell::new(0, 0)), Some(points));
        game.apply(pop(0, 0)).unwrap();
        assert_eq!(game.score(), points);
    }
}

#[test]
fn any_cell_of_a_group_gives_the_same_pop() {
    let results = [pop(0, 0), pop(1, 0), pop(1, 1)].map(|action| {
        let mut game = game("BAC/AAD");
        (game.apply(action).unwrap(), game)
    });
    assert!(results.iter().all(|result| *result == results[0]));
}

#[test]
fn corners_do_not_join_and_a_pair_needs_the_option() {
    let rows = "ABC/BAC/DAC";
    assert!(matches!(
        game(rows).apply(pop(1, 1)),
        Err(ActionError::GroupTooSmall {
            size: 2,
            min_group: 3,
            ..
        })
    ));
    let mut game = game_with(pairs(), rows, 1);
    game.apply(pop(1, 1)).unwrap();
    assert_eq!(game.score(), 20);
}

#[test]
fn events_tell_each_popped_falling_and_entering_tile() {
    let events = game("CDF/AEF/AAF/BAF").apply(pop(0, 1)).unwrap();
    let told = events.iter().map(|event| match event {
        Event::Popped {
            kind,
            cells,
            points,
            ..
        } => {
            let cells: Vec<String> = cells.iter().map(Cell::to_string).collect();
            format!("{kind} popped at {} for {points}", cells.join(" "))
        }
        Event::TimeAdded { time, .. } => format!("{time:?} added"),
        Event::Fell { from, to, kind, .. } => format!("{kind} fell from {from} to {to}"),
        Event::Entered { cell, from_y, .. } => format!("{cell} entered from {from_y}"),
        other => format!("{other:?}"),
    });
    let expected = [
        "A popped at 0,1 0,2 1,0 1,1 for 80",
        "800ms added",
        "C fell from 0,3 to 0,1",
        "0,2 entered from 4",
        "0,3 entered from 5",
        "E fell from 1,2 to 1,0",
        "D fell from 1,3 to 1,1",
        "1,2 entered from 4",
        "1,3 entered from 5",
    ];
    assert_eq!(told.collect::<Vec<_>>(), expected);
    assert_eq!((events.len(), events.is_empty()), (expected.len(), false));
}

#[test]
fn a_group_made_by_a_fall_does_not_pop_by_itself() {
    let mut game = game("B/B/A/A/A/B");
    game.apply(pop(0, 1)).unwrap();
    assert!(game.advance(millis(1_000)).is_empty());
    assert_eq!(game.score(), 45);
    assert_eq!(game.group_at(Cell::new(0, 0)).unwrap().kind(), kind('B'));
}
