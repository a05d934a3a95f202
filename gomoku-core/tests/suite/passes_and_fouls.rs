//! Passes and forbidden moves in play.

use gomoku_core::{Action, ActionError, Color, Foul, Game, Outcome, Rules, Seat, Setup};

use crate::play::{place, played, played_under, point};

/// Black's h8 makes each kind of foul.
const FOULS: [(&str, Foul); 3] = [
    ("e8a1f8c1g8e1i8g1j8i1", Foul::Overline),
    ("e8a1g8c1i8e1k8g1", Foul::DoubleFour),
    ("f8a1g8c1h9e1h10g1", Foul::DoubleThree),
];

pub fn strict_renju() -> Rules {
    Rules::renju()
        .to_builder()
        .foul_loses(true)
        .build()
        .unwrap()
}

#[test]
fn a_foul_is_refused_with_its_kind() {
    for (moves, foul) in FOULS {
        let mut game = played_under(Rules::renju(), moves);
        let refusal = game.apply(place("h8"));
        assert!(matches!(refusal, Err(ActionError::Forbidden { kind, .. }) if kind == foul));
        assert!(game.legal_actions().all(|action| action != place("h8")));
    }
}

#[test]
fn a_foul_can_lose_and_be_taken_back() {
    for (moves, foul) in FOULS {
        let before = played_under(strict_renju(), moves);
        let mut game = before.clone();
        game.apply(place("h8")).unwrap();
        let Some(Outcome::Foul {
            point: at, kind, ..
        }) = game.outcome()
        else {
            panic!("{game}");
        };
        assert_eq!((at, kind), (point("h8"), foul));
        assert_eq!(game.winning_seat(), Some(Seat::Second));
        game.apply(Action::Undo).unwrap();
        assert_eq!(game, before);
    }
}

#[test]
fn a_pass_needs_rules_with_passes_and_three_moves() {
    assert_eq!(
        played("h8h9h10").check(Action::Pass),
        Err(ActionError::PassNotAllowed)
    );
    let early = played_under(Rules::renju(), "h8h9").check(Action::Pass);
    assert!(matches!(
        early,
        Err(ActionError::PassTooEarly { moves: 3, .. })
    ));
}

#[test]
fn only_two_passes_in_a_row_draw() {
    let mut game = played_under(Rules::renju(), "h8h9h10");
    for action in [Action::Pass, place("a1"), Action::Pass] {
        game.apply(action).unwrap();
    }
    assert_eq!(game.board().get(point("a1")), Some(Color::Black));
    let before = game.clone();
    game.apply(Action::Pass).unwrap();
    assert_eq!(
        (game.outcome(), game.winning_seat()),
        (Some(Outcome::Passes), None)
    );
    game.apply(Action::Undo).unwrap();
    assert_eq!(game, before);
}

#[test]
fn a_player_with_only_forbidden_points_may_pass_under_any_rules() {
    let board = "XXOOXX\nOOXXOO\nXXOOXX\nOOXXOO\nOXOOXO\nXX.XXX";
    for foul_loses in [false, true] {
        let builder = Rules::renju().to_builder().size(6).allow_pass(false);
        let rules = builder.foul_loses(foul_loses).build().unwrap();
        let setup = Setup::new().board(board.parse().unwrap());
        let mut game = Game::with_setup(rules, setup).unwrap();
        assert!(game.legal_actions().any(|action| action == Action::Pass));
        game.apply(Action::Pass).unwrap();
        assert_eq!(game.check(Action::Pass), Err(ActionError::PassNotAllowed));
        game.apply(place("c1")).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::FullBoard));
    }
}

#[test]
fn a_foul_that_is_listed_twice_is_forbidden() {
    let twice = Rules::omok()
        .to_builder()
        .black_fouls([Foul::DoubleThree; 2]);
    assert_eq!(twice.build(), Ok(Rules::omok()));
}
