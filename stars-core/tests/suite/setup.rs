//! Chosen starts, and why one is refused.

use std::time::Duration;

use stars_core::{Cell, Game, Outcome, PowerUp, Rules, Setup, SetupError, Status};

use crate::fixtures::{board, millis, sized};

fn start(setup: Setup) -> Result<Game, SetupError> {
    Game::with_setup(sized(3, 2).build().unwrap(), setup, 7)
}

#[test]
fn an_empty_setup_is_a_new_game() {
    let game = Game::with_setup(Rules::timed(), Setup::new(), 7);
    assert_eq!(game, Ok(Game::new(Rules::timed(), 7)));
}

#[test]
fn a_setup_gives_the_board_score_and_clock() {
    let setup = Setup::new()
        .board(board("AAA/BCD"))
        .score(12)
        .time_left(millis(90_000));
    let game = start(setup).unwrap();
    assert_eq!(game.board(), &board("AAA/BCD"));
    assert_eq!((game.score(), game.time_left()), (12, Some(millis(90_000))));
    assert_eq!(start(game.to_setup()), Ok(game));
}

#[test]
fn a_setup_without_time_is_over_at_once() {
    let game = start(Setup::new().time_left(Duration::ZERO)).unwrap();
    assert_eq!(game.status(), Status::Over(Outcome::TimeUp));
}

#[test]
fn a_board_that_does_not_fit_the_rules_is_refused_with_its_cause() {
    let error = |rows| start(Setup::new().board(board(rows))).unwrap_err();
    let at = Cell::new(1, 1);
    for rows in ["AA/AA/AA", "AAA", "AAAA/AAAA"] {
        assert!(matches!(error(rows), SetupError::WrongSize { .. }));
    }
    assert!(matches!(error("ABA/A.A"), SetupError::FloatingTile { cell, .. } if cell == at));
    assert!(matches!(error("A.A/AAA"), SetupError::EmptyCell { cell, .. } if cell == at));
    assert!(matches!(error("AHA/AAA"), SetupError::UnknownKind { cell, .. } if cell == at));
}

#[test]
fn time_is_refused_where_the_rules_have_no_clock() {
    let rules = sized(3, 2).time_limit(None).build().unwrap();
    let game = Game::with_setup(rules, Setup::new().time_left(millis(1)), 7);
    assert_eq!(game, Err(SetupError::NoClock));
}

#[test]
fn a_setup_changes_the_stock_that_it_names_and_no_other() {
    let setup = Setup::new().score(5).stock(PowerUp::Paint, 9);
    let game = Game::with_setup(Rules::popstar(), setup, 7).unwrap();
    let stock = [PowerUp::Remove, PowerUp::Paint].map(|each| game.stock(each));
    assert_eq!((game.score(), stock), (5, [3, 9]));
}
