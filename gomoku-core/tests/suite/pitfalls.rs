//! Faults that other gomoku programs have had.

use gomoku_core::game::EditError;
use gomoku_core::{Action, ActionError, Color, Edit, Game, Outcome, Rules, Status};

use crate::passes_and_fouls::strict_renju;
use crate::play::{place, played, played_under, point, points, sized};

fn assert_won(game: &Game, winner: Color, stones: &str) {
    let outcome = game.outcome().expect("the game is over");
    assert!(matches!(outcome, Outcome::Five { .. }));
    assert_eq!(outcome.winner(), Some(winner));
    assert_eq!(
        outcome.winning_stones().iter().collect::<Vec<_>>(),
        points(stones)
    );
}

#[test]
fn a_black_six_is_no_foul_in_freestyle() {
    assert_won(
        &played("e8a1f8c1g8e1i8g1j8i1 h8"),
        Color::Black,
        "e8f8g8h8i8j8",
    );
}

#[test]
fn joining_three_stones_and_two_wins() {
    assert_won(
        &played("a1e8c1f8e1g8g1i8i1j8k1 h8"),
        Color::White,
        "e8f8g8h8i8j8",
    );
}

#[test]
fn the_move_that_completes_a_five_wins_at_once() {
    assert_won(&played("h8h9i8i9k8k9l8l9 j8"), Color::Black, "h8i8j8k8l8");
}

#[test]
fn nothing_is_played_after_a_five() {
    let mut game = played("h8h9i8i9j8j9k8k9l8");
    assert_eq!(game.apply(place("l9")), Err(ActionError::GameOver));
    assert_won(&game, Color::Black, "h8i8j8k8l8");
}

#[test]
fn undoing_a_five_undoes_the_win() {
    let mut game = played("h8h9i8i9j8j9k8k9l8");
    game.apply(Action::Undo).unwrap();
    assert_eq!(game.status(), Status::Playing);
    game.apply(place("a1")).unwrap();
    game.apply(place("l9")).unwrap();
    assert_won(&game, Color::White, "h9i9j9k9l9");
}

#[test]
fn a_full_board_is_a_draw() {
    let game = played_under(
        sized(5),
        "d1e1d5c2c3b4a1d4a2b1c4c1e5e3b2b3e4a4e2b5c5d3a5d2a3",
    );
    assert_eq!(game.status(), Status::Over(Outcome::FullBoard));
}

#[test]
fn a_five_on_the_last_point_is_a_win() {
    let game = played_under(
        sized(5),
        "e5d3b5c4b4d1a1a2e3b3a5c2e1c3a4c1e2b1b2e4d4a3d5d2c5",
    );
    assert!(game.board().is_full());
    assert_won(&game, Color::Black, "a5b5c5d5e5");
}

#[test]
fn a_four_left_over_from_an_earlier_move_still_threatens() {
    let game = played("d4e4a1f4c1g4e1h4g1o15");
    let empty = game.board().empty_points().iter();
    let threats = empty.filter(|&at| game.rules().wins(game.board(), at, Color::White));
    assert_eq!(threats.collect::<Vec<_>>(), [point("i4")]);
}

#[test]
fn two_fives_made_by_one_move_are_both_named() {
    let game = played("f8a1g8c1i8e1j8g1h6i1h7k1h9m1h10o1 h8");
    assert_won(&game, Color::Black, "h6h7f8g8h8i8j8h9h10");
}

#[test]
fn six_in_a_row_is_judged_by_the_rules_in_force() {
    let (black_six, white_six) = ("e8a1f8c1g8e1i8g1j8i1h8", "a1e8c1f8e1g8g1i8i1j8k1h8");
    for (rules, after_black, after_white) in [
        (
            Rules::freestyle(),
            Some("black wins with five"),
            Some("white wins with five"),
        ),
        (Rules::standard(), None, None),
        (
            strict_renju(),
            Some("white wins by black's overline"),
            Some("white wins with five"),
        ),
    ] {
        let result = |moves| {
            played_under(rules.clone(), moves)
                .outcome()
                .map(|end| end.to_string())
        };
        assert_eq!(result(black_six).as_deref(), after_black);
        assert_eq!(result(white_six).as_deref(), after_white);
    }
}

#[test]
fn the_only_block_is_still_forbidden() {
    let game = played_under(Rules::renju(), "h8g6f6g5f7g4h7g3g2a1");
    assert!(matches!(
        game.check(place("g7")),
        Err(ActionError::Forbidden { .. })
    ));
}

#[test]
fn an_edit_that_cuts_an_overline_short_cannot_make_two_winners() {
    // Black's h8 makes six. Turned white, it leaves black five and completes white's column.
    let mut game = played_under(Rules::standard(), "c8h9d8h10e8h11f8h12h8a1g8");
    let before = game.clone();
    let turn_white = Edit::SetStone {
        point: point("h8"),
        stone: Some(Color::White),
    };
    assert_eq!(game.edit(turn_white), Err(EditError::TwoWinners));
    assert_eq!(game, before);
}
