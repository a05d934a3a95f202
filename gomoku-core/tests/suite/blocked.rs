//! A blocked point acts as the edge of the board.

use gomoku_core::board::BoardError;
use gomoku_core::game::{EditError, SetupError};
use gomoku_core::{
    Action, ActionError, Board, Color, Foul, Game, Opening, Outcome, Rules, Setup, Symmetry,
};

use crate::openings::renju_with;
use crate::play::{place, point, points, presets, set, sized};

fn blocking(names: &str) -> Setup {
    points(names).into_iter().fold(Setup::new(), Setup::block)
}

fn played_around(rules: Rules, blocked: &str, moves: &str) -> Game {
    let mut game = Game::with_setup(rules, blocking(blocked)).unwrap();
    for point in points(moves) {
        game.apply(Action::Place(point)).unwrap();
    }
    game
}

#[test]
fn it_takes_no_stone_and_stays_blocked() {
    let mut game = played_around(Rules::freestyle(), "h8", "");
    let before = game.clone();
    assert!(matches!(
        game.apply(place("h8")),
        Err(ActionError::Blocked { .. })
    ));
    for stone in [None, Some(Color::White)] {
        assert!(matches!(
            game.edit(set("h8", stone)),
            Err(EditError::Blocked { .. })
        ));
    }
    assert_eq!(game, before);
    let both = Game::with_setup(sized(15), blocking("h8").stone(point("h8"), Color::Black));
    assert!(matches!(
        both,
        Err(SetupError::Stone(BoardError::Blocked { .. }))
    ));
    let off = Game::with_setup(sized(5), blocking("h8"));
    assert!(matches!(
        off,
        Err(SetupError::Stone(BoardError::OffBoard { .. }))
    ));
}

#[test]
fn it_cuts_a_line_but_does_not_block_a_five_under_any_preset() {
    for (name, rules) in presets() {
        let cut = played_around(rules.clone(), "h8", "f8a1g8c1i8e1j8g1k8");
        assert!(!cut.is_over(), "{name}");
        let between = played_around(rules, "c8i8", "d8a1e8c1f8e1g8g1h8");
        assert!(
            matches!(between.outcome(), Some(Outcome::Five { .. })),
            "{name}"
        );
    }
}

#[test]
fn a_three_that_it_closes_is_no_three() {
    let foul = |blocked| {
        let game = played_around(Rules::renju(), blocked, "f8a1g8c1h9e1h10g1");
        game.rules().foul(game.board(), point("h8"), Color::Black)
    };
    assert_eq!([foul("o15"), foul("e8")], [Some(Foul::DoubleThree), None]);
}

#[test]
fn text_and_symmetry_keep_it_and_a_board_fills_around_it() {
    let text = "#####\n#####\n##X.#\n#####\n####O";
    let board: Board = text.parse().unwrap();
    assert_eq!(
        (board.to_string().as_str(), board.blocked().len()),
        (text, 22)
    );
    let mirrored = board.transformed(Symmetry::MirrorLeftRight);
    assert_eq!(mirrored.to_string(), "#####\n#####\n#.X##\n#####\nO####");
    let mut game = Game::with_setup(sized(5), Setup::new().board(board)).unwrap();
    game.apply(place("d3")).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::FullBoard));
}

#[test]
fn it_counts_in_the_checksum_and_not_as_a_move_before_a_pass() {
    let game = |blocked| played_around(Rules::renju(), blocked, "h8");
    assert_ne!(game("a1").checksum(), game("").checksum());
    assert_ne!(game("a1").checksum(), game("a2").checksum());
    assert!(game("a1a2a3").check(Action::Pass).is_err());
}

#[test]
fn only_openings_that_prescribe_no_points_go_with_it() {
    let game = played_around(renju_with(Opening::Swap2), "h8", "g7i9");
    assert_eq!(
        Game::with_setup(game.rules().clone(), game.to_setup()),
        Ok(game)
    );
    let pro = |setup| Game::with_setup(renju_with(Opening::Pro), setup);
    assert!(matches!(
        pro(blocking("h8")),
        Err(SetupError::BlockedOpening { .. })
    ));
    assert!(pro(blocking("h8").skip_opening()).is_ok());
}
