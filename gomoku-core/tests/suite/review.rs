//! Game review.

use gomoku_core::{Action, Color, Game, Opening, Review, ReviewedMove, Rules};

use crate::play::{place, played, played_under, set};

fn review(game: &Game) -> Vec<ReviewedMove> {
    let mut review = Review::new(game).with_steps(6);
    let moves = review.finish().to_vec();
    assert_eq!(review.progress(), (moves.len(), moves.len()));
    for reviewed in &moves {
        assert!((0.0..=1.0).contains(&reviewed.loss()), "{reviewed:?}");
        assert!(reviewed.best().is_sorted_by_key(|plan| -plan.score()));
    }
    moves
}

#[test]
fn it_finds_the_blunders_and_the_missed_wins() {
    // Black lets an open three go at b2, and white then wins with its own.
    let game = played("h8h10i8i10j8j10b2k10g10l10");
    let moves = review(&game);
    assert!(
        moves
            .iter()
            .map(ReviewedMove::action)
            .eq(game.moves_played().map(Action::Place))
    );
    let missed = moves
        .iter()
        .filter(|reviewed| reviewed.missed_win().is_some());
    assert_eq!(missed.map(ReviewedMove::index).next_back(), Some(6));

    let b2 = &moves[6];
    let win = b2.missed_win().unwrap();
    assert!([place("g8"), place("k8")].contains(&win.action()));
    assert_eq!((win.moves_to_five(), win.line().len()), (Some(3), 3));
    assert_eq!(
        (b2.color(), b2.loss(), b2.black_win_chance()),
        (Color::Black, 1.0, 0.0)
    );
    assert_eq!(b2.best().len(), 3);
    for later in &moves[7..] {
        assert_eq!((later.loss(), later.black_win_chance()), (0.0, 0.0));
    }
    assert_eq!(moves[9].played().moves_to_five(), Some(1));
}

#[test]
fn a_slower_win_is_not_a_missed_one() {
    let moves = review(&played("h8a1i8c1j8e1k8o15m8"));
    assert_eq!(moves[8].best()[0].moves_to_five(), Some(1));
    assert_eq!(moves[8].played().moves_to_five(), Some(3));
    assert_eq!((moves[8].missed_win(), moves[8].loss()), (None, 0.0));
}

#[test]
fn it_judges_the_board_through_openings_passes_edits_and_resignation() {
    assert_eq!(review(&played("")), []);

    let rules = Rules::renju().to_builder().opening(Opening::Swap2);
    let mut game = played_under(rules.build().unwrap(), "h8a1i8");
    for action in [Action::Choose(Color::White), Action::Pass, place("j8")] {
        game.apply(action).unwrap();
    }
    game.edit(set("i8", Some(Color::White))).unwrap();
    game.apply_with(place("o15"), [set("g8", Some(Color::White))])
        .unwrap();
    game.apply(Action::Resign).unwrap();
    let moves = review(&game);
    assert!(moves.iter().map(ReviewedMove::index).eq([0, 1, 2, 4, 5, 7]));
    assert!(
        moves[..3]
            .iter()
            .all(|stone| stone.best().is_empty() && stone.loss() == 0.0)
    );
    // The edit, and not black's move, threw the three away.
    assert!(moves[4].black_win_chance() > 0.9);
    assert!(moves[5].black_win_chance() < moves[4].black_win_chance());
}

#[test]
fn a_foul_that_loses_is_a_loss() {
    let rules = Rules::renju().to_builder().foul_loses(true);
    let moves = review(&played_under(
        rules.build().unwrap(),
        "f8a1g8c1h9e1h10o15h8",
    ));
    assert_eq!(moves[8].win_chance_after(), 0.0);
    assert!(moves[8].loss() > 0.5);
}
