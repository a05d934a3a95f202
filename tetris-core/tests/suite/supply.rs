//! The bag, the preview and hold.

use proptest::prelude::*;
use tetris_core::{
    Action, ActionError, AfterQueue, Button, Edit, Game, Outcome, Piece, Rules, Setup, Status,
    Streak,
};

use crate::generate::{config, games, rules};
use crate::helpers::{deals, guideline, hold, pieces, play, position, start};

fn assert_bags(dealt: impl Iterator<Item = Piece>) {
    for bag in dealt.take(35).collect::<Vec<_>>().chunks_mut(7) {
        bag.sort();
        assert_eq!(bag, Piece::ALL);
    }
}

#[test]
fn every_piece_is_as_likely_in_every_place_of_a_bag() {
    let mut counts = [[0_u32; 7]; 7];
    for (place, piece) in deals(Game::new(Rules::guideline(), 3))
        .take(7 * 7000)
        .enumerate()
    {
        counts[place % 7][piece as usize] += 1;
    }
    assert!(
        counts
            .as_flattened()
            .iter()
            .all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn the_preview_tells_the_truth_and_its_length_changes_no_deal() {
    let dealt: Vec<_> = deals(Game::new(Rules::guideline(), 9)).take(40).collect();
    for length in 0..=16 {
        let mut game = Game::new(guideline().preview(length).build().unwrap(), 9);
        for next in 1..5 {
            assert_eq!(
                game.preview().collect::<Vec<_>>(),
                dealt[next..][..length.into()]
            );
            play(&mut game, "h");
        }
    }
}

#[test]
fn a_reseed_and_a_setup_keep_the_bags_whole() {
    let mut game = Game::new(Rules::guideline(), 4);
    let mut played = Vec::new();
    for seed in 0..9 {
        let restarted = Game::with_setup(Rules::guideline(), game.to_setup(), seed).unwrap();
        for copy in [game.reseed(seed), restarted] {
            assert_bags(played.iter().copied().chain(deals(copy)));
        }
        assert!(
            deals(game.reseed(100))
                .take(21)
                .ne(deals(game.clone()).take(21))
        );
        played.push(game.piece().unwrap().piece());
        play(&mut game, "h");
    }
    let rest = deals(start(guideline(), position("-", "IOLJ").bag(pieces("STZ"))));
    assert_bags(rest);
}

#[test]
fn a_reseed_hides_a_queue_beyond_the_preview() {
    for after in [AfterQueue::Continue, AfterQueue::End] {
        let game = |queue| start(guideline(), position("-", queue).after_queue(after)).reseed(1);
        assert_eq!(game("TIIIIIOO"), game("TIIIIISZ"));
        assert_ne!(game("TIIIIIOO"), game("TIIIILOO"));
    }
}

#[test]
fn chosen_pieces_go_before_the_preview() {
    let mut game = Game::new(Rules::guideline(), 4);
    let before: Vec<_> = game.preview().collect();
    game.edit(Edit::SetNextPieces(pieces("II"))).unwrap();
    assert_eq!(
        game.preview().collect::<Vec<_>>(),
        [&pieces("II"), &before[..3]].concat()
    );
}

#[test]
fn hold_works_once_for_each_lock() {
    let mut game = start(guideline(), position("-", "TSZ"));
    let falling = |game: &Game| (game.piece().unwrap().piece(), game.held());
    hold(&mut game, Button::Hold, 3);
    assert_eq!(falling(&game), (Piece::S, Some(Piece::T)));
    assert_eq!(game.check(Action::Hold), Err(ActionError::HoldUsed));
    play(&mut game, "hx");
    assert_eq!(falling(&game), (Piece::T, Some(Piece::Z)));
}

#[test]
fn a_piece_from_hold_can_block_out() {
    let rows = ["......#..."; 20].join("/");
    let mut game = start(guideline(), position(&rows, "O").hold(Piece::I));
    play(&mut game, "x");
    assert_eq!(game.status(), Status::Over(Outcome::BlockOut));
}

#[test]
fn a_puzzle_plays_the_held_piece_last() {
    let puzzle = |queue| {
        start(
            guideline(),
            position("-", queue).after_queue(AfterQueue::End),
        )
    };
    assert_eq!(
        puzzle("T").check(Action::Hold),
        Err(ActionError::NoNextPiece)
    );
    let mut game = puzzle("TO");
    play(&mut game, "xh");
    assert_eq!(
        (game.piece().unwrap().piece(), game.held()),
        (Piece::T, None)
    );
    play(&mut game, "h");
    assert_eq!(game.status(), Status::Over(Outcome::OutOfPieces));
}

fn shown(game: &Game) -> (Vec<Piece>, Option<Piece>, Streak, Vec<u16>) {
    (
        game.preview().collect(),
        game.held(),
        game.streak(),
        game.incoming().collect(),
    )
}

#[test]
fn a_setup_gives_hold_streak_and_garbage() {
    let setup = Setup::new()
        .hold(Piece::L)
        .hold_used(true)
        .streak(Streak::new(3, true));
    let game = start(guideline(), setup.incoming([2, 0, 5]));
    let (_, held, streak, incoming) = shown(&game);
    assert_eq!(
        (held, streak, incoming),
        (Some(Piece::L), Streak::new(3, true), vec![2, 5])
    );
    assert!(!game.can_hold());
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_reseed_and_a_setup_keep_what_is_shown((start, steps) in games(rules())) {
        let mut game = start.game();
        for steps in steps.chunks(7) {
            steps.iter().for_each(|step| drop(step.run(&mut game)));
            prop_assert_eq!(shown(&game.reseed(1)), shown(&game));
            if game.piece().is_some() {
                let again = Game::with_setup(start.rules.clone(), game.to_setup(), 1).unwrap();
                prop_assert_eq!(shown(&again), shown(&game));
            }
        }
    }
}
