//! Properties of whole games, driven by generated actions and edits.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use gomoku_core::game::Entry;
use gomoku_core::{Action, ActionError, Board, Color, Event, Game, Outcome, Seat};

use crate::generate::{Input, on_every_size, script};
use crate::twin::{Grid, all_points};
use crate::twin_game::{State, Twin};

#[test]
fn games_equal_the_slow_twin() {
    let endings = RefCell::new(HashSet::new());
    on_every_size(script, |(mut game, inputs)| {
        let mut twin = Twin::starting_like(&game);
        for input in inputs {
            assert_eq!(
                input.feed(&mut game).is_some(),
                twin.feed(input.clone()),
                "{input:?}"
            );
            assert_eq!(State::of(&game), twin.state);
        }
        if let Some(outcome) = game.outcome() {
            let fives = Color::ALL.map(|color| twin.winning_stones(color));
            let expected: BTreeSet<_> = fives.into_iter().flatten().collect();
            if matches!(outcome, Outcome::Five { .. }) {
                assert_eq!(expected, outcome.winning_stones().iter().collect());
            }
            endings.borrow_mut().insert(discriminant(&outcome));
        }
    });
    assert!(
        endings.borrow().len() > 4,
        "the generated games hardly ever end"
    );
}

#[test]
fn check_agrees_with_apply_and_a_refusal_changes_nothing() {
    on_every_size(script, |(mut game, inputs)| {
        for input in inputs {
            let before = game.clone();
            let accepted = match input {
                Input::Act(None, action) => {
                    assert_eq!(before.check(action), game.apply(action).map(drop));
                    before.check(action).is_ok()
                }
                Input::Act(Some(seat), action) => {
                    assert_eq!(
                        before.check_as(seat, action),
                        game.apply_as(seat, action).map(drop)
                    );
                    before.check_as(seat, action).is_ok()
                }
                Input::Edit(edit) => game.edit(edit).is_ok(),
                Input::ActWith(action, edits) => game.apply_with(action, edits).is_ok(),
            };
            assert_eq!(game != before, accepted);
            assert_eq!(game.checksum() != before.checksum(), accepted);
        }
    });
}

#[test]
fn legal_actions_are_those_that_apply_accepts() {
    on_every_size(script, |(mut game, inputs)| {
        // Half of the games stop early, where an opening may be under way.
        let count = if inputs.len() % 2 == 0 {
            inputs.len()
        } else {
            inputs.len() / 8
        };
        for input in &inputs[..count] {
            input.feed(&mut game);
        }
        let points = || all_points(game.rules().size() + 1);
        let actions: Vec<_> = (points().map(Action::Place))
            .chain(points().map(Action::Offer))
            .chain((0..12).map(Action::Declare))
            .chain(Color::ALL.map(Action::Choose))
            .chain([Action::Defer, Action::Pass, Action::Undo, Action::Resign])
            .chain([Action::AskUndo, Action::AcceptUndo, Action::DeclineUndo])
            .collect();
        let accepted = |seat| {
            let works =
                |&action: &Action| Input::Act(seat, action).feed(&mut game.clone()).is_some();
            actions.iter().copied().filter(works).collect::<Vec<_>>()
        };
        assert_eq!(game.legal_actions().collect::<Vec<_>>(), accepted(None));
        for seat in Seat::ALL {
            assert_eq!(
                game.legal_actions_as(seat).collect::<Vec<_>>(),
                accepted(Some(seat))
            );
        }
    });
}

#[test]
fn events_alone_keep_a_copy_of_the_board_and_the_result() {
    on_every_size(script, |(mut game, inputs)| {
        let (mut grid, mut result) = (Grid::of(game.board()), game.outcome());
        let mut copy = game.board().clone();
        for input in inputs {
            for event in input.feed(&mut game).unwrap_or_default() {
                event.apply_to(&mut copy).unwrap();
                let mut small = Board::new(5).unwrap();
                if event.apply_to(&mut small).is_err() {
                    assert_eq!(small, Board::new(5).unwrap());
                }
                let mut change = |point, before, after| {
                    assert_eq!(grid.stones.get(&point).copied(), before);
                    grid.set(point, after);
                };
                match event {
                    Event::Placed { point, color, .. } => change(point, None, Some(color)),
                    Event::TakenBack { point, color, .. } => change(point, Some(color), None),
                    Event::StoneSet {
                        point,
                        before,
                        after,
                        ..
                    } => change(point, before, after),
                    Event::GameOver { outcome, .. } => assert_eq!(result.replace(outcome), None),
                    Event::Reopened => assert!(result.take().is_some()),
                    Event::Passed { .. } | Event::Decided { .. } | Event::Retracted { .. } => {}
                    Event::UndoAsked { .. }
                    | Event::UndoAccepted { .. }
                    | Event::UndoDeclined { .. } => {}
                    _ => panic!("unknown event {event:?}"),
                }
            }
            assert_eq!(Grid::of(game.board()), grid);
            assert_eq!(game.board(), &copy);
            assert_eq!(game.outcome(), result);
        }
    });
}

