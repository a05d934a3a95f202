//! Presets and chosen starts.

use gomoku_core::board::BoardError;
use gomoku_core::game::SetupError;
use gomoku_core::{Action, ActionError, Board, Color, Game, Rules, RulesError, Seat, Setup};

use crate::play::{place, point, sized};

fn start(setup: Setup) -> Result<Game, SetupError> {
    Game::with_setup(Rules::freestyle(), setup)
}

#[test]
fn presets_are_found_by_name() {
    assert_eq!(Rules::preset("freestyle"), Ok(Rules::freestyle()));
    assert!(Rules::preset_names().all(|name| Rules::preset(name).is_ok()));
    assert!(matches!(
        Rules::preset("go"),
        Err(RulesError::UnknownPreset { .. })
    ));
}

#[test]
fn a_blank_setup_is_the_usual_start() {
    let game = Game::new(Rules::freestyle());
    assert_eq!((game.board().size(), game.to_move()), (15, Color::Black));
    assert_eq!(game.seat_to_act(), Some(Seat::First));
    assert_eq!(start(Setup::new()), Ok(game));
}

#[test]
fn handicap_stones_are_not_moves() {
    let setup = Setup::new().stone(point("h8"), Color::Black);
    let mut game = start(setup.to_move(Color::White).black_seat(Seat::Second)).unwrap();
    assert_eq!(game.apply(Action::Undo), Err(ActionError::NothingToUndo));
    game.apply_as(Seat::First, place("h9")).unwrap();
    assert_eq!(game.board().get(point("h8")), Some(Color::Black));
    assert_eq!(game.board().get(point("h9")), Some(Color::White));
}

#[test]
fn a_bad_setup_is_refused_with_its_cause() {
    let stone = |name| Setup::new().stone(point(name), Color::Black);
    let off = start(stone("p1"));
    assert!(matches!(
        off,
        Err(SetupError::Stone(BoardError::OffBoard { .. }))
    ));
    let twice = start(stone("h8").stone(point("h8"), Color::White));
    assert!(matches!(
        twice,
        Err(SetupError::Stone(BoardError::Occupied { .. }))
    ));
    let small = start(Setup::new().board(Board::new(9).unwrap()));
    assert!(matches!(
        small,
        Err(SetupError::WrongSize {
            found: 9,
            expected: 15,
            ..
        })
    ));

    let both = "XXXXX\nOOOOO\n.....\n.....\n.....".parse().unwrap();
    assert_eq!(
        Game::with_setup(sized(5), Setup::new().board(both)),
        Err(SetupError::TwoWinners)
    );
}
