//! Chosen starts and fixed queues.

use tetris_core::{
    Action, ActionError, AfterQueue, Board, Game, Goal, Leveling, Outcome, Piece, Rules, Setup,
    SetupError, Status,
};

use crate::helpers::{basic, corner, deals, guideline, nes, pieces, play, position, stack, start};

fn error(setup: Setup) -> SetupError {
    Game::with_setup(Rules::basic(), setup, 0).unwrap_err()
}

#[test]
fn an_empty_setup_is_the_ordinary_start() {
    assert_eq!(start(basic(), Setup::new()), Game::new(Rules::basic(), 0));
}

#[test]
fn pieces_spawn_left_of_the_middle_on_the_top_visible_row() {
    for (width, piece, place) in [
        (10, "I", (4, 16)),
        (10, "T", (4, 18)),
        (4, "T", (1, 18)),
        (15, "O", (6, 18)),
    ] {
        let game = start(basic().width(width).hidden_rows(3), position("-", piece));
        assert_eq!(corner(&game), place, "{piece} on {width}");
    }
}

#[test]
fn after_its_queue_a_game_goes_on_from_the_seed() {
    let seeded = deals(Game::new(Rules::basic(), 0));
    let expected = pieces("TTIO").into_iter().chain(seeded).take(30);
    assert!(
        deals(start(basic(), position("-", "TTIO")))
            .take(30)
            .eq(expected)
    );
}

#[test]
fn a_game_can_end_with_its_queue() {
    let mut game = start(basic(), position("-", "TO").after_queue(AfterQueue::End));
    play(&mut game, "hh");
    assert_eq!(game.status(), Status::Over(Outcome::OutOfPieces));
    assert_eq!(game.apply(Action::HardDrop), Err(ActionError::GameOver));
    assert_eq!(game.legal_actions().count(), 0);
}

#[test]
fn a_game_without_a_first_piece_starts_over() {
    let game = start(basic(), Setup::new().after_queue(AfterQueue::End));
    assert_eq!(game.status(), Status::Over(Outcome::OutOfPieces));
    let game = start(basic().height(4), position("....#.....", "I"));
    assert_eq!(game.status(), Status::Over(Outcome::BlockOut));
}

#[test]
fn a_game_gives_its_position_back() {
    let mut game = start(
        basic(),
        position("####..####", "OTSZ").after_queue(AfterQueue::End),
    );
    play(&mut game, "h");
    let again = start(basic(), game.to_setup());
    assert_eq!(stack(again.board()), "....##....");
    assert_eq!((again.score(), again.lines()), (100, 1));
    assert_eq!(deals(again).take(9).collect::<Vec<_>>(), pieces("TSZ"));
}

#[test]
fn a_position_keeps_the_levels_of_its_pieces_and_the_garbage_that_was_dug() {
    let rules = || basic().leveling(Leveling::Tgm).goal(Goal::GarbageRows(5));
    let mut game = start(rules(), position("####..####", "OO"));
    play(&mut game, "h");
    let progress = |game: Game| (game.level(), game.garbage_rows_cleared());
    assert_eq!(progress(start(rules(), game.to_setup())), (2, 1));
    assert_eq!(progress(start(basic(), game.to_setup())), (0, 0));
}

#[test]
fn a_setup_that_does_not_suit_the_rules_is_refused() {
    let narrow = Setup::new().board(Board::new(9, 20).unwrap());
    assert!(matches!(
        error(narrow),
        SetupError::WrongSize {
            found: (9, 20),
            expected: (10, 20),
            ..
        }
    ));
    let tall = position(&["#........."; 21].join("/"), "");
    assert!(matches!(
        error(tall),
        SetupError::WrongSize {
            found: (10, 21),
            expected: (10, 20),
            ..
        }
    ));
    let endless = Setup::new().queue(std::iter::repeat(Piece::T));
    assert!(matches!(error(endless), SetupError::QueueTooLong { .. }));
    let rich = Setup::new().score(1_000_000);
    assert!(matches!(
        error(rich),
        SetupError::ScoreAboveCap { cap: 999_999, .. }
    ));
}

#[test]
fn the_longest_queue_is_accepted() {
    let queue = |length| Setup::new().queue(vec![Piece::T; length]);
    assert!(Game::with_setup(Rules::basic(), queue(100_000), 0).is_ok());
    assert!(matches!(
        error(queue(100_001)),
        SetupError::QueueTooLong { .. }
    ));
}

#[test]
fn a_randomizer_ignores_what_another_remembers() {
    assert_eq!(
        start(nes(), Setup::new().bag([Piece::T])),
        start(nes(), Setup::new())
    );
    let after_nes = start(nes(), Setup::new()).to_setup();
    assert_eq!(
        start(guideline(), after_nes.clone()),
        start(guideline(), after_nes.bag([]))
    );
}

#[test]
fn a_begun_bag_is_dealt_out_after_the_queue() {
    for seed in 0..20 {
        let setup = position("-", "O").bag(pieces("ZS"));
        let game = Game::with_setup(Rules::guideline(), setup, seed).unwrap();
        let dealt = Vec::from_iter(deals(game).take(3));
        assert!(
            dealt == pieces("OSZ") || dealt == pieces("OZS"),
            "{dealt:?}"
        );
    }
}