#[test]
fn undo_restores_the_whole_game() {
    on_every_size(script, |(mut game, inputs)| {
        for input in inputs {
            let before = rebuilt(&game);
            let accepted = input.feed(&mut game).is_some();
            if accepted && game.rules().allow_undo() && input.is_turn() {
                let mut undone = game.clone();
                undone.apply(Action::Undo).unwrap();
                assert_eq!(undone, before);
            }
        }
    });
}

#[test]
fn the_undo_count_is_what_it_takes_to_undo_a_turn_of_the_seat() {
    on_every_size(script, |(mut game, inputs)| {
        for input in inputs {
            input.feed(&mut game);
            for seat in Seat::ALL {
                let (mut trial, mut count) = (game.clone(), 1);
                let expected = loop {
                    if trial.check_as(seat, Action::Undo) == Err(ActionError::UndoNeedsConsent) {
                        break Ok(count);
                    }
                    match trial.apply(Action::Undo) {
                        Ok(_) => count += 1,
                        Err(refusal) => break Err(refusal),
                    }
                };
                assert_eq!(game.undo_count(seat), expected);
            }
        }
    });
}

/// The game from its start and its history alone, which leaves out a request for a takeback.
fn rebuilt(game: &Game) -> Game {
    let mut inputs = Vec::new();
    for entry in game.history().iter().cloned() {
        let input = match entry {
            Entry::Place { seat, point, .. } => Input::Act(Some(seat), Action::Place(point)),
            Entry::Resign { seat, .. } => Input::Act(Some(seat), Action::Resign),
            Entry::Edit {
                edit,
                with_turn: false,
                ..
            } => Input::Edit(edit),
            Entry::Edit { edit, .. } => match inputs.pop().unwrap() {
                Input::Act(_, action) => Input::ActWith(action, vec![edit]),
                Input::ActWith(action, edits) => {
                    Input::ActWith(action, [edits, vec![edit]].concat())
                }
                other => panic!("an edit rides on {other:?}"),
            },
            Entry::Pass { seat, .. } => Input::Act(Some(seat), Action::Pass),
            Entry::Decide { seat, action, .. } => Input::Act(Some(seat), action),
            _ => panic!("unknown entry {entry:?}"),
        };
        inputs.push(input);
    }
    let mut again = game.at_start();
    for input in inputs {
        input.feed(&mut again).unwrap();
    }
    again
}

#[test]
fn the_start_and_the_history_give_the_same_game() {
    on_every_size(script, |(start, inputs)| {
        let mut game = start.clone();
        for input in inputs {
            if input.feed(&mut game).is_some() && input.is_turn() {
                assert_eq!(game.at_start(), start);
                let again = rebuilt(&game);
                assert_eq!((again.checksum(), &again), (game.checksum(), &game));
            }
        }
    });
}

#[test]
fn a_view_shows_what_the_game_does() {
    on_every_size(script, |(mut game, inputs)| {
        for input in inputs {
            input.feed(&mut game);
            let view = game.view();
            macro_rules! assert_same {
                ($($getter:ident($($argument:expr)?)),*) => {
                    $(assert_eq!(view.$getter($($argument)?), game.$getter($($argument)?));)*
                };
            }
            assert_same!(
                rules(),
                board(),
                status(),
                is_over(),
                outcome(),
                to_move(),
                seat_to_act()
            );
            assert_same!(
                color_of(Seat::First),
                stage(),
                offers(),
                last_move(),
                undo_request()
            );
        }
    });
}

#[test]
fn every_position_can_start_a_game() {
    on_every_size(script, |(mut game, inputs)| {
        for input in inputs {
            input.feed(&mut game);
        }
        let copy = Game::with_setup(game.rules().clone(), game.to_setup()).unwrap();
        assert_eq!(
            (copy.board(), copy.to_move()),
            (game.board(), game.to_move())
        );
        assert_eq!(copy.seat_of(Color::Black), game.seat_of(Color::Black));
        assert!(copy.history().is_empty() || copy.stage().is_some());
        if !game.is_over() && game.undo_request().is_none() {
            assert_eq!(
                (State::of(&copy), copy.stage()),
                (State::of(&game), game.stage())
            );
        }
    });
}

const _: () = {
    const fn crosses_threads<T: Send + Sync + 'static>() {}
    crosses_threads::<Game>();
};
